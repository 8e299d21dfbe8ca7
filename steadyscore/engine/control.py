"""The limits that a run's calls share, and the switch that stops them."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from steadyscore.base.errors import FATAL, TRANSIENT, BusyError, Cause, InputError, StageError, UnreadableError
from steadyscore.base.limits import MAX_CONCURRENCY
from steadyscore.base.messages import in_english, tr, tr_later
from steadyscore.engine.budget import Budget, Price, SpentError
from steadyscore.engine.pace import Pace

OUTAGE_STAGES = 6
"""This many stages in a row that outlast their retries mean the server is down, not unlucky."""
UNREADABLE_STAGES = 3
"""This many in a row whose replies fail alike mean that the judge's file is at fault."""
PAUSE_SECONDS = 0.5
"""Once the database has kept the run waiting this long, no new call starts."""
TELL_SECONDS = 2.0
PATIENCE_SECONDS = 600
LONGEST_WAIT_SECONDS = 120
"""A server that asks for a longer wait is not tried again."""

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

    def check_price(self, model: str, price: float | None) -> None:
        if self.max_cost is not None and price is None:
            raise InputError(
                tr("The price of {model} is unknown, so a spending cap cannot be kept. Remove the cap.", model=model)
            )

    def changed(self, **given: Any) -> "Limits":
        """A copy with the limits that a person gave. None leaves a limit as it is, and infinity lifts it."""
        changes: dict[str, Any] = {
            name: None if new == math.inf else new for name, new in given.items() if new is not None
        }
        return replace(self, **changes)


