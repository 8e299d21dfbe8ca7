"""The results that a host can put before people."""

from dataclasses import dataclass

from steadyscore.base.purposes import Purpose
from steadyscore.judges.adapter import JUDGED
from steadyscore.reports.pairs import Contestant
from steadyscore.store import Store


@dataclass(frozen=True)
class Result:
    """A complete trial that a review could show."""

    trial_id: str
    case_id: str
    name: str
    judge: str
    """Its version and model."""


def results(store: Store, *, runs: int = 60, limit: int = 400) -> list[Result]:
    """From the latest runs of judges: one trial for each case, version and model, newest first."""
    sql = f"""SELECT arg_min(trials.id, (-runs.seq, repeat)), case_id, arg_max(case_name, runs.seq),
            version_name, model
        FROM trials JOIN (
            SELECT * FROM runs WHERE {JUDGED} AND purpose != '{Purpose.PROBE}' ORDER BY seq DESC LIMIT ?
        ) runs ON runs.id = run_id
        WHERE status = 'complete' GROUP BY case_id, version_name, model ORDER BY max(runs.seq) DESC, 3 LIMIT ?"""
    rows = store.query(sql, runs, limit)
    return [Result(trial, case, name, str(Contestant(version, model))) for trial, case, name, version, model in rows]
