"""Work that goes on in the background while pages rerun, reload or close."""

import logging
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from dashboard.core.errors import SteadyscoreError
from dashboard.core.i18n import in_english
from dashboard.engine.control import Control


@dataclass(frozen=True)
class Job:
    control: Control
    thread: threading.Thread

    @property
    def running(self) -> bool:
        return self.thread.is_alive()


_jobs: dict[str, Job] = {}
_lock = threading.Lock()


def start(names: Iterable[str], work: Callable[[], object], control: Control) -> Job:
    """Start `work` under one or more names (run ids, say), unless a job of such a name is still running."""

    def guarded() -> None:
        try:
            work()
        except SteadyscoreError as error:
            control.failure = str(error)
        except Exception:
            logging.getLogger(__name__).exception("A background job failed")
            control.failure = in_english("An unexpected error stopped the work. The server's terminal has the details.")
        if control.failure:
            control.stop(control.failure)

    names = list(names)
    with _lock:
        job = next((job for job in map(find, names) if job and job.running), None)
        if job is None:
            job = Job(control, threading.Thread(target=guarded, name="job", daemon=True))
            job.thread.start()
            _jobs.update(dict.fromkeys(names, job))
        return job


def find(name: str) -> Job | None:
    """The latest job of that name in this process, running or ended."""
    return _jobs.get(name)
