"""Any OpenAI-compatible server: Ollama, llama.cpp, vLLM."""

from functools import lru_cache

import httpx2
import openai
from pydantic import BaseModel, Field, ValidationError

from dashboard.backends import models, transport
from dashboard.backends.transport import Reply, Request
from dashboard.core.errors import Cause, StageError
from dashboard.core.records import Json
from dashboard.engine.stage import Answer, Attempt


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _Details(BaseModel):
    reasoning_tokens: int | None = None
    cached_tokens: int | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    prompt_tokens_details: _Details | None = None
    completion_tokens_details: _Details | None = None


class _Completion(BaseModel):
    """The part of a chat completion that compatible servers agree on."""

    model: str | None = None
    choices: list[_Choice] = Field(default_factory=list)
    usage: _Usage | None = None


class OpenAITransport:
    def __init__(self, name: str, key: str, base_url: str) -> None:
        self._name = name
        self._timeout = transport.timeout_seconds()
        self._client = openai.OpenAI(api_key=key or "none", base_url=base_url, timeout=self._timeout, max_retries=0)

    def send(self, request: Request, attempt: Attempt) -> Reply:
        try:
            # `post` hands back the exact bytes, and skips the typed method's per-call walk over the schema.
            response = self._client.post("/chat/completions", body=self._body(request), cast_to=httpx2.Response)
        except openai.APIError as error:
            attempt.request = error.request.content.decode()
            raise self._failure(error, attempt) from error
        attempt.request, attempt.reply = response.request.content.decode(), response.text
        try:
            completion = _Completion.model_validate_json(response.content)
        except ValidationError as error:
            raise transport.not_an_api() from error
        self._count(completion, attempt)
        choice = completion.choices[0] if completion.choices else _Choice()
        if choice.finish_reason == "content_filter" or choice.message.refusal:
            raise StageError(Cause.SAFETY_STOP, "The model refused to answer. Check the texts for the cause.")
        return Reply(choice.message.content or "", cut_off=choice.finish_reason == "length")

    def _body(self, request: Request) -> Json:
        body = {
            "model": self._name,
            "messages": [{"role": message.role, "content": message.text} for message in request.messages],
            "response_format": _response_format(request.answer) if request.answer else _own_format(request.schema),
            "temperature": request.settings.temperature,
            "max_tokens": request.settings.max_tokens,
        }
        return {name: value for name, value in body.items() if value is not None}

    def _count(self, completion: _Completion, attempt: Attempt) -> None:
        usage = completion.usage or _Usage()
        thinking = (usage.completion_tokens_details or _Details()).reasoning_tokens
        cached = (usage.prompt_tokens_details or _Details()).cached_tokens or 0
        attempt.served_model = completion.model
        attempt.input_tokens, attempt.thinking_tokens = usage.prompt_tokens, thinking
        attempt.output_tokens = usage.completion_tokens and usage.completion_tokens - (thinking or 0)
        attempt.cost = models.price(f"openai:{self._name}", usage.prompt_tokens, usage.completion_tokens, cached)

    def _failure(self, error: openai.APIError, attempt: Attempt) -> StageError:
        if isinstance(error, openai.APITimeoutError):
            return transport.timed_out(self._timeout)
        if not isinstance(error, openai.APIStatusError):
            return transport.unreachable(error.request.url.netloc.decode(), "Start it, or correct OPENAI_BASE_URL.")
        attempt.reply, attempt.cost = error.response.text, models.price(f"openai:{self._name}", 0, 0)
        if error.code == "insufficient_quota":
            return StageError(Cause.DAILY_QUOTA, "The account's quota is spent. Add credit, then resume.")
        if error.code in ("content_filter", "content_policy_violation"):
            return StageError(Cause.BLOCKED_PROMPT, "The server blocked the prompt. Check the texts for the cause.")
        return transport.refused(
            error.status_code,
            str(error.body.get("message", "") if isinstance(error.body, dict) else error.body or ""),
            model=self._name,
            key_name="OPENAI_API_KEY",
            retry_after=transport.retry_after(error.response.headers),
        )


def _own_format(schema: Json | None) -> Json | None:
    return {"type": "json_schema", "json_schema": {"name": "Reply", "schema": schema}} if schema else None


@lru_cache(maxsize=256)
def _response_format(answer: type[Answer]) -> Json:
    return {"type": "json_schema", "json_schema": {"name": answer.__name__, "schema": answer.model_json_schema()}}
