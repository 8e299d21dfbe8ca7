"""Gets a run's records to the store in the background, so that no call waits for a commit."""

import threading
from collections.abc import Callable, Sequence
from functools import partial

from steadyscore.base.batching import Batcher
from steadyscore.base.records import Record, Trial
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
