"""Reading and writing XLSX. Imported on demand, because openpyxl is slow to load."""

import io
import re
import warnings
from collections.abc import Iterator, Sequence
from itertools import count, islice, takewhile
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape

from dashboard.core.errors import InputError
from dashboard.files.columns import HEADER_ROWS, Cells, Columns
from dashboard.files.packed import Archive, damaged
from dashboard.files.rows import Row, Unreadable, check_rows, located, picked, under_header

CELL_LIMIT = 32_767
SHEET_ROWS = 1_048_576

_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_FILLED_ROW = re.compile(rb"</(?:v|is)></c>(?:<c [^<>]*/>)*</row>")
_FORMULA = re.compile(rb"<(\w+:)?f[ >]")
# What XML cannot hold or would alter, and text that looks like the escape for it.
_UNSAFE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def workbook_rows(data: bytes, archive: Archive, columns: Columns) -> Iterator[Row]:
    try:
        yield from _rows(data, archive, columns)
    except InputError:
        raise
    except Exception as error:
        # openpyxl has no error type of its own: a damaged part surfaces as anything from KeyError to ParseError.
        raise damaged(archive.filename) from error


def _rows(data: bytes, archive: Archive, columns: Columns) -> Iterator[Row]:
    # openpyxl would take many seconds to read its way to the limit.
    for part in (name for name in archive.names if name.startswith("xl/worksheets/")):
        check_rows(sum(1 for _ in _FILLED_ROW.finditer(archive.read(part))) - HEADER_ROWS, archive.filename)
    sheets = [sheet for sheet in _open(data, results=True).worksheets if sheet.sheet_state == "visible"]
    headers = {sheet: columns.header_in(_values(sheet)) for sheet in sheets}
    fitting = [
        sheet for sheet in sheets if not columns.missing(headers[sheet][1]) and _has_data(sheet, *headers[sheet])
    ]
    if len(fitting) > 1:
        names = " and ".join(repr(sheet.title) for sheet in fitting)
        raise InputError(f"{archive.filename}: the sheets {names} could each be meant. Hide or remove all but one.")
    sheet = max(fitting or sheets, key=lambda sheet: columns.fit(headers[sheet][1]))
    source = archive.filename + (f", sheet {sheet.title!r}" if len(sheets) > 1 else "")
    start, header = headers[sheet]
    positions = located(columns, header, source, start)
    overflow = {name: _overflow(header, position) for name, position in positions.items()}

    # A streamed sheet does not report its merged cells, and loading it whole takes many times the memory.
    xml = archive.read(sheet._worksheet_path)
    formulas = _open(data, results=False)[sheet.title] if _FORMULA.search(xml) else None
    numbered = islice(_merged_down(_values(sheet, formulas), xml), start, None)
    for number, cells in under_header(header, numbered):
        values = picked(cells, positions)
        for name, rest in overflow.items():
            if pieces := [str(cells[position]) for position in rest if position < len(cells) and cells[position]]:
                values[name] = "".join([str(values[name]), *pieces])
        yield Row(source, f"row {number}", values)


def _open(data: bytes, *, results: bool) -> Any:
    # Its warnings are about styles and extensions, which do not matter here.
    warnings.filterwarnings("ignore", module="openpyxl")
    return load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)


def _has_data(sheet: Any, start: int, header: Cells) -> bool:
    return any(under_header(header, islice(enumerate(_values(sheet)), start, None)))


def _values(sheet: Any, formulas: Any = None) -> Iterator[list[object]]:
    written = _cells(formulas) if formulas else None
    for cells in _cells(sheet):
        sources = next(written) if written else cells
        yield [_value(cell, source) for cell, source in zip(cells, sources, strict=True)]


def _cells(sheet: Any) -> Iterator[Any]:
    # Some programs record a wrong size, which would hide rows.
    sheet.reset_dimensions()
    return islice(sheet.iter_rows(), SHEET_ROWS)


def _value(cell: Any, source: Any) -> object:
    if cell.data_type == "e":
        return Unreadable(f"shows the error {cell.value}. Mend its formula, or type the value.")
    if source.data_type == "f" and cell.value is None and cell.data_type == "n":
        return Unreadable("is a formula with no saved result. Open the workbook in a spreadsheet and save it again.")
    return unescape(cell.value) if isinstance(cell.value, str) else cell.value


def _merged_down(rows: Iterator[list[object]], xml: bytes) -> Iterator[tuple[int, Cells]]:
    """Numbered rows in which a merged cell, such as one article beside several summaries, fills each row it spans."""
    starts: dict[int | None, list[tuple[int, int]]] = {}
    for reference in _MERGED.findall(xml):
        left, top, _, bottom = range_boundaries(reference.decode())
        starts.setdefault(top, []).append(((left or 1) - 1, bottom or 0))
    spans: dict[int, tuple[int, object]] = {}
    for number, cells in enumerate(rows, 1):
        spans = {column: span for column, span in spans.items() if span[0] >= number}
        if any(cell is not None for cell in cells):
            for column, (_, value) in spans.items():
                cells += [None] * (column + 1 - len(cells))
                cells[column] = value
        spans |= {column: (last, cells[column]) for column, last in starts.get(number, ()) if column < len(cells)}
        yield number, cells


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
    names = [
        name if part == 1 else _continued(name, part)
        for name, width in zip(header, widths, strict=True)
        for part in range(1, width + 1)
    ]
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
