"""Keeping the analyses of recent texts."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

T = TypeVar("T")

SENTENCE_CHARS = 100


def cached_by_text(analyse: Callable[[str], T]) -> Callable[[str], T]:
    """An analysis is a hundred times the size of its text, so many sentences are kept, but few whole texts."""
    short, long = lru_cache(4096)(analyse), lru_cache(256)(analyse)
    return wraps(analyse)(lambda text: short(text) if len(text) <= SENTENCE_CHARS else long(text))
