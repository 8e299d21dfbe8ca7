"""The six records (Case, Version, Run, Trial, Call, Label), and the Event that logs what people do with them."""

import hashlib
import json
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, ClassVar, Literal, Self

from pydantic import BaseModel, Field, ValidationError, field_validator

from steadyscore.base.errors import Cause, InputError, describe
from steadyscore.base.hashing import SALT, Hashed
from steadyscore.base.limits import MAX_COMMENT_CHARS, MAX_NAME_CHARS, MAX_TEXT_CHARS
from steadyscore.base.messages import Text, tr, tr_later, tr_name
from steadyscore.base.texts import as_text, clean


class Purpose(StrEnum):
    """What a run was made for."""

    RUN = "run"
    GRADE = "grade"
    PROBE = "probe"
    IMPORT = "import"
    EXAMPLE = "example"
    CAMPAIGN = "campaign"
    STEADY = "steady"
    WRITE = "write"
    CHAT = "chat"


BATCHES = (Purpose.RUN, Purpose.IMPORT, Purpose.EXAMPLE)
"""Made in order to measure a version, so gates apply."""
ELSEWHERE = (Purpose.IMPORT, Purpose.EXAMPLE)
"""Made on another machine, so they cannot be resumed."""
STEPS = (Purpose.CHAT, Purpose.CAMPAIGN, Purpose.STEADY)
"""Parts of some larger work, which has a page of its own."""
SINGLE = (Purpose.GRADE, Purpose.WRITE)
"""Of one case, and retried where they are shown."""
RESUMABLE = (Purpose.RUN, Purpose.PROBE, *SINGLE)
"""A campaign or a search resumes its own runs, and a conversation moves on."""


Json = dict[str, Any]

ROUNDING = "rounding"
"""The component that makes a trial's others add up to its score."""


def digest(content: object) -> str:
    """A short name for any JSON-like content."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def new_id() -> str:
    """Unique, and starting with the time, which lets DuckDB skip the row groups of other runs."""
    return f"{int(time.time()):08x}{secrets.token_hex(4)}"


def now() -> datetime:
    """UTC without a zone, as DuckDB's TIMESTAMP holds it."""
    return datetime.now(UTC).replace(tzinfo=None)


class Record(BaseModel, frozen=True, extra="forbid"):
    worded: ClassVar[tuple[str, ...]] = ()
    """The fields that may hold messages, whose keys and values the store keeps in the column `messages`."""

    created_at: datetime = Field(default_factory=now)


class Case(Record, frozen=True):
    """Immutable inputs, named by their hash."""

    id: str
    inputs: Json

    @classmethod
    def of(cls, /, **inputs: Any) -> Self:
        """Clean every text and leave out what is empty, so that the same inputs always make the same case."""
        cleaned = {name: _cleaned(name, value) for name, value in inputs.items()}
        kept = {name: value for name, value in cleaned.items() if value not in (None, "", [])}
        return cls(id=digest(kept), inputs=kept)

    def text(self, name: str) -> str:
        """An input of any shape as a text. Empty if the case lacks it."""
        return as_text(self.inputs.get(name, ""))


