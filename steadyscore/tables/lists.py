"""A list in one cell, as programs write it and as people type it."""

import ast
import json
import re
from contextlib import suppress

from steadyscore.base.errors import InputError
from steadyscore.base.inputs import turns
from steadyscore.base.length import clean
from steadyscore.base.messages import tr
from steadyscore.tables.export import plain
from steadyscore.tables.rows import Row

_WRITTEN = re.compile(r"\[\s*([\"'“‘\[{]|\]$)")
_MARKER = r"(?:\(?\d{1,2}[.)](?!\d)|[①-⑳•▪◦●○■□※])"
_BULLET = re.compile(rf"^(?:{_MARKER}|[-–*·ㆍ](?![\d.]))\s*")
_INLINE = re.compile(r"\s*[|;•]\s*|\s*(?=[②-⑳])")
_SENTENCE = {"sentence", "text", "index", "id"}


def listed(row: Row, column: str) -> list[str]:
    value = row.cells.get(column)
    if not isinstance(value, list):
        text = row.text(column)
        if not _WRITTEN.match(text):
            return _typed(text)
        value = written(text)
    if not isinstance(value, list) or any(isinstance(item, list | dict) for item in value):
        raise row.refuse(column, tr('is not a list of texts. Write ["first", "second"], or one item per line.'))
    return [str(item) for item in value if item is not None and str(item).strip()]


def prose(row: Row, column: str, *, in_cell: bool = False) -> str:
    """A text, which may come as a list of its sentences or turns. With `in_cell`, a cell may spell that list out."""
    value = written(row.cells.get(column)) if in_cell else row.cells.get(column)
    sentences = _sentences(value) if isinstance(value, list) else None
    if sentences is not None:
        return clean(" ".join(filter(None, sentences)))
    return clean("\n".join(line for line, _ in turns(value))) or row.text(column)


def structured(row: Row, column: str) -> object:
    """An input as the file has it: a number, a conversation, any list or object. A list of texts is one text."""
    value = row.cells.get(column)
    if isinstance(value, str) and value.lstrip(" [\n").startswith("{") and isinstance(inner := written(value), list):
        value = inner
    if isinstance(value, dict | int | float) or (isinstance(value, list) and _sentences(value) is None):
        if isinstance(value, float) and value.is_integer():
            return int(value)
        return json.loads(json.dumps(plain(value), default=str))
    return prose(row, column)


def shown(row: Row, column: str) -> str:
    """Any cell as a text."""
    value = row.cells.get(column)
    try:
        return prose(row, column) if isinstance(value, list) else row.text(column)
    except InputError:
        return clean(json.dumps(plain(value), ensure_ascii=False, default=str)) if value else ""


def numbers_in(value: object) -> list[object] | None:
    """The items of a cell that lists scores, as in [3, 4] or 3; 4. None for any other cell."""
    items = re.split(r"\s*[;|]\s*|,\s+", value.strip()) if isinstance(value, str) else []
    if isinstance(value := written(value), list):
        items = value
    elif len(items) < 2:
        return None
    numbers = [item for item in items if item is None or re.fullmatch(r"-?[\d.]+|nan", str(item).strip())]
    return [*items] if 2 * len(numbers) >= len(items) else None


def written(value: object) -> object:
    """The list or object that a cell spells out, in JSON or, as pandas does, in Python. Any other cell as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return parse(value.strip())
    return value


def _sentences(value: object) -> list[str] | None:
    """Data sets also nest them by paragraph, and wrap each as {"index": 0, "sentence": ...}."""
    if isinstance(value, dict) and not any(isinstance(value[key], str) for key in value.keys() - _SENTENCE):
        value = value.get("sentence", value.get("text"))
    if not isinstance(value, list):
        return [value.strip()] if isinstance(value, str) else None
    found = [_sentences(item) for item in value if item is not None]
    return None if None in found else [sentence for item in found for sentence in item or ()]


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
