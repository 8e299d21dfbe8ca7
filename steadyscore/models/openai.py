"""Any server that speaks OpenAI's chat protocol. It is one POST, and importing their SDK took longer than many runs."""

import re
from contextlib import suppress
from typing import Any, TypeVar

import httpx2
from pydantic import AliasPath, BaseModel, Field, ValidationError
from pydantic_core import to_json

from steadyscore.base.errors import Cause, InputError, StageError
from steadyscore.base.messages import in_english, tr_later
from steadyscore.base.records import Json
from steadyscore.engine.attempts import Attempt
from steadyscore.models import facts, logprobs, schemas, transport, wire
from steadyscore.models.transport import Reply, Request

KEY_NAME = in_english("Server's API key")
SMALLEST_CONTEXT = 1024
"""A smaller count of prompt tokens is no sign of a cut: some servers leave out the tokens that they had cached."""
_TOKEN = re.compile(r"[\u2e80-\ud7ff]{1,3}|[^\W\u2e80-\ud7ff]{1,16}|[^\w\s]+")
"""About the most that one token holds: three Korean, Chinese or Japanese characters, a word, or a run of signs."""


M = TypeVar("M", bound=BaseModel)


class _Part(BaseModel):
    text: str = ""


def _at(first: str, *path: str | int) -> Any:
    return Field(None, validation_alias=AliasPath(first, *path))


class _Completion(BaseModel):
    """The part of a chat completion that compatible servers agree on."""

    model: str | None = None
    finish_reason: str | None = _at("choices", 0, "finish_reason")
    tokens: list[logprobs.ChosenToken] | None = _at("choices", 0, "logprobs", "content")
    content: str | list[_Part] | None = _at("choices", 0, "message", "content")
    refusal: str | None = _at("choices", 0, "message", "refusal")
    reasoning_content: object = _at("choices", 0, "message", "reasoning_content")
    reasoning: object = _at("choices", 0, "message", "reasoning")
    prompt_tokens: int | None = _at("usage", "prompt_tokens")
    cached_tokens: int | None = _at("usage", "prompt_tokens_details", "cached_tokens")
    completion_tokens: int | None = _at("usage", "completion_tokens")
    reasoning_tokens: int | None = _at("usage", "completion_tokens_details", "reasoning_tokens")

    @property
    def text(self) -> str:
        """Some servers take a reply that is held to a schema for thinking, and leave the content empty."""
        content = "".join(part.text for part in self.content) if isinstance(self.content, list) else self.content
        places = (content, self.reasoning_content, self.reasoning)
        return next((text for text in places if isinstance(text, str) and text.strip()), "")


class _Listed(BaseModel):
    id: str


class _Listing(BaseModel):
    data: list[_Listed] | None


