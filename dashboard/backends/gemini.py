"""Gemini through google-genai."""

import json
import re
from contextvars import ContextVar

import httpx2
from google import genai
from google.genai import errors, types
from pydantic import ValidationError

from dashboard.backends import models, transport
from dashboard.backends.transport import Reply, Request
from dashboard.core.errors import Cause, StageError
from dashboard.core.limits import MAX_CONCURRENCY
from dashboard.engine.stage import Attempt

_BUDGETS = {"minimal": 0, "low": 1024, "medium": 8192, "high": 24576}
_SAFETY_STOPS = {"SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII", "LANGUAGE"}
_attempt: ContextVar[Attempt] = ContextVar("attempt")


def _keep_request(request: httpx2.Request) -> None:
    _attempt.get().request = request.content.decode()


def _keep_reply(response: httpx2.Response) -> None:
    _attempt.get().reply = response.read().decode(errors="replace")


class GeminiTransport:
    def __init__(self, name: str, key: str) -> None:
        self._name = name
        self._timeout = transport.timeout_seconds()
        options = types.HttpOptions(
            timeout=int(self._timeout * 1000),
            # The SDK's own retries ignore the server's delay and retry a spent daily quota.
            retry_options=types.HttpRetryOptions(attempts=1),
            client_args={
                "event_hooks": {"request": [_keep_request], "response": [_keep_reply]},
                "limits": httpx2.Limits(max_connections=MAX_CONCURRENCY),
            },
        )
        self._client = genai.Client(api_key=key, vertexai=False, http_options=options)

    def send(self, request: Request, attempt: Attempt) -> Reply:
        contents = [
            types.Content(role="user" if message.role == "user" else "model", parts=[types.Part(text=message.text)])
            for message in request.messages
        ]
        config = self._config(request)
        _attempt.set(attempt)
        try:
            response = self._client.models.generate_content(model=self._name, contents=contents, config=config)
        except errors.APIError as error:
            attempt.cost = 0.0
            raise self._refusal(error, attempt.reply) from error
        except httpx2.TimeoutException as error:
            raise transport.timed_out(self._timeout) from error
        except httpx2.RequestError as error:
            raise transport.unreachable(error.request.url.host, "Check the network connection.") from error
        except (json.JSONDecodeError, ValidationError, errors.UnknownApiResponseError) as error:
            raise transport.not_an_api() from error
        self._count(response, attempt)
        return _reply(response)

    def _config(self, request: Request) -> types.GenerateContentConfig:
        return types.GenerateContentConfig(
            response_mime_type="application/json" if request.answer or request.schema else None,
            response_json_schema=request.schema,
            # Unlike response_json_schema, this sends property_ordering, which keeps analysis before grades.
            response_schema=request.answer,
            temperature=request.settings.temperature,
            max_output_tokens=request.settings.max_tokens,
            thinking_config=self._thinking(request.settings.thinking),
            tools=[types.Tool(google_search=types.GoogleSearch())] if request.search else None,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
            automatic_continuation=False,
        )

    def _thinking(self, level: str | None) -> types.ThinkingConfig | None:
        if level is None:
            return None
        known = models.facts(f"gemini:{self._name}")
        if known and known.thinking == "budget":
            return types.ThinkingConfig(thinking_budget=_BUDGETS[level])
        if known and level not in known.thinking:
            level = known.thinking[0]
        elif not known and level == "minimal":
            level = "low"  # Every model with levels accepts low; the newer ones answer minimal with a 400.
        return types.ThinkingConfig(thinking_level=types.ThinkingLevel(level.upper()))

    def _count(self, response: types.GenerateContentResponse, attempt: Attempt) -> None:
        usage = response.usage_metadata or types.GenerateContentResponseUsageMetadata()
        attempt.served_model = response.model_version
        attempt.input_tokens = usage.prompt_token_count
        attempt.output_tokens = usage.candidates_token_count
        attempt.thinking_tokens = usage.thoughts_token_count
        billed = (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0)
        tokens = (usage.prompt_token_count, billed, usage.cached_content_token_count or 0)
        prices = (models.price(f"gemini:{name}", *tokens) for name in (response.model_version, self._name) if name)
        attempt.cost = next((price for price in prices if price is not None), None)

    def _refusal(self, error: errors.APIError, body: str) -> StageError:
        # A daily quota comes with a short retryDelay too, although no retry can succeed.
        if error.code == 429 and "PerDay" in body:
            return StageError(
                Cause.DAILY_QUOTA,
                f"The daily quota for {self._name} is spent. Resume tomorrow, turn on billing, or use another model.",
            )
        delay = re.search(r'"retryDelay":\s*"(\d+(?:\.\d+)?)s"', body)
        return transport.refused(
            401 if "API_KEY_INVALID" in body else error.code,
            error.message or "",
            model=self._name,
            key_name="GEMINI_API_KEY",
            retry_after=float(delay[1]) if delay else transport.retry_after(getattr(error.response, "headers", {})),
        )


def _reply(response: types.GenerateContentResponse) -> Reply:
    feedback = response.prompt_feedback
    if not response.candidates and feedback:
        reason = feedback.block_reason.value if feedback.block_reason else "no reason given"
        raise StageError(Cause.BLOCKED_PROMPT, f"Gemini blocked the prompt ({reason}). Check the texts for the cause.")
    candidate = response.candidates[0] if response.candidates else types.Candidate()
    finish = candidate.finish_reason.value if candidate.finish_reason else ""
    if finish in _SAFETY_STOPS:
        raise StageError(Cause.SAFETY_STOP, f"Gemini stopped its reply ({finish}). Check the texts for the cause.")
    return Reply(response.text or "", cut_off=finish in ("MAX_TOKENS", "CONTINUATION"))
