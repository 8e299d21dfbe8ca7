"""The recording context: what a pipeline holds while it makes one trial."""

import math
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import itemgetter
from typing import Any, TypeVar

from steadyscore.base.errors import StageError, UnreadableError
from steadyscore.base.records import Call, Failure, Json, Version, digest, run_of
from steadyscore.base.threads import in_background
from steadyscore.engine.attempts import Attempts
from steadyscore.engine.control import Control, StoppedError
from steadyscore.engine.stage import A, Ask, Backend, Exchange, Q, Stage

T = TypeVar("T")


@dataclass(kw_only=True)
class Shared:
    """What the trials of one run have in common."""

    version: Version
    backend_for: Callable[[str], Backend]
    """Gives the backend for a stage's name."""
    control: Control = field(default_factory=Control)
    record: Callable[[Call], None] = lambda call: None
    stored_pin: Callable[[str, str], Call | None] = lambda key, server: None
    """Finds the pinned answer for a question's key and a server."""
    flush: Callable[[], None] = lambda: None
    """Returns once what was recorded is in the store."""
    rehearsing: bool = False
    """Whether the answers are placeholders. A pipeline then takes its longest way, and changes nothing."""
    keys: Any = None
    """For a pipeline that checks, before it offers them, whether other runs could start."""
    pins: dict[str, Call] = field(default_factory=dict)
    pin_locks: dict[str, threading.Lock] = field(default_factory=dict)


class Context:
    """Asks for stages and records every attempt. A stage that fails gives None and is listed in `failures`."""

    def __init__(self, shared: Shared, trial_id: str, answered: Mapping[str, Json]) -> None:
        self.version = shared.version
        self.rehearsing, self.keys = shared.rehearsing, shared.keys
        self.trial_id = trial_id
        self.failures: list[Failure] = []
        self.unread_reply: str | None = None
        """What a team's own judge said, if that could not be read. Never a server's error."""
        self.reused: list[str] = []
        self.interrupted = False
        self._shared = shared
        self._answered = answered
        self._conversation: list[Exchange] | None = None
        self._order = {key: place for place, key in enumerate(answered)}
        self._latest = self._turn_began = -1.0

    def backend(self, stage: Stage[Any, Any]) -> Backend:
        return self._shared.backend_for(stage.name)

    def ask(self, stage: Stage[Q, A], question: Q) -> A | None:
        """Get a stage's answer, or None if it failed."""
        return self._said(stage, question, self._answer(stage, self.version, question))

    def prepare(self, stage: Stage[Q, A], question: Q) -> A | None:
        """Like `ask`, but a version that pins its preparation asks once and reuses the answer ever after."""
        if not self.version.pinned:
            return self.ask(stage, question)
        shared, key, server = self._shared, self._key(stage, self.version, question, 0), self.backend(stage).server
        with shared.pin_locks.setdefault(key, threading.Lock()):
            pin = shared.pins.get(key) or shared.stored_pin(key, server)
            if pin is None:
                answer = self._answer(stage, self.version, question, pinned=True)
                if answer is not None:
                    # Another run may have asked meanwhile. The answer that was stored first is the pin for both.
                    shared.flush()
                    pin = shared.stored_pin(key, server)
                if pin is None:
                    return self._said(stage, question, answer)
            shared.pins[key] = pin
        if pin.trial_id != self.trial_id:
            self.reused.append(pin.id)
        return self._said(stage, question, stage.answer.model_validate(pin.answer))

    def votes(
        self,
        stage: Stage[Q, A],
        question: Q,
        which: slice,
        typical: Callable[[Sequence[A]], A] = itemgetter(0),
        others: Sequence[tuple[Version, Q]] = (),
    ) -> list[A] | None:
        """Some of the answers that the version's `votes` call for, or None if one of them failed.

        Probabilities are not sampled, so they are asked for once. A conversation goes on from the `typical` answer.
        Later votes ask the `others` in turn: the question as other forms of the version put it.
        """
        numbers = range(1 if stage.choices else self.version.votes_for(stage.name))[which]
        forms = [(self.version, question), *others]
        votes = _at_once([partial(self._answer, stage, *forms[vote % len(forms)], vote) for vote in numbers])
        answers = [answer for answer in votes if answer is not None]
        if len(answers) < len(votes):
            return None
        if self._conversation is not None and not stage.choices:
            self._said(stage, question, typical(answers))
        return answers

    def together(self, *steps: Callable[[], T]) -> list[T]:
        """Run steps at once, or in order within a conversation."""
        return _at_once(steps) if self._conversation is None and not self.rehearsing else [step() for step in steps]

    def converse(self) -> None:
        """From here on, each stage is the next turn of one conversation."""
        self._conversation = []

    def _said(self, stage: Stage[Q, A], question: Q, answer: A | None) -> A | None:
        if self._conversation is not None and answer is not None:
            self._conversation.append(Exchange(stage, question, answer))
            self._turn_began = self._latest
        return answer

    def _key(self, stage: Stage[Q, A], version: Version, question: Q, vote: int) -> str:
        prompt, settings = version.prompts.get(stage.name), version.settings_for(stage.name)
        backend, asked = self.backend(stage), question.model_dump(mode="json")
        model = getattr(backend, "revised_model", backend.model)
        sent = settings.model_dump(exclude={"votes", "expected"})
        return digest([stage.name, model, prompt, sent, asked, "chances" if stage.choices else vote])

    def _answer(
        self, stage: Stage[Q, A], version: Version, question: Q, vote: int = 0, *, pinned: bool = False
    ) -> A | None:
        key, backend = self._key(stage, version, question, vote), self.backend(stage)
        # A stored turn that is older than the one before it belongs to another conversation.
        if self._order.get(key, -1) > self._turn_began:
            self._latest = max(self._latest, self._order[key])
            return stage.answer.model_validate(self._answered[key])
        ask = Ask(stage, question, version, tuple(self._conversation or ()))
        asked = {"run_id": run_of(self.trial_id), "trial_id": self.trial_id, "stage": stage.name, "key": key}
        asked |= {"model": backend.model, "server": backend.server}
        attempts = Attempts(self._shared.control, self._shared.record, {**asked, "pinned": pinned})
        try:
            answer = backend.answer(ask, attempts)
        except StoppedError:
            self.interrupted = True
            return None
        except StageError as error:
            self.failures.append(Failure(stage=stage.name, cause=error.cause, message=str(error)))
            if isinstance(error, UnreadableError) and not error.said:
                self.unread_reply = error.reply
            self._shared.control.settle(error)
            return None
        finally:
            attempts.retrying(None)
        self._shared.control.settle(None)
        self._latest = math.inf
        return answer


def _at_once(steps: Sequence[Callable[[], T]]) -> list[T]:
    if len(steps) < 2:
        return [step() for step in steps]
    others = [in_background(step) for step in steps[1:]]
    try:
        return [steps[0](), *(other.result() for other in others)]
    finally:
        for other in others:
            other.exception()  # After an error too, their calls are recorded before the trial ends.
