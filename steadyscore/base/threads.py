"""Threads that are used again, since starting one for each call costs a tenth of the call's CPU time."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from contextvars import Context
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
_Inbox = SimpleQueue[tuple[Callable[[], Any], Future[Any]]]

IDLE_SECONDS = 10
_idle: list[_Inbox] = []


def in_background(work: Callable[[], T]) -> Future[T]:
    """Starts the work at once. Unlike an executor's, its thread may be left behind, and does not delay the exit."""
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