class Control:
    """Admits calls within the limits, and holds the progress that pages and commands show.

    Gradings that go on side by side share a `pace`, and may draw on a `shared` budget besides their own.
    """

    def __init__(
        self,
        limits: Limits | None = None,
        *,
        pace: Pace | None = None,
        shared: Budget | None = None,
        longest_wait: float = LONGEST_WAIT_SECONDS,
    ) -> None:
        self.limits = limits or Limits()
        self.budget = Budget(self.limits.max_cost)
        self.pace = pace or Pace(self.limits.per_minute)
        self.longest_wait = longest_wait
        self.done = 0
        self.total = 0
        self.calls = 0
        """Those that were admitted."""
        self.in_flight = 0
        self.step = ""
        """What a longer piece of work is doing now."""
        self.cancelled = False
        self.out_of_money = False
        self.stop_reason: str | None = None
        self.failure: str | None = None
        """The error that ended a background job."""
        self.comparing = False
        """Whether the run is one candidate of several, whose unreadable replies must not end the others' chances."""
        self.retries: dict[object, str] = {}
        """Why each stage that is being tried again is."""
        self._budgets = [self.budget, shared] if shared else [self.budget]
        self._give_up_at = math.inf
        self._store_waits: dict[int, float] = {}
        self._stopped = threading.Event()
        self._slots = threading.Semaphore(self.limits.concurrency)
        self._state = threading.RLock()
        self._unanswered = 0
        self._unreadable: list[str] = []
        self._first_failures: list[str] | None = []
        """How each reply was unreadable, until one is read."""

    def stop(self, reason: str) -> None:
        """Calls in flight finish and are kept; no new one starts."""
        with self._state:
            self.stop_reason = self.stop_reason or reason
            self._stopped.set()

    def cancel(self, give_up_after: float = math.inf) -> None:
        """Stop at a person's wish. Replies on their way are paid for, so they are kept unless they take this long."""
        self.cancelled = True
        self._give_up_at = min(self._give_up_at, time.monotonic() + give_up_after)
        self.stop(in_english("Cancelled."))

    @property
    def given_up(self) -> bool:
        return time.monotonic() >= self._give_up_at

    @property
    def delay(self) -> str | None:
        """What is holding the run up, if anything is."""
        if self._store_wait() > TELL_SECONDS:
            return in_english(
                "Calls are paused while another process uses the database. They go on when it finishes or is stopped."
            )
        if wait := self.pace.paused_for:
            seconds = math.ceil(wait / 5) * 5
            return in_english(
                "The server's rate limit was reached. Calls will go on within {seconds} seconds.", seconds=seconds
            )
        if self.pace.quota and not self.retries:
            return in_english("Calls are slowed to the server's limit of {quota:g} a minute.", quota=self.pace.quota)
        return next(reversed(self.retries.copy().values()), None)

    def wait(self, seconds: float) -> None:
        if self._stopped.wait(seconds) if seconds > 0 else self._stopped.is_set():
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
    def admit(self, price: Callable[[], Price] = Price) -> Iterator[float | None]:
        """Wait until a call may start. Gives the dollars that it may spend, or None if there is no cap."""
        with self._slots, ExitStack() as held:
            allowance = self._set_aside(price, held)
            while self._store_wait() > PAUSE_SECONDS:
                self.wait(0.05)
            # The turn comes last: calls that took theirs and then waited for something else would start together.
            self._wait_for_turn()
            self._count_in()
            try:
                yield allowance
            finally:
                with self._state:
                    self.in_flight -= 1

    def charge(self, cost: float | None) -> None:
        for budget in self._budgets:
            budget.charge(cost or 0)

    def settle(self, error: StageError | None) -> None:
        """Note how a stage ended, and stop the run when no later stage can do better."""
        with self._state:
            self._unanswered = self._unanswered + 1 if error and error.cause in TRANSIENT else 0
            if error and (error.cause in FATAL or self._unanswered >= OUTAGE_STAGES):
                self.stop(str(error))
            if error is None:
                self._first_failures = None
            kinds = [kind for kind in self._unreadable if kind == getattr(error, "kind", None)]
            self._unreadable = [*kinds, error.kind] if isinstance(error, UnreadableError) else []
            if len(self._unreadable) >= UNREADABLE_STAGES and not (self.comparing and self._first_failures is None):
                words = tr_later(
                    "{count} replies in a row could not be read, so the run was stopped to save money. {error}"
                )
                self.stop(in_english(words, count=UNREADABLE_STAGES, error=str(error)))

    def heed(self, error: StageError) -> None:
        """Act on one failed try: pause all calls for a rate limit, and tell whether a second try would be wasted."""
        if error.cause is Cause.RATE_LIMITED and error.retry_after:
            self.pace.pause(error.retry_after, error.quota)
        with self._state:
            if isinstance(error, UnreadableError) and self._first_failures is not None:
                self._first_failures.append(error.kind)
                error.hopeless = self._first_failures.count(error.kind) >= UNREADABLE_STAGES

    def _set_aside(self, price: Callable[[], Price], held: ExitStack) -> float | None:
        if not (capped := [budget for budget in self._budgets if budget.cap is not None]):
            return None
        wanted = price()
        try:
            for budget in capped:
                wanted = replace(wanted, most=held.enter_context(budget.reserve(wanted, lambda: self.wait(0))))
        except SpentError as error:
            self.out_of_money = True
            self.stop(in_english("The next call could pass the spending cap of ${max_cost:g}.", max_cost=error.cap))
            raise StoppedError from None
        return wanted.most

    def _wait_for_turn(self) -> None:
        self.wait(0)
        while wait := self.pace.take_turn():
            if self.pace.paused_for > self.longest_wait:
                raise StageError(Cause.RATE_LIMITED, in_english("The server's rate limit was hit."))
            self.wait(wait)

    def _count_in(self) -> None:
        with self._state:
            if self.limits.max_calls is not None and self.calls >= self.limits.max_calls:
                self.stop(in_english("The cap of {max_calls:,} calls is reached.", max_calls=self.limits.max_calls))
                raise StoppedError
            self.calls += 1
            self.in_flight += 1

    def _store_wait(self) -> float:
        now = time.monotonic()
        return now - min(self._store_waits.copy().values(), default=now)
