"""The limits that a run's calls share, and the switch that stops them."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from dashboard.core.errors import FATAL, TRANSIENT, BusyError, InputError, StageError
from dashboard.core.i18n import in_english
from dashboard.core.limits import MAX_CONCURRENCY

OUTAGE_STAGES = 6
"""This many stages in a row that outlast their retries mean the server is down, not unlucky."""
GRACE_SECONDS = 1.0
"""How long after Cancel a reply, which is paid for, is still waited for."""
PAUSE_SECONDS = 0.5
"""Once the database has kept the run waiting this long, no new call starts."""
TELL_SECONDS = 2.0
PATIENCE_SECONDS = 600

T = TypeVar("T")


class StoppedError(Exception):
    """The run was stopped before this call began."""


@dataclass(frozen=True, kw_only=True)
class Limits:
    concurrency: int = 8
    """Calls in flight."""
    per_minute: float | None = None
    max_cost: float | None = None
    """US dollars."""
    flex: bool = False
    """Gemini's slower tier, at half the price."""
    max_calls: int | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.concurrency <= MAX_CONCURRENCY:
            raise InputError(in_english("Concurrency must be between 1 and {limit}.", limit=MAX_CONCURRENCY))
        if self.per_minute is not None and not self.per_minute > 0:
            raise InputError(in_english("Requests per minute must be above zero."))
        if self.max_cost is not None and not self.max_cost >= 0:
            raise InputError(in_english("The spending cap cannot be negative."))
        if self.max_calls is not None and self.max_calls < 1:
            raise InputError(in_english("The cap on calls must be 1 or more."))


class Control:
    """Admits calls within the limits, and holds the progress that pages and commands show."""

    def __init__(self, limits: Limits | None = None) -> None:
        self.limits = limits or Limits()
        self.done = 0
        self.total = 0
        self.spent = 0.0
        self.calls = 0
        """Those that were admitted."""
        self.stop_reason: str | None = None
        self.failure: str | None = None
        """The error that ended a background job."""
        self.retries: dict[object, str] = {}
        """Why each stage that is being tried again is."""
        self._give_up_at = float("inf")
        self._store_waits: dict[int, float] = {}
        self._stopped = threading.Event()
        self._slots = threading.Semaphore(self.limits.concurrency)
        self._state = threading.Condition()
        self._in_flight = 0
        self._reserved = self._dearest = 0.0
        self._next_start = 0.0
        self._unanswered = 0

    def stop(self, reason: str) -> None:
        """Calls in flight finish and are kept; no new one starts."""
        with self._state:
            self.stop_reason = self.stop_reason or reason
            self._stopped.set()
            self._state.notify_all()

    def cancel(self) -> None:
        """Stop, and give up the calls in flight that do not end within a moment."""
        self._give_up_at = min(self._give_up_at, time.monotonic() + GRACE_SECONDS)
        self.stop(in_english("Cancelled."))

    @property
    def cancelled(self) -> bool:
        return time.monotonic() >= self._give_up_at

    @property
    def delay(self) -> str | None:
        """What is holding the run up, if anything is."""
        if self._store_wait() > TELL_SECONDS:
            return in_english(
                "Calls are paused: another process has the database. They go on once it finishes or is stopped."
            )
        return next(reversed(self.retries.copy().values()), None)

    def wait(self, seconds: float) -> None:
        if self._stopped.wait(max(seconds, 0)):
            raise StoppedError

    def patiently(self, use_store: Callable[[], T]) -> T:
        """Wait out another process's hold on the database. Calls pause meanwhile, as they could not be stored."""
        thread = threading.get_ident()
        self._store_waits[thread] = time.monotonic()
        try:
            while True:
                try:
                    return use_store()
                except BusyError:
                    if self.cancelled or self._store_wait() > PATIENCE_SECONDS:
                        raise
        finally:
            del self._store_waits[thread]

    @contextmanager
    def admit(self, least_cost: Callable[[], float] = float) -> Iterator[None]:
        with self._slots, self._reservation(0 if self.limits.max_cost is None else least_cost()):
            while self._store_wait() > PAUSE_SECONDS:
                self.wait(0.05)
            # The turn comes last: calls that took theirs and then waited for something else would start together.
            self.wait(self._turn() - time.monotonic())
            yield

    def charge(self, cost: float | None) -> None:
        with self._state:
            self.spent += cost or 0
            self._dearest = max(self._dearest, cost or 0)

    def settle(self, error: StageError | None) -> None:
        """Note how a stage ended, and stop the run when no later stage can do better."""
        with self._state:
            self._unanswered = self._unanswered + 1 if error and error.cause in TRANSIENT else 0
            if error and (error.cause in FATAL or self._unanswered >= OUTAGE_STAGES):
                self.stop(str(error))

    def _turn(self) -> float:
        with self._state:
            turn = max(time.monotonic(), self._next_start)
            if self.limits.per_minute:
                self._next_start = turn + 60 / self.limits.per_minute
            return turn

    def _store_wait(self) -> float:
        now = time.monotonic()
        return now - min(self._store_waits.copy().values(), default=now)

    @contextmanager
    def _reservation(self, least_cost: float) -> Iterator[None]:
        with self._state:
            while not self._affordable(least_cost) and self.stop_reason is None:
                if self._in_flight:
                    self._state.wait()
                else:
                    self.stop(
                        in_english(
                            "The next call could pass the spending cap of ${max_cost:g}.", max_cost=self.limits.max_cost
                        )
                    )
            if self.limits.max_calls is not None and self.calls >= self.limits.max_calls:
                # Calls that were admitted may still be waiting for their turn.
                self._state.wait_for(lambda: not self._in_flight or self.stop_reason)
                self.stop(in_english("The cap of {max_calls:,} calls is reached.", max_calls=self.limits.max_calls))
                raise StoppedError
            self.calls += 1
            self._in_flight += 1
            self._reserved += least_cost
        try:
            yield
        finally:
            with self._state:
                self._in_flight -= 1
                self._reserved -= least_cost
                self._state.notify_all()

    def _affordable(self, least_cost: float) -> bool:
        """Calls in flight reserve the dearest price seen so far, or their prompts' if that is more.

        Until a price is seen, calls go singly.
        """
        cap = self.limits.max_cost
        if cap is None:
            return True
        if not self._dearest:
            return not self._in_flight and self.spent + least_cost < cap
        return self.spent + max((self._in_flight + 1) * self._dearest, self._reserved + least_cost) <= cap
