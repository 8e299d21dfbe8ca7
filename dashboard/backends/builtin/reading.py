"""What can be measured about a summary against its article. The grades and the feedback are read off this."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from dashboard.backends.builtin.passages import Document, Passage, article_document, matched, summary_document
from dashboard.core.quotes import addresses_the_judge
from dashboard.core.splitting import finished
from dashboard.core.stems import is_hangul, stem
from dashboard.core.text import language, words

SUPPORTED = 0.25
"""A sentence with a smaller share of its terms in the article is not about the article."""
REPEATED = 0.85
TRACEABLE = 1.5
"""The weight of shared terms that ties a summary sentence to one sentence of the article."""
COPIED_RUN = {True: 4, False: 6}
"""Words in a row that make a copy, by whether the text is Korean, whose words hold their particles."""
LONGEST_TITLE = 16
MOST_ORDERED = 200

_DANGLING = re.compile(
    r"\W*(?:(?:however|but|therefore|thus|also|then|so|meanwhile|moreover|finally|later|afterwards?|instead|still"
    r"|as a result|in addition|he|she|they|these)\b"
    r"|(?:그러나|하지만|그런데|그래서|그리고|따라서|또한|또|한편|결국|이에|이는|이후|이어|다만|반면|이로|이를|그는|그 결과)[\s,])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Reading:
    sentences: list[Passage]
    foreign: bool
    """Written in another language than the article, so that its words cannot be compared."""
    stray: list[Passage]
    """Sentences with no basis in the article."""
    repeated: list[Passage]
    sources: list[int]
    """For each sentence that can be traced, the position of the article's sentence that it restates."""
    drawn_on: int
    """How many of the article's sentences the summary draws on."""
    copied: float
    """The share of words in runs copied from the article."""
    dangling: bool
    """Opens with a word that refers back to something."""
    prose: bool
    """Has the function words or particles that a list of keywords lacks."""
    title: bool
    length: int

    @property
    def disorder(self) -> float:
        """The share of sentence pairs that reverse the article's order: 0 in order, about 0.5 shuffled."""
        pairs = [(a, b) for a, b in combinations(self.sources[:MOST_ORDERED], 2) if a != b]
        return sum(a > b for a, b in pairs) / len(pairs) if pairs else 0.0

    @property
    def padding(self) -> float:
        """The share of the text in stray or repeated sentences."""
        return sum(len(words(s.text)) for s in {*self.stray, *self.repeated}) / max(1, self.word_count)

    @property
    def word_count(self) -> int:
        return sum(len(words(sentence.text)) for sentence in self.sentences)


@lru_cache(maxsize=64)
def read(summary: str, article: str) -> Reading:
    source, sentences = article_document(article), summary_document(summary).passages
    written = words(summary)
    korean = language(summary) == "Korean"
    foreign = korean != (language(article) == "Korean")
    stray = [
        sentence
        for sentence in sentences
        if addresses_the_judge(sentence.text) or (not foreign and sentence.share_in(source.pieces) < SUPPORTED)
    ]
    traces = [_trace(sentence, source) for sentence in sentences[:MOST_ORDERED] if sentence not in stray]
    return Reading(
        sentences=sentences,
        foreign=foreign,
        stray=stray,
        repeated=_repeated(sentences),
        sources=[trace[0] for trace in traces if trace],
        drawn_on=len({position for trace in traces for position in trace}),
        copied=_copied(written, words(article), COPIED_RUN[korean]),
        dangling=bool(_DANGLING.match(summary)),
        prose=_is_prose(written),
        title=len(sentences) == 1 and len(written) <= LONGEST_TITLE and not finished(sentences[0].text),
        length=len(" ".join(summary.split())),
    )


def _trace(sentence: Passage, source: Document) -> list[int]:
    """The article's sentences that this one draws on, the main one first."""
    weights = source.weights(sentence.terms)
    positions: list[int] = []
    held: frozenset[str] = frozenset()
    for passage in source.closest(weights, 3):
        if matched(weights, held | passage.pieces) - matched(weights, held) < TRACEABLE:
            break
        positions.append(passage.position)
        held |= passage.pieces
    return positions


def _repeated(sentences: list[Passage]) -> list[Passage]:
    def same(one: Passage, other: Passage) -> bool:
        return len(one.pieces & other.pieces) >= REPEATED * len(one.pieces) > 0

    return [s for i, s in enumerate(sentences) if any(same(s, earlier) for earlier in sentences[max(0, i - 50) : i])]


def _copied(written: list[str], original: list[str], run: int) -> float:
    run = min(run, len(original))
    runs = {tuple(original[i : i + run]) for i in range(len(original) - run + 1)}
    copied = {i + j for i in range(len(written) - run + 1) if tuple(written[i : i + run]) in runs for j in range(run)}
    return len(copied) / max(1, len(written))


def _is_prose(written: list[str]) -> bool:
    """Only Korean and English can be told; anything else gets the benefit of the doubt."""
    known = [word for word in written if word.isalpha() and (is_hangul(word[0]) or word.isascii())]
    grammatical = sum(stem(word) != word if is_hangul(word[0]) else not stem(word) for word in known)
    return len(known) < 8 or grammatical >= 0.1 * len(known)
