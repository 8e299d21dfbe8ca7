"""Tables as files."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.tables.rows import plain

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
    header = [str(plain(name)) for name in names]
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
    from steadyscore.tables.delimited import csv_bytes

    return csv_bytes([header, *flat] if header else [])


def _json(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=datetime.isoformat)
    # Some readers of JSON Lines break lines at these too.
    return text.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\x85", "\\u0085")
