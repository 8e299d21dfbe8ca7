"""Writes in groups, because one commit costs as much as several calls."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class Batcher(Generic[T]):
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
