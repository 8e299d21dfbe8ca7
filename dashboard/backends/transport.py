"""What the prompted backend needs of a provider's SDK, and the failures that all providers share."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Literal, Protocol

from dashboard.core.errors import Cause, InputError, StageError
from dashboard.core.records import Json, Settings
from dashboard.engine.stage import Answer, Attempt

DEFAULT_TIMEOUT_SECONDS = 120


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant"]
    text: str


@dataclass(frozen=True, kw_only=True)
class Request:
    messages: list[Message]
    answer: type[Answer] | None
    """None for a team's own prompt, which is held to `schema` or to nothing."""
    settings: Settings
    search: bool = False
    schema: Json | None = None


@dataclass(frozen=True)
class Reply:
    text: str
    cut_off: bool


class Transport(Protocol):
    def send(self, request: Request, attempt: Attempt) -> Reply:
        """Make exactly one request, and fill `attempt` with the bodies and the usage. Raises StageError."""


def timeout_seconds() -> float:
    setting = os.environ.get("STEADYSCORE_TIMEOUT") or str(DEFAULT_TIMEOUT_SECONDS)
    if not setting.replace(".", "", 1).isdecimal() or not float(setting):
        raise InputError(f"STEADYSCORE_TIMEOUT must be a number of seconds, not '{setting}'.")
    return float(setting)


def timed_out(seconds: float) -> StageError:
    return StageError(
        Cause.TIMEOUT,
        f"The model server did not answer within {seconds:g} s. Check that it is healthy; for a slow model, "
        "raise STEADYSCORE_TIMEOUT or lower the concurrency.",
    )


def unreachable(host: str, advice: str) -> StageError:
    return StageError(Cause.UNREACHABLE, f"The model server at {host} could not be reached. {advice}")


def not_an_api() -> StageError:
    return StageError(Cause.MALFORMED, "The server's reply is not a model's. Check the base URL and any proxy.")


def refused(status: int, said: str, *, model: str, key_name: str, retry_after: float | None) -> StageError:
    """The failure that an HTTP error status stands for. `said` is the server's own message."""
    said = f"The server said: {said[:300]}" if said else ""
    if status in (401, 403):
        return StageError(Cause.BAD_KEY, f"The API key was refused. Set {key_name} to a valid key. {said}")
    if status in (404, 410):
        advice = "Check its id and the server's address, or choose a current model."
        return StageError(Cause.UNKNOWN_MODEL, f"The model {model} is retired or unknown. {advice} {said}")
    if status == 429:
        advice = "Wait a minute and resume with a requests-per-minute limit (--rpm)."
        return StageError(Cause.RATE_LIMITED, f"The rate limit was hit (429). {advice}", retry_after=retry_after)
    if status == 408 or status >= 500:
        message = f"The model server failed ({status}). Try again later. {said}"
        return StageError(Cause.SERVER_ERROR, message, retry_after=retry_after)
    return StageError(Cause.REJECTED, f"The request was rejected ({status}). Check the version's settings. {said}")


def retry_after(headers: Mapping[str, str]) -> float | None:
    """The Retry-After header, which holds seconds or a date."""
    value = headers.get("retry-after", "")
    try:
        if value[:1].isdigit():
            return float(value)
        return (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds()
    except (ValueError, TypeError):
        return None
