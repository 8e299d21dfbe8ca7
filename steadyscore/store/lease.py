"""Shares one DuckDB file between processes, although DuckDB lets only one of them open it at a time.

A process takes a sidecar lock, opens the database and keeps it open while busy. It lets go when idle, or when
another process has queued at the gate lock. Never open the database file by other means in this process: closing
that handle would silently drop DuckDB's own lock.
"""

import atexit
import errno
import logging
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection
from filelock import FileLock, Timeout
from tenacity import Retrying, retry_if_exception, stop_after_delay, wait_fixed

from steadyscore.base.errors import BusyError, StoreError
from steadyscore.base.messages import joined, tr, tr_later
from steadyscore.store.migrations import migrate

IDLE_SECONDS = 0.5
TURN_SECONDS = 0.25
CROWD_SECONDS = 1.5
"""Added to a turn while threads are queueing, as when a room votes: changing hands costs more than their queries."""
QUEUE_SECONDS = 120
"""For a process that is at work on the database, as in a large backup."""
PULSE_SECONDS = 0.5
SUSPENDED_SECONDS = 5
"""The holder touches a file while it lives. One that has not done so for this long is not waited for."""
OUTSIDER_SECONDS = 3
ROW_GROUP_SIZE = 8192
"""Small groups keep a checkpoint cheap, and let a query on one run skip nearly all of a large table."""
_FAULTS = (OSError, duckdb.OperationalError, duckdb.FatalException, duckdb.InternalError)


class Lease:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._mutex = threading.RLock()
        self._lock = FileLock(f"{path}.lock", thread_local=False)
        self._gate = FileLock(f"{path}.gate", thread_local=False)
        self._pulse = Path(f"{path}.pulse")
        self._db: DuckDBPyConnection | None = None
        self._turn_ends = self._idle_at = 0.0
        self._depth = 0
        self._queueing: set[int] = set()
        self._let_go = threading.Event()
        self._threads: list[threading.Thread] = []
        atexit.register(self._close_for_exit)

    @contextmanager
    def hold(self) -> Iterator[DuckDBPyConnection]:
        """The open database, for this thread alone. Holds may nest. Never hold it across a model call."""
        self._queueing.add(threading.get_ident())
        with self._mutex:
            self._queueing.discard(threading.get_ident())
            self._depth += 1
            try:
                if self._db and self._depth == 1 and self._others_turn():
                    self.close()
                yield self._db or self._open()
            except BaseException as error:
                self.close()  # Rolls back whatever was left open.
                # A damaged block comes as the bare base class, and a mistake in a query as one of its subclasses.
                if isinstance(error, _FAULTS) or type(error) is duckdb.Error:
                    raise _explained(error, self.path) from error
                raise
            finally:
                self._depth -= 1
                self._idle_at = time.monotonic() + IDLE_SECONDS

    def close(self, *, replace_with: Path | None = None) -> None:
        """Let go of the database, first swapping another file in if given."""
        with self._mutex:
            db, self._db = self._db, None
            try:
                if db:
                    # A checkpoint that fails (on a full disk, say) loses nothing: the commits are in the log.
                    with suppress(duckdb.Error):
                        db.close()
                if replace_with:
                    replace_with.replace(self.path)
            finally:
                self._let_go.set()
                self._lock.release(force=True)

    def _close_for_exit(self) -> None:
        """A daemon thread that is still inside DuckDB when Python ends, if only to drop a connection, aborts it."""
        with self._mutex:
            self.close()
            threads = self._threads
        for thread in threads:
            thread.join()

    def _start(self, name: str, work: Callable[[threading.Event], None]) -> None:
        """Work in the background until the database is let go."""
        thread = threading.Thread(target=work, args=[self._let_go], name=name, daemon=True)
        thread.start()
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]

    def _others_turn(self) -> bool:
        if time.monotonic() < self._turn_ends + (CROWD_SECONDS if self._queueing else 0):
            return False
        try:
            with self._gate.acquire(blocking=False):
                self._turn_ends = time.monotonic() + TURN_SECONDS / 5
                return False
        except Timeout:
            return True

    def _open(self) -> DuckDBPyConnection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._queue_for(self._gate)
        try:
            self._queue_for(self._lock)
        finally:
            self._gate.release()
        self._let_go = threading.Event()
        self._start("pulse", self._beat)
        self._db = db = duckdb.connect(
            config={
                "memory_limit": "512MB",
                "autoinstall_known_extensions": False,
                "temp_directory": f"{self.path}.tmp",
            }
        )
        if not self.path.exists():
            # A file killed before its header is written could never be opened, so it gets its name afterwards.
            draft = self.path.with_name(f"{self.path.name}.new")
            draft.unlink(missing_ok=True)
            attach(db, draft, "draft")
            db.execute("DETACH draft")
            draft.replace(self.path)
        patiently = Retrying(
            retry=retry_if_exception(_held), stop=stop_after_delay(OUTSIDER_SECONDS), wait=wait_fixed(0.2), reraise=True
        )
        patiently(attach, db, self.path, "store")
        db.execute("USE store")
        migrate(db)
        self._turn_ends = time.monotonic() + TURN_SECONDS
        self._start("lease", self._close_when_idle)
        return db

    def _queue_for(self, lock: FileLock) -> None:
        for waited in range(1, QUEUE_SECONDS + 1):
            with suppress(Timeout):
                lock.acquire(1, poll_interval=0.01)
                return
            if not self._pulse.exists():
                self._pulse.touch()
            if time.time() - self._pulse.stat().st_mtime > SUSPENDED_SECONDS:
                problem = tr_later(
                    "Another Steadyscore process has {path} open and seems to be suspended. Resume that "
                    "process, or end it."
                )
                raise BusyError(tr(problem, path=self.path))
            if waited == OUTSIDER_SECONDS:
                logging.getLogger(__name__).warning("Waiting for another Steadyscore process to free %s.", self.path)
        problem = tr_later("Another Steadyscore process has kept {path} busy for minutes. Let it finish, or end it.")
        raise BusyError(tr(problem, path=self.path))

    def _beat(self, let_go: threading.Event) -> None:
        with suppress(OSError):
            self._pulse.touch()
            while not let_go.wait(PULSE_SECONDS):
                self._pulse.touch()

    def _close_when_idle(self, let_go: threading.Event) -> None:
        while not let_go.wait(0.05):
            with self._mutex:
                if not let_go.is_set() and (time.monotonic() > self._idle_at or self._others_turn()):
                    self.close()


