"""Sharing work between threads: workers that are used again, and writes that are made in groups."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from contextvars import Context
from queue import Empty, SimpleQueue
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_Inbox = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]

IDLE_SECONDS = 10
_idle: list[_Inbox] = []


def in_background(work: Callable[[], T]) -> Future[T]:
    """Start the work at once. Unlike an executor's, its thread may be left behind, and does not delay the exit.

    Threads are used again, since starting one for each call costs a tenth of the call's CPU time.
    """
    try:
        inbox = _idle.pop()
    except IndexError:
        inbox = SimpleQueue()
        threading.Thread(target=_serve, args=[inbox], name="worker", daemon=True).start()
    outcome: Future[T] = Future()
    inbox.put((work, outcome))
    return outcome


def _serve(inbox: _Inbox) -> None:
    while True:
        try:
            _do(*inbox.get(timeout=IDLE_SECONDS))
            _idle.append(inbox)
        except Empty:
            with suppress(ValueError):  # Someone has just taken it, and work is on its way.
                return _idle.remove(inbox)


def _do(work: Callable[[], T], outcome: Future[T]) -> None:
    try:
        outcome.set_result(Context().run(work))
    except BaseException as error:
        outcome.set_exception(error)


class Batcher(Generic[T]):
    """Writes in groups, because one commit costs as much as several calls."""

    def __init__(self, write: Callable[[Sequence[T]], None]) -> None:
        self._write = write
        self._waiting: list[T] = []
        self._written: Future[None] = Future()
        self._queue = threading.Lock()
        self._writer = threading.RLock()

    def add(self, *items: T) -> Future[None]:
        """The future tells how the write of their group went."""
        with self._queue:
            self._waiting += items
            return self._written

    def flush(self) -> None:
        """Return once all that was added has been written, by this thread or another."""
        with self._writer:
            with self._queue:
                if not self._waiting:
                    return
                group, written, self._waiting, self._written = self._waiting, self._written, [], Future()
            try:
                self._write(group)
            except BaseException as error:
                written.set_exception(error)
            else:
                written.set_result(None)

    def write(self, *items: T) -> None:
        """Threads that write at the same moment share one group."""
        written = self.add(*items)
        with self._writer:
            if not written.done():
                self.flush()
        written.result()
