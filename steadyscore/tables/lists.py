"""A list in one cell, as programs write it and as people type it."""

import ast
import json
import re

from steadyscore.base.length import clean
from steadyscore.base.messages import tr
from steadyscore.tables.rows import Row

_WRITTEN = re.compile(r"\[\s*([\"'“‘\[{]|\]$)")
_MARKER = r"(?:\(?\d{1,2}[.)](?!\d)|[①-⑳•▪◦●○■□※])"
_BULLET = re.compile(rf"^(?:{_MARKER}|[-–*·ㆍ](?![\d.]))\s*")
_INLINE = re.compile(r"\s*[|;•]\s*|\s*(?=[②-⑳])")


def listed(row: Row, column: str) -> list[str]:
    value = row.cells.get(column)
    if not isinstance(value, list):
        text = row.text(column)
        if not _WRITTEN.match(text):
            return _typed(text)
        value = _written(text)
    if not isinstance(value, list) or any(isinstance(item, list | dict) for item in value):
        raise row.refuse(column, tr('is not a list of texts. Write ["first", "second"], or one item per line.'))
    return [str(item) for item in value if item is not None and str(item).strip()]


def joined(row: Row, column: str, *, written: bool = False) -> str:
    """A text, which may come as a list of its sentences. With `written`, that list may be spelled out in a cell."""
    value = row.cells.get(column)
    if written and isinstance(value, str) and _WRITTEN.match(value):
        value = _written(value)
    sentences = _sentences(value) if isinstance(value, list) else None
    return row.text(column) if sentences is None else clean(" ".join(filter(None, sentences)))


def _sentences(value: object) -> list[str] | None:
    """Data sets also nest them by paragraph, and wrap each as {"index": 0, "sentence": ...}."""
    if isinstance(value, dict):
        value = value.get("sentence", value.get("text"))
    if not isinstance(value, list):
        return [value.strip()] if isinstance(value, str) else None
    found = [_sentences(item) for item in value if item is not None]
    return None if None in found else [sentence for item in found for sentence in item or ()]


def _written(text: str) -> object:
    # pandas writes a list as Python does, with single quotes.
    for parse in (json.loads, ast.literal_eval):
        try:
            return parse(text)
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            continue
    return None


def _typed(text: str) -> list[str]:
    """Commas never separate items, since the items are sentences."""
    items = text.splitlines()
    if len(items) == 1:
        items = _numbered(text) or _INLINE.split(text)
    return [bare for item in items if (bare := _BULLET.sub("", item.strip()))]


def _numbered(line: str) -> list[str]:
    """Splits "1. this 2. that" only where the count goes on, so that a sentence may end in a number."""
    items: list[str] = []
    if not re.match(r"\(?1[.)](?!\d)", line):
        return items
    while following := re.search(rf"[,;]?\s+(?=\(?{len(items) + 2}[.)](?!\d)\s*\S)", line):
        items.append(line[: following.start()])
        line = line[following.end() :]
    return [*items, line]
