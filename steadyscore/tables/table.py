"""One reader for every table format, which it tells by content rather than by name."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from typing import Any

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_ROWS
from steadyscore.base.messages import tr, tr_later
from steadyscore.tables.columns import Columns, is_blank
from steadyscore.tables.delimited import delimited_rows
from steadyscore.tables.documents import Repeated, documents, is_json
from steadyscore.tables.packed import Archive, is_zip, unpack
from steadyscore.tables.rows import Row, check_rows, shows_decimal_comma, titled
from steadyscore.tables.sheet import Sheet
from steadyscore.tables.text import decode

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_table(data: bytes, filename: str, columns: Columns) -> list[Row]:
    """The rows that hold data, with the wanted columns under our names."""
    sheet = read_sheet(unpack(data, filename), filename, columns)
    titles = sheet.locate(columns)
    return [row.renamed(titles) for row in sheet.rows]


def read_sheet(content: bytes, filename: str, columns: Columns, encoding: str | None = None) -> Sheet:
    """Read a table whole, in any format. It must have a row. `columns` only helps to find the header."""
    head, *rows = islice(_rows(content, filename, columns, encoding), MAX_ROWS + 2)
    check_rows(len(rows), filename)
    if not rows:
        raise InputError(tr("{filename} has no rows of data. Add at least one.", filename=filename))
    if any(shows_decimal_comma(cell) for row in rows for cell in row.cells.values()):
        rows = [replace(row, decimal_comma=True) for row in rows]
    return Sheet(rows, f"{head.source}, {head.place or rows[0].place}")


def is_text(content: bytes) -> bool:
    return not is_zip(content) and not content.startswith((b"PAR1", _OLD_OFFICE))


def _rows(content: bytes, filename: str, columns: Columns, encoding: str | None) -> Iterator[Row]:
    if is_text(content):
        text = decode(content, filename, encoding)
        return (_json_rows if is_json(text, filename) else delimited_rows)(text, filename, columns)
    if content.startswith(b"PAR1"):
        from steadyscore.tables.parquet import parquet_rows

        return parquet_rows(content, filename)
    if is_zip(content) and "xl/workbook.xml" in (archive := Archive(content, filename)).names:
        from steadyscore.tables.workbook import workbook_rows

        return workbook_rows(content, archive, columns)
    problem = tr_later(
        "{filename} is an archive, a protected workbook or a format that is not read here (such as "
        ".xls or .ods). Unpack it, or save it as .xlsx or CSV without a password."
    )
    raise InputError(tr(problem, filename=filename))


def _json_rows(text: str, filename: str, columns: Columns) -> Iterator[Row]:
    yield Row(filename, "", {})
    titles = lru_cache(titled)
    for place, record in _json_records(text, filename, columns):
        if not isinstance(record, dict):
            problem = tr("{value!r} is not an object. Write each row as {{...}}.", value=str(record)[:40])
            raise Row(filename, place, {}).error(problem)
        pairs = record.pairs if isinstance(record, Repeated) else record.items()
        names, values = tuple(name for name, _ in pairs), [value for _, value in pairs]
        if not is_blank(values):
            yield Row(filename, place, dict(zip(titles(names), values, strict=True)))


def _json_records(text: str, filename: str, columns: Columns) -> Iterator[tuple[str, Any]]:
    found = documents(text, filename)
    first = list(islice(found, 2))
    if len(first) == 1 and (items := _items(first[0][1], columns)) is not None:
        return ((tr("item {number}", number=number), item) for number, item in enumerate(items, 1))
    return ((tr("line {line}", line=line), document) for line, document in chain(first, found))


def _items(document: object, columns: Columns) -> list[Any] | None:
    """The rows of a JSON array, also where an object wraps it, as in {"cases": [...]}, or as pandas saves a table."""
    match document:
        case {"columns": list(titles), "data": list(rows)}:
            names = list(map(str, titles))
            return [Repeated([*zip(names, row, strict=False)]) if isinstance(row, list) else row for row in rows]
        case dict() if all(isinstance(column, dict) and "0" in column for column in document.values()):
            numbers = dict.fromkeys(number for column in document.values() for number in column)
            return [{title: column.get(number) for title, column in document.items()} for number in numbers]
        case dict() if columns.missing(list(document)):
            lists = [value for value in document.values() if isinstance(value, list) and value]
            lists = [value for value in lists if isinstance(value[0], dict)]
            return lists[0] if len(lists) == 1 else None
    return document if isinstance(document, list) else None
