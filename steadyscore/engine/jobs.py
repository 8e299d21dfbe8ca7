"""Work that goes on in the background while pages rerun, reload or close."""

import logging
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from steadyscore.base.errors import SteadyscoreError
from steadyscore.base.messages import in_english
from steadyscore.engine.control import Control


@dataclass(frozen=True)
class Job:
    control: Control
    thread: threading.Thread

    @property
    def running(self) -> bool:
        """Whether it is at work. A cancelled job is not, although replies may still be on their way."""
        return self.thread.is_alive() and not self.control.cancelled


_jobs: dict[str, Job] = {}
_lock = threading.Lock()


def start(names: Iterable[str], work: Callable[[], object], control: Control) -> Job:
    """Start `work` under one or more names (run ids, say), unless a job of such a name is still at work.

    A job that was cancelled may still be storing its last replies, so the new one begins after it.
    """

    def guarded() -> None:
        try:
            for earlier in running:
                earlier.thread.join()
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
        running = [job for job in map(find, names) if job and job.thread.is_alive()]
        job = next((job for job in running if job.running), None)
        if job is None:
            job = Job(control, threading.Thread(target=guarded, name="job", daemon=True))
            job.thread.start()
            _jobs.update(dict.fromkeys(names, job))
        return job


def find(name: str) -> Job | None:
    """The latest job of that name in this process, running or ended."""
    return _jobs.get(name)


def abandon_cancelled(names: Iterable[str]) -> None:
    """End the cancelled jobs of these names now, without the replies that they still wait for."""
    for job in map(find, names):
        if job and job.control.cancelled:
            job.control.cancel(give_up_after=0)
            job.thread.join()
