"""Gradings that were made one at a time, gathered into runs so that they can be sliced, labelled and calibrated."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_TRIALS
from steadyscore.base.messages import in_english, tr
from steadyscore.base.records import Purpose, Record, Run, RunCase, Trial, digest, new_id, now, trial_id
from steadyscore.store import Store, lookups
from steadyscore.tables.labels import tag_labels


def gather(store: Store, days: int) -> list[Run]:
    """A run for each version and model. It copies the trials and not their calls, and tags each case with its date."""
    runs = {run.id: run for run in store.runs(purposes=[Purpose.GRADE])}
    alike: dict[tuple[str | None, str], list[Trial]] = {}
    for trial in lookups.graded_since(store, now() - timedelta(days), MAX_TRIALS):
        if run := runs.get(trial.run_id):
            alike.setdefault((run.version_id, run.model), []).append(trial)
    if not alike:
        raise InputError(tr("Nothing was graded in the last {days:,} days.", days=days))
    return [_gathered(store, runs[trials[0].run_id], trials) for trials in alike.values()]


def _gathered(store: Store, first: Run, trials: Sequence[Trial]) -> Run:
    source = digest([(trial.id, trial.score) for trial in trials])
    if earlier := store.run_from(source):
        return earlier
    first_day, last_day = trials[0].created_at.date(), trials[-1].created_at.date()
    note = in_english("Gathered from the gradings of {first} to {last}.", first=first_day, last=last_day)
    sizes = Counter(trial.case_id for trial in trials)
    own = {"id": new_id(), "created_at": now(), "purpose": Purpose.IMPORT, "source": source, "note": note}
    run = first.model_copy(update={**own, "planned": len(trials), "repeats": max(sizes.values())})
    positions, seen = {case_id: position for position, case_id in enumerate(sizes, 1)}, Counter[str]()
    records: list[Record] = [run]
    for trial in trials:
        seen[trial.case_id] += 1
        position, repeat = positions[trial.case_id], seen[trial.case_id]
        if repeat == 1:
            records.append(RunCase(run_id=run.id, position=position, name=str(position), case_id=trial.case_id))
            records += tag_labels(trial.case_id, {"graded": trial.created_at.date()})
        place = {"id": trial_id(run.id, position, repeat), "run_id": run.id, "case_name": str(position)}
        records.append(trial.model_copy(update={**place, "repeat": repeat}))
    store.append(*records)
    return run
