"""The store at one moment, for many requests that arrive together."""

import time
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from steadyscore.base.records import Record
from steadyscore.store.database import R
from steadyscore.store.lease import CROWD_SECONDS
from steadyscore.store.store import Store

T = TypeVar("T")
_Job = tuple[Callable[["Moment"], Any], Future[Any]]

GLANCE_SECONDS = 5
STRAGGLER_SECONDS = 0.05


class Moment(Store):
    """A view that reads each thing once, and keeps what is appended for one commit, unseen by its own reads."""

    def __init__(self, store: Store) -> None:
        self.lease = store.lease
        self._store = store
        self._known: dict[Hashable, Any] = {}
        self.appended: list[Record] = []

    def once(self, read: Callable[..., T], *arguments: Hashable) -> T:
        """`read(self, *arguments)`, worked out for the first who asks."""
        return self._remembered((read, arguments), partial(read, self, *arguments))

    def select(self, record: type[R], source: str, *parameters: object, without: Sequence[str] = ()) -> list[R]:
        read = partial(self._store.select, record, source, *parameters, without=without)
        return list(self._remembered((record, source, repr(parameters), *without), read))

    def append(self, *records: Record) -> None:
        self.appended += records

    def _remembered(self, key: Hashable, read: Callable[[], T]) -> T:
        if key not in self._known:
            self._known[key] = read()
        found: T = self._known[key]
        return found


class Crowd:
    """Does many people's quick work on one thread, with shared queries and one commit for all who are waiting."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: SimpleQueue[_Job] = SimpleQueue()
        self._worker = ThreadPoolExecutor(1, thread_name_prefix="crowd")
        self._recent, self._seen = Moment(store), (0, 0.0)

    def work(self, work: Callable[[Moment], T]) -> Future[T]:
        """Queue some work, which must use no store but its moment. The result comes once its writes are on disk."""
        result: Future[T] = Future()
        result.set_running_or_notify_cancel()
        self._waiting.put((work, result))
        self._worker.submit(self._take_turn)
        return result

    def glance(self, read: Callable[[Moment], T]) -> Future[T]:
        """Read recent state, for pages that keep polling and would otherwise take the database from other processes.

        It sees this process's events at once, and another's within `GLANCE_SECONDS`.
        """

        def look() -> T:
            if (now := (self._store.events_written, time.monotonic() // GLANCE_SECONDS)) != self._seen:
                self._recent, self._seen = Moment(self._store), now
            return read(self._recent)

        return self._worker.submit(look)

    def _take_turn(self) -> None:
        """The database is taken first and kept for stragglers: changing hands costs more than a room's votes."""
        jobs = self._next(0)
        if not jobs:
            return
        try:
            with self._store.lease.hold():
                ends = time.monotonic() + CROWD_SECONDS
                while jobs:
                    jobs += self._next(0)
                    self._together(jobs)
                    jobs = self._next(STRAGGLER_SECONDS) if time.monotonic() < ends else []
        except Exception as error:
            for _, result in jobs:
                if not result.done():
                    result.set_exception(error)

    def _next(self, patience: float) -> list[_Job]:
        try:
            first = self._waiting.get(timeout=patience)
        except Empty:
            return []
        return [first, *(self._waiting.get() for _ in range(self._waiting.qsize()))]

    def _together(self, jobs: list[_Job]) -> None:
        moment, done = Moment(self._store), []
        for work, result in jobs:
            try:
                done.append((result, work(moment)))
            except Exception as error:
                result.set_exception(error)
        if moment.appended:
            self._store.insert(moment.appended)
        for result, value in done:
            result.set_result(value)


crowd = cache(Crowd)
