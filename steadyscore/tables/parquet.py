"""Reading and writing Parquet. DuckDB takes paths only, hence the temporary folders."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from steadyscore.base.limits import MAX_UNPACKED_BYTES
from steadyscore.base.messages import tr
from steadyscore.tables.columns import Cells, is_blank
from steadyscore.tables.rows import Row, check_rows, titled
from steadyscore.tables.text import check_unpacked

_TYPES = {(str,): "VARCHAR", (bool,): "BOOLEAN", (int,): "BIGINT", (int, float): "DOUBLE", (datetime,): "TIMESTAMP"}


def parquet_rows(data: bytes, filename: str) -> Iterator[Row]:
    with TemporaryDirectory() as folder, duckdb.connect() as database:
        Path(path := f"{folder}/table.parquet").write_bytes(data)
        sizes = database.execute("SELECT total_uncompressed_size FROM parquet_metadata(?)", [path]).fetchall()
        check_unpacked(sum(size for (size,) in sizes), filename)
        table = database.read_parquet(path)
        check_rows(len(table), filename)
        yield (head := Row(filename, "", dict.fromkeys(titled(table.columns))))
        size = 0
        database.execute("FROM read_parquet(?)", [path])
        for number, cells in enumerate(iter(database.fetchone, None), 1):
            # A repeated text is stored once, so the declared size can be far below the real one.
            size += sum(len(str(cell)) for cell in cells)
            check_unpacked(size, filename)
            if not is_blank(cells):
                yield Row(filename, tr("row {number}", number=number), dict(zip(head.cells, cells, strict=True)))


def parquet_bytes(header: Sequence[str], rows: Sequence[Cells]) -> bytes:
    # Parquet cannot hold a table without columns.
    types = {f"c{position}": _type([row[position] for row in rows]) for position in range(len(header))}
    types, names = types or {"c0": "VARCHAR"}, header or ["empty"]
    with TemporaryDirectory() as folder, duckdb.connect() as database:
        source, target = Path(folder, "rows.jsonl"), Path(folder, "table.parquet")
        with source.open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(dict(zip(types, row, strict=False)), default=str) + "\n" for row in rows)
        longest = min(source.stat().st_size, MAX_UNPACKED_BYTES)
        table = database.read_json(
            str(source), columns=types, format="newline_delimited", maximum_object_size=max(longest, 2**24)
        )
        named = (duckdb.ColumnExpression(column).alias(name) for column, name in zip(types, names, strict=True))
        table.select(*named).write_parquet(str(target), compression="zstd")
        return target.read_bytes()


def _type(values: Cells) -> str:
    kinds = {type(value) for value in values if value is not None}
    return next((name for allowed, name in _TYPES.items() if kinds.issubset(allowed)), "VARCHAR")
