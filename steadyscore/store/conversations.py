"""What is stored of a person's conversation with the assistant. A turn is a run of one trial, noted with their name."""

from datetime import datetime

from steadyscore.base.ids import run_sql
from steadyscore.base.records import Event, Purpose, Trial
from steadyscore.store.database import among, listed
from steadyscore.store.store import Store

_TURNS = f"SELECT id FROM runs WHERE purpose = '{Purpose.CHAT}' AND note = ?"


def run_ids(store: Store, person: str) -> list[str]:
    """The ids of a person's turns. They come oldest first, as does everything here."""
    return store.column(f"{_TURNS} ORDER BY seq", person)


def case_ids(store: Store, person: str) -> list[str]:
    return store.column(f"SELECT case_id FROM run_cases WHERE run_id IN ({_TURNS})", person)


def events(store: Store, person: str, topic: str) -> list[Event]:
    """The events of a topic that are about the person's turns."""
    source = f"events WHERE topic = ? AND {run_sql('subject')} IN ({_TURNS}) ORDER BY seq"
    return store.select(Event, source, topic, person)


def latest(store: Store, person: str, limit: int) -> list[Trial]:
    ids = run_ids(store, person)[-limit:]
    trials = store.select(Trial, f"trials WHERE {among('run_id')} ORDER BY seq", listed(ids))
    by_run = {trial.run_id: trial for trial in trials}
    return [by_run[run_id] for run_id in ids if run_id in by_run]


def exchanges(store: Store, person: str) -> list[tuple[str, datetime, str, str, str]]:
    """Each turn's trial id, time, message, reply and route."""
    sql = f"""SELECT id, created_at, output ->> ['$.message', '$.said', '$.decision.route']
        FROM trials WHERE {among("run_id")} ORDER BY seq"""
    rows = store.query(sql, listed(run_ids(store, person)))
    return list({trial_id: (trial_id, at, *texts) for trial_id, at, texts in rows}.values())


def corrections(store: Store) -> list[tuple[str, str, str | None, str | None]]:
    """Each message whose routing was corrected, with who did so, and the right route and capabilities."""
    return store.query(f"""SELECT inputs ->> 'message', rater, max(value ->> '$') FILTER (kind = 'route'),
            max(value ->> '$') FILTER (kind = 'capability')
        FROM current_labels labels JOIN cases ON cases.id = subject
        WHERE kind IN ('route', 'capability') AND subject IN (
            SELECT case_id FROM run_cases WHERE run_id IN (SELECT id FROM runs WHERE purpose = '{Purpose.CHAT}')
        ) GROUP BY 1, 2 ORDER BY max(labels.seq)""")


def gradings(store: Store, person: str, limit: int, *, unsigned: bool) -> list[Trial]:
    """The first trial of the latest gradings whose note names the person or, if `unsigned`, nobody. Newest first."""
    runs = """SELECT id FROM runs WHERE purpose = ?
        AND ((messages ->> '$[0].values.person') = ? OR (note = '' AND ?)) ORDER BY seq DESC LIMIT ?"""
    ids = store.column(runs, Purpose.GRADE, person, unsigned, limit)
    source = f"trials WHERE {among('run_id')} AND repeat = 1 AND score IS NOT NULL ORDER BY seq DESC"
    return store.select(Trial, source, listed(ids), without=["output"]) if ids else []
