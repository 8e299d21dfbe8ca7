"""Gemini through google-genai."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from google import genai
from google.genai import errors, types
from pydantic import ValidationError

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.messages import in_english
from steadyscore.engine.stage import Attempt, Choice, WebPage
from steadyscore.models import facts, schemas, transport, wire
from steadyscore.models.transport import Reply, Request

KEY_NAME = in_english("Gemini API key")
API_VERSION = "v1beta"
"""The SDK's default, v1, has neither previews nor the -latest aliases."""
_BUDGETS = {"none": 0, "minimal": 0, "low": 1024, "medium": 8192, "high": 24576}
_REQUESTS_A_MINUTE = re.compile(r'RequestsPerMinute(?:(?!quotaId).)*?"quotaValue":\s*"?(\d+)', re.DOTALL)
_FINISHED = ("", "STOP", "FINISH_REASON_UNSPECIFIED")
_CUT_OFF = ("MAX_TOKENS", "CONTINUATION")
_FILTERED = re.compile("SAFETY|RECITATION|BLOCKLIST|PROHIBITED|SPII|LANGUAGE|ESCALATION|ARMOR")


class GeminiTransport:
    def __init__(self, name: str, key: str, timeout: float, *, flex: bool = False) -> None:
        self._name, self._flex = name, flex
        self.server = transport.gemini_address()
        # For clients that the SDK builds and we never use. Each would read the certificates and the proxy again.
        unused = {"verify": wire.no_certificates(), "trust_env": False}
        options = types.HttpOptions(
            api_version=API_VERSION,
            timeout=int(timeout * 1000),
            # The SDK's own retries ignore the server's delay and retry a spent daily quota.
            retry_options=types.HttpRetryOptions(attempts=1),
            httpx_client=wire.Client(self.server, timeout),
            client_args=unused,
            async_client_args=unused | {"ssl": unused["verify"]},
        )
        self._client = genai.Client(api_key=key, vertexai=False, http_options=options)

    def send(self, request: Request, attempt: Attempt) -> Reply:
        if request.choices:
            return self._decide(request.messages[-1].text, request.choices, attempt)
        contents = [
            types.Content(role="user" if message.role == "user" else "model", parts=[types.Part(text=message.text)])
            for message in request.messages
        ]
        config = self._config(request, attempt)
        with self._exchange(attempt, search=request.search):
            response = self._client.models.generate_content(model=self._name, contents=contents, config=config)
        self._count(response, attempt)
        return _reply(response, attempt.reply)

    def _decide(self, prompt: str, choices: Mapping[str, Choice], attempt: Attempt) -> Reply:
        """Gemini gives no logprobs, but has a model of its own for probabilities."""
        model = facts.table().decisions
        questions: Any = {
            key: {"type": "choice", "instructions": it.ask, "criteria": it.options} for key, it in choices.items()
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
            advice = in_english(
                "Gemini blocked the prompt ({reason}). Check the texts for the cause.",
                reason=found.prompt_feedback.block_reason,
            )
            raise StageError(Cause.BLOCKED_PROMPT, advice, said=found.prompt_feedback.block_reason_message or "")
        given = {key: getattr(it, "probabilities", {}) for key, it in (found.answers or {}).items()}
        return Reply(json.dumps({"chances": given}), cut_off=False)

    def models(self, attempt: Attempt) -> list[str]:
        with self._exchange(attempt):
            found = list(self._client.models.list(config={"page_size": 1000}))
        writing = (it.name for it in found if "generateContent" in (it.supported_actions or ()))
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
        return types.GenerateContentConfig(
            response_mime_type="application/json" if (request.answer or schema) and request.form != "text" else None,
            response_json_schema=schema if held else None,
            # Unlike response_json_schema, this sends property_ordering, which keeps analysis before grades.
            response_schema=request.answer if held and not schema else None,
            temperature=request.settings.temperature,
            max_output_tokens=request.settings.max_tokens,
            thinking_config=self._thinking(request.settings.thinking, attempt),
            tools=[types.Tool(google_search=types.GoogleSearch())] if request.search else None,
            service_tier=types.ServiceTier.FLEX if self._flex else None,
            automatic_function_calling=types.AutomaticFunctionCallingConfig(disable=True),
            automatic_continuation=False,
        )

    def _thinking(self, level: str | None, attempt: Attempt) -> types.ThinkingConfig | None:
        if level is None:
            return None
        known = facts.facts(f"gemini:{self._name}")
        if known and known.thinking == "budget":
            return types.ThinkingConfig(thinking_budget=_BUDGETS[level])
        # The newer models answer minimal with a 400.
        levels = known.thinking if known else ["low", "medium", "high"]
        if level not in levels:
            attempt.changes.append(
                in_english(
                    "Thinking is sent as {lowest}: this model is not known to take {level}.",
                    lowest=levels[0],
                    level=level,
                )
            )
            level = levels[0]
        return types.ThinkingConfig(thinking_level=types.ThinkingLevel(level.upper()))

    def _count(self, response: types.GenerateContentResponse, attempt: Attempt) -> None:
        usage = response.usage_metadata or types.GenerateContentResponseUsageMetadata()
        attempt.served_model = response.model_version
        attempt.input_tokens = usage.prompt_token_count or None
        attempt.output_tokens = usage.candidates_token_count
        attempt.thinking_tokens = usage.thoughts_token_count
        billed = (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0)
        tokens = (attempt.input_tokens, billed, usage.cached_content_token_count or 0)
        searches = len(set(filter(None, _grounding(response).web_search_queries or ())))
        flex = self._flex and usage.service_tier != types.ServiceTier.STANDARD
        names = filter(None, (response.model_version, self._name))
        prices = (facts.price(f"gemini:{name}", *tokens, searches=searches, flex=flex) for name in names)
        attempt.cost = next((price for price in prices if price is not None), None)

    def _refusal(self, found: wire.Complaint, body: str, wait: float | None, search: bool) -> StageError:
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
                "The web search was refused (429), as it is on free keys. Turn on billing, or turn the search off."
            )
            return StageError(Cause.REJECTED, advice, said=found.said)
        if quota := _REQUESTS_A_MINUTE.search(body):
            error.quota = float(quota[1])
        return error


