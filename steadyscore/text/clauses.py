"""Cutting a sentence into the parts that each say one thing."""

import re
from collections.abc import Iterator
from itertools import pairwise

from steadyscore.text.stems import morphemes
from steadyscore.text.terms import terms

SHORTEST_CLAUSE = 2
"""Terms."""

_UNSPACED = re.compile("[가-힣]{13}")
_PARTING = re.compile("고|으?[며나]|지만|.?데|데도|으?면서|자|으?니까?|으?므로|[아어여]서?")
"""The endings of a clause that is itself claimed, unlike a condition, an aim or reported speech."""
_BOUND = ("위하", "대하", "의하", "통하", "따르", "비하", "관하", "인하", "맞추")
"""With such an ending, these verbs do the work of a preposition."""
_ENGLISH_JOIN = re.compile(r";|,(?= (?:and|so|yet|though) )|(?= (?:but|because|while|whereas|although) )")


def clauses(sentence: str) -> list[str]:
    """A sentence's clauses. A part too short to say anything stays with its neighbour."""
    korean = re.search("[가-힣]", sentence)
    text = _spaced(sentence) if _UNSPACED.search(sentence) else sentence
    ends = _korean_ends(text) if korean else (join.end() for join in _ENGLISH_JOIN.finditer(text))
    cuts, least = [0], SHORTEST_CLAUSE if korean else SHORTEST_CLAUSE + 1
    for end in ends:
        if min(len(terms(text[cuts[-1] : end])), len(terms(text[end:]))) >= least:
            cuts.append(end)
    return [text[start:end].strip(" ,;") for start, end in pairwise([*cuts, len(text)])]


def _korean_ends(text: str) -> Iterator[int]:
    """Where Korean clauses end. Two verbs in a row, as in 받고 빌려주는, are one action."""
    parts = morphemes(text)
    for before, part, after in zip(parts, parts[1:], parts[2:], strict=False):
        parting = part.tag == "EC" and _PARTING.fullmatch(part.form) and before.form not in _BOUND
        if (parting or part.tag == "EF") and (after.form == "," or (after.opens and after.tag[0] != "V")):
            yield part.end


def _spaced(text: str) -> str:
    """Put a space after each word's particles or ending, for Korean that was typed without any."""
    ends = (
        part.end
        for part, after in pairwise(morphemes(text))
        if (part.tag[0] in "JE" or part.tag == "MAG") and after.tag[0] in "NVM" and after.end > part.end
    )
    return " ".join(" ".join(text[start:end] for start, end in pairwise([0, *ends, len(text)])).split())
