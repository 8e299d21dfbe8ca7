"""Choosing among a reference summary's length candidates."""

from collections.abc import Sequence

from pydantic import BaseModel

from steadyscore.base.length import clean, length

OVER_LIMIT_PENALTY = 3


def penalty(size: int, limit: int) -> int:
    return limit - size if size <= limit else OVER_LIMIT_PENALTY * (size - limit)


class Candidate(BaseModel, frozen=True):
    text: str
    length: int
    penalty: int
    selected: bool


def choose(texts: Sequence[str], limit: int) -> list[Candidate]:
    """The candidates in their order, with the least penalty selected; the shorter wins a tie."""
    sizes = [length(text) for text in texts]
    best = min(range(len(texts)), key=lambda i: (penalty(sizes[i], limit), sizes[i]))
    return [
        Candidate(text=clean(text), length=size, penalty=penalty(size, limit), selected=i == best)
        for i, (text, size) in enumerate(zip(texts, sizes, strict=True))
    ]


def selected(candidates: Sequence[Candidate]) -> str:
    """The reference summary, or nothing if none was written."""
    return next((candidate.text for candidate in candidates if candidate.selected), "")
