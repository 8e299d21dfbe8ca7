"""Reading and writing XLSX."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import count, islice, takewhile
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils.escape import unescape

from steadyscore.base.errors import InputError
from steadyscore.base.messages import in_english, tr, tr_later
from steadyscore.base.words import all_of
from steadyscore.tables.columns import Cells, Columns
from steadyscore.tables.rows import Row, Unreadable, check_rows, header_row, under_header

CELL_LIMIT = 32_767
SHEET_ROWS = 1_048_576

_UNSAVED = Unreadable(
    in_english("is a formula with no saved result. Open the workbook in a spreadsheet and save it again.")
)
# What XML cannot hold or would alter, and text that looks like the escape for it.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def workbook_rows(data: bytes, filename: str, columns: Columns) -> Iterator[Row]:
    # Its warnings are about styles and extensions, which do not matter here.
    warnings.filterwarnings("ignore", module="openpyxl")
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    headers = {sheet: columns.header_in(_values(sheet)) for sheet in sheets}
    fits = {sheet: columns.fit(headers[sheet][1]) for sheet in sheets if any(_data(sheet, *headers[sheet]))}
    sheet = max(fits or sheets, key=lambda sheet: columns.fit(headers[sheet][1]))
    if len(rivals := [other for other, fit in fits.items() if fit[0] or (fit[1] and fit == fits[sheet])]) > 1:
        names = all_of(repr(sheet.title) for sheet in rivals)
        problem = tr_later("{filename}: the data could be in any of the sheets {names}. Hide or remove all but one.")
        raise InputError(tr(problem, filename=filename, names=names))
    source = tr("{filename}, sheet {sheet!r}", filename=filename, sheet=sheet.title) if len(sheets) > 1 else filename
    start, header = headers[sheet]
    head = header_row(header, source, start)
    overflow = {name: _overflow(header, position) for position, name in enumerate(head.cells)}
    continuing = {position for rest in overflow.values() for position in rest}
    positions = {name: position for position, name in enumerate(head.cells) if position not in continuing}
    yield head.holding(dict.fromkeys(positions))

    rows = {number: [*cells, *[None] * (len(header) - len(cells))] for number, cells in _data(sheet, start, header)}
    titled = [position for position in positions.values() if header[position] is not None]
    if any(cells[position] is None for cells in rows.values() for position in titled):
        _fill_gaps(rows, load_workbook(io.BytesIO(data), keep_links=False)[sheet.title], titled)
    for number, cells in rows.items():
        values = {name: cells[position] for name, position in positions.items()}
        for name, rest in overflow.items():
            if pieces := [str(cells[position]) for position in rest if cells[position]]:
                values[name] = "".join([str(values[name]), *pieces])
        yield Row(source, tr("row {number}", number=number), values)


def _data(sheet: Any, start: int, header: Cells) -> Iterator[tuple[int, Cells]]:
    for found, row in enumerate(under_header(header, islice(enumerate(_values(sheet), 1), start, None)), 1):
        check_rows(found, tr("The workbook"))
        yield row


def _values(sheet: Any) -> Iterator[list[object]]:
    # Some programs record a wrong size, which would hide rows.
    sheet.reset_dimensions()
    return ([_value(cell) for cell in cells] for cells in islice(sheet.iter_rows(), SHEET_ROWS))


def _value(cell: Any) -> object:
    if cell.data_type == "e":
        return Unreadable(in_english("shows the error {error}. Mend its formula, or type the value.", error=cell.value))
    if cell.data_type == "str" and cell.value is None:
        return ""
    return unescape(cell.value) if isinstance(cell.value, str) else cell.value


def _fill_gaps(rows: dict[int, list[object]], whole: Any, positions: Sequence[int]) -> None:
    """A cell that looks empty may be merged with the one above, or hold a formula that was never worked out.

    Only a sheet that is loaded whole tells, and that takes many times the memory.
    """
    for number, cells in rows.items():
        for position in positions:
            if cells[position] is None and whole.cell(number, position + 1).data_type == "f":
                cells[position] = _UNSAVED
    for merged in whole.merged_cells.ranges:
        if merged.min_row in rows and (position := merged.min_col - 1) in positions:
            for number in filter(rows.__contains__, range(merged.min_row, merged.max_row + 1)):
                rows[number][position] = rows[merged.min_row][position]


def _continued(name: object, part: int) -> str:
    return f"{name} (continued {part})"


def _overflow(header: Cells, position: int) -> list[int]:
    names = (_continued(header[position], part) for part in count(2))
    return [header.index(name) for name in takewhile(header.__contains__, names)]


def workbook_bytes(header: Sequence[str], rows: Sequence[Cells]) -> bytes:
    """Text past Excel's limit goes on in further columns, which reading joins again."""
    split = [[_pieces(value) for value in row] for row in rows]
    widths = [max((len(row[position]) for row in split), default=1) for position in range(len(header))]
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Steadyscore")
    sheet.freeze_panes = "A2"
    names = []
    for name, width in zip(header, widths, strict=True):
        names += [name, *(_continued(name, part) for part in range(2, width + 1))]
    titles = [_cell(sheet, name) for name in names]
    for title in titles:
        title.font = Font(bold=True)
    sheet.append(titles)
    for row in split:
        padded = (pieces + [None] * (width - len(pieces)) for pieces, width in zip(row, widths, strict=True))
        sheet.append([_cell(sheet, piece) for pieces in padded for piece in pieces])
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def _pieces(value: object) -> list[object]:
    if not isinstance(value, str):
        return [value]
    pieces: list[object] = []
    while value:
        size = CELL_LIMIT
        # Excel counts UTF-16 units, and openpyxl silently cuts the escaped text.
        while len(_escaped(value[:size]).encode("utf-16-le")) > 2 * CELL_LIMIT:
            size = size * 3 // 4
        pieces.append(value[:size])
        value = value[size:]
    return pieces or [None]


def _escaped(text: str) -> str:
    return _UNSAFE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def _cell(sheet: Any, value: Any) -> Any:
    if not isinstance(value, str):
        return value
    cell = WriteOnlyCell(sheet, _escaped(value))
    cell.data_type = "s"
    if value.startswith(("=", "+", "-", "@")):
        # Without this, editing the cell in Excel turns it into a formula.
        cell.quotePrefix = True
    return cell
