"""What is left of runs that stopped."""

from collections import Counter
from collections.abc import Sequence

from steadyscore.base.errors import FATAL, TRANSIENT, InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import ELSEWHERE, Event, Run, Trial, Version, trial_id
from steadyscore.engine.runner import Cell
from steadyscore.models.connecting import Keys
from steadyscore.runs import rewrites
from steadyscore.runs.estimate import Estimate, Workload, estimate_of, total
from steadyscore.runs.varying import Variants, turns_of
from steadyscore.runs.versions import BEFORE_ERASING
from steadyscore.store import Store, lookups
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
    runs = filter(None, map(store.find_run, started_with(store, run)))
    return [found for found in runs if lookups.count_faultless(store, found.id) < found.planned]


def remaining(store: Store, runs: Sequence[Run], keys: Keys) -> Estimate:
    """What resuming these runs would call."""
    varied = [Variants(store, run, version_of(store, run)) for run in runs]
    grading = (
        estimate_of(own.version, own.run.model, _work(store, own.run), keys, store.pins_of(own.run.id))
        for own in varied
    )
    return total([*grading, *(rewrites.estimate(own.rewritten, own.turns.rewriter, keys) for own in varied)])


def _work(store: Store, run: Run) -> list[Workload]:
    cells = missing_cells(store, run)
    untouched = Counter(cell.case.id for cell in cells if not cell.answered)
    cases = {cell.case.id: cell.case for cell in cells}
    begun = [Workload(cell.case, 1, cell.answered) for cell in cells if cell.answered]
    return begun + [Workload(cases[case_id], trials) for case_id, trials in untouched.items()]


def version_of(store: Store, run: Run) -> Version:
    version = store.version(run.version_id)
    if version is None or run.purpose in ELSEWHERE:
        raise InputError(tr("Run {run} was made elsewhere, so it cannot be resumed here.", run=run.id))
    if version.description == BEFORE_ERASING:
        raise InputError(
            tr("Run {run} cannot be resumed, because its prompt quoted a text that has since been erased.", run=run.id)
        )
    return version


def missing_cells(store: Store, run: Run, retry_unreadable: bool = True, lender: Run | None = None) -> list[Cell]:
    """The trials that a run lacks, repeat by repeat, so that one that stops early has seen each case as often.

    Trials that failed come last. If they fail again and stop the run, they have not held the others up.
    """

    def settled(trial: Trial) -> bool:
        return not any(retry_unreadable or failure.cause in FATAL | TRANSIENT for failure in trial.failures)

    made = {trial.id: settled(trial) for trial in (*store.trials(run.id, outputs=False), *store.control_trials(run.id))}
    places, controlled = store.run_cases(run.id), turns_of(store, run).controlled
    missing = {
        name: (place, repeat)
        for repeat in (1, 0, *range(2, run.repeats + 1))  # The control is repeat 0.
        for place in places
        if (repeat or place.position in controlled) and not made.get(name := trial_id(run.id, place.position, repeat))
    }
    cases, answered = store.cases([place.case_id for place in places]), store.answered(run.id, list(missing))
    if lender:
        twins = {trial_id(lender.id, place.position, repeat): name for name, (place, repeat) in missing.items()}
        for twin, answers in store.answered(lender.id, list(twins)).items():
            answered[twins[twin]] |= answers
    return [
        Cell(name, place.name, cases[place.case_id], repeat, answered.get(name, {}))
        for name, (place, repeat) in sorted(missing.items(), key=lambda cell: cell[0] in made)
    ]