def _cleaned(name: str, value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [item for item in (_cleaned(name, item) for item in value) if item != ""]
    if isinstance(value, dict):
        return {clean(str(key)): _cleaned(name, item) for key, item in value.items()}
    if not isinstance(value, str):
        return value
    text = clean(value)
    if len(text) > MAX_TEXT_CHARS:
        problem = tr_later("The {name} has {length:,} characters; the limit is {limit:,}. Shorten it or split it.")
        raise InputError(tr(problem, name=tr_name(name.replace("_", " ")), length=len(text), limit=MAX_TEXT_CHARS))
    return text


class Settings(Hashed, frozen=True, extra="forbid"):
    """Model settings for one stage. Whatever is unset falls to the version's `default`, then to the provider."""

    always_written = ("model", "temperature", "thinking", "max_tokens")

    model: str | None = Field(None, pattern=r"^(strong|(gemini|openai|builtin):.+)$")
    """Overrides the run's model. `strong` is the provider's stronger model, where the model table names one."""
    temperature: float | None = Field(None, ge=0, le=2)
    thinking: Literal["none", "minimal", "low", "medium", "high"] | None = None
    max_tokens: int | None = Field(None, ge=1, le=1_000_000)
    votes: int | None = Field(None, ge=1, le=9)
    """In place of the version's."""
    expected: bool | None = None
    """Whether a criterion's mark is the mean under the model's own probabilities, in place of a sampled answer."""


class Version(Record, Hashed, frozen=True):
    """A pipeline with everything that decides its behaviour, resolved. Make one with `of` or `child`."""

    always_written = ("parent", "description", "prompts", "settings", "votes", "pinned", "options")
    worded = ("description",)

    id: str
    name: str
    parent: str | None = None
    description: Text = ""
    pipeline: str
    prompts: dict[str, str] = {}
    """A template per stage."""
    settings: dict[str, Settings] = {}
    """Per stage, and under `default`."""
    votes: int = Field(1, ge=1, le=9)
    pinned: bool = False
    """Whether preparation is made once per article and reused."""
    options: Json = {}
    """What only this pipeline understands; it validates them."""

    @field_validator("name")
    @classmethod
    def _one_line(cls, name: str) -> str:
        if not name.strip() or len(name) > MAX_NAME_CHARS or not name.isprintable():
            raise ValueError(tr("give a name of 1 to {limit} characters, on one line", limit=MAX_NAME_CHARS))
        return name

    @classmethod
    def of(cls, content: Mapping[str, Any]) -> Self:
        try:
            draft = cls.model_validate({**content, "id": ""})
        except ValidationError as error:
            raise InputError(tr("This version is not valid. {problem}.", problem=describe(error))) from error
        return draft.model_copy(update={"id": digest(SALT | draft.content())})

    def content(self) -> Json:
        return self.model_dump(mode="json", exclude={"id", "created_at"}, exclude_none=True)

    def child(self, name: str, **changes: Any) -> Self:
        return self.of({**self.content(), "description": self.description, **changes, "name": name, "parent": self.id})

    def settings_for(self, stage: str) -> Settings:
        usual, own = self.settings.get("default") or Settings(), self.settings.get(stage)
        return usual.model_copy(update=own.model_dump(exclude_none=True)) if own else usual

    def votes_for(self, stage: str) -> int:
        return self.settings_for(stage).votes or self.votes


class Run(Record, frozen=True):
    """One version x cases x repeats."""

    worded = ("note",)

    id: str = Field(default_factory=new_id)
    version_id: str | None
    """None for scores imported from another tool."""
    version_name: str
    pipeline: str
    model: str
    repeats: int
    planned: int
    """How many trials the run has once it is finished."""
    purpose: str = Purpose.RUN
    note: Text = ""
    source: str | None = None
    """For a run that came from a file, a digest of its content, so that a second import adds nothing."""
    pass_mark: float | None = None


class RunCase(Record, frozen=True):
    """A case's place in a run, under the name that people know it by."""

    run_id: str
    position: int
    name: str
    case_id: str


class Failure(BaseModel, frozen=True):
    stage: str
    cause: Cause
    message: Text


class Trial(Record, frozen=True):
    """One cell of a run. A retry appends a trial with the same id, which supersedes this one."""

    worded = ("output", "failures")

    id: str
    run_id: str
    case_id: str
    case_name: str
    repeat: int
    """From 1. The trials of a case are numbered through, whichever variant they are of."""
    variant: str = ""
    """How the case or the version was altered, as in `wording=2`. Trials of one variant are each other's repeats."""
    status: Literal["complete", "incomplete"]
    score: float | None = None
    passed: bool | None = None
    unsure: bool = False
    """Whether what is in doubt could carry its score across the pass mark. `passed` is then None."""
    components: dict[str, float] = {}
    output: Json = {}
    failures: list[Failure] = []
    reused: list[str] = []
    """Ids of the pinned calls, made for other trials, that this one used."""
    seconds: float | None = None

    @property
    def verdict(self) -> Literal["pass", "fail", "unsure"] | None:
        if self.passed is None:
            return "unsure" if self.unsure else None
        return "pass" if self.passed else "fail"


def trial_id(run_id: str, position: int, repeat: int | str) -> str:
    return f"{run_id}-{position}-{repeat}"


def run_of(record_id: str) -> str:
    """The run that a trial's or a call's id belongs to."""
    return record_id.partition("-")[0]


class Call(Record, frozen=True):
    """One attempt at one stage."""

    worded = ("message",)

    id: str
    run_id: str
    trial_id: str
    stage: str
    key: str
    """A digest of the question. A resumed trial, or a pinned stage, reuses the answer stored under it."""
    pinned: bool = False
    model: str
    server: str | None = None
    """The address that was asked. None in a call that format 1 stored."""
    served_model: str | None = None
    request: str = ""
    """The exact body. Headers, and so keys, are never kept."""
    reply: str = ""
    answer: Json | None = None
    """The parsed reply; None when the attempt failed."""
    cause: Cause | None = None
    message: Text | None = None
    input_tokens: int | None = None
    output_tokens: int | None = None
    """Without the thinking tokens."""
    thinking_tokens: int | None = None
    cost: float | None = None
    """US dollars; None when unknown."""
    seconds: float = 0.0


class Label(Record, frozen=True):
    """What a person said. The latest label with the same subject, kind and rater is the one that counts."""

    subject: str
    """A case's id for what is true of the inputs; a trial's id for what is said of an output."""
    kind: str
    """verdict (pass or fail), score, band ("low-high"), route, capability, or the aspect that was rated 1-5.

    A file also gives a case `score:CRITERION`, `rating` (of satisfaction) and `tag:NAME`.
    """
    value: float | str | None
    """None withdraws the label."""
    rater: str
    reason: str = Field("", max_length=MAX_COMMENT_CHARS)
    comment: str = Field("", max_length=MAX_COMMENT_CHARS)
    review: str | None = None
    """The review in which it was given, if any."""


class Event(Record, frozen=True):
    """One step in the life of a review, a campaign, a run or a person's profile. State is a replay of its events."""

    worded = ("data",)

    topic: str
    subject: str
    kind: str
    data: Json = {}


@dataclass(frozen=True)
class Entry:
    """A case on its way into a run: under a name that is unique there, and with what people said about it."""

    name: str
    case: Case
    labels: tuple[Label, ...] = ()
