"""Counting characters, and choosing among a reference summary's length candidates."""

import unicodedata
from collections.abc import Sequence

from pydantic import BaseModel

OVER_LIMIT_PENALTY = 3


def clean(text: str) -> str:
    """Text as it is counted, hashed and stored: NFC, Unix line ends, no outer whitespace, no lone surrogates."""
    text = text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    return unicodedata.normalize("NFC", text).strip()


def length(text: str) -> int:
    """NFC code points, spaces included."""
    return len(clean(text))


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
