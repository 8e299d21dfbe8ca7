"""What can be measured about a summary against its article. The grades and the feedback are read off this."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, groupby

from dashboard.backends.builtin.form import is_prose, is_title
from dashboard.backends.builtin.matching import Contradiction, Matcher
from dashboard.backends.builtin.passages import Document, Passage, article_document, matched, summary_document
from dashboard.core.quotes import addresses_the_judge
from dashboard.core.text import found_share, language, words

SUPPORTED = 0.2
"""A sentence with a smaller share of its terms in its closest sentences of the article is not about the article."""
ON_TOPIC = 0.3
"""The same share, for the summary as a whole."""
FULL_SENTENCE = 5
"""Terms."""
LONG_ARTICLES = (80, 160)
"""Sentences."""
REPEATED = 0.85
TRACEABLE = 0.5
"""The weight of shared terms that ties a summary sentence to one sentence of the article."""
ANCHORED = 2.0
"""The weight that makes such a tie sure enough to judge order by."""
COPIED_RUN = {True: 4, False: 6}
"""Words in a row that make a copy, by whether the text is Korean, whose words hold their particles."""
MOST_TRACED = 200

_DANGLING = re.compile(
    r"\W*(?:(?:however|but|therefore|thus|also|then|so|meanwhile|moreover|finally|later|afterwards?|instead|still"
    r"|as a result|in addition|he|she|they|these)\b"
    r"|(?:그러나|하지만|그런데|그래서|그리고|따라서|또한|또|한편|결국|이에|이는|이후|이어"
    r"|다만|반면|이로|이를|그는|그 결과)[\s,])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Link:
    """A summary sentence draws on a sentence of the article."""

    sentence: Passage
    position: int
    weight: float
    """Of the shared terms that no stronger link of this sentence explains."""
    strongest: bool
    entailed: bool = False
    """Whether the matcher found the sentence to follow from that place, whatever words they share."""


@dataclass(frozen=True)
class Reading:
    article: Document
    sentences: list[Passage]
    foreign: bool
    """Written in another language than the article, so that its words cannot be compared."""
    refusal: str
    """Why this is no summary of the article at all, or ""."""
    stray: list[Passage]
    """Sentences with no basis in the article."""
    repeated: list[Passage]
    contradictions: list[Contradiction]
    links: list[Link]
    """Of the other sentences, in the summary's order, and a sentence's strongest link first."""
    own_words: dict[Passage, float]
    """The share of each sentence that is not in runs copied from the article."""
    substance: float
    """How many different terms it puts in its own words. One that the article lacks counts half."""
    dangling: bool
    """Opens with a word that refers back to something."""

    @property
    def sources(self) -> list[int]:
        """Where in the article each sentence mainly comes from, if that is clear."""
        strongest = (next(links) for _, links in groupby(self.links, key=lambda link: link.sentence.position))
        return [link.position for link in strongest if link.entailed or link.weight >= ANCHORED]

    @property
    def disorder(self) -> float:
        """The share of sentence pairs that reverse the article's order: 0 in order, about 0.5 shuffled."""
        pairs = [(a, b) for a, b in combinations(self.sources, 2) if a != b]
        return sum(a > b for a, b in pairs) / len(pairs) if pairs else 0.0

    @property
    def padding(self) -> float:
        """The share of the text in stray or repeated sentences."""
        return self._share(dict.fromkeys([*self.stray, *self.repeated], 1.0))

    @property
    def copied(self) -> float:
        return self._share({sentence: 1 - share for sentence, share in self.own_words.items()})

    def room(self, limit: int) -> float:
        """The terms in as much of the article as a summary may hold: the limit, or half of a short article."""
        passages = self.article.passages
        length = sum(len(passage.text) + 1 for passage in passages)
        return max(1.0, sum(len(passage.terms) for passage in passages) * min(limit / max(1, length), 0.5))

    def unused(self, limit: int) -> float:
        """The share of the room that its substance leaves empty."""
        return max(0.0, 1 - self.substance / self.room(limit))

    def _share(self, shares: dict[Passage, float]) -> float:
        total = sum(len(sentence.text) for sentence in self.sentences)
        return sum(share * len(sentence.text) for sentence, share in shares.items()) / max(1, total)


