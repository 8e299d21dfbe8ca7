"""The list of runs, with figures that DuckDB works out."""

from dataclasses import dataclass

from dashboard.core.purposes import Purpose
from dashboard.core.records import Run
from dashboard.store import Store
from dashboard.store.database import among, listed

REPEATED = f"(purpose != '{Purpose.GRADE}' OR repeats > 1)"
_MEASURING = f"runs WHERE purpose NOT IN ('{Purpose.CHAT}', '{Purpose.CAMPAIGN}') AND {REPEATED}"
"""Single gradings, conversation turns and a campaign's steps have pages of their own."""


@dataclass(frozen=True)
class Overview:
    run: Run
    trials: int = 0
    incomplete: int = 0
    mean: float | None = None
    swing: float | None = None


def count(store: Store) -> int:
    return int(store.query(f"SELECT count(*) FROM {_MEASURING}")[0][0])


def latest(store: Store, limit: int, offset: int = 0) -> list[Run]:
    return store.select(Run, f"{_MEASURING} ORDER BY seq DESC LIMIT ? OFFSET ?", limit, offset)


def overviews(store: Store, runs: list[Run]) -> list[Overview]:
    sql = f"""SELECT run_id, sum(trials), sum(trials - scored), sum(total) / sum(scored), sqrt(avg(variance)) FROM (
            SELECT run_id, count(*) AS trials, count(*) FILTER (status = 'complete') AS scored, sum(score) AS total,
                var_samp(score) AS variance
            FROM current_trials WHERE {among("run_id")} GROUP BY run_id, case_name
        ) GROUP BY run_id"""
    found = {run_id: figures for run_id, *figures in store.query(sql, listed([run.id for run in runs]))}
    return [Overview(run, *found.get(run.id, ())) for run in runs]


def probe_run(store: Store, run: Run) -> Run | None:
    """The latest probe run of the same version and model."""
    source = "runs WHERE purpose = ? AND version_id = ? AND model = ? ORDER BY seq DESC LIMIT 1"
    return next(iter(store.select(Run, source, Purpose.PROBE, run.version_id, run.model)), None)