class OpenAITransport:
    def __init__(self, name: str, key: str, base_url: str, timeout: float) -> None:
        self._name, self._base = name, _address(base_url)
        self.server, self._chat = transport.plain_address(base_url), self._url("chat/completions")
        self._headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {key}"} if key else {})}
        self._client = wire.Client(str(self._base), timeout)
        # Anthropic takes OpenAI's headers for a chat, and only its own for the list of models.
        self._listing_headers = {"x-api-key": key, "anthropic-version": "2023-06-01"} if key else {}

    def send(self, request: Request, attempt: Attempt) -> Reply:
        request = logprobs.lettered(request, request.choices) if request.choices else request
        completion = self._complete(request, attempt)
        self._count(completion, attempt)
        finish, cap = completion.finish_reason, request.settings.max_tokens
        if finish == "content_filter" or completion.refusal:
            advice = in_english("The model refused to answer. Check the texts for the cause.")
            raise StageError(Cause.SAFETY_STOP, advice, said=completion.refusal or "")
        if finish in ("error", "abort"):
            problem = in_english("The server broke its reply off ({finish}). Try again later.", finish=finish)
            raise StageError(Cause.SERVER_ERROR, problem)
        self._check_read_whole(request, attempt.input_tokens or 0)
        at_cap = not finish and cap and (attempt.output_tokens or 0) + (attempt.thinking_tokens or 0) >= cap
        cut_off = bool(at_cap) or finish in ("length", "max_tokens", "model_length")
        if request.choices and not cut_off:
            return Reply(logprobs.chances(completion.tokens or [], request.choices).model_dump_json(), cut_off=False)
        return Reply(completion.text, cut_off)

    def models(self, attempt: Attempt) -> list[str]:
        response = self._client.send("GET", self._url("models"), self._headers | self._listing_headers)
        return [model.id for model in self._read(response, _Listing, attempt).data or ()]

    def _complete(self, request: Request, attempt: Attempt) -> _Completion:
        response = self._client.send("POST", self._chat, self._headers, to_json(self._body(request)))
        try:
            return self._read(response, _Completion, attempt)
        except StageError as error:
            if request.choices and error.cause is Cause.BAD_KEY and response.status_code == 403:
                raise logprobs.not_given(error.said) from None
            raise

    def _url(self, path: str) -> httpx2.URL:
        return self._base.copy_with(path=f"{self._base.path.rstrip('/')}/{path}")

    def _read(self, response: httpx2.Response, shape: type[M], attempt: Attempt) -> M:
        if found := wire.complaint(response.status_code, attempt.reply):
            # An error that follows part of a reply may be charged for, so its cost is left to the estimate.
            attempt.cost = None if '"choices"' in attempt.reply else 0.0
            delay = transport.retry_after(response.headers)
            raise transport.refused(found.status, found.said, model=self._name, key_name=KEY_NAME, retry_after=delay)
        try:
            return shape.model_validate_json(attempt.reply)
        except ValidationError as error:
            raise transport.not_an_api(attempt.reply) from error

    def _check_read_whole(self, request: Request, counted: int) -> None:
        """A server may drop the start of a long prompt, and only its count of tokens shows that."""
        if counted < SMALLEST_CONTEXT:
            return
        text = " ".join(" ".join(message.text for message in request.messages).split())
        at_a_limit = (counted + 4) % SMALLEST_CONTEXT <= 12 and counted < len(text)
        if counted < 0.8 * len(_TOKEN.findall(text)) or (at_a_limit and self._counts_no_further(request, counted)):
            problem = tr_later(
                "The server read only {counted:,} tokens of a prompt of {number:,} characters, so the model did "
                "not see all of the text. Give the server a longer context: in Ollama, that is "
                "OLLAMA_CONTEXT_LENGTH."
            )
            raise StageError(Cause.PROMPT_CUT, in_english(problem, counted=counted, number=len(text)))

    def _counts_no_further(self, request: Request, counted: int) -> bool:
        """Whether a longer prompt gets the same count. Servers that charge refuse a long prompt, and are not asked."""
        if facts.price(f"openai:{self._name}", 1, 1, server=self.server) is not None:
            return False
        longer = request.adding(f"\n{'1 2 3 4 5 6 7 8 ' * 4}").setting(max_tokens=16)
        wire.recording.set(aside := Attempt())
        again = self._complete(longer, aside).prompt_tokens
        return bool(again and again <= counted + 12)

    def _body(self, request: Request) -> Json:
        body = {
            "model": self._name,
            "messages": [{"role": message.role, "content": message.text} for message in request.messages],
            "response_format": _response_format(request),
            "temperature": request.settings.temperature,
            request.cap_name: request.settings.max_tokens,
            "reasoning_effort": request.settings.thinking,
            **({"logprobs": True, "top_logprobs": request.alternatives} if request.choices else {}),
        }
        return {name: value for name, value in body.items() if value is not None}

    def _count(self, completion: _Completion, attempt: Attempt) -> None:
        written, thinking = completion.completion_tokens, completion.reasoning_tokens
        attempt.served_model = completion.model
        attempt.input_tokens, attempt.thinking_tokens = completion.prompt_tokens or None, thinking
        attempt.output_tokens = written and max(written - (thinking or 0), 0)
        tokens = (attempt.input_tokens, written, completion.cached_tokens or 0)
        attempt.cost = facts.price(f"openai:{self._name}", *tokens, server=self.server)


def _address(typed: str) -> httpx2.URL:
    with suppress(httpx2.InvalidURL, UnicodeError):
        url = httpx2.URL(typed.strip())
        named = re.fullmatch(r"[\w:-]{1,63}(\.[\w-]{1,63})*\.?", url.raw_host.decode())
        if url.scheme in ("http", "https") and named and 0 < (url.port or 80) < 2**16:
            return url.copy_with(path=url.path.removesuffix("/chat/completions") or "/")
    raise InputError(in_english("Give “Server's address” under Connect a model, such as http://127.0.0.1:11434/v1."))


def _response_format(request: Request) -> Json | None:
    schema = schemas.of(request)
    if not schema or request.form == "text":
        return None
    if request.form == "json":
        return {"type": "json_object"}
    named = {"name": request.answer.__name__ if request.answer else "Reply", "schema": schema}
    return {"type": "json_schema", "json_schema": named | ({"strict": True} if request.form == "strict" else {})}
