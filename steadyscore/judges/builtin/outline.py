"""Dividing an article into parts. The sentence that best stands for each is a key point, and they make a reference."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, combinations, pairwise

from steadyscore.judges.builtin.prose import prose
from steadyscore.judges.grading import penalty
from steadyscore.judges.stages.summary import Article, Candidates, KeyPoints
from steadyscore.models.entailment import Entail
from steadyscore.text.sentences import Sentence, Sentences, joined, sentences_of

PARAGRAPH_PULL = 0.5
"""How far a cut moves to fall between paragraphs, as a share of a part's length."""
LEAD = 1.5
TOPIC_SENTENCE = 1.4
ASIDE = 0.7
"""What the article's first sentence, a paragraph's first, and speech or a reference back are worth, against 1."""
SMOOTHING = 10
"""Terms added to a sentence's length, so that a fragment of two common words does not win."""
MOST_COMBINED = 8

_SPEECH = re.compile(r"[\"“”]|``|''|\?|\b(?:[Ii]|[Ww]e|[Yy]ou|my|our)\b")
_LEANS_BACK = re.compile(
    r"(?i:he|she|it|they|this|these|that|those|such)\b|(?:이는|이러면|이것은|그는|그녀는|이러한|이런|이렇게|이때)\s"
)


@dataclass(frozen=True)
class Part:
    positions: range
    """Of the article's sentences."""
    ranked: list[Sentence]
    """Its prose, the most representative sentence first."""

    @property
    def point(self) -> Sentence:
        return self.ranked[0]


@lru_cache(maxsize=32)
def outline(text: str, count: int) -> tuple[Part, ...]:
    """`count` consecutive parts, or one per sentence if the article has fewer."""
    article = sentences_of(text)
    sentences = prose(article) or [Sentence(" ".join(text.split())[:300])]
    cuts = _cuts(sentences, article, max(1, min(count, len(sentences))))
    edges = [0, *(sentences[cut].position for cut in cuts[1:-1]), len(article)]
    parts: list[Part] = []
    for (start, end), (first, last) in zip(pairwise(cuts), pairwise(edges), strict=True):
        said = frozenset().union(*(part.point.pieces for part in parts))
        parts.append(Part(range(first, last), _ranked(sentences[start:end], article, said)))
    return tuple(parts)


def _cuts(sentences: list[Sentence], article: Sentences, count: int) -> list[int]:
    before = [0, *accumulate(len(sentence.terms) for sentence in sentences)]
    cost = [PARAGRAPH_PULL * before[-1] / count * (not _opens(sentence, article)) for sentence in sentences]
    cuts = [0]
    for part in range(1, count):
        target = before[-1] * part / count
        possible = range(cuts[-1] + 1, len(sentences) - (count - part) + 1)
        cuts.append(min((abs(before[cut] - target) + cost[cut], cut) for cut in possible)[1])
    return [*cuts, len(sentences)]


def _ranked(sentences: list[Sentence], article: Sentences, said: frozenset[str]) -> list[Sentence]:
    """By words that recur in the part and in the article, and that earlier key points have not said."""
    local = Counter(term for sentence in sentences for term in sentence.terms)

    def worth(sentence: Sentence) -> float:
        recurring = sum(math.log(local[term] * max(1, article.spread(term))) for term in sentence.terms)
        aside = _SPEECH.search(sentence.text) or _LEANS_BACK.match(sentence.text)
        return (
            recurring
            / (len(sentence.terms) + SMOOTHING)
            * (1 - sentence.share_in(said) ** 2)
            * (ASIDE if aside else 1)
            * (TOPIC_SENTENCE if _opens(sentence, article) else 1)
            * (LEAD if sentence is sentences[0] and not said else 1)
        )

    return sorted(sentences, key=worth, reverse=True)


def _opens(sentence: Sentence, article: Sentences) -> bool:
    """Whether it is the first of its paragraph."""
    return not sentence.position or article[sentence.position - 1].paragraph != article[sentence.position].paragraph


def name_key_points(question: Article, entail: Entail | None) -> KeyPoints:
    return KeyPoints(key_points=[part.point.text for part in outline(question.article, question.point_count)])


def write_candidates(question: Article, entail: Entail | None) -> Candidates:
    """The extract that holds most key points within the limit, one a sentence shorter, and one a sentence longer."""
    parts = outline(question.article, question.point_count)
    points = [part.point for part in parts]
    runners_up = [sentence for part in parts for sentence in part.ranked[1:2]]
    fitting = _most_that_fit(points[:MOST_COMBINED], question.limit)
    for sentence in runners_up:
        if len(joined([*fitting, sentence])) <= question.limit:
            fitting.append(sentence)
    left_out = [sentence for sentence in [*points, *runners_up] if sentence not in fitting]
    extracts = [fitting[:-1], fitting, [*fitting, *left_out[:1]]]
    return Candidates(candidates=list(dict.fromkeys(joined(extract) for extract in extracts if extract)))


def _most_that_fit(points: list[Sentence], limit: int) -> list[Sentence]:
    """The largest set that fits and keeps the first point. Failing that, the one point nearest to the limit."""
    for size in reversed(range(len(points))):
        for others in combinations(points[1:], size):
            if len(joined([points[0], *others])) <= limit:
                return [points[0], *others]
    return [min(points, key=lambda point: penalty(len(point.text), limit))]