def attach(db: DuckDBPyConnection, path: Path, name: str) -> None:
    quoted = str(path).replace("'", "''")
    db.execute(f"ATTACH '{quoted}' AS {name} (TYPE duckdb, ROW_GROUP_SIZE {ROW_GROUP_SIZE})")


def _held(error: BaseException) -> bool:
    return any(words in str(error) for words in ("Could not set lock", "already open", "used by another process"))


def _explained(error: BaseException, path: Path) -> StoreError:
    said, code, parent = str(error).partition("\n")[0], getattr(error, "errno", None), path.parent
    if _held(error):
        advice = tr("Another program has {path} open. Close it there and try again.", path=path)
        return BusyError(joined([advice, f"({said})"]))
    if code in (errno.ENOSPC, errno.EDQUOT) or re.search("No space left|File too large", said):
        advice = tr("The disk that holds {parent} is full. What was stored is safe. Free some space.", parent=parent)
    elif code in (errno.EACCES, errno.EPERM, errno.EROFS) or re.search("Permission denied|Read-only", said):
        advice = tr("{parent} is read-only. Make it writable, or start with another “data folder”.", parent=parent)
    elif isinstance(error, duckdb.OutOfMemoryException):
        advice = joined([tr("That was too much to store or read at once. The database is not damaged."), f"({said})"])
    elif "version number" in said:
        advice = tr(
            "{path} was written by a newer release. Upgrade Steadyscore, or start with another “data folder”.",
            path=path,
        )
    else:
        advice = tr("{path} cannot be used. Restore a backup, or start with another “data folder”.", path=path)
        advice = joined([advice, f"({said})"])
    return StoreError(advice)
