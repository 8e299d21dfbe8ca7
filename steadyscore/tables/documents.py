"""JSON and JSON Lines, within the limit on nesting, and the rows of a table in them."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_NESTING
from steadyscore.base.messages import tr, tr_later
from steadyscore.tables.columns import Columns, is_blank
from steadyscore.tables.rows import Row, titled

_OPENING = re.compile(r"\s*(\{\s*[\"'}]|\[\s*[\[\]{])")
# Joining files leaves their byte-order marks between the documents.
_CONTENT = re.compile(r"[^\s\ufeff]")
_titles = lru_cache(titled)


def is_json(text: str, filename: str) -> bool:
    named = filename.lower().removesuffix(".gz").endswith((".json", ".jsonl", ".ndjson"))
    return named or _OPENING.match(text) is not None


def documents(text: str, filename: str) -> Iterator[tuple[str, Any]]:
    """Each JSON document in the text, with the line on which it starts."""
    decoder = json.JSONDecoder(object_pairs_hook=_object)
    line, start, end = 1, 0, 0
    while found := _CONTENT.search(text, end):
        line += text.count("\n", start, found.start())
        start, place = found.start(), tr("line {line}", line=line)
        try:
            document, end = decoder.raw_decode(text, start)
            _check_nesting(document)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{filename}, {place}: {_problem(error, line, start)}") from error
        yield place, document


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A key that is given twice keeps both of its values, as a title does."""
    plain = dict(pairs)
    return plain if len(plain) == len(pairs) else _titled(*zip(*pairs, strict=True))


def _titled(names: tuple[object, ...], values: Iterable[object]) -> dict[str, Any]:
    return dict(zip(_titles(names), values, strict=False))


def _check_nesting(document: object) -> None:
    level = [document] if isinstance(document, dict | list) else []
    for _ in range(MAX_NESTING):
        children = (child for parent in level for child in (parent.values() if isinstance(parent, dict) else parent))
        if not (level := [child for child in children if isinstance(child, dict | list)]):
            return
    raise RecursionError


def _problem(error: Exception, line: int, start: int) -> str:
    if isinstance(error, RecursionError):
        return tr("the JSON nests more than {limit} levels deep. Flatten it.", limit=MAX_NESTING)
    if not isinstance(error, json.JSONDecodeError):
        return tr("a number has too many digits. Shorten it.")
    # A line that lacks its closing brace is only noticed on the next one.
    problem = error.msg.removesuffix(" at")
    if error.lineno != line:
        problem = tr("{problem}, noticed on line {line}", problem=problem, line=error.lineno)
    near = error.doc[max(start, error.pos - 20) : error.pos + 20]
    invalid = tr_later("this is not valid JSON ({problem}, near {near!r}). Mend it, or export the file again.")
    return tr(invalid, problem=problem, near=near)


def json_rows(text: str, filename: str, columns: Columns) -> Iterator[Row]:
    yield Row(filename, "", {})
    found = documents(text, filename)
    first = list(islice(found, 2))
    records: Iterable[tuple[str, Any]] = chain(first, found)
    if len(first) == 1 and (items := _items(first[0][1], columns)) is not None:
        records = ((tr("item {number}", number=number), item) for number, item in enumerate(items, 1))
    for place, record in records:
        if not isinstance(record, dict):
            problem = tr("{value!r} is not an object. Write each row as {{...}}.", value=str(record)[:40])
            raise Row(filename, place, {}).error(problem)
        if not is_blank(values := list(record.values())):
            yield Row(filename, place, _titled(tuple(record), values))


def _items(document: object, columns: Columns) -> list[Any] | None:
    """The rows of a JSON array, also where an object wraps it, as in {"cases": [...]}, or as pandas saves a table."""
    match document:
        case {"columns": list(titles), "data": list(rows)}:
            return [_titled(tuple(map(str, titles)), row) if isinstance(row, list) else row for row in rows]
        case dict() if all(isinstance(column, dict) and "0" in column for column in document.values()):
            numbers = dict.fromkeys(number for column in document.values() for number in column)
            return [{title: column.get(number) for title, column in document.items()} for number in numbers]
        case dict() if columns.missing(list(document)):
            lists = [value for value in document.values() if isinstance(value, list) and value]
            lists = [value for value in lists if isinstance(value[0], dict)]
            return lists[0] if len(lists) == 1 else None
    return document if isinstance(document, list) else None
