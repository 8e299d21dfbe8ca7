"""Tables as files."""

import csv
import io
import json
import math
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from numbers import Integral, Real

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.tables.columns import Cells
from steadyscore.tables.delimited import FORMULA

TABLE_FORMATS = {
    ".csv": "text/csv",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".jsonl": "application/x-ndjson",
    ".parquet": "application/vnd.apache.parquet",
}


def table_bytes(rows: Sequence[Mapping[str, object]], suffix: str, columns: Sequence[str] | None = None) -> bytes:
    """The rows as a file of this type. `columns` defaults to all their keys, in order of first appearance."""
    if (suffix := suffix.lower()) not in TABLE_FORMATS:
        problem = tr_later("A table cannot be saved as {suffix!r}. End the name in one of {formats}.")
        raise InputError(tr(problem, suffix=suffix, formats=", ".join(TABLE_FORMATS)))
    names = list(dict.fromkeys(name for row in rows for name in row) if columns is None else columns)
    header = [_encodable(name) for name in names]
    values = [[plain(row.get(name)) for name in names] for row in rows]
    if suffix == ".jsonl":
        return "".join(_json(dict(zip(header, row, strict=True))) + "\n" for row in values).encode()
    flat = [[_json(value) if isinstance(value, list | dict) else value for value in row] for row in values]
    if suffix == ".xlsx":
        from steadyscore.tables.workbook import workbook_bytes

        return workbook_bytes(header, flat)
    if suffix == ".parquet":
        from steadyscore.tables.parquet import parquet_bytes

        return parquet_bytes(header, flat)
    return _csv_bytes([header, *flat] if header else [])


def plain(value: object) -> object:
    """The value in a built-in type that every format can hold."""
    match value:
        case None | bool():
            return value
        case Integral():
            return int(value)
        case Real():
            return float(value) if math.isfinite(value) else None
        case datetime():
            return value.astimezone(UTC).replace(tzinfo=None) if value.tzinfo else value
        case Mapping():
            return {_encodable(str(key)): plain(item) for key, item in value.items()}
        case list() | tuple():
            return [plain(item) for item in value]
        case _:
            return _encodable(str(value))


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=datetime.isoformat)
    # Some readers of JSON Lines break lines at these too.
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\x85", "\\u0085")


def _csv_bytes(rows: Sequence[Cells]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer).writerows([_csv_cell(value) for value in row] for row in rows)
    # Without the byte-order mark, Excel reads Korean in the system's legacy encoding.
    return buffer.getvalue().encode("utf-8-sig")


def _csv_cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds")
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value
