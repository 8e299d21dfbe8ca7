"""One reader for every table format, which it tells by content rather than by name."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import Any

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_ROWS
from steadyscore.base.messages import tr
from steadyscore.tables.columns import Columns, is_blank
from steadyscore.tables.delimited import delimited_rows
from steadyscore.tables.documents import Repeated, documents, is_json
from steadyscore.tables.packed import Archive, is_zip, unpack
from steadyscore.tables.rows import Row, check_rows, picked, shows_decimal_comma
from steadyscore.tables.text import decode

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_table(data: bytes, filename: str, columns: Columns) -> list[Row]:
    """The rows that hold data; never none."""
    return unpacked_table(unpack(data, filename), filename, columns)


def unpacked_table(content: bytes, filename: str, columns: Columns) -> list[Row]:
    rows = list(islice(_rows(content, filename, columns), MAX_ROWS + 1))
    check_rows(len(rows), filename)
    if not rows:
        raise InputError(tr("{filename} has no rows of data. Add at least one.", filename=filename))
    if any(shows_decimal_comma(cell) for row in rows for cell in row.cells.values()):
        return [replace(row, decimal_comma=True) for row in rows]
    return rows


def is_text(content: bytes) -> bool:
    return not is_zip(content) and not content.startswith((b"PAR1", _OLD_OFFICE))


def _rows(content: bytes, filename: str, columns: Columns) -> Iterator[Row]:
    if is_text(content):
        text = decode(content, filename)
        return (_json_rows if is_json(text, filename) else delimited_rows)(text, filename, columns)
    if content.startswith(b"PAR1"):
        from steadyscore.tables.parquet import parquet_rows

        return parquet_rows(content, filename, columns)
    if is_zip(content) and "xl/workbook.xml" in (archive := Archive(content, filename)).names:
        from steadyscore.tables.workbook import workbook_rows

        return workbook_rows(content, archive, columns)
    raise InputError(
        tr(
            "{filename} is an archive, a protected workbook or a format that is not read here (such as "
            ".xls or .ods). Unpack it, or save it as .xlsx or CSV without a password.",
            filename=filename,
        )
    )


def _json_rows(text: str, filename: str, columns: Columns) -> Iterator[Row]:
    known: dict[tuple[str, ...], dict[str, int]] = {}
    for place, record in _json_records(text, filename, columns):
        if not isinstance(record, dict):
            raise InputError(
                tr(
                    "{filename}, {place}: {value!r} is not an object. Write each row as {{...}}.",
                    filename=filename,
                    place=place,
                    value=str(record)[:40],
                )
            )
        pairs = record.pairs if isinstance(record, Repeated) else record.items()
        names, values = tuple(name for name, _ in pairs), [value for _, value in pairs]
        if is_blank(values):
            continue
        if names not in known:
            # JSON writers leave out a null, so a missing score is an empty one.
            known[names] = replace(columns, either=(), optional=columns.either + columns.optional).locate(
                names, f"{filename}, {place}"
            )
        yield Row(filename, place, picked(values, known[names]))
    if known:
        fullest = max(known, key=columns.fit)
        columns.locate(fullest, filename)


def _json_records(text: str, filename: str, columns: Columns) -> Iterator[tuple[str, Any]]:
    found = documents(text, filename)
    first = list(islice(found, 2))
    if len(first) == 1 and (items := _items(first[0][1], columns)) is not None:
        return ((tr("item {number}", number=number), item) for number, item in enumerate(items, 1))
    return ((tr("line {line}", line=line), document) for line, document in chain(first, found))


def _items(document: object, columns: Columns) -> list[Any] | None:
    """The rows of a JSON array, also where an object wraps it, as in {"cases": [...]}."""
    if isinstance(document, dict) and all(isinstance(it, dict) and "0" in it for it in document.values()):
        # pandas writes a table by columns, unless it is told otherwise.
        numbers = dict.fromkeys(number for column in document.values() for number in column)
        return [{title: column.get(number) for title, column in document.items()} for number in numbers]
    if isinstance(document, dict) and columns.missing(list(document)):
        lists = [value for value in document.values() if isinstance(value, list) and value and type(value[0]) is dict]
        return lists[0] if len(lists) == 1 else None
    return document if isinstance(document, list) else None
