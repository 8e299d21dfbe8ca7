"""Gemini through google-genai."""

import json
import re
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any

import httpx2
from google import genai
from google.genai import errors, types
from pydantic import ValidationError

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.messages import in_english
from steadyscore.base.records import Json
from steadyscore.engine.attempts import Attempt
from steadyscore.engine.stage import Answer, Choice
from steadyscore.models import facts, schemas, transport, wire
from steadyscore.models.gemini_reply import Response, UsageMetadata, blocked
from steadyscore.models.transport import Reply, Request

KEY_NAME = in_english("Gemini API key")
API_VERSION = "v1beta"
"""The SDK's default, v1, has neither previews nor the -latest aliases."""
_BUDGETS = {"none": 0, "minimal": 0, "low": 1024, "medium": 8192, "high": 24576}
_REQUESTS_A_MINUTE = re.compile(r'RequestsPerMinute(?:(?!quotaId).)*?"quotaValue":\s*"?(\d+)', re.DOTALL)
_AS_IT_COMES: Any = {
    "should_return_http_response": True,
    "automatic_function_calling": {"disable": True},
    "automatic_continuation": False,
}
"""One request, whose reply the SDK leaves as it is."""
_converting = threading.Lock()


class _Quick:
    """The SDK asks `name in record` for every field, and pydantic answers each by walking through them all."""

    def __contains__(self, name: object) -> bool:
        return False


class _Config(_Quick, types.GenerateContentConfig): ...


class _Content(_Quick, types.Content): ...


class _Part(_Quick, types.Part): ...


class _Relay(httpx2.Client):
    """Hands the SDK's requests to a function, in place of sending them."""

    def __init__(self, answer: Callable[[httpx2.Request], httpx2.Response]) -> None:
        super().__init__(transport=httpx2.BaseTransport(), trust_env=False)
        self._answer = answer

    def send(self, request: httpx2.Request, **options: Any) -> httpx2.Response:
        return self._answer(request)


def _client(key: str, answer: Callable[[httpx2.Request], httpx2.Response], timeout: float) -> genai.Client:
    # For clients that the SDK builds and we never use. Each would read the certificates and the proxy again.
    unused = {"verify": wire.no_certificates(), "trust_env": False}
    options = types.HttpOptions(
        api_version=API_VERSION,
        timeout=int(timeout * 1000),
        # The SDK's own retries ignore the server's delay and retry a spent daily quota.
        retry_options=types.HttpRetryOptions(attempts=1),
        httpx_client=_Relay(answer),
        client_args=unused,
        async_client_args=unused | {"ssl": unused["verify"]},
    )
    return genai.Client(api_key=key, vertexai=False, http_options=options)


@cache
def _echo() -> genai.Client:
    """A client that sends nothing, and gets each request's body as its reply."""
    return _client("none", lambda request: httpx2.Response(200, content=request.content, request=request), 1)


@lru_cache(maxsize=256)
def _converted(answer: type[Answer] | None, settings: str) -> types.GenerateContentConfig:
    """A config that hands the SDK its own JSON for these settings, which it would otherwise make anew for each call."""
    # Unlike response_json_schema, response_schema sends property_ordering, which keeps analysis before grades.
    config = _Config(response_schema=answer, **json.loads(settings), **_AS_IT_COMES)
    echoed = _echo().models.generate_content(model="none", contents="none", config=config).sdk_http_response
    assert echoed and echoed.body
    body = {name: part for name, part in json.loads(echoed.body).items() if name != "contents"}
    return _Config(http_options=types.HttpOptions(extra_body=body), **_AS_IT_COMES)


