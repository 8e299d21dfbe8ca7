"""Which runs and searches are being worked on, by any process, and asking that work to stop."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.engine.control import Control
from steadyscore.store import Store

LOOK_SECONDS = 0.1


@contextmanager
def claimed(store: Store, run_ids: Sequence[str], control: Control | None = None) -> Iterator[None]:
    """Two processes that worked on one run would pay for its calls twice. `ask_to_stop` cancels the `control`."""
    with ExitStack() as held:
        for run_id in run_ids:
            try:
                held.enter_context(FileLock(_path(store, run_id), blocking=False))
            except Timeout:
                raise InputError(tr("Run {run} is still running in another window or terminal.", run=run_id)) from None
        if control:
            held.enter_context(_heeding([_path(store, f"{run_id}.stop") for run_id in run_ids], control))
        yield


def ask_to_stop(store: Store, run_id: str) -> bool:
    """Cancel the work on a run or a search, wherever it goes on. Says whether there was any."""
    try:
        with claimed(store, [run_id]):
            return False
    except InputError:
        _path(store, f"{run_id}.stop").touch()
        return True


def _path(store: Store, name: str) -> Path:
    return store.lease.path.parent / "running" / name


@contextmanager
def _heeding(requests: Sequence[Path], control: Control) -> Iterator[None]:
    """Cancel once one of these files appears. Any that is there already was meant for earlier work."""
    for request in requests:
        request.unlink(missing_ok=True)
    ended = threading.Event()

    def watch() -> None:
        while not ended.wait(LOOK_SECONDS):
            if any(request.exists() for request in requests):
                control.cancel()

    watcher = threading.Thread(target=watch, name="stop requests", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        ended.set()
        watcher.join()
