"""The one model of a sentence, and a text's sentences indexed by their words."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate

from steadyscore.text.lexicon import usual_word
from steadyscore.text.splitting import spans, unmarked
from steadyscore.text.terms import found_share, pieces, share, terms

LONGEST_SENTENCE = 400
"""Characters. Text without punctuation is cut here, so that no sentence outgrows the entailment model."""
MOST_HOLDERS = 200
"""A word in more sentences than this picks out none of them, and following it everywhere takes quadratic time."""


@dataclass(frozen=True)
class Sentence:
    """A sentence of a text, or any few words that are compared like one."""

    text: str
    """Letter for letter."""
    position: int = 0
    """Among its text's sentences."""
    paragraph: int = 0

    @cached_property
    def plain(self) -> str:
        """The text on one line, and without a list's marker."""
        return " ".join(unmarked(self.text).split())

    @cached_property
    def terms(self) -> tuple[str, ...]:
        """Its content words and numbers, each once and under its usual synonym."""
        return tuple(dict.fromkeys(map(usual_word, terms(self.plain))))

    @cached_property
    def pieces(self) -> frozenset[str]:
        return pieces(self.terms)

    def share_in(self, among: frozenset[str]) -> float:
        """How much of its terms, from 0 to 1, is among these pieces."""
        return share(self.terms, among)


class Sentences(tuple[Sentence, ...]):
    """A text's sentences, in order."""

    @cached_property
    def pieces(self) -> frozenset[str]:
        return pieces_in(self)

    @cached_property
    def _spread(self) -> Counter[str]:
        return Counter(piece for distinct in {sentence.pieces for sentence in self} for piece in distinct)

    @cached_property
    def _holders(self) -> dict[str, list[int]]:
        holders = defaultdict(list)
        for sentence in self:
            for piece in sentence.pieces:
                holders[piece].append(sentence.position)
        return holders

    def spread(self, term: str) -> int:
        """In how many different sentences the term occurs."""
        return min(self._spread[piece] for piece in pieces([term]))

    def places(self, term: str) -> set[int]:
        """The positions of the sentences that hold the whole term."""
        return set.intersection(*(set(self._holders.get(piece, ())) for piece in pieces([term])))

    def weights(self, stems: Iterable[str]) -> dict[str, float]:
        """Weigh each term by its rarity: one that runs through the text says little about which sentence is meant."""
        return {term: 1 / (1 + math.log(max(1, self.spread(term))) / 2) for term in stems}

    def closest(self, weights: Mapping[str, float], count: int) -> list[Sentence]:
        """Up to `count` sentences: the one that holds most of the terms, then the one that adds most, and so on."""
        chosen: list[Sentence] = []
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
            chosen.append(self[max(sorted(gains), key=gains.__getitem__)])
            wanted = {piece: weight for piece, weight in wanted.items() if piece not in chosen[-1].pieces}
        return chosen

    def around(self, weights: Mapping[str, float], size: int) -> list[Sentence]:
        """As many sentences as fit in `size` bytes: those that hold most of the terms, and their neighbours."""
        held: dict[int, float] = defaultdict(float)
        for term, weight in weights.items():
            for position in sorted(self.places(term))[:MOST_HOLDERS]:
                for step in (-2, -1, 0, 1, 2):
                    held[position + step] += weight / (1 + 2 * abs(step))
        ranked = sorted(self, key=lambda sentence: -held[sentence.position])
        sizes = accumulate(len(sentence.plain.encode(errors="replace")) + 1 for sentence in ranked)
        return ranked[: max(1, sum(total <= size for total in sizes))]


@lru_cache(maxsize=128)
def sentences_of(text: str) -> Sentences:
    found: list[Sentence] = []
    paragraph = before = 0
    for start, end in spans(text):
        if "\n" in text[before:start]:
            paragraph += 1
        before = end
        for part in _parts(text[start:end]):
            found.append(Sentence(part, len(found), paragraph))
    return Sentences(found)


def _parts(sentence: str) -> list[str]:
    """Cut a long sentence into parts of about equal length, at spaces where it has any."""
    count = math.ceil(len(sentence) / LONGEST_SENTENCE)
    size = min(len(sentence) // count + 20, LONGEST_SENTENCE)
    return (
        re.findall(rf"\S(?:.{{0,{size - 2}}}\S)?(?!\S)|\S{{{size}}}", sentence, re.DOTALL) if count > 1 else [sentence]
    )


def matched(weights: Mapping[str, float], among: frozenset[str]) -> float:
    return sum(weight * found_share(term, among) for term, weight in weights.items())


def pieces_in(sentences: Iterable[Sentence]) -> frozenset[str]:
    return frozenset().union(*(sentence.pieces for sentence in sentences))


def joined(sentences: Iterable[Sentence], separator: str = " ") -> str:
    """The sentences as one text, in their original order."""
    return separator.join(sentence.plain for sentence in sorted(sentences, key=lambda sentence: sentence.position))


def runs(sentences: Sequence[Sentence], longest: int) -> Iterator[list[Sentence]]:
    """Neighbouring sentences, as many at a time as fit in so many characters."""
    run: list[Sentence] = []
    for sentence in sentences:
        if run and len(joined([*run, sentence])) > longest:
            yield run
            run = []
        run.append(sentence)
    if run:
        yield run
