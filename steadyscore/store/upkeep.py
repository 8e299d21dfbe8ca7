"""Backing the database up, finding what goes with a case, and erasing that."""

import json
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from steadyscore.base.errors import InputError, StoreError
from steadyscore.base.ids import PLACE_SQL, place_of, place_sql
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Json
from steadyscore.store.database import among, listed
from steadyscore.store.lease import attach
from steadyscore.store.lookups import last_names
from steadyscore.store.store import Store

_OWNING_COLUMNS = ("id", "case_id", "run_id", "trial_id", "subject")
"""In any table, these say what a row belongs to."""
_PAGE = 1000


@dataclass(frozen=True)
class StoredRow:
    """A row of any table."""

    table: str
    number: int
    """DuckDB's rowid, which holds for as long as the lease is held."""
    values: Json


def backup(store: Store, target: Path) -> None:
    """A copy as of one moment. Copying the file would miss the write-ahead log, and drop DuckDB's lock."""
    if target.exists():
        raise InputError(tr("{target} already exists. Choose a new name.", target=target))
    if not target.parent.is_dir():
        raise InputError(tr("The folder {parent} does not exist.", parent=target.parent))
    with store.lease.hold() as db:
        _copy(db, target, []).replace(target)


def sift_calls(store: Store, wanted: Callable[[str], bool]) -> str:
    """SQL for "this call's JSON is `wanted`, or it is newer than the search".

    Calls are nearly all of the database, and never change. So they are read in pages, between which others can work.
    """
    [(first, last)] = store.query("SELECT coalesce(min(seq), 0), coalesce(max(seq), 0) FROM calls")
    found: list[int] = []
    for start in range(first, last + 1, _PAGE):
        page = store.query("SELECT seq, to_json(calls) FROM calls WHERE seq >= ? AND seq < ?", start, start + _PAGE)
        found += (seq for seq, values in page if wanted(values))
    return f"(seq > {last} OR seq IN (SELECT unnest('{found}'::BIGINT[])))"


def rows(store: Store, wanted: Callable[[str], bool], without: Sequence[str], calls: str) -> list[StoredRow]:
    """Every row of every table whose JSON is `wanted`, but for those that go with these cases.

    `calls` is SQL for the calls that are worth reading.
    """
    found: list[StoredRow] = []
    with store.lease.hold() as db:
        for table, kept in _surviving(db, without).items():
            worth = calls if table == "calls" else "true"
            db.execute(f"SELECT rowid, to_json(stored) FROM store.{table} stored WHERE ({kept}) AND {worth}")
            while page := db.fetchmany(_PAGE):
                found += (StoredRow(table, number, json.loads(values)) for number, values in page if wanted(values))
    return found


def erase(store: Store, case_ids: Sequence[str], rewritten: Sequence[StoredRow] = ()) -> None:
    """Remove these cases with every row that belongs to them, and put `rewritten` in the place of their rows.

    DuckDB leaves deleted rows in free blocks, so the rest is copied to a new file, which takes the old one's place.
    """
    replan = """UPDATE copy.runs SET planned = planned - repeats * lost.cases
        FROM (SELECT run_id, count(*) AS cases FROM places GROUP BY run_id) lost WHERE id = lost.run_id"""
    with store.lease.hold() as db:
        db.execute("CREATE OR REPLACE TEMP TABLE rewritten (source VARCHAR, number BIGINT, content JSON)")
        for start in range(0, len(rewritten), _PAGE):
            page = json.dumps([asdict(row) for row in rewritten[start : start + _PAGE]], ensure_ascii=False)
            shape = '[{"table": "VARCHAR", "number": "BIGINT", "values": "JSON"}]'
            db.execute("INSERT INTO rewritten SELECT unnest(from_json(?, ?), max_depth := 2)", [page, shape])
        sources = {}
        for table, kept in _surviving(db, case_ids).items():
            own = f"FROM rewritten WHERE source = '{table}'"
            sources[table] = f"""FROM (
                FROM store.{table} WHERE rowid NOT IN (SELECT number {own})
                UNION ALL SELECT unnest(from_json(content, '{json.dumps(_columns(db, table))}')) {own}
            ) WHERE {kept}"""
        draft = _copy(db, store.lease.path, [replan], sources)
        # The old file's log must be empty, or it would be replayed onto the new file.
        db.execute("CHECKPOINT store")
        store.lease.close(replace_with=draft)


def _surviving(db: DuckDBPyConnection, case_ids: Sequence[str]) -> dict[str, str]:
    """For each table, SQL for "the row belongs to none of these cases, their trials, or the runs that they empty"."""
    db.execute(f"CREATE OR REPLACE TEMP TABLE places AS FROM run_cases WHERE {among('case_id')}", [listed(case_ids)])
    db.execute(
        f"""CREATE OR REPLACE TEMP TABLE gone AS SELECT id FROM cases WHERE {among("id")}
        UNION ALL SELECT {PLACE_SQL} FROM places
        UNION ALL (SELECT run_id FROM places EXCEPT SELECT run_id FROM run_cases ANTI JOIN places USING (case_id))""",
        [listed(case_ids)],
    )
    kept = {}
    for table in _tables(db):
        owners = (place_sql(column) for column in _columns(db, table) if column in _OWNING_COLUMNS)
        kept[table] = " AND ".join(f"coalesce({owner}, '') NOT IN (FROM gone)" for owner in owners) or "true"
    # A pin outlives the case that it was made for, but only for as long as another case's trial rests on it.
    placed = f"{place_sql('trial_id')} IN (SELECT {PLACE_SQL} FROM store.run_cases)"
    reused = "id IN (SELECT unnest(reused) FROM store.trials WHERE case_id NOT IN (FROM gone))"
    kept["calls"] = f"{kept['calls']} AND (NOT pinned OR {placed}) OR {reused}"
    return kept