def _grounding(response: types.GenerateContentResponse) -> types.GroundingMetadata:
    return (response.candidates and response.candidates[0].grounding_metadata) or types.GroundingMetadata()


def _reply(response: types.GenerateContentResponse, body: str) -> Reply:
    """A reply that ended for any reason but its own end is not read, whether or not the reason is known here."""
    # The SDK drops these fields on the way from Google's own API.
    found = re.search(r'"(?:finishMessage|blockReasonMessage)":\s*("(?:[^"\\]|\\.)*")', body)
    feedback, said = response.prompt_feedback, json.loads(found[1]) if found else ""
    if not response.candidates and feedback:
        reason = feedback.block_reason.value if feedback.block_reason else in_english("no reason given")
        advice = in_english("Gemini blocked the prompt ({reason}). Check the texts for the cause.", reason=reason)
        raise StageError(Cause.BLOCKED_PROMPT, advice, said=said)
    candidate = response.candidates[0] if response.candidates else types.Candidate()
    finish = candidate.finish_reason.value if candidate.finish_reason else ""
    if finish == "PUP_LIMITED_DISABLED":
        raise StageError(
            Cause.BAD_KEY,
            in_english("Google has limited this account under its use policy ({finish}).", finish=finish),
            said=said,
        )
    if _FILTERED.search(finish):
        advice = in_english("Gemini stopped its reply ({finish}). Check the texts for the cause.", finish=finish)
        raise StageError(Cause.SAFETY_STOP, advice, said=said)
    if finish not in _FINISHED + _CUT_OFF:
        raise StageError(
            Cause.MALFORMED, in_english("Gemini broke its reply off ({finish}).", finish=finish), said=said
        )
    webs = (chunk.web for chunk in _grounding(response).grounding_chunks or () if chunk.web)
    pages = tuple(WebPage(web.uri, web.domain or web.title or "") for web in webs if web.uri)
    return Reply(response.text or "", cut_off=finish in _CUT_OFF, pages=pages)
