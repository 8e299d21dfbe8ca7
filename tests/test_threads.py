"""The threads that calls share."""

import threading
from contextvars import ContextVar

import pytest

from steadyscore.base.threads import in_background


def test_work_never_waits_for_a_thread_that_is_stuck():
    meeting = threading.Barrier(20)
    arrivals = [in_background(lambda: meeting.wait(30)) for _ in range(20)]
    assert sorted(arrival.result() for arrival in arrivals) == list(range(20))


def test_an_error_reaches_the_caller_and_nothing_is_left_for_later_work():
    secret, threads = ContextVar("secret", default=None), set()

    def work():
        threads.add(threading.current_thread())
        earlier = secret.get()
        secret.set("set")
        raise ValueError(f"found {earlier}")

    for _ in range(50):
        with pytest.raises(ValueError, match="found None"):
            in_background(work).result()
    assert len(threads) < 50
