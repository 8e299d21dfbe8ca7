"""The errors that pages and commands turn into short messages, and the named causes of a failed stage."""

from enum import StrEnum

from pydantic import ValidationError


class SteadyscoreError(Exception):
    """Something a person can act on. The message says what happened and what to do."""


class InputError(SteadyscoreError):
    """Bad input or usage."""


class StoreError(SteadyscoreError):
    """The database cannot be read or written."""


class Cause(StrEnum):
    """Why a stage has no answer."""

    BLOCKED_PROMPT = "blocked_prompt"
    SAFETY_STOP = "safety_stop"
    EMPTY_REPLY = "empty_reply"
    CUT_OFF = "cut_off"
    THINKING_USED_CAP = "thinking_used_cap"
    OUT_OF_RANGE = "out_of_range"
    MALFORMED = "malformed"
    RATE_LIMITED = "rate_limited"
    SERVER_ERROR = "server_error"
    TIMEOUT = "timeout"
    REJECTED = "rejected"
    UNREACHABLE = "unreachable"
    DAILY_QUOTA = "daily_quota"
    BAD_KEY = "bad_key"
    UNKNOWN_MODEL = "unknown_model"
    MODEL_UNAVAILABLE = "model_unavailable"
    GRADER_ERROR = "grader_error"

    @property
    def words(self) -> str:
        return self.value.replace("_", " ")


UNREADABLE = frozenset({Cause.EMPTY_REPLY, Cause.CUT_OFF, Cause.THINKING_USED_CAP, Cause.OUT_OF_RANGE, Cause.MALFORMED})
"""The model answered, but not usably: worth exactly one more try."""

TRANSIENT = frozenset({Cause.RATE_LIMITED, Cause.SERVER_ERROR, Cause.TIMEOUT, Cause.UNREACHABLE})
"""The server did not answer: worth a few more tries, after a wait."""

FATAL = frozenset({Cause.DAILY_QUOTA, Cause.BAD_KEY, Cause.UNKNOWN_MODEL, Cause.MODEL_UNAVAILABLE})
"""No later call can succeed either, so the run stops at once."""


class StageError(SteadyscoreError):
    """A backend could not answer a stage."""

    def __init__(self, cause: Cause, message: str, *, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.cause = cause
        self.retry_after = retry_after


def describe(error: ValidationError) -> str:
    """The first few problems that pydantic found, without the offending values."""
    problems = [
        (".".join(map(str, problem["loc"])), problem["msg"].removeprefix("Value error, ")) for problem in error.errors()
    ]
    return "; ".join(f"{place}: {message}" if place else message for place, message in problems[:3])
