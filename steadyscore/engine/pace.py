"""When the next call may start, under a person's rate limit and what the server has said of its own."""

import threading
import time

MARGIN = 1.04
"""Calls keep this much further apart than a server's quota allows, since they do not arrive evenly."""


class Pace:
    """The turns of all calls that go to one server together."""

    def __init__(self, per_minute: float | None = None) -> None:
        self.quota: float | None = None
        """Requests a minute, once the server has stated them."""
        self._gap = 60 / per_minute if per_minute else 0.0
        self._next_start = self._paused_until = 0.0
        self._lock = threading.Lock()

    @property
    def paused_for(self) -> float:
        """The seconds that remain of a wait that the server asked for."""
        return max(self._paused_until - time.monotonic(), 0)

    def pause(self, seconds: float, quota: float | None) -> None:
        with self._lock:
            self._paused_until = max(self._paused_until, time.monotonic() + seconds)
            if quota:
                self.quota, self._gap = quota, max(self._gap, MARGIN * 60 / quota)

    def take_turn(self) -> float:
        """0 if the caller may start now. Otherwise, the seconds after which it should ask again."""
        with self._lock:
            now = time.monotonic()
            wait = max(self._next_start - now, self._paused_until - now, 0)
            if not wait:
                self._next_start = now + self._gap
            return wait
