"""What the prompted backend needs of a provider's SDK, and the failures that all providers share."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Literal, Protocol

from steadyscore.base.errors import Cause, InputError, StageError
from steadyscore.base.messages import in_english, tr_later
from steadyscore.base.records import Json, Settings
from steadyscore.engine.attempts import Attempt
from steadyscore.engine.stage import Answer, ChatMessage, Choice, WebPage

DEFAULT_TIMEOUT_SECONDS = 120
_SPENT = re.compile(
    r"insufficient.(quota|credit|balance|fund)|credit.balance|credits?\b[^.]* (depleted|exhausted)|out of credit"
    r"|spend(ing)?.(limit|cap)|hard.limit",
    re.IGNORECASE,
)
_MODERATED = re.compile(r"moderation|flagged|content.(filter|policy|management)", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Request:
    messages: list[ChatMessage]
    answer: type[Answer] | None
    """None for a team's own prompt, which is held to `schema` or to nothing."""
    settings: Settings
    search: bool = False
    schema: Json | None = None
    """If given, it is sent in place of the answer's own."""
    form: Literal["schema", "strict", "json", "text"] = "schema"
    """How the reply is held to its schema. The last two send none."""
    cap_name: str = "max_tokens"
    choices: Mapping[str, Choice] | None = None
    """If given, the reply's text is their `Chances`, as JSON."""
    alternatives: int = 20
    """How many tokens' probabilities are asked for."""

    def adding(self, words: str) -> "Request":
        """A copy whose last message ends with these words."""
        *earlier, last = self.messages
        return replace(self, messages=[*earlier, ChatMessage(last.role, last.text + words)])

    def setting(self, **settings: object) -> "Request":
        return replace(self, settings=self.settings.model_copy(update=settings))


@dataclass(frozen=True)
class Reply:
    text: str
    cut_off: bool
    pages: tuple[WebPage, ...] = ()
    complaint: str = ""
    """An error that a service sent under a 200, which matters only if the reply holds no score."""


class Transport(Protocol):
    @property
    def server(self) -> str:
        """Its address, without anything secret."""

    def send(self, request: Request, attempt: Attempt) -> Reply:
        """Ask once, through a `wire.Client`, and fill `attempt` with the usage. Raises StageError."""


def timeout_seconds() -> float:
    setting = os.environ.get("STEADYSCORE_TIMEOUT") or str(DEFAULT_TIMEOUT_SECONDS)
    if not setting.replace(".", "", 1).isdecimal() or not float(setting):
        raise InputError(
            in_english("STEADYSCORE_TIMEOUT must be a number of seconds, not '{setting}'.", setting=setting)
        )
    return float(setting)


def timed_out(seconds: float) -> StageError:
    return StageError(
        Cause.TIMEOUT,
        in_english(
            "The server did not answer within {seconds:g} s. Check that it is healthy; for a slow one, raise "
            "“Timeout” under Connect a model.",
            seconds=seconds,
        ),
    )


def not_an_api(said: str = "") -> StageError:
    advice = in_english("The server's reply does not look like a model's. Check the server's address, and any proxy.")
    return StageError(Cause.MALFORMED, advice, said=said)


def cause_of(status: int, said: str) -> Cause:
    """Servers disagree on the status for spent credit and for a moderated text, so their words come first."""
    if status == 402 or (status < 500 and _SPENT.search(said)):
        return Cause.DAILY_QUOTA
    if status in (400, 403, 451) and _MODERATED.search(said):
        return Cause.BLOCKED_PROMPT
    if status in (401, 403):
        return Cause.BAD_KEY
    if status in (404, 405, 410) or status < 400:
        return Cause.UNKNOWN_MODEL
    if status == 429:
        return Cause.RATE_LIMITED
    return Cause.SERVER_ERROR if status == 408 or status >= 500 else Cause.REJECTED


ADVICE = {
    Cause.DAILY_QUOTA: tr_later(
        "The account's credit or quota is spent ({status}). Add credit or raise its limit, then resume."
    ),
    Cause.BLOCKED_PROMPT: tr_later("The server blocked this prompt ({status}). Check the texts for the cause."),
    Cause.BAD_KEY: tr_later("The key was refused ({status}). Enter a valid “{key_name}” under Connect a model."),
    Cause.UNKNOWN_MODEL: tr_later(
        "The model {model} is retired or unknown ({status}). Check its id and the server's address."
    ),
    Cause.RATE_LIMITED: tr_later(
        "The server's rate limit was reached ({status}). Wait a minute, then resume the run with fewer "
        "“Requests a minute”."
    ),
    Cause.SERVER_ERROR: tr_later("The server failed ({status}). Try again later."),
    Cause.REJECTED: tr_later(
        "The request was rejected ({status}). Check the version's settings and the texts' length."
    ),
}


def refused(status: int, said: str, *, model: str, key_name: str, retry_after: float | None) -> StageError:
    """The failure that an HTTP error status stands for. `said` is the server's own message."""
    cause = cause_of(status, said)
    advice = in_english(ADVICE[cause], status=status, model=model, key_name=key_name)
    error = StageError(cause, advice, retry_after=retry_after, said=said)
    error.busy |= status in (503, 529)
    return error


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The Retry-After header, which holds seconds or a date."""
    value = headers.get("retry-after", "")
    try:
        if value[:1].isdigit():
            return float(value)
        return (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError):
        return None


def plain_address(address: str) -> str:
    """An address without its password or query, which may hold a key."""
    scheme, _, rest = address.strip().partition("?")[0].partition("://")
    host, slash, path = rest.partition("/")
    path = (slash + path).rstrip("/").removesuffix("/chat/completions")
    return f"{scheme}://{host.rpartition('@')[2]}".lower() + path


def gemini_address() -> str:
    return plain_address(os.environ.get("GOOGLE_GEMINI_BASE_URL") or "https://generativelanguage.googleapis.com")
