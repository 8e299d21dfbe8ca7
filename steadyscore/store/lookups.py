"""The look-ups that planning, resuming and grading need."""

from collections.abc import Sequence
from datetime import datetime

from steadyscore.base.records import Purpose, Trial, Version
from steadyscore.store.database import among, listed
from steadyscore.store.store import Store

JUDGED = "pipeline LIKE 'judge.%'"
"""Holds for the runs of judges."""
_CASES_AT_ONCE = 10_000


def latest_articles(store: Store, limit: int) -> list[str]:
    """The latest distinct articles. Parsing a case is slow, so older ones are read only while more are wanted."""
    sql = """SELECT inputs ->> 'article' AS article FROM cases WHERE seq BETWEEN ? AND ?
        GROUP BY article HAVING article NOT NULL ORDER BY max(seq) DESC LIMIT ?"""
    spans = """SELECT min(seq), max(seq) FROM (SELECT seq, row_number() OVER (ORDER BY seq DESC) - 1 AS n FROM cases)
        GROUP BY n // ? ORDER BY 1 DESC"""
    found: dict[str, None] = {}
    for first, last in store.query(spans, _CASES_AT_ONCE):
        found |= {article: None for (article,) in store.query(sql, first, last, limit)}
        if len(found) >= limit:
            break
    return list(found)[:limit]


def last_names(store: Store, case_ids: Sequence[str]) -> dict[str, str]:
    """The name that each case last had in a run."""
    sql = f"SELECT case_id, arg_max(name, seq) FROM run_cases WHERE {among('case_id')} GROUP BY case_id"
    return dict(store.query(sql, listed(case_ids)))


def inputs_at(store: Store, run_id: str, path: str) -> dict[str, str | None]:
    """One value from the inputs of each of a run's cases, by case id."""
    sql = "SELECT id, inputs ->> ? FROM cases WHERE id IN (SELECT case_id FROM run_cases WHERE run_id = ?)"
    return dict(store.query(sql, path, run_id))


def graded_cases(store: Store, limit: int) -> list[str]:
    """The ids of the latest distinct cases that were graded one at a time, oldest first."""
    sql = """SELECT case_id FROM run_cases WHERE run_id IN (SELECT id FROM runs WHERE purpose = ?)
        GROUP BY case_id ORDER BY max(seq) DESC LIMIT ?"""
    return store.column(sql, Purpose.GRADE, limit)[::-1]


def graded_since(store: Store, moment: datetime, limit: int) -> list[Trial]:
    """The latest trials that were graded one at a time, oldest first."""
    source = """current_trials WHERE created_at > ?
        AND run_id IN (SELECT id FROM runs WHERE purpose = ? AND repeats = 1) ORDER BY created_at DESC, id LIMIT ?"""
    return store.select(Trial, source, moment, Purpose.GRADE, limit)[::-1]


def last_scored_case(store: Store, version_ids: Sequence[str]) -> list[str]:
    sql = f"""SELECT case_id FROM current_trials WHERE score NOT NULL
        AND run_id IN (SELECT id FROM runs WHERE {among("version_id")} AND purpose != ?) ORDER BY seq DESC LIMIT 1"""
    return store.column(sql, listed(version_ids), Purpose.PROBE)


def faultless_trials(store: Store, case_id: str, version_id: str, model: str) -> list[str]:
    """The ids of the latest in which nothing failed. Recordings are left out."""
    sql = """SELECT id FROM current_trials WHERE case_id = ? AND status = 'complete' AND json_array_length(failures) = 0
        AND variant = '' AND run_id IN (SELECT id FROM runs WHERE version_id = ? AND model = ? AND purpose != ?)
        ORDER BY seq DESC LIMIT 50"""
    return store.column(sql, case_id, version_id, model, Purpose.EXAMPLE)


def count_faultless(store: Store, run_id: str) -> int:
    sql = "SELECT count(*) FROM current_trials WHERE run_id = ? AND json_array_length(failures) = 0"
    return int(store.column(sql, run_id)[0])


def swinging_most(store: Store, run_id: str) -> str:
    """The id of the first trial of the case that swings most."""
    sql = (
        "SELECT arg_min(id, repeat) FROM current_trials WHERE run_id = ? GROUP BY case_id ORDER BY var_samp(score) DESC"
    )
    return str(store.column(sql, run_id)[0])


def gradings(
    store: Store, limit: int, offset: int
) -> list[tuple[str, str | None, datetime, str, str, int, float | None, str]]:
    """Newest first, each one's run, first trial, time, version, model, number and mean of scores, and case."""
    sql = """WITH page AS (SELECT * FROM runs WHERE purpose = ? ORDER BY seq DESC LIMIT ? OFFSET ?)
        SELECT page.id, arg_min(made.id, repeat), page.created_at, version_name, model, count(score), avg(score),
            case_id
        FROM page JOIN run_cases ON run_id = page.id
        LEFT JOIN (SELECT * FROM current_trials WHERE run_id IN (SELECT id FROM page)) made USING (run_id, case_id)
        GROUP BY page.id, page.created_at, version_name, model, case_id ORDER BY page.created_at DESC"""
    return store.query(sql, Purpose.GRADE, limit, offset)


def hidden_or_run(store: Store, topic: str) -> list[str]:
    """The ids of the versions that were hidden or run, the latest first. Python functions are left out."""
    sql = """SELECT id FROM (
            SELECT subject AS id, created_at FROM events WHERE topic = ? AND kind = 'hidden' UNION ALL
            SELECT version_id, created_at FROM runs WHERE purpose IN (?, ?, ?) AND model NOT LIKE 'service:%()'
        ) GROUP BY id ORDER BY max(created_at) DESC"""
    return store.column(sql, topic, Purpose.RUN, Purpose.GRADE, Purpose.PROBE)


def versions_named(store: Store, name: str) -> list[Version]:
    return store.select(Version, "versions WHERE name = ? ORDER BY seq", name)


def day_totals(store: Store, topic: str, date: str) -> tuple[int, float]:
    """The gradings that a day's receipts count, and what they cost."""
    sql = """SELECT count(*) FILTER ((data ->> 'scored')::BOOLEAN), coalesce(sum((data ->> 'cost')::DOUBLE), 0)
        FROM events WHERE topic = ? AND subject = ?"""
    [(count, spent)] = store.query(sql, topic, date)
    return count, spent
