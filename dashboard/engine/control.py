"""The limits that a run's calls share, and the switch that stops them."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from dashboard.core.errors import FATAL, TRANSIENT, InputError, StageError
from dashboard.core.limits import MAX_CONCURRENCY

OUTAGE_STAGES = 6
"""This many stages in a row that outlast their retries mean the server is down, not unlucky."""


class StoppedError(Exception):
    """The run was stopped before this call began."""


@dataclass(frozen=True, kw_only=True)
class Limits:
    concurrency: int = 8
    """Calls in flight."""
    per_minute: float | None = None
    max_cost: float | None = None
    """US dollars."""

    def __post_init__(self) -> None:
        if not 1 <= self.concurrency <= MAX_CONCURRENCY:
            raise InputError(f"Concurrency must be between 1 and {MAX_CONCURRENCY}.")
        if self.per_minute is not None and not self.per_minute > 0:
            raise InputError("Requests per minute must be above zero.")
        if self.max_cost is not None and not self.max_cost >= 0:
            raise InputError("The spending cap cannot be negative.")


class Control:
    """Admits calls within the limits, and holds the progress that pages and commands show."""

    def __init__(self, limits: Limits | None = None) -> None:
        self.limits = limits or Limits()
        self.done = 0
        self.total = 0
        self.spent = 0.0
        self.stop_reason: str | None = None
        self._stopped = threading.Event()
        self._slots = threading.Semaphore(self.limits.concurrency)
        self._state = threading.Condition()
        self._in_flight = 0
        self._dearest = 0.0
        self._next_start = 0.0
        self._unanswered = 0

    def stop(self, reason: str) -> None:
        """Calls in flight finish and are kept; no new one starts."""
        with self._state:
            self.stop_reason = self.stop_reason or reason
            self._stopped.set()
            self._state.notify_all()

    def wait(self, seconds: float) -> None:
        if self._stopped.wait(max(seconds, 0)):
            raise StoppedError

    @contextmanager
    def admit(self) -> Iterator[None]:
        with self._slots:
            self.wait(self._turn() - time.monotonic())
            with self._state:
                while not self._affordable() and self.stop_reason is None:
                    if self._in_flight:
                        self._state.wait()
                    else:
                        self.stop(f"The next call could pass the spending cap of ${self.limits.max_cost:g}.")
                self.wait(0)
                self._in_flight += 1
            try:
                yield
            finally:
                with self._state:
                    self._in_flight -= 1
                    self._state.notify_all()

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

    def _affordable(self) -> bool:
        """Each call in flight reserves the dearest price seen so far. Until there is one, calls go singly."""
        cap = self.limits.max_cost
        if cap is None:
            return True
        if not self._dearest:
            return not self._in_flight and self.spent < cap
        return self.spent + (self._in_flight + 1) * self._dearest <= cap
