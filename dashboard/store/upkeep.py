"""Backing the database up, and erasing from it."""

from collections.abc import Sequence
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from dashboard.core.errors import InputError, StoreError
from dashboard.core.i18n import tr
from dashboard.store.database import among, listed
from dashboard.store.lease import attach
from dashboard.store.store import Store


def backup(store: Store, target: Path) -> None:
    """A copy as of one moment. Copying the file would miss the write-ahead log, and drop DuckDB's lock."""
    if target.exists():
        raise InputError(tr("{target} already exists. Choose a new name.", target=target))
    if not target.parent.is_dir():
        raise InputError(tr("The folder {parent} does not exist.", parent=target.parent))
    with store.lease.hold() as db:
        _copy(db, target, []).replace(target)


def erase(store: Store, case_ids: Sequence[str]) -> None:
    """Remove these cases with their trials, calls and labels, so that no byte of them stays in the file.

    DuckDB leaves deleted rows in free blocks, so the rest is copied to a new file, which takes the old one's place.
    """
    cases = "(SELECT case_id FROM gone)"
    # A trial's id, and so a call's or a label's subject, starts with its case's place in the run.
    elsewhere = "regexp_extract({}, '^[^-]+-[0-9]+') NOT IN (SELECT run_id || '-' || position FROM gone)"
    kept = {
        "cases": "id NOT IN (SELECT id FROM erased)",
        "run_cases": f"case_id NOT IN {cases}",
        "runs": f"id IN (SELECT run_id FROM store.run_cases WHERE case_id NOT IN {cases})",
        "trials": f"case_id NOT IN {cases}",
        "calls": elsewhere.format("trial_id"),
        "labels": f"subject NOT IN (SELECT id FROM erased) AND {elsewhere.format('subject')}",
    }
    replan = """UPDATE copy.runs SET planned = planned - repeats * lost.cases
        FROM (SELECT run_id, count(*) AS cases FROM gone GROUP BY run_id) lost WHERE id = lost.run_id"""
    with store.lease.hold() as db:
        db.execute(f"CREATE TEMP TABLE gone AS FROM run_cases WHERE {among('case_id')}", [listed(case_ids)])
        db.execute(f"CREATE TEMP TABLE erased AS SELECT id FROM cases WHERE {among('id')}", [listed(case_ids)])
        draft = _copy(db, store.lease.path, [replan], kept)
        # The old file's log must be empty, or it would be replayed onto the new file.
        db.execute("CHECKPOINT store")
        store.lease.close(replace_with=draft)


def _copy(db: DuckDBPyConnection, target: Path, then: Sequence[str], kept: dict[str, str] | None = None) -> Path:
    """Write the database beside `target`, under a name that nothing opens, and return that name."""
    draft = target.with_name(f"{target.name}.part")
    leftovers = (draft, draft.with_name(f"{draft.name}.wal"))
    try:
        for leftover in leftovers:
            leftover.unlink(missing_ok=True)
        attach(db, draft, "copy")
        db.execute("COPY FROM DATABASE store TO copy (SCHEMA)")
        for (table,) in db.execute("SELECT table_name FROM duckdb_tables() WHERE database_name = 'store'").fetchall():
            db.execute(f"INSERT INTO copy.{table} FROM store.{table} WHERE {(kept or {}).get(table, 'true')}")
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
        raise StoreError(
            f"{draft.parent} could not take a copy of the database, which is unchanged. ({reason})"
        ) from error
    return draft
