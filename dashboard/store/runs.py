"""Changing a stored run."""

from collections.abc import Sequence

from dashboard.store.database import among, listed
from dashboard.store.store import Store


def end_runs_at(store: Store, run_ids: Sequence[str], repeats: int) -> None:
    """The plan itself is cut, so that every reader, a team's own SQL too, sees runs that are finished."""
    sql = f"UPDATE runs SET planned = planned // repeats * ?, repeats = ? WHERE {among('id')}"
    store.query(sql, repeats, repeats, listed(run_ids))
