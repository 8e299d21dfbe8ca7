"""Reading CSV, TSV and their relatives, and writing CSV."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_UNPACKED_BYTES
from steadyscore.base.messages import tr, tr_later, trn
from steadyscore.tables.columns import Cells, Columns, is_blank
from steadyscore.tables.rows import Row, header_row, under_header

SEPARATORS = ",;\t|"
FORMULA = re.compile(r"'*[=+\-@\t\r]")
"""Text that a spreadsheet would run. Exports put an apostrophe before it, which reading takes off again."""

_DECLARATION = re.compile(r'"?sep=([^"\r\n])"?[,;\t]*(\r\n|\r|\n)', re.IGNORECASE)
_HEAD_CHARS = 200_000


def delimited_rows(text: str, filename: str, columns: Columns) -> Iterator[Row]:
    csv.field_size_limit(MAX_UNPACKED_BYTES)
    separators = "\t" + SEPARATORS if ".tsv" in filename.lower() else SEPARATORS
    if declared := _DECLARATION.match(text):
        # Excel hides this line, so it is not counted as a row.
        separators, text = declared[1], text[declared.end() :]
    headers = {mark: columns.header_in(_reader(text[:_HEAD_CHARS], mark, strict=False)) for mark in separators}
    separator = max(headers, key=lambda mark: (columns.likeliness(headers[mark][1]), len(headers[mark][1])))
    start, header = headers[separator]
    yield (head := header_row(header, filename, start))
    named = max(position for position, name in enumerate(header, 1) if not is_blank([name]))
    usual = None
    for number, cells in under_header(header, _records(text, separator, filename, start)):
        values = {title: _unguarded(str(cell)) for title, cell in zip(head.cells, cells, strict=False)}
        row = Row(filename, tr("row {number}", number=number), values, decimal_comma=separator == ";")
        # Some programs end every row with a separator. One longer row alone means that its cells have shifted.
        usual = usual or max(len(header), len(cells))
        if not named <= len(cells) <= usual or not is_blank(cells[len(header) :]):
            raise row.error(_ragged(cells, header, separator))
        yield row


def _reader(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    lines = io.StringIO(text.replace("\ufeff", ""), newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=separator != " ", strict=strict)


def _records(text: str, separator: str, filename: str, start: int) -> Iterator[tuple[int, Cells]]:
    number = start
    try:
        for number, cells in enumerate(islice(_reader(text, separator, strict=True), start, None), start + 1):
            yield number, cells
    except csv.Error as error:
        problem = tr_later(
            "{filename}, row {number}: a quote opens a cell but does not close it. End the cell with a "
            'quote, and write a quote inside a cell twice ("").'
        )
        raise InputError(tr(problem, filename=filename, number=number + 1)) from error


def _ragged(cells: Cells, header: Cells, separator: str) -> str:
    fix = (
        tr("Put quotes round a cell that contains {separator!r}.", separator=separator)
        if len(cells) > len(header)
        else tr("Add the missing cells, and put quotes round a cell that contains a line break.")
    )
    problem = trn(
        "it has {count} cell, ending in {last!r}, but the header has {header}.",
        "it has {count} cells, ending in {last!r}, but the header has {header}.",
        len(cells),
        last=str(cells[-1])[:40],
        header=len(header),
    )
    return f"{problem} {fix}"


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def csv_bytes(rows: Sequence[Cells]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows([_guarded(value) for value in row] for row in rows)
    # Without the byte-order mark, Excel reads Korean in the system's legacy encoding.
    return buffer.getvalue().encode("utf-8-sig")


def _guarded(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value
