"""Keeping the analyses of recent texts."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

T = TypeVar("T")

SENTENCE_CHARS = 100


def cached_by_text(analyse: Callable[[str], T]) -> Callable[[str], T]:
    """Cache an analysis, which is a hundred times its text's size, for many sentences but few whole texts."""
    short, long = lru_cache(4096)(analyse), lru_cache(256)(analyse)
    return wraps(analyse)(lambda text: short(text) if len(text) <= SENTENCE_CHARS else long(text))
