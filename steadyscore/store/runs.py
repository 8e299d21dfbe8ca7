"""Changing a stored run, and what people write on one."""

from collections import defaultdict
from collections.abc import Sequence

from pydantic import BaseModel

from steadyscore.base.errors import InputError
from steadyscore.base.ids import PLACE_SQL, place_sql, run_sql
from steadyscore.base.limits import MAX_COMMENT_CHARS, MAX_NAME_CHARS
from steadyscore.base.messages import tr
from steadyscore.store.database import among, listed
from steadyscore.store.log import Log
from steadyscore.store.store import Store

NOTES = "run-note"
_LATEST = f"SELECT subject, arg_max(data, seq) AS data FROM events WHERE topic = '{NOTES}' GROUP BY subject"
ARCHIVED = f"id IN (SELECT subject FROM ({_LATEST}) WHERE (data ->> 'archived')::BOOLEAN)"


class Note(BaseModel, frozen=True):
    name: str = ""
    text: str = ""
    archived: bool = False


def notes(store: Store) -> defaultdict[str, Note]:
    """Each run's name, note and whether it is archived, by its id."""
    return defaultdict(Note, {run_id: Note.model_validate_json(data) for run_id, data in store.query(_LATEST)})


def annotate(store: Store, run_ids: Sequence[str], **changes: str | bool) -> None:
    if len(str(changes.get("name", ""))) > MAX_NAME_CHARS:
        raise InputError(tr("A run's name can have up to {most:,} characters.", most=MAX_NAME_CHARS))
    if len(str(changes.get("text", ""))) > MAX_COMMENT_CHARS:
        raise InputError(tr("A run's note can have up to {most:,} characters.", most=MAX_COMMENT_CHARS))
    known = notes(store)
    store.append(*(Log(NOTES).event(run_id, "set", **dict(known[run_id]) | changes) for run_id in run_ids))


def delete_runs(store: Store, run_ids: Sequence[str]) -> None:
    """Delete runs with their trials and calls. Their cases and the labels on those stay, as others share them.

    So do their pinned answers, and the places through which erasing an article finds those.
    """
    pins = f"SELECT {place_sql('trial_id')} FROM calls WHERE pinned"
    gone = {
        "calls": f"{among('run_id')} AND NOT pinned",
        "run_cases": f"{among('run_id')} AND {PLACE_SQL} NOT IN ({pins})",
        "trials": among("run_id"),
        "labels": among(run_sql("subject")),
        "events": among("subject"),
        "runs": among("id"),
    }
    with store.lease.hold() as db:
        db.begin()
        for table, condition in gone.items():
            db.execute(f"DELETE FROM {table} WHERE {condition}", [listed(run_ids)])
        db.commit()


def end_runs_at(store: Store, run_ids: Sequence[str], repeats: int) -> None:
    """Cut the runs' plans to so many repeats, so that every reader, a team's own SQL too, sees them as finished."""
    sql = f"UPDATE runs SET planned = planned // repeats * ?, repeats = ? WHERE {among('id')}"
    store.query(sql, repeats, repeats, listed(run_ids))
