"""The word lists in data/words."""

import re
from collections import defaultdict
from functools import cache

from steadyscore.base.paths import DATA
from steadyscore.text.stems import is_hangul, stem


def _lines(name: str) -> list[str]:
    text = (DATA / "words" / f"{name}.txt").read_text(encoding="utf-8")
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]


def _stems(line: str) -> list[str]:
    """Korean words are listed as stems already."""
    return [word if is_hangul(word[0]) else stem(word) or word for word in line.split()]


@cache
def directions() -> dict[str, list[tuple[int | str, int]]]:
    """For each stem that has an opposite: its lines, with the side that it is on, 1 or -1."""
    found: dict[str, list[tuple[int | str, int]]] = defaultdict(list)
    for axis, line in enumerate(_lines("opposites")):
        for side, words in zip((1, -1), line.split("|"), strict=True):
            for word in dict.fromkeys(_stems(words)):
                found[word].append((axis, side))
    return dict(found)


@cache
def _usual_words() -> dict[str, str]:
    groups = [*_lines("synonyms"), *(side for line in _lines("opposites") for side in line.split("|"))]
    return {word: stems[0] for stems in map(_stems, reversed(groups)) for word in stems}


def usual_word(term: str) -> str:
    """The one stem that stands for all of a term's listed synonyms."""
    return _usual_words().get(term, term)


@cache
def denials() -> frozenset[str]:
    return frozenset(_stems(" ".join(_lines("denials"))))


@cache
def opinion_marks() -> re.Pattern[str]:
    return re.compile("|".join(_lines("opinions")), re.IGNORECASE)


@cache
def bounds() -> list[list[re.Pattern[str]]]:
    """Pairs of opposites that are particles or other small words, which stems leave out."""
    return [[re.compile(side, re.IGNORECASE) for side in line.split(" | ")] for line in _lines("bounds")]
