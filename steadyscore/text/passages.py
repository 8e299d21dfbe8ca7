"""A text, cut up once for everything that measures it."""

import math
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from steadyscore.text.lexicon import usual_word
from steadyscore.text.splitting import worded
from steadyscore.text.terms import found_share, pieces, terms

LONGEST_PASSAGE = 400
"""Characters. Text without punctuation is cut here, so that no passage outgrows the entailment model."""
NEAR = 15
SUBJECT_TERMS = 8
MOST_HOLDERS = 200
"""A word in more sentences than this picks out none of them, and following it everywhere takes quadratic time."""


@dataclass(frozen=True)
class Passage:
    """A sentence, with its spacing made plain."""

    position: int
    text: str
    terms: tuple[str, ...]
    """Each once, and under its usual synonym."""
    pieces: frozenset[str]

    @classmethod
    def of(cls, text: str, position: int = 0) -> "Passage":
        stems = tuple(dict.fromkeys(map(usual_word, terms(text))))
        return cls(position, plain(text), stems, pieces(stems))

    def share_in(self, among: frozenset[str]) -> float:
        return sum(found_share(term, among) for term in self.terms) / len(self.terms) if self.terms else 0.0


class Document:
    def __init__(self, text: str) -> None:
        self.passages: list[Passage] = []
        self.openers: set[int] = set()
        """The positions of the sentences that open a paragraph."""
        end = 0
        for sentence in worded(text):
            start = text.index(sentence, end)
            if not end or "\n" in text[end:start]:
                self.openers.add(len(self.passages))
            end = start + len(sentence)
            self.passages += [Passage.of(part, n) for n, part in enumerate(_parts(plain(sentence)), len(self.passages))]
        distinct = {passage.pieces for passage in self.passages}
        self._spread = Counter(piece for found in distinct for piece in found)
        self.pieces = frozenset(self._spread)
        self._holders: dict[str, list[int]] = defaultdict(list)
        for passage in self.passages:
            for piece in passage.pieces:
                self._holders[piece].append(passage.position)

    @cached_property
    def subject(self) -> dict[str, float]:
        """Its commonest terms, with shares that add up to 1."""
        named = (term for passage in self.passages for term in passage.terms if term[1:] and not term[0].isdigit())
        commonest = dict(Counter(named).most_common(SUBJECT_TERMS))
        return {term: count / sum(commonest.values()) for term, count in commonest.items()}

    def spread(self, term: str) -> int:
        """In how many different sentences the term occurs."""
        return min(self._spread[piece] for piece in pieces([term]))

    def places(self, term: str) -> set[int]:
        """The positions of the sentences that hold the whole term."""
        return set.intersection(*(set(self._holders.get(piece, ())) for piece in pieces([term])))

    def weights(self, stems: Iterable[str]) -> dict[str, float]:
        """A word that runs through the whole text says little about which sentence is meant."""
        return {term: 1 / (1 + math.log(max(1, self.spread(term))) / 2) for term in stems}

    def near(self, sentence: Passage) -> list[Passage]:
        """The passages that share most with a sentence, whether or not they share the same part of it."""
        shared = Counter(at for piece in sorted(sentence.pieces) for at in self._holders.get(piece, [])[:MOST_HOLDERS])
        return [self.passages[position] for position, _ in shared.most_common(NEAR)]

    def closest(self, weights: Mapping[str, float], count: int) -> list[Passage]:
        """Up to `count` passages: the one that holds most of the terms, then the one that adds most, and so on."""
        chosen: list[Passage] = []
        wanted: dict[str, float] = defaultdict(float)
        for term, weight in weights.items():
            for piece in sorted(own := pieces([term])):
                wanted[piece] += weight / len(own)
        for _ in range(count):
            gains: dict[int, float] = defaultdict(float)
            for piece, weight in wanted.items():
                for position in self._holders.get(piece, [])[:MOST_HOLDERS]:
                    gains[position] += weight
            if not gains:
                break
            chosen.append(self.passages[max(sorted(gains), key=gains.__getitem__)])
            wanted = {piece: weight for piece, weight in wanted.items() if piece not in chosen[-1].pieces}
        return chosen


def matched(weights: Mapping[str, float], among: frozenset[str]) -> float:
    return sum(weight * found_share(term, among) for term, weight in weights.items())


def joined(passages: Iterable[Passage], separator: str = " ") -> str:
    return separator.join(passage.text for passage in sorted(passages, key=lambda passage: passage.position))


def plain(text: str) -> str:
    return " ".join(text.split())


@lru_cache(maxsize=32)
def article_document(article: str) -> Document:
    return Document(article)


@lru_cache(maxsize=64)
def summary_document(summary: str) -> Document:
    return Document(summary)


def _parts(sentence: str) -> list[str]:
    if len(sentence) <= LONGEST_PASSAGE:
        return [sentence]
    even = len(sentence) // math.ceil(len(sentence) / LONGEST_PASSAGE) + 20
    return textwrap.wrap(sentence, min(even, LONGEST_PASSAGE), break_on_hyphens=False)