@lru_cache(maxsize=64)
def read(summary: str, article: str, matcher: Matcher) -> Reading:
    source, written = article_document(article), summary_document(summary)
    sentences = written.passages
    korean = language(summary) == "Korean"
    foreign = korean != (language(article) == "Korean")
    sincere = [sentence for sentence in sentences if not addresses_the_judge(sentence.text)]
    entailed = matcher.sources(summary, article)
    support = {s: 1.0 if s.position in entailed else 0.0 if foreign else _support(s, source) for s in sincere}
    stray = [sentence for sentence in sentences if support.get(sentence, 0) < SUPPORTED]
    repeated = _repeated(sentences)
    contradictions = matcher.contradictions(summary, article)
    faulty = {sentence.text for sentence in stray} | {found.sentence for found in contradictions}
    again = set(repeated)
    sound = [sentence for sentence in sentences if sentence.text not in faulty and sentence not in again]
    own_words = _own_words(sentences, words(article), COPIED_RUN[korean])

    refusal = ""
    if foreign and not matcher.reads_meaning:
        refusal = "The lexical judge compares words, and these are in another language than the article"
    elif not _on_topic(support, foreign):
        refusal = "It is not about the article"
    elif is_title(written, source):
        refusal = "This is a title or a fragment, with no finished sentence"
    elif not is_prose(written, source):
        refusal = "These are words strung together, not sentences"
    return Reading(
        article=source,
        sentences=sentences,
        foreign=foreign,
        refusal=refusal,
        stray=stray,
        repeated=repeated,
        contradictions=contradictions,
        links=[link for s in sound[:MOST_TRACED] for link in _links(s, source, entailed.get(s.position))],
        own_words=own_words,
        substance=_substance({sentence: own_words[sentence] for sentence in sound}, None if foreign else source),
        dangling=bool(_DANGLING.match(summary)),
    )


def _support(sentence: Passage, source: Document) -> float:
    """The longer the article, the more words any sentence finds in it by chance, so the fewer places may count."""
    places = 3 - sum(len(source.passages) > size for size in LONG_ARTICLES)
    closest = source.closest(source.weights(sentence.terms), places)
    return sentence.share_in(frozenset[str]().union(*(passage.pieces for passage in closest)))


def _on_topic(support: dict[Passage, float], foreign: bool) -> bool:
    """On average, or in one full sentence that padding cannot drown. Across languages, one may pass by chance."""
    found = [(share * len(sentence.terms), len(sentence.terms)) for sentence, share in support.items()]
    if not foreign and any(held >= FULL_SENTENCE and held >= 2 * ON_TOPIC * size for held, size in found):
        return True
    return sum(held for held, _ in found) >= (0.5 if foreign else ON_TOPIC) * sum(size for _, size in found) > 0


def _links(sentence: Passage, source: Document, entailed_by: int | None) -> Iterator[Link]:
    if entailed_by is not None:
        yield Link(sentence, entailed_by, 0.0, strongest=True, entailed=True)
    weights = source.weights(sentence.terms)
    held: frozenset[str] = frozenset()
    for passage in source.closest(weights, 3):
        added = matched(weights, held | passage.pieces) - matched(weights, held)
        if added < TRACEABLE:
            return
        yield Link(sentence, passage.position, added, strongest=not held)
        held |= passage.pieces


def _repeated(sentences: list[Passage]) -> list[Passage]:
    def same(one: Passage, other: Passage) -> bool:
        return len(one.pieces & other.pieces) >= REPEATED * len(one.pieces) > 0

    return [s for i, s in enumerate(sentences) if any(same(s, earlier) for earlier in sentences[max(0, i - 50) : i])]


def _own_words(sentences: list[Passage], original: list[str], run: int) -> dict[Passage, float]:
    spelled = {sentence: words(sentence.text) for sentence in sentences}
    written = [word for found in spelled.values() for word in found]
    run = min(run, len(original))
    runs = {tuple(original[i : i + run]) for i in range(len(original) - run + 1)}
    copied = {i + j for i in range(len(written) - run + 1) if tuple(written[i : i + run]) in runs for j in range(run)}
    shares, start = {}, 0
    for sentence, found in spelled.items():
        shares[sentence] = 1 - len(copied.intersection(range(start, start + len(found)))) / max(1, len(found))
        start += len(found)
    return shares


def _substance(own_words: dict[Passage, float], source: Document | None) -> float:
    """Without a source in the same language, every term counts in full."""
    best: dict[str, float] = {}
    for sentence, share in own_words.items():
        best |= {term: max(share, best.get(term, 0)) for term in sentence.terms}
    return sum(share * ((1 + found_share(term, source.pieces)) / 2 if source else 1) for term, share in best.items())
