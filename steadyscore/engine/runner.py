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
) -> None:
    """Returns once every cell is stored or `control` has stopped the run. Cells not reached stay unmade."""
    journal = Journal(ledger.append, control)
    shared = Shared(
        version=version,
        backend_for=backend_for,
        control=control,
        record=journal.add,
        flush=journal.flush,
        stored_pin=lambda key, server: control.patiently(lambda: ledger.pinned(key, server)),
        pins=dict(pins),
    )

    def make(cell: Cell) -> None:
        if control.stop_reason:
            return
        context, started = Context(shared, cell.trial_id, cell.answered), time.perf_counter()
        outcome = pipeline(context, cell.case)
        if context.failures or not context.interrupted:
            seconds = time.perf_counter() - started
            journal.add(trial_of(context, outcome, cell.case, name=cell.name, repeat=cell.repeat, seconds=seconds))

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


def trial_of(context: Context, outcome: Outcome, case: Case, *, name: str, repeat: int, seconds: float = 0) -> Trial:
    return Trial(
        id=context.trial_id,
        run_id=run_of(context.trial_id),
        case_id=case.id,
        case_name=name,
        repeat=repeat,
        status="complete" if outcome.complete else "incomplete",
        score=outcome.score,
        passed=outcome.passed,
        unsure=outcome.unsure,
        components=outcome.components,
        output=outcome.output,
        failures=context.failures,
        reused=context.reused,
        seconds=seconds,
    )
