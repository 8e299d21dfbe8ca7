"""What can be measured about a summary against its article. The grades and the feedback are read off this."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import combinations, groupby
from statistics import fmean

from steadyscore.judges.builtin.form import is_prose, is_title
from steadyscore.judges.builtin.grading import phrase
from steadyscore.judges.builtin.matching import Contradiction, Matcher
from steadyscore.judges.builtin.verifying import Verified, verify
from steadyscore.text.passages import Document, Passage, article_document, matched, summary_document
from steadyscore.text.terms import language, pieces, words

ON_TOPIC = 0.47
"""The share of a summary's terms that the article holds, plus half of the article's subject that it names."""
COPIED = 0.9
"""The share of copied words at which nothing is the reader's own."""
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
    """Sentences with no basis in the article, and the reader's asides."""
    repeated: list[Passage]
    contradictions: list[Contradiction]
    links: list[Link]
    """Of the other sentences, in the summary's order, and a sentence's strongest link first."""
    own_words: dict[Passage, float]
    """The share of each sentence that is not in runs copied from the article."""
    substance: float
    """How many different terms its sound sentences hold. No grade rests on this, `room` or `unused`."""
    dangling: bool
    """Opens with a word that refers back to something."""
    verified: list[Verified] = field(default_factory=list)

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
    verified, entailed = verify(summary, article, matcher), matcher.sources(summary, article)
    stray = [it.sentence for it in verified if it.aside or it.verdict == "absent"]
    repeated = _repeated(sentences)
    faulty = {*stray, *repeated, *(it.sentence for it in verified if it.verdict == "contradicted")}
    sound = [sentence for sentence in sentences if sentence not in faulty]
    refusal = ""
    if foreign and not matcher.reads_meaning:
        refusal = "foreign"
    elif not entailed and not _on_topic(verified, source):
        refusal = "off topic"
    elif is_title(written, source):
        refusal = "title"
    elif not is_prose(written, source):
        refusal = "heap"
    denied = {it.sentence.text for it in verified if it.verdict == "contradicted"}
    return Reading(
        article=source,
        sentences=sentences,
        foreign=foreign,
        refusal=refusal and phrase(refusal, language(summary)),
        stray=stray,
        repeated=repeated,
        contradictions=[it for it in matcher.contradictions(summary, article) if it.sentence in denied],
        links=[link for s in sound[:MOST_TRACED] for link in _links(s, source, entailed.get(s.position))],
        own_words=_own_words(sentences, words(article), COPIED_RUN[korean]),
        substance=len({term for sentence in sound for term in sentence.terms}),
        dangling=bool(_DANGLING.match(summary)),
        verified=verified,
    )


def _on_topic(verified: list[Verified], source: Document) -> bool:
    """Any two texts share some everyday words, but only a summary also names what the article is about."""
    told = [it.sentence for it in verified if not it.aside]
    terms = {term for sentence in told for term in sentence.terms}
    if not terms or 2 * len(told) < len(verified):
        return False
    held, own = fmean(pieces([term]) <= source.pieces for term in terms), pieces(terms)
    named = sum(share for term, share in source.subject.items() if pieces([term]) <= own)
    return held + named / 2 >= ON_TOPIC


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
