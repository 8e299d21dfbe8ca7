"""A backend's tries at one stage. Each waits for the run's limits, and is stored as a Call however it ends."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pydantic import BaseModel

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.messages import joined
from steadyscore.base.records import Call, Json
from steadyscore.engine.budget import Price
from steadyscore.engine.control import Control, StoppedError


@dataclass(kw_only=True)
class Attempt:
    """What a backend fills in during one try. The fields after `changes` are the Call's own."""

    allowance: float | None = None
    """The dollars that it may spend, under a cap."""
    answer: BaseModel | None = None
    changes: list[str] = field(default_factory=list)
    """A sentence for each way in which the request differs from what the version asks for."""
    request: str = ""
    reply: str = ""
    served_model: str | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    thinking_tokens: int | None = None
    cost: float | None = None


@dataclass(frozen=True, eq=False)
class Attempts:
    control: Control
    record: Callable[[Call], None]
    asked: Json
    """The fields that all of its calls have in common."""

    def retrying(self, words: str | None) -> None:
        """Tell whoever is watching why the stage is taking longer, or with None that it has ended."""
        self.control.retries.pop(self, None)
        if words:
            self.control.retries[self] = words

    @contextmanager
    def attempt(self, price: Callable[[], Price] = Price) -> Iterator[Attempt]:
        """Wait for the run's limits, then record whatever happens inside the block."""
        with self.control.admit(price) as allowance:
            attempt, failure, started = Attempt(allowance=allowance), None, time.perf_counter()
            try:
                yield attempt
            except StageError as error:
                failure = error
                if error.cause is Cause.CANCELLED:
                    raise StoppedError from error
                self.control.heed(error)
                raise
            finally:
                self.control.charge(attempt.cost)
                self.record(self._call(attempt, failure, time.perf_counter() - started))

    def _call(self, attempt: Attempt, error: StageError | None, seconds: float) -> Call:
        return Call(
            id=f"{self.asked['trial_id']}-{secrets.token_hex(4)}",
            answer=attempt.answer.model_dump(mode="json") if attempt.answer else None,
            cause=error.cause if error else None,
            message=str(error) if error else joined(attempt.changes, "\n") or None,
            seconds=seconds,
            **self.asked,
            **{name: value for name, value in vars(attempt).items() if name not in ("allowance", "answer", "changes")},
        )
