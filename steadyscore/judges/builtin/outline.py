"""Dividing an article into parts, each with the sentence that best stands for it."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from steadyscore.judges.builtin.prose import prose
from steadyscore.text.passages import Document, Passage, article_document, plain

PARAGRAPH_PULL = 0.5
"""How far a cut moves to fall between paragraphs, as a share of a part's length."""
LEAD = 1.5
TOPIC_SENTENCE = 1.4
ASIDE = 0.7
"""What the article's first sentence, a paragraph's first, and speech or a reference back are worth, against 1."""
SMOOTHING = 10
"""Terms added to a sentence's length, so that a fragment of two common words does not win."""

_SPEECH = re.compile(r"[\"“”]|``|''|\?|\b(?:[Ii]|[Ww]e|[Yy]ou|my|our)\b")
_LEANS_BACK = re.compile(
    r"(?i:he|she|it|they|this|these|that|those|such)\b|(?:이는|이러면|이것은|그는|그녀는|이러한|이런|이렇게|이때)\s"
)


@dataclass(frozen=True)
class Part:
    positions: range
    """Of the article's sentences."""
    ranked: list[Passage]
    """Its prose, the most representative sentence first."""

    @property
    def point(self) -> Passage:
        return self.ranked[0]


@lru_cache(maxsize=32)
def outline(article: str, count: int) -> tuple[Part, ...]:
    """`count` consecutive parts, or one per sentence if the article has fewer."""
    document = article_document(article)
    sentences = prose(document) or [Passage.of(plain(article)[:300])]
    cuts = _cuts(sentences, document, max(1, min(count, len(sentences))))
    edges = [0, *(sentences[cut].position for cut in cuts[1:-1]), len(document.passages)]
    parts: list[Part] = []
    for (start, end), (first, last) in zip(pairwise(cuts), pairwise(edges), strict=True):
        said = frozenset().union(*(part.point.pieces for part in parts))
        parts.append(Part(range(first, last), _ranked(sentences[start:end], document, said)))
    return tuple(parts)


def _cuts(sentences: list[Passage], document: Document, count: int) -> list[int]:
    before = [0, *accumulate(len(sentence.terms) for sentence in sentences)]
    cost = [PARAGRAPH_PULL * before[-1] / count * (s.position not in document.openers) for s in sentences]
    cuts = [0]
    for part in range(1, count):
        target = before[-1] * part / count
        possible = range(cuts[-1] + 1, len(sentences) - (count - part) + 1)
        cuts.append(min((abs(before[cut] - target) + cost[cut], cut) for cut in possible)[1])
    return [*cuts, len(sentences)]


def _ranked(sentences: list[Passage], document: Document, said: frozenset[str]) -> list[Passage]:
    """By words that recur in the part and in the article, and that earlier key points have not said."""
    local = Counter(term for sentence in sentences for term in sentence.terms)

    def worth(sentence: Passage) -> float:
        recurring = sum(math.log(local[term] * max(1, document.spread(term))) for term in sentence.terms)
        aside = _SPEECH.search(sentence.text) or _LEANS_BACK.match(sentence.text)
        return (
            recurring
            / (len(sentence.terms) + SMOOTHING)
            * (1 - sentence.share_in(said) ** 2)
            * (ASIDE if aside else 1)
            * (TOPIC_SENTENCE if sentence.position in document.openers else 1)
            * (LEAD if sentence is sentences[0] and not said else 1)
        )

    return sorted(sentences, key=worth, reverse=True)
