"""Appending records and reading them back."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from duckdb import DuckDBPyConnection

from steadyscore.base.batching import Batcher
from steadyscore.base.records import Call, Case, Event, Label, Record, Run, RunCase, Trial, Version
from steadyscore.store.lease import Lease
from steadyscore.store.rows import from_row, to_row

R = TypeVar("R", bound=Record)

TABLES: dict[type[Record], str] = {
    Case: "cases",
    Version: "versions",
    Run: "runs",
    RunCase: "run_cases",
    Trial: "trials",
    Call: "calls",
    Label: "labels",
    Event: "events",
}
_NAMED_BY_CONTENT = (Case, Version)
_BYTES_PER_INSERT = 8 * 2**20


class Database:
    def __init__(self, path: Path) -> None:
        self.lease = Lease(path)
        self._batcher = Batcher(self.insert)
        self._shapes: dict[str, str] = {}
        self.events_written = 0
        """By this process, so that it can tell without a query when the log has grown."""

    def append(self, *records: Record) -> None:
        """Store all of the records or none, and return once they are on disk.

        Threads that append at the same moment share one commit. A case or version already stored is skipped.
        """
        if records:
            self._batcher.write(*records)

    def insert(self, records: Sequence[Record]) -> None:
        """Like `append`, for a caller that holds the lease so that no writer comes between its check and this."""
        with self.lease.hold() as db:
            self._insert(db, records)
            self.events_written += sum(type(record) is Event for record in records)

    def query(self, sql: str, *parameters: object) -> list[tuple[Any, ...]]:
        with self.lease.hold() as db:
            return db.execute(sql, parameters).fetchall()

    def column(self, sql: str, *parameters: object) -> list[Any]:
        """The values of a query that gives one column."""
        return [value for (value,) in self.query(sql, *parameters)]

    def select(self, record: type[R], source: str, *parameters: object, without: Sequence[str] = ()) -> list[R]:
        """Records from `source`, which is SQL from after FROM. Columns named in `without` keep their defaults."""
        names = [*record.model_fields, *(["messages"] if record.worded else [])]
        columns = ", ".join(f'"{name}"' for name in names if name not in without)
        rows = self.query(f"SELECT to_json(found) FROM (SELECT {columns} FROM {source}) found", *parameters)
        return [from_row(record, row) for (row,) in rows]

    def _insert(self, db: DuckDBPyConnection, records: Sequence[Record]) -> None:
        db.begin()
        for kind, table in TABLES.items():
            mine = [record for record in records if type(record) is kind]
            new_only = ""
            if kind in _NAMED_BY_CONTENT:
                mine = list({vars(record)["id"]: record for record in mine}.values())
                new_only = f"WHERE r.id NOT IN (SELECT id FROM {table})"
            # One JSON parameter is far quicker than executemany, and needs no DataFrame.
            for batch in _batches(mine):
                rows = f"SELECT unnest(from_json(?, '{self._shape(db, table)}')) AS r"
                db.execute(f"INSERT INTO {table} BY NAME SELECT unnest(r) FROM ({rows}) {new_only}", [batch])
        db.commit()

    def _shape(self, db: DuckDBPyConnection, table: str) -> str:
        if table not in self._shapes:
            columns = db.execute(f"DESCRIBE {table}").fetchall()
            self._shapes[table] = json.dumps([{name: kind for name, kind, *_ in columns if name != "seq"}])
        return self._shapes[table]


def _batches(records: Sequence[Record]) -> list[str]:
    batches: list[list[str]] = []
    size = _BYTES_PER_INSERT
    for record in records:
        if size >= _BYTES_PER_INSERT:
            batches.append([])
            size = 0
        batches[-1].append(to_row(record))
        size += len(batches[-1][-1])
    return [f"[{','.join(batch)}]" for batch in batches]


def among(column: str) -> str:
    """SQL for "the column is one of a list of texts", with the list as one parameter made by `listed`."""
    return f"{column} IN (SELECT unnest(from_json(?, '[\"VARCHAR\"]')))"


def listed(values: Sequence[str]) -> str:
    """DuckDB converts a Python list parameter item by item, slowly; JSON takes a fraction of the time."""
    return json.dumps(list(values))
