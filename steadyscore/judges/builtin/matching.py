"""Does this text state that, and where? The lexical answer, and the interface that the semantic one shares."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Protocol

from steadyscore.judges.builtin.conflicts import conflict, opposed
from steadyscore.text.passages import Passage, article_document, joined, matched, summary_document
from steadyscore.text.terms import pieces

STATED = 1.05
"""The least `Overlap.strength` that counts."""
NEARLY_ALL = 0.8


@dataclass(frozen=True)
class Evidence:
    stated: bool
    quote: str
    """The closest part of the text, whether or not it is enough; `core.quotes.locate` finds it. May be empty."""
    share: float
    """How much of the statement's wording the quote holds, from 0 to 1."""


@dataclass(frozen=True)
class Contradiction:
    sentence: str
    source: str
    position: int
    """Of that sentence in the source."""

    @classmethod
    def of(cls, sentence: Passage, source: Passage) -> "Contradiction":
        return cls(sentence.text, source.text, source.position)


class Matcher(Hashable, Protocol):
    @property
    def reads_meaning(self) -> bool: ...

    def find(self, statements: Sequence[str], text: str, source: str = "") -> list[Evidence]:
        """Evidence in `text` for each statement. `source`, where they come from, tells which words are distinctive."""

    def contradictions(self, text: str, source: str) -> list[Contradiction]:
        """The sentences of `text` that say the opposite of `source`."""

    def sources(self, text: str, source: str) -> dict[int, int]:
        """For each sentence of `text` that follows from `source` by meaning, the position of where it comes from."""

    def alterations(self, text: str, source: str) -> set[int]:
        """The positions of the sentences of `text` that have the source's words, yet do not follow from it."""


@dataclass(frozen=True)
class Overlap:
    """A statement, and the one or two sentences of a text that share most words with it."""

    statement: Passage
    closest: list[Passage]
    weights: dict[str, float]
    held: frozenset[str]

    @classmethod
    def of(cls, statement: str, text: str, source: str) -> "Overlap":
        wanted = Passage.of(statement)
        weights = article_document(source).weights(wanted.terms)
        closest = summary_document(text).closest(weights, 2)
        return cls(wanted, closest, weights, pieces(term for passage in closest for term in passage.terms))

    @property
    def share(self) -> float:
        return self._share(self.weights)

    def strength(self, uses: Counter[str]) -> float:
        """A short fact needs most of its words, and a long sentence only its gist, so the share is scaled by length.

        A term that other statements use too, such as their common subject, says less about this one.
        """
        own = {term: weight / math.sqrt(uses[term]) for term, weight in self.weights.items()}
        return self._share(own) * math.sqrt(sum(self.weights.values()))

    @property
    def quote(self) -> str:
        return quotation(self.closest)

    def _share(self, weights: dict[str, float]) -> float:
        return matched(weights, self.held) / sum(weights.values()) if weights else 0.0


@dataclass(frozen=True)
class LexicalMatcher:
    reads_meaning = False

    def find(self, statements: Sequence[str], text: str, source: str = "") -> list[Evidence]:
        overlaps = [Overlap.of(statement, text, source) for statement in statements]
        uses = Counter(term for overlap in overlaps for term in overlap.weights)
        return [Evidence(_states(overlap, uses), overlap.quote, overlap.share) for overlap in overlaps]

    def contradictions(self, text: str, source: str) -> list[Contradiction]:
        article = article_document(source)
        found = ((it, opposed(it, article.near(it))) for it in summary_document(text).passages)
        return [Contradiction.of(sentence, against) for sentence, against in found if against]

    def sources(self, text: str, source: str) -> dict[int, int]:
        return {}

    def alterations(self, text: str, source: str) -> set[int]:
        return set()


def _states(overlap: Overlap, uses: Counter[str]) -> bool:
    enough = overlap.strength(uses) >= STATED or overlap.share >= NEARLY_ALL
    return enough and not conflict(overlap.statement, overlap.closest[0])


def quotation(passages: Sequence[Passage]) -> str:
    positions = [passage.position for passage in passages]
    adjacent = not positions or max(positions) - min(positions) < len(positions)
    return joined(passages, " " if adjacent else " … ")
