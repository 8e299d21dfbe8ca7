"""A spending cap that holds: before a call is made, the most that it can cost is set aside."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(frozen=True)
class Price:
    """What one call can cost, in US dollars."""

    least: float = 0.0
    """With the shortest reply that is worth asking for."""
    most: float = 0.0
    """With a reply that uses its whole token cap."""


class SpentError(Exception):
    """What is left of the cap buys no further call."""

    def __init__(self, cap: float) -> None:
        self.cap = cap


class Budget:
    """Money that calls draw on. Several runs or gradings may share one."""

    def __init__(self, cap: float | None = None, spent: float = 0.0) -> None:
        self.cap = cap
        self.spent = spent
        self.dearest = 0.0
        """The most that one call has cost."""
        self._set_aside: list[float] = []
        self._changed = threading.Condition()

    @contextmanager
    def reserve(self, price: Price, pause: Callable[[], None]) -> Iterator[float]:
        """Set money aside for a call, and give how much. It is under `price.most` only for a lone call near the cap.

        `pause` is called while other calls hold the money, and raises to end the wait.
        """
        with self._changed:
            while (granted := self._grant(price)) is None:
                self._changed.wait(0.1)
                pause()
            self._set_aside.append(granted)
        try:
            yield granted
        finally:
            with self._changed:
                self._set_aside.remove(granted)
                self._changed.notify_all()

    def charge(self, cost: float) -> None:
        with self._changed:
            self.spent += cost
            self.dearest = max(self.dearest, cost)

    def _grant(self, price: Price) -> float | None:
        if self.cap is None or not price.most:
            return price.most
        left, most = self.cap - self.spent - sum(self._set_aside), max(price.most, self.dearest)
        if most <= left:
            return most
        if self._set_aside:
            return None
        # A call that gets less than an earlier one needed would probably be cut off, and paid for in vain.
        if left < max(price.least, self.dearest):
            raise SpentError(self.cap)
        return left
