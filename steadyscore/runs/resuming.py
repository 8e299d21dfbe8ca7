"""What is left of runs that stopped."""

from collections import Counter
from collections.abc import Iterator, Sequence

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.purposes import ELSEWHERE
from steadyscore.base.records import Event, Run, Version, trial_id
from steadyscore.judges.stages.summary import FEEDBACK
from steadyscore.models.connecting import Keys
from steadyscore.runs.estimate import Estimate, Work, estimate_of
from steadyscore.store import Store
from steadyscore.store.log import Log

LOG = Log("plan")


def started_together(runs: Sequence[Run]) -> list[Event]:
    ids = [run.id for run in runs]
    return [LOG.event(run_id, "started", runs=ids) for run_id in ids if len(ids) > 1]


def started_with(store: Store, run: Run) -> list[str]:
    """The ids of this run and of those that were started with it. Some may be deleted."""
    return list(LOG.history(store, run.id).latest.get("runs", [run.id]))


def unfinished_with(store: Store, run: Run) -> list[Run]:
    """Of this run and those that were started with it, the ones that resuming would add to."""
    sql = "SELECT count(*) FROM current_trials WHERE run_id = ? AND json_array_length(failures) = 0"
    runs = (found for each in started_with(store, run) for found in store.select(Run, "runs WHERE id = ?", each))
    return [found for found in runs if store.query(sql, found.id)[0][0] < found.planned]


def remaining(store: Store, runs: Sequence[Run], keys: Keys) -> Estimate:
    """What resuming these runs would call."""
    planned = []
    for run in runs:
        version = store.version(run.version_id)
        if version is None or run.purpose in ELSEWHERE:
            raise InputError(tr("Run {run} was made elsewhere, so it cannot be resumed here.", run=run.id))
        planned.append((version, run.model, list(_work(store, run, version))))
    return estimate_of(planned, keys)


def _work(store: Store, run: Run, version: Version) -> Iterator[Work]:
    failed = {trial.id: bool(trial.failures) for trial in store.trials(run.id, outputs=False)}
    places, answered = store.run_cases(run.id), answered_stages(store, run.id)
    cases = store.cases([place.case_id for place in places])
    for place in places:
        trials = [trial_id(run.id, place.position, repeat) for repeat in range(1, run.repeats + 1)]
        missing = [it for it in trials if failed.get(it, True)]
        # Feedback reads the grades, so it is asked again once a failed one is given.
        paid = Counter(
            stage for it in missing for stage in answered.get(it, ()) if not (it in failed and stage == FEEDBACK.name)
        )
        yield Work(cases[place.case_id], len(missing), paid, paid if missing == trials else version.prompts)


def answered_stages(store: Store, run_id: str) -> dict[str, list[str]]:
    """By trial, the stage of each question that has an answer."""
    sql = """SELECT trial_id, list(stage) FROM (
        SELECT DISTINCT trial_id, stage, key FROM calls WHERE run_id = ? AND answer IS NOT NULL) GROUP BY trial_id"""
    return dict(store.query(sql, run_id))
