"""Makes the trials of a run."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from steadyscore.base.messages import in_english
from steadyscore.base.records import Call, Case, Json, Trial, Version, run_of
from steadyscore.engine.context import Context, Shared
from steadyscore.engine.control import Control
from steadyscore.engine.journal import Journal, Ledger
from steadyscore.engine.stage import Backend


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """What a pipeline returns."""

    output: Json
    complete: bool
    score: float | None = None
    passed: bool | None = None
    unsure: bool = False
    components: dict[str, float] = field(default_factory=dict)
    variant: str = ""


@dataclass(frozen=True, kw_only=True)
class Cell:
    """A trial that is still to be made."""

    trial_id: str
    name: str
    case: Case
    repeat: int
    answered: Mapping[str, Json]
    """Answers that an earlier try at this trial has already paid for, by question key, oldest first."""


def make_trials(
    cells: Sequence[Cell],
    pipeline: Callable[[Context, Case], Outcome],
    *,
    version: Version,
    backend_for: Callable[[str], Backend],
    ledger: Ledger,
    control: Control,
    pins: Mapping[str, Call],
    keys: object = None,
) -> None:
    """Make and store each cell's trial, several at once. If `control` stops the run, the rest stay unmade."""
    journal = Journal(ledger.append, control)
    shared = Shared(
        version=version,
        backend_for=backend_for,
        control=control,
        record=journal.add,
        flush=journal.flush,
        stored_pin=lambda key, server: control.patiently(lambda: ledger.pinned(key, server)),
        pins=dict(pins),
        keys=keys,
    )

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
        variant=outcome.variant,
        status="complete" if outcome.complete else "incomplete",
        score=outcome.score,
        passed=outcome.passed,
        unsure=outcome.unsure,
        components=outcome.components,
        output=outcome.output,
        failures=context.failures,
        reused=context.reused,
        seconds=time.perf_counter() - started,
    )
