"""Appending records and reading them back."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar

from duckdb import DuckDBPyConnection
from pydantic import BaseModel

from steadyscore.base.messages import Message, as_json, from_json
from steadyscore.base.records import Call, Case, Event, Label, Record, Run, RunCase, Trial, Version
from steadyscore.base.threads import Batcher
from steadyscore.store.lease import Lease

R = TypeVar("R", bound=Record)

_NO_MESSAGES = ',"messages":null}'


def to_row(record: Record) -> str:
    """A record as JSON. Its messages stay in place as text, and `messages` lists their keys and values."""
    row = record.model_dump_json()
    found = dict.fromkeys(_messages([getattr(record, name) for name in record.worded]))
    if not found:
        return row
    return f'{row[:-1]},"messages":{json.dumps([as_json(message) for message in found], ensure_ascii=False)}}}'


def from_row(kind: type[R], row: str) -> R:
    """Nearly every row has no messages, and is read in one step."""
    if row.endswith(_NO_MESSAGES):
        return kind.model_validate_json(row.removesuffix(_NO_MESSAGES) + "}")
    values = json.loads(row)
    known = _by_text(values.pop("messages", None))
    return kind.model_validate(values | {name: _put(known, values[name]) for name in kind.worded if name in values})


def restored(text: str, messages: str | None) -> str:
    """Give a text that was read by plain SQL its key and values back, from its row's `messages`."""
    return _by_text(json.loads(messages or "[]")).get(text, text)


def _by_text(stored: list[Any] | None) -> dict[str, str]:
    return {str(message): message for message in map(from_json, stored or ())}


def _messages(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _messages(item)
    elif isinstance(value, BaseModel):
        yield from _messages(vars(value))


def _put(known: Mapping[str, str], value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _put(known, item) for name, item in value.items()}
    if isinstance(value, list):
        return [_put(known, item) for item in value]
    return known.get(value, value) if isinstance(value, str) else value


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
