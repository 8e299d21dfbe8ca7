"""Makes the trials of a run."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from steadyscore.base.messages import in_english
from steadyscore.base.records import Case, Json, Trial, run_of
from steadyscore.engine.context import Context, Shared
from steadyscore.engine.journal import Journal


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """What a pipeline returns: whether the trial is complete, and the fields of it that the pipeline decides."""

    output: Json
    complete: bool
    score: float | None = None
    passed: bool | None = None
    unsure: bool = False
    components: dict[str, float] = field(default_factory=dict)
    variant: str = ""


@dataclass(frozen=True)
class Cell:
    """A trial that is still to be made."""

    trial_id: str
    name: str
    case: Case
    repeat: int = 1
    answered: Mapping[str, Json] = field(default_factory=dict)
    """Answers that an earlier try at this trial has already paid for, by question key, oldest first."""


def make_trials(
    shared: Shared, pipeline: Callable[[Context, Case], Outcome], cells: Sequence[Cell], append: Callable[..., None]
) -> None:
    """Make each cell's trial, several at once, and `append` the records. A stop leaves the rest unmade."""
    control, journal = shared.control, Journal(append, shared.control)
    shared = replace(shared, record=journal.add, flush=journal.flush)

    def make(cell: Cell) -> None:
        if not control.stop_reason and (trial := make_trial(shared, pipeline, cell)):
            journal.add(trial)

    # More trials than call slots, so that a slot never idles while its trial is between stages.
    pool = ThreadPoolExecutor(control.limits.concurrency * 3 // 2, thread_name_prefix="trial")
    try:
        for _ in pool.map(make, cells):
            pass
    except BaseException as error:
        control.stop(in_english("Interrupted."))
        if not isinstance(error, Exception):
            control.cancel(give_up_after=0)
        raise
    finally:
        pool.shutdown(cancel_futures=True)
        journal.close()


def make_trial(shared: Shared, pipeline: Callable[[Context, Case], Outcome], cell: Cell) -> Trial | None:
    """Run the pipeline on one cell. None if the work was stopped first, which leaves the cell for a resume."""
    context, started = Context(shared, cell.trial_id, cell.answered), time.perf_counter()
    outcome = pipeline(context, cell.case)
    if context.interrupted and not context.failures:
        return None
    return Trial(
        id=context.trial_id,
        run_id=run_of(context.trial_id),
        case_id=cell.case.id,
        case_name=cell.name,
        repeat=cell.repeat,
        status="complete" if outcome.complete else "incomplete",
        **{name: value for name, value in vars(outcome).items() if name != "complete"},
        failures=context.failures,
        reused=context.reused,
        seconds=time.perf_counter() - started,
    )
