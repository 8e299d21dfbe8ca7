"""The list of earlier drafts."""

from dataclasses import dataclass

from steadyscore.base.purposes import Purpose
from steadyscore.base.records import Run, trial_id
from steadyscore.store import Store
from steadyscore.store.database import among, listed

_DRAFTS = f"runs WHERE pipeline LIKE 'writer.%' AND purpose IN ('{Purpose.WRITE}', '{Purpose.EXAMPLE}')"


@dataclass(frozen=True)
class EarlierDraft:
    run: Run
    name: str
    retention: float | None

    @property
    def trial_id(self) -> str:
        return trial_id(self.run.id, 1, 1)


def count_drafts(store: Store) -> int:
    return int(store.query(f"SELECT count(*) FROM {_DRAFTS}")[0][0])


def earlier_drafts(store: Store, *, limit: int, offset: int = 0, case_id: str | None = None) -> list[EarlierDraft]:
    """The stored drafts, newest first."""
    of_case = "($1 IS NULL OR id IN (SELECT run_id FROM run_cases WHERE case_id = $1))"
    runs = store.select(Run, f"{_DRAFTS} AND {of_case} ORDER BY seq DESC LIMIT $2 OFFSET $3", case_id, limit, offset)
    ids = listed([run.id for run in runs])
    names = dict(store.query(f"SELECT run_id, name FROM run_cases WHERE {among('run_id')}", ids))
    scores = dict(store.query(f"SELECT run_id, score FROM current_trials WHERE {among('run_id')}", ids))
    return [EarlierDraft(run, names[run.id], scores.get(run.id)) for run in runs if run.id in names]
