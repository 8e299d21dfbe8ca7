"""The backend for generative models: renders a prompt, sends it, parses the reply and retries."""

import json
import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

from steadyscore.base.errors import TRANSIENT, UNREADABLE, Cause, InputError, StageError, UnreadableError
from steadyscore.base.messages import altered, in_english
from steadyscore.engine.attempts import Attempt, Attempts
from steadyscore.engine.budget import Price
from steadyscore.engine.prompts import messages
from steadyscore.engine.stage import A, Ask, ChatMessage, Q
from steadyscore.models import facts, schemas
from steadyscore.models.adapting import Adapter
from steadyscore.models.parsing import objects, parse
from steadyscore.models.transport import Reply, Request, Transport, timeout_seconds

T = TypeVar("T")

TRIES = {"unreadable": 2, "timeout": 2, "unanswered": 4, "busy": 7, "adapted": 12}
"""How often a stage may fail in each way before it gives up. A busy server so gets over half a minute."""
SHORTEST_SECRET = 6
"""Local servers take placeholder keys such as "x", which it would garble a reply to strike out."""
BYTES_PER_TOKEN = 3
"""Fewer than usual, since it is used to say the most that a prompt can cost."""
USUAL_TOKEN_CAP = 16_384
"""For a version that sets none. Under a spending cap it is sent, as a reply could otherwise cost anything."""
FEWEST_TOKENS = 256
MOST_SEARCHES = 5
"""What is set aside for a call that may search the web. Each search has a fee."""


@dataclass(frozen=True)
class PromptedBackend:
    model: str
    transport: Transport
    key: str = field(repr=False)
    timeout: float = field(default_factory=timeout_seconds)
    flex: bool = False
    _adapter: Adapter = field(default_factory=Adapter, init=False, repr=False, compare=False)

    @property
    def server(self) -> str:
        return self.transport.server

    def answer(self, ask: Ask[Q, A], attempts: Attempts) -> A:
        request, read = self._request(ask)
        failed: Counter[str] = Counter()
        while True:
            try:
                with attempts.attempt(partial(self._price, request)) as attempt:
                    reply = self._send(self._affordable(request, attempt), attempt, attempts)
                    parsed = self._read(request, reply, read, attempt)
                    attempt.answer = parsed = ask.stage.ground(parsed, reply.pages) if ask.stage.ground else parsed
                    return parsed
            except StageError as error:
                failed[kind := _kind(error)] += 1
                wait = _delay(error, failed.total())
                if failed[kind] >= TRIES.get(kind, 0) or wait > attempts.control.longest_wait:
                    raise
                if kind != "adapted":
                    attempts.retrying(_trying_again(error.cause.words, wait))
            attempts.control.wait(wait)

    def call(self, send: Callable[[Attempt], T], attempt: Attempt, given_up: Callable[[], bool] = bool) -> T:
        """One request, within the deadline. Servers echo a refused key, so it is struck from what a failure leaves."""
        from steadyscore.models.wire import within

        try:
            return within(self.timeout, send, attempt, given_up)
        except StageError as error:
            if len(self.key) >= SHORTEST_SECRET:
                attempt.reply = attempt.reply.replace(self.key, "[key]").replace(self.key.replace("/", "\\/"), "[key]")
                error.advice, error.said = (
                    altered(words, lambda text: text.replace(self.key, "[key]")) for words in (error.advice, error.said)
                )
            raise error from None

    def _request(self, ask: Ask[Q, A]) -> tuple[Request, Callable[[str], A]]:
        """What to send, and how to read the reply's text."""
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
            return replace(request, answer=None, choices=ask.stage.choices(ask.question)).setting(temperature=0), read
        if ask.stage.offered and self.model.startswith("gemini:"):
            sentences = ask.stage.offered(ask.question)
            return schemas.numbered(request, sentences), lambda text: read(schemas.in_words(text, sentences))
        return request, read

    def _send(self, request: Request, attempt: Attempt, attempts: Attempts) -> Reply:
        sent = self._adapter.adapted(request)
        attempt.changes += sent.changes.values()
        try:
            reply = self.call(partial(self.transport.send, sent.request), attempt, lambda: attempts.control.given_up)
        except StageError as error:
            raise self._adapter.learn(sent, error, self.model.partition(":")[2]) from None
        finally:
            if attempt.cost is None and attempt.input_tokens is None:
                # Thinking is billed and not shown, so a reply's size says nothing of its cost.
                attempt.cost = self._cost(request, request.settings.max_tokens or USUAL_TOKEN_CAP)
        self._adapter.confirm(sent)
        return reply

    def _cost(self, request: Request, output_tokens: int) -> float | None:
        schema = json.dumps(schemas.of(request) or "", ensure_ascii=False)
        sent = "".join(message.text for message in request.messages) + schema
        tokens, searches = len(sent.encode()) // BYTES_PER_TOKEN, MOST_SEARCHES * request.search
        return facts.price(self.model, tokens, output_tokens, server=self.server, searches=searches, flex=self.flex)

    def _price(self, request: Request) -> Price:
        cap = request.settings.max_tokens or USUAL_TOKEN_CAP
        return Price(self._cost(request, min(FEWEST_TOKENS, cap)) or 0, self._cost(request, cap) or 0)

    def _affordable(self, request: Request, attempt: Attempt) -> Request:
        """With a token cap that keeps the call within its allowance."""
        if not attempt.allowance:
            return request
        cap, price = request.settings.max_tokens or USUAL_TOKEN_CAP, self._price(request)
        if attempt.allowance < price.most:
            share = (attempt.allowance - price.least) / (price.most - price.least)
            cap = FEWEST_TOKENS + int(share * (cap - FEWEST_TOKENS))
        if cap != request.settings.max_tokens:
            attempt.changes.append(
                in_english("The token cap is set low enough to keep this reply within the spending cap.")
            )
        return request.setting(max_tokens=cap)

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
            error.said = " ".join(reply.complaint.split())
            raise


def _kind(error: StageError) -> str:
    if error.busy:
        return "busy"
    if error.cause is Cause.TIMEOUT:
        return "timeout"
    if error.cause is Cause.UNSUPPORTED_SETTING:
        return "adapted"
    if error.cause in TRANSIENT:
        return "unanswered"
    if isinstance(error, UnreadableError) and error.hopeless:
        return "final"
    return "unreadable" if error.cause in UNREADABLE else "final"


def _messages(ask: Ask[Q, A]) -> list[ChatMessage]:
    prompts, earlier = ask.version.prompts, []
    try:
        for turn in ask.earlier:
            earlier += messages(prompts[turn.stage.name], turn.question)
            earlier.append(ChatMessage("assistant", turn.answer.model_dump_json()))
        return [*earlier, *messages(prompts[ask.stage.name], ask.question)]
    except InputError as error:
        raise StageError(Cause.REJECTED, str(error)) from error


def backoff(failures: int) -> float:
    """Half a second, doubling. Calls that failed together must not come back together."""
    return 2.0 ** (failures - 2) + random.uniform(0, 0.5)


def _delay(error: StageError, failures: int) -> float:
    if error.cause not in TRANSIENT:
        return 0
    return backoff(failures) if error.retry_after is None else error.retry_after


def _trying_again(cause: str, wait: float) -> str:
    if wait < 5:
        return in_english("A call failed ({cause}). Trying again now.", cause=cause)
    return in_english("A call failed ({cause}). Trying again after {wait:.0f} s.", cause=cause, wait=wait)
