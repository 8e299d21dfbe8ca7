"""What goes with a case: its runs, trials and variants. Erasing a text follows these."""

import json
from collections.abc import Collection, Iterator, Sequence

from steadyscore.base.ids import PLACE_SQL, place_of
from steadyscore.base.records import Json
from steadyscore.store.database import among, listed
from steadyscore.store.lookups import last_names
from steadyscore.store.store import Store
from steadyscore.store.upkeep import StoredRow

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
