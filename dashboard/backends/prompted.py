"""The backend for generative models: renders a prompt, sends it, parses the reply and retries."""

import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception, wait_exponential_jitter

from dashboard.backends import models, schemas
from dashboard.backends.adapting import Adapter
from dashboard.backends.parsing import parse
from dashboard.backends.transport import Message, Reply, Request, Transport, timeout_seconds
from dashboard.core.errors import TRANSIENT, UNREADABLE, Cause, StageError
from dashboard.core.i18n import in_english
from dashboard.engine.prompts import render
from dashboard.engine.replies import objects
from dashboard.engine.stage import A, Ask, Attempt, Attempts, Q, Stage

T = TypeVar("T")

_ADAPTED = frozenset({Cause.UNSUPPORTED_SETTING})
# How often a stage may fail in each way before it gives up.
TRIES = {UNREADABLE: 2, TRANSIENT: 4, frozenset({Cause.TIMEOUT}): 2, _ADAPTED: 12}
LONGEST_WAIT_SECONDS = 120
BACKOFF = wait_exponential_jitter(initial=0.5, jitter=0.5)
SHORTEST_SECRET = 6
"""Local servers take placeholder keys such as "x", which it would garble a reply to strike out."""
BYTES_PER_TOKEN = 4
UNSEEN_REPLY_TOKENS = 1000
"""What a reply that never came is taken to have cost."""


@dataclass(frozen=True)
class PromptedBackend:
    model: str
    transport: Transport
    key: str = field(repr=False)
    timeout: float = field(default_factory=timeout_seconds)
    flex: bool = False
    _adapter: Adapter = field(default_factory=Adapter, init=False, repr=False, compare=False)

    def answers(self, stage: Stage[Any, Any]) -> bool:
        return True

    def answer(self, ask: Ask[Q, A], attempts: Attempts) -> A:
        answer = ask.stage.answer_type(ask.question)
        read = ask.stage.read or partial(parse, answer=answer)
        request = Request(
            messages=_messages(ask),
            answer=None if ask.stage.read else answer,
            schema=ask.stage.schema,
            settings=ask.settings,
            search=ask.question.searches_web(),
        )
        if ask.stage.choices:
            # What is drawn for one choice is context for the next, so it too must be the same each time.
            greedy = ask.settings.model_copy(update={"temperature": 0})
            request = replace(request, answer=None, settings=greedy, choices=ask.stage.choices(ask.question))
        failed: Counter[frozenset[Cause]] = Counter()

        def worth_retrying(error: BaseException) -> bool:
            if not isinstance(error, StageError) or (error.retry_after or 0) > LONGEST_WAIT_SECONDS:
                return False
            kinds = [kind for kind in TRIES if error.cause in kind]
            failed.update(kinds)
            return bool(kinds) and all(failed[kind] < TRIES[kind] for kind in kinds)

        def tell(state: RetryCallState) -> None:
            if (error := _error(state)) and error.cause not in _ADAPTED:
                wait, cause = state.upcoming_sleep, error.cause.words
                attempts.retrying(
                    in_english("A call failed ({cause}). Trying again after {wait:.0f} s.", cause=cause, wait=wait)
                    if wait >= 5
                    else in_english("A call failed ({cause}). Trying again now.", cause=cause)
                )

        def once() -> A:
            with attempts.attempt(lambda: self._estimate(request, 0) or 0) as attempt:
                reply = self._send(request, attempt, attempts)
                parsed = self._read(request, reply, read, attempt)
                attempt.answer = parsed = ask.stage.ground(parsed, reply.pages) if ask.stage.ground else parsed
                return parsed

        retry = retry_if_exception(worth_retrying)
        return Retrying(retry=retry, wait=_delay, before_sleep=tell, sleep=attempts.wait)(once)

    def call(self, send: Callable[[Attempt], T], attempt: Attempt, cancelled: Callable[[], bool] = bool) -> T:
        """One request, within the deadline. Servers echo a refused key, so it is struck from what a failure leaves."""
        from dashboard.backends.wire import within

        try:
            return within(self.timeout, partial(send, attempt), cancelled)
        except StageError as error:
            if len(self.key) < SHORTEST_SECRET:
                raise
            attempt.reply = attempt.reply.replace(self.key, "[key]").replace(self.key.replace("/", "\\/"), "[key]")
            advice, said = (words.replace(self.key, "[key]") for words in (error.advice, error.said))
            raise StageError(error.cause, advice, retry_after=error.retry_after, said=said) from None

    def _send(self, request: Request, attempt: Attempt, attempts: Attempts) -> Reply:
        sent = self._adapter.adapted(request)
        attempt.changes += sent.changes
        written = min(UNSEEN_REPLY_TOKENS, request.settings.max_tokens or UNSEEN_REPLY_TOKENS)
        try:
            reply = self.call(partial(self.transport.send, sent.request), attempt, lambda: attempts.cancelled)
            written = len(attempt.reply.encode()) // BYTES_PER_TOKEN
            return reply
        except StageError as error:
            raise self._adapter.learn(sent, error, self.model.partition(":")[2]) from None
        finally:
            if attempt.cost is None and attempt.input_tokens is None:
                attempt.cost = self._estimate(sent.request, written)

    def _estimate(self, request: Request, output_tokens: int) -> float | None:
        sent = "".join(message.text for message in request.messages) + json.dumps(schemas.of(request) or "")
        tokens = len(sent.encode()) // BYTES_PER_TOKEN
        return models.price(self.model, tokens, output_tokens, searches=int(request.search), flex=self.flex)

    def _read(self, request: Request, reply: Reply, read: Callable[[str], A], attempt: Attempt) -> A:
        """A reply that was cut off is never read: an answer inside it may be only a draft."""
        if reply.cut_off and (attempt.thinking_tokens or 0) > (attempt.output_tokens or 0):
            advice = in_english(
                "Thinking used up the token cap before the answer. Raise the version's cap, or lower its thinking."
            )
            raise StageError(Cause.THINKING_USED_CAP, advice)
        if reply.cut_off:
            advice = in_english(
                "The reply was cut off. Raise the version's token cap, or give the server a longer context."
            )
            raise StageError(Cause.CUT_OFF, advice)
        if not reply.text.strip():
            raise StageError(Cause.EMPTY_REPLY, in_english("The reply is empty."))
        try:
            return read(reply.text)
        except StageError as error:
            if self.model.startswith("openai:") and request.answer and any(objects(reply.text)):
                self._adapter.bind()
            raise StageError(error.cause, error.advice, said=reply.complaint) from None


def _messages(ask: Ask[Q, A]) -> list[Message]:
    prompts, messages = ask.version.prompts, []
    for turn in ask.earlier:
        messages.append(Message("user", render(prompts[turn.stage.name], turn.question)))
        messages.append(Message("assistant", turn.answer.model_dump_json()))
    return [*messages, Message("user", render(prompts[ask.stage.name], ask.question))]


def _error(state: RetryCallState) -> StageError | None:
    error = state.outcome.exception() if state.outcome else None
    return error if isinstance(error, StageError) else None


def _delay(state: RetryCallState) -> float:
    error = _error(state)
    if error is None or error.cause not in TRANSIENT:
        return 0
    return BACKOFF(state) if error.retry_after is None else error.retry_after
