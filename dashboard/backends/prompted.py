"""The backend for generative models: renders a prompt, sends it, parses the reply and retries."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from tenacity import RetryCallState, Retrying, retry_if_exception, wait_exponential_jitter

from dashboard.backends.parsing import parse
from dashboard.backends.transport import Message, Reply, Request, Transport
from dashboard.core.errors import TRANSIENT, UNREADABLE, Cause, StageError
from dashboard.engine.prompts import render
from dashboard.engine.stage import A, Ask, Attempt, Attempts, Q, Stage

# How often a stage may fail in each way before it gives up.
TRIES = {UNREADABLE: 2, TRANSIENT: 4, frozenset({Cause.TIMEOUT}): 2}
LONGEST_WAIT_SECONDS = 120
BACKOFF = wait_exponential_jitter(initial=0.5, jitter=0.5)
SHORTEST_SECRET = 6
"""Local servers take placeholder keys such as "x", which it would garble a reply to strike out."""


@dataclass(frozen=True)
class PromptedBackend:
    model: str
    transport: Transport
    key: str = field(repr=False)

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
        failed: Counter[frozenset[Cause]] = Counter()

        def worth_retrying(error: BaseException) -> bool:
            if not isinstance(error, StageError) or (error.retry_after or 0) > LONGEST_WAIT_SECONDS:
                return False
            kinds = [kind for kind in TRIES if error.cause in kind]
            failed.update(kinds)
            return bool(kinds) and all(failed[kind] < TRIES[kind] for kind in kinds)

        def once() -> A:
            with attempts.attempt() as attempt:
                attempt.answer = parsed = _read(self._send(request, attempt), read, attempt)
                return parsed

        return Retrying(retry=retry_if_exception(worth_retrying), wait=_delay, sleep=attempts.wait)(once)

    def _send(self, request: Request, attempt: Attempt) -> Reply:
        """Servers echo a refused key, so it is struck from whatever a failure leaves behind."""
        try:
            return self.transport.send(request, attempt)
        except StageError as error:
            if len(self.key) < SHORTEST_SECRET:
                raise
            attempt.reply = attempt.reply.replace(self.key, "[key]")
            message = str(error).replace(self.key, "[key]").strip()
            raise StageError(error.cause, message, retry_after=error.retry_after) from None


def _messages(ask: Ask[Q, A]) -> list[Message]:
    prompts, messages = ask.version.prompts, []
    for turn in ask.earlier:
        messages.append(Message("user", render(prompts[turn.stage.name], turn.question)))
        messages.append(Message("assistant", turn.answer.model_dump_json()))
    return [*messages, Message("user", render(prompts[ask.stage.name], ask.question))]


def _read(reply: Reply, read: Callable[[str], A], attempt: Attempt) -> A:
    """A reply that was cut off is never read: an answer inside it may be only a draft."""
    if not reply.cut_off:
        if not reply.text.strip():
            raise StageError(Cause.EMPTY_REPLY, "The reply is empty.")
        return read(reply.text)
    if (attempt.thinking_tokens or 0) > (attempt.output_tokens or 0):
        message = "Thinking used up the token cap before the answer was written. Raise max_tokens or lower thinking."
        raise StageError(Cause.THINKING_USED_CAP, message)
    raise StageError(Cause.CUT_OFF, "The token cap cut the reply off. Raise max_tokens for this stage.")


def _delay(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    if not isinstance(error, StageError) or error.cause in UNREADABLE:
        return 0
    return BACKOFF(state) if error.retry_after is None else error.retry_after
