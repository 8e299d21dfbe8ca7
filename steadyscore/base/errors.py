"""The errors that pages and commands turn into short messages, and the named causes of a failed stage."""

from enum import StrEnum

from pydantic import ValidationError

from steadyscore.base.messages import altered, in_english, joined, tr_later
from steadyscore.base.words import excerpt

MOST_QUOTED_CHARS = 600
QUOTED_REPLY = tr_later("The reply was: “{reply}”")


class SteadyscoreError(Exception):
    """Something a person can act on. The message says what happened and what to do.

    It names a page's control in “quotes”, never a flag or a variable. The command line adds those (`cli.common`).
    """

    def __str__(self) -> str:
        """Its message, with the key. A server's words or a file's name may hold half of a surrogate pair."""
        given = self.args[0] if self.args and isinstance(self.args[0], str) else super().__str__()
        return altered(given, lambda text: text.encode(errors="replace").decode())


class InputError(SteadyscoreError):
    """Bad input or usage."""


class StoreError(SteadyscoreError):
    """The database cannot be read or written."""


class BusyError(StoreError):
    """Another process has the database, so the same work may succeed later."""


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
    PROMPT_CUT = "prompt_cut"
    BAD_CONNECTION = "bad_connection"
    UNVERIFIED = "unverified"
    UNSUPPORTED_SETTING = "unsupported_setting"
    """Only ever a call's: its stage is asked again in a way that the server takes."""
    CANCELLED = "cancelled"
    """Only ever a call's: its stage is left for a resume."""

    @property
    def words(self) -> str:
        return in_english(_WORDS.get(self) or self.value.replace("_", " "))


_WORDS = {
    Cause.SAFETY_STOP: "stopped by a safety filter",
    Cause.CUT_OFF: "reply cut off",
    Cause.THINKING_USED_CAP: "thinking used up the token cap",
    Cause.OUT_OF_RANGE: "value out of range",
    Cause.MALFORMED: "unreadable reply",
    Cause.REJECTED: "request rejected",
    Cause.UNREACHABLE: "server unreachable",
    Cause.DAILY_QUOTA: "spent quota or credit",
    Cause.BAD_KEY: "key refused",
    Cause.PROMPT_CUT: "prompt cut short",
}

UNREADABLE = frozenset({Cause.EMPTY_REPLY, Cause.CUT_OFF, Cause.THINKING_USED_CAP, Cause.OUT_OF_RANGE, Cause.MALFORMED})
"""The model answered, but not usably: worth exactly one more try."""

TRANSIENT = frozenset({Cause.RATE_LIMITED, Cause.SERVER_ERROR, Cause.TIMEOUT, Cause.UNREACHABLE})
"""The server did not answer: worth a few more tries, after a wait."""

FATAL = frozenset(
    {Cause.DAILY_QUOTA, Cause.BAD_KEY, Cause.UNKNOWN_MODEL, Cause.MODEL_UNAVAILABLE, Cause.BAD_CONNECTION}
)
"""No later call can succeed either, so the run stops at once."""


class StageError(SteadyscoreError):
    """A backend could not answer a stage. `said` holds the server's own words, which end the message."""

    def __init__(
        self, cause: Cause, advice: str, *, said: str = "", retry_after: float | None = None, quota: float | None = None
    ) -> None:
        self.cause = cause
        self.advice = advice
        self.said = " ".join(said.split())
        self.retry_after = retry_after
        self.quota = quota
        """The requests a minute that the server allows, where it says."""
        self.busy = cause is Cause.RATE_LIMITED
        """Whether the server is well, and only has too much to do."""

    def __str__(self) -> str:
        return str(SteadyscoreError(joined([self.advice, self.quoted()])))

    def quoted(self, length: int = MOST_QUOTED_CHARS) -> str:
        return self.said and in_english("The server said: {said}", said=excerpt(self.said, length))


class UnreadableError(StageError):
    """A team's own judge answered, but with no score that its file tells how to read."""

    def __init__(self, problem: str, fix: str = "", *, cause: Cause = Cause.MALFORMED) -> None:
        super().__init__(cause, joined([problem, fix]))
        self.kind = getattr(problem, "key", problem)
        """What replies that fail alike have in common."""
        self.reply = ""
        self.hopeless = False
        """Whether so many failed alike that asking again would only cost money."""

    def quoted(self, length: int = MOST_QUOTED_CHARS) -> str:
        """A score is at the start or the end, so a long reply loses its middle."""
        flat, half = " ".join(self.reply.split()), length // 3
        shown = flat if len(flat) <= length else f"{flat[:half]} … {flat[-half:]}"
        return super().quoted(length) or in_english(QUOTED_REPLY, reply=shown)


def describe(error: ValidationError) -> str:
    """The first few problems that pydantic found, without the offending values."""
    problems = [
        (".".join(map(str, problem["loc"])), problem["msg"].removeprefix("Value error, ")) for problem in error.errors()
    ]
    return "; ".join(f"{place}: {message}" if place else message for place, message in problems[:3])
