"""The word lists in data/words."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from steadyscore.base.paths import DATA
from steadyscore.text.stems import is_hangul, stem


def lines(name: str) -> list[str]:
    text = (DATA / "words" / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]


def _stems(line: str) -> list[str]:
    """The stems of a line's words. Korean words are listed as stems already."""
    return [word if is_hangul(word[0]) else stem(word) or word for word in line.split()]


@cache
def directions() -> dict[str, list[tuple[int | str, int]]]:
    """For each stem that has an opposite: its lines, with the side that it is on, 1 or -1."""
    found: dict[str, list[tuple[int | str, int]]] = defaultdict(list)
    for axis, line in enumerate(lines("opposites")):
        for side, words in zip((1, -1), line.split("|"), strict=True):
            for word in dict.fromkeys(_stems(words)):
                found[word].append((axis, side))
    return dict(found)


@cache
def _usual_words() -> dict[str, str]:
    groups = [*lines("synonyms"), *(side for line in lines("opposites") for side in line.split("|"))]
    return {word: stems[0] for stems in map(_stems, reversed(groups)) for word in stems}


def usual_word(term: str) -> str:
    """The one stem that stands for all of a term's listed synonyms."""
    return _usual_words().get(term, term)


@cache
def opinion_marks() -> re.Pattern[str]:
    return re.compile("|".join(lines("opinions")), re.IGNORECASE)


@cache
def bounds() -> list[list[re.Pattern[str]]]:
    """Particles and other small words that stems leave out, each with its opposite if it has one."""
    return [[re.compile(side, re.IGNORECASE) for side in line.split(" | ")] for line in lines("bounds")]


def opposites(terms: Iterable[str], others: Iterable[str]) -> bool:
    """Whether one of the terms has its opposite among the others, and nothing on its own side."""
    theirs = {direction for term in others for direction in directions().get(term, ())}
    ours = (direction for term in terms for direction in directions().get(term, ()))
    return any((axis, -side) in theirs and (axis, side) not in theirs for axis, side in ours)
