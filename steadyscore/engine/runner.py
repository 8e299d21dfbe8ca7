"""Makes the trials of a run, and gets their records to the store in the background, so that no call waits for it."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial

from steadyscore.base.messages import in_english
from steadyscore.base.records import Case, Json, Record, Trial, run_of
from steadyscore.base.threads import Batcher
from steadyscore.engine.context import Context, Shared
from steadyscore.engine.control import Control

GATHER_SECONDS = 0.25
"""A commit costs as much CPU as several calls, however few it holds. A kill loses the calls of this last moment."""


class Journal:
    """Commits records in groups, and then counts them as done. A failed write stops the run, and `close` raises it."""

    def __init__(self, append: Callable[..., None], control: Control) -> None:
        self._append = append
        self._control = control
        self._batcher = Batcher(self._write)
        self._closing = threading.Event()
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._write_until_closed, name="journal", daemon=True)
        self._thread.start()

    def add(self, record: Record) -> None:
        self._batcher.add(record)

    def flush(self) -> None:
        """Return once all that was added is committed, or a write has failed."""
        self._batcher.flush()

    def _write(self, records: Sequence[Record]) -> None:
        if self._error:
            return
        try:
            self._control.patiently(partial(self._append, *records))
        except Exception as error:
            self._error = error
            self._control.stop(str(error))
        else:
            self._control.done += sum(isinstance(record, Trial) for record in records)

    def close(self) -> None:
        self._closing.set()
        self._thread.join()
        if self._error:
            raise self._error

    def _write_until_closed(self) -> None:
        while not self._closing.wait(GATHER_SECONDS):
            self.flush()
        self.flush()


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
