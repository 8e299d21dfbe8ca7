"""What apps may have graded in a day, and the memory that lets them send a request twice and pay once."""

import math
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import cache

from steadyscore.base.errors import InputError, SteadyscoreError
from steadyscore.base.records import Event, Trial, now
from steadyscore.engine.budget import Budget
from steadyscore.store import Store, lookups
from steadyscore.store.log import Log

DAYS, REQUESTS = Log("api"), Log("api-request")
GRADINGS, COST = "STEADYSCORE_API_DAILY_GRADINGS", "STEADYSCORE_API_DAILY_COST"
USUAL = {GRADINGS: 20_000, COST: 50}


class DayUsedError(SteadyscoreError):
    def __init__(self, name: str) -> None:
        super().__init__(f"The daily cap is reached ({name} is {cap(name):g}). It starts anew at midnight UTC.")

    @property
    def seconds_left(self) -> float:
        midnight = (now() + timedelta(days=1)).replace(hour=0, minute=0, second=0, microsecond=0)
        return (midnight - now()).total_seconds()


def cap(name: str) -> float:
    try:
        if (number := float(os.environ.get(name) or USUAL[name])) >= 0:
            return number
    except ValueError:
        pass
    raise InputError(f"{name} must be a number, or inf for no cap.")


class Day:
    """One UTC day's gradings for apps."""

    def __init__(self, store: Store, date: str) -> None:
        self.date = date
        self._gradings, spent = lookups.day_totals(store, DAYS.topic, date)
        self.budget = Budget(None if cap(COST) == math.inf else cap(COST), spent)
        self._lock = threading.Lock()

    @contextmanager
    def place(self) -> Iterator[None]:
        """Holds a place for one grading, and gives it back if the block raises."""
        with self._lock:
            if self._gradings >= cap(GRADINGS):
                raise DayUsedError(GRADINGS)
            self._gradings += 1
        try:
            yield
        except BaseException:
            with self._lock:
                self._gradings -= 1
            raise

    def receipt(self, trial: Trial | None, cost: float) -> Event:
        return DAYS.event(self.date, "graded", scored=bool(trial), cost=cost)


_day, _opening = cache(Day), threading.Lock()


def today(store: Store) -> Day:
    with _opening:
        return _day(store, f"{now():%Y-%m-%d}")


def answered(store: Store, key: str) -> tuple[str, Trial] | None:
    """The digest of the body that was sent under this key, and its grading, unless that was erased."""
    latest = REQUESTS.history(store, key).latest
    trial = store.trial(latest["trial"]) if latest else None
    return (latest["body"], trial) if trial else None


def answer(key: str, body: str, trial: Trial) -> Event:
    return REQUESTS.event(key, "answered", body=body, trial=trial.id)