class GeminiTransport:
    def __init__(self, name: str, key: str, timeout: float, *, flex: bool = False) -> None:
        self._name, self._flex = name, flex
        self._ignores_temperature = "temperature" in facts.ignored(f"gemini:{name}")
        self.server = transport.gemini_address()
        self._wire, self._client = wire.Client(self.server, timeout), _client(key, self._relay, timeout)

    def _relay(self, request: httpx2.Request) -> httpx2.Response:
        response = self._wire.send(request.method, request.url, request.headers, request.content)
        headers = {name: response.headers[name] for name in ("content-type", "retry-after") if name in response.headers}
        return httpx2.Response(response.status_code, headers=headers, text=wire.recording.get().reply, request=request)

    def send(self, request: Request, attempt: Attempt) -> Reply:
        if request.choices:
            return self._decide(request.messages[-1].text, request.choices, attempt)
        turns: list[Any] = [
            _Content(role="user" if message.role == "user" else "model", parts=[_Part(text=message.text)])
            for message in request.messages
            if message.role != "system"
        ]
        # The SDK takes twice as long over a list.
        contents, config = turns if turns[1:] else turns[0], self._config(request, attempt)
        with self._exchange(attempt, search=request.search):
            self._client.models.generate_content(model=self._name, contents=contents, config=config)
        try:
            response = Response.model_validate_json(attempt.reply or "{}")
        except ValidationError as error:
            raise transport.not_an_api(attempt.reply) from error
        self._count(response, attempt)
        return response.reply()

    def _decide(self, prompt: str, choices: Mapping[str, Choice], attempt: Attempt) -> Reply:
        """Gemini gives no logprobs, but has a model of its own for probabilities."""
        model = facts.table().decisions
        questions: Any = {
            key: {"type": "choice", "instructions": choice.ask, "criteria": choice.options}
            for key, choice in choices.items()
        }
        with self._exchange(attempt):
            try:
                found = self._client.decisions.create(model=model, input=prompt, questions=questions)
            # The SDK keeps this API's error classes private. Each has a response, or else the network's error.
            except Exception as error:
                response = getattr(error, "response", None)
                raise (
                    errors.APIError(response.status_code, {}, response) if response else error.__cause__ or error
                ) from None
        attempt.served_model, attempt.input_tokens = model, found.usage.total_input_tokens if found.usage else None
        attempt.cost = facts.price(f"gemini:{model}", attempt.input_tokens, 0)
        if found.prompt_feedback and found.prompt_feedback.block_reason:
            raise blocked(found.prompt_feedback.block_reason, found.prompt_feedback.block_reason_message)
        given = {key: getattr(answer, "probabilities", {}) for key, answer in (found.answers or {}).items()}
        return Reply(json.dumps({"chances": given}), cut_off=False)

    def models(self, attempt: Attempt) -> list[str]:
        with self._exchange(attempt):
            found = list(self._client.models.list(config={"page_size": 1000}))
        writing = (model.name for model in found if "generateContent" in (model.supported_actions or ()))
        return [name.removeprefix("models/") for name in writing if name]

    @contextmanager
    def _exchange(self, attempt: Attempt, *, search: bool = False) -> Iterator[None]:
        status, headers = 200, dict[str, str]()
        try:
            yield
        except errors.APIError as error:
            status, headers = getattr(error.response, "status_code", error.code), getattr(error.response, "headers", {})
        except (json.JSONDecodeError, ValidationError, errors.UnknownApiResponseError) as error:
            raise transport.not_an_api(attempt.reply) from error
        if found := wire.complaint(status, attempt.reply):
            attempt.cost = 0.0
            raise self._refusal(found, attempt.reply, transport.retry_after(headers), search)

    def _config(self, request: Request, attempt: Attempt) -> types.GenerateContentConfig:
        held, schema = request.form in ("schema", "strict"), request.schema
        if schema and request.answer:
            schema = schemas.rewritten(schema, schemas.ordered)
        settings: Json = {
            "response_mime_type": "application/json" if (request.answer or schema) and request.form != "text" else None,
            "response_json_schema": schema if held else None,
            "temperature": None if self._ignores_temperature else request.settings.temperature,
            "max_output_tokens": request.settings.max_tokens,
            "thinking_config": self._thinking(request.settings.thinking, attempt),
            "tools": [{"google_search": {}}] if request.search else None,
            "service_tier": types.ServiceTier.FLEX if self._flex else None,
        }
        with _converting:  # Or all the calls that start together would each do it.
            config = _converted(request.answer if held and not schema else None, json.dumps(settings))
        system = "\n\n".join(message.text for message in request.messages if message.role == "system")
        return config.model_copy(update={"system_instruction": system}) if system else config

    def _thinking(self, level: str | None, attempt: Attempt) -> Json | None:
        if level is None:
            return None
        known = facts.facts(f"gemini:{self._name}")
        if known and known.thinking == "budget":
            return {"thinking_budget": _BUDGETS[level]}
        # The newer models answer minimal with a 400.
        levels = known.thinking if known else ["low", "medium", "high"]
        if level not in levels:
            attempt.changes.append(
                in_english(
                    "Thinking is set to {lowest}, because this model is not known to accept {level}.",
                    lowest=levels[0],
                    level=level,
                )
            )
            level = levels[0]
        return {"thinking_level": level.upper()}

    def _count(self, response: Response, attempt: Attempt) -> None:
        usage = response.usage_metadata or UsageMetadata()
        attempt.served_model = response.model_version
        attempt.input_tokens = usage.prompt_token_count or None
        attempt.output_tokens = usage.candidates_token_count
        attempt.thinking_tokens = usage.thoughts_token_count
        billed = (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0)
        tokens = (attempt.input_tokens, billed, usage.cached_content_token_count or 0)
        searches = len(set(filter(None, response.searches or ())))
        flex = self._flex and (usage.service_tier or "").upper() != "STANDARD"
        names = filter(None, (response.model_version, self._name))
        prices = (facts.price(f"gemini:{name}", *tokens, searches=searches, flex=flex) for name in names)
        attempt.cost = next((price for price in prices if price is not None), None)

    def _refusal(self, found: wire.ServerError, body: str, wait: float | None, search: bool) -> StageError:
        # A daily quota comes with a short retryDelay too, although no retry can succeed.
        if found.status == 429 and "PerDay" in body:
            advice = in_english(
                "The daily quota for {name} is spent. Resume tomorrow, turn on billing, or change model.",
                name=self._name,
            )
            return StageError(Cause.DAILY_QUOTA, advice, said=found.said)
        delay = re.search(r'"retryDelay":\s*"(\d+(?:\.\d+)?)s"', body)
        if delay:
            wait = float(delay[1]) + 1  # Google rounds it down.
        status = 401 if "API_KEY_INVALID" in body else found.status
        error = transport.refused(status, found.said, model=self._name, key_name=KEY_NAME, retry_after=wait)
        if error.cause is Cause.RATE_LIMITED and search and wait is None:
            advice = in_english(
                "The web search was refused (429), which happens with free keys. Turn on billing, or turn the "
                "search off."
            )
            return StageError(Cause.REJECTED, advice, said=found.said)
        if quota := _REQUESTS_A_MINUTE.search(body):
            error.quota = float(quota[1])
        return error