def _tables(db: DuckDBPyConnection) -> list[str]:
    found = db.execute("SELECT table_name FROM duckdb_tables() WHERE database_name = 'store'").fetchall()
    return [table for (table,) in found]


def _columns(db: DuckDBPyConnection, table: str) -> dict[str, str]:
    return {name: kind for name, kind, *_ in db.execute(f"DESCRIBE store.{table}").fetchall()}


def _copy(db: DuckDBPyConnection, target: Path, then: Sequence[str], sources: dict[str, str] | None = None) -> Path:
    """Write the database beside `target`, under a name that nothing opens, and return that name."""
    draft = target.with_name(f"{target.name}.part")
    leftovers = (draft, draft.with_name(f"{draft.name}.wal"))
    try:
        for leftover in leftovers:
            leftover.unlink(missing_ok=True)
        attach(db, draft, "copy")
        db.execute("COPY FROM DATABASE store TO copy (SCHEMA)")
        for table in _tables(db):
            db.execute(f"INSERT INTO copy.{table} {sources[table] if sources else f'FROM store.{table}'}")
        for statement in then:
            db.execute(statement)
        db.execute("DETACH copy")
    except BaseException as error:
        for leftover in filter(Path.exists, leftovers):
            leftover.unlink()
        # A damaged block is the database's fault and not the folder's, and the lease says so.
        if not isinstance(error, OSError | duckdb.Error) or "corrupt" in str(error).lower():
            raise
        reason = str(error).splitlines()[0]
        problem = tr_later("The database could not be copied to {folder}, and is unchanged. ({reason})")
        raise StoreError(tr(problem, folder=draft.parent, reason=reason)) from error
    return draft


ID = r"\b[0-9a-f]{16}\b"
"""A case's, a version's or a run's id, wherever it stands."""
PAGE = 5000


def all_inputs(store: Store) -> Iterator[tuple[str, Json]]:
    """Every case's id and inputs, read in pages."""
    [(count,)] = store.query("SELECT coalesce(max(rowid), 0) FROM cases")
    for start in range(0, count + 1, PAGE):
        page = store.query("SELECT id, inputs FROM cases WHERE rowid >= ? AND rowid < ?", start, start + PAGE)
        yield from ((case_id, json.loads(inputs)) for case_id, inputs in page)


def variants(store: Store, case_ids: Collection[str], separator: str, original: str) -> set[str]:
    """The cases that were made from these and from no others. A run names each as its case, `separator`, and a word."""
    sql = f"""SELECT variant.case_id FROM run_cases original JOIN run_cases variant ON variant.run_id = original.run_id
        AND original.name = regexp_extract(variant.name, '^.*{separator}') || '{original}'
        WHERE contains(variant.name, '{separator}')
        GROUP BY variant.case_id HAVING bool_and({among("original.case_id")})"""
    return _found(store, sql, case_ids)


def imported(store: Store, case_ids: Collection[str]) -> set[str]:
    """Those of the cases that came with another tool's results."""
    sql = f"SELECT case_id FROM run_cases JOIN runs ON id = run_id WHERE version_id IS NULL AND {among('case_id')}"
    return _found(store, sql, case_ids)


def users(store: Store, ids: Collection[str]) -> set[str]:
    """The ids of the runs, and the subjects of the events, that name one of these cases or versions."""
    sql = f"""WITH named AS (SELECT unnest(from_json(?, '["VARCHAR"]')))
        SELECT run_id FROM run_cases WHERE case_id IN (FROM named)
        UNION SELECT id FROM runs WHERE version_id IN (FROM named)
        UNION SELECT subject FROM (SELECT subject, unnest(regexp_extract_all(data, '{ID}')) AS id FROM events)
            WHERE id IN (FROM named)"""
    return _found(store, sql, ids)


def count_trials(store: Store, case_ids: Collection[str]) -> int:
    return len(_found(store, f"SELECT id FROM trials WHERE {among('case_id')}", case_ids))


def names(store: Store, case_ids: Sequence[str]) -> list[str]:
    """Each case's latest name."""
    latest = last_names(store, case_ids)
    return [latest.get(case_id, case_id) for case_id in case_ids]


def owners(store: Store, rows: Sequence[StoredRow]) -> list[str | None]:
    """For each row, the case that it is or was made for."""
    places = [place_of(row.values.get("trial_id", "")) for row in rows]
    cases = dict(store.query(f"SELECT {PLACE_SQL}, case_id FROM run_cases WHERE {among(PLACE_SQL)}", listed(places)))
    return [
        row.values["id"] if row.table == "cases" else row.values.get("case_id", cases.get(place))
        for row, place in zip(rows, places, strict=True)
    ]


def _found(store: Store, sql: str, ids: Collection[str]) -> set[str]:
    return set(store.column(sql, listed(sorted(ids))))
