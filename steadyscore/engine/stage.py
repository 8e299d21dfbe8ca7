"""The contract between pipelines, which ask, and backends, which answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from pydantic import BaseModel, ConfigDict, create_model
from pydantic.alias_generators import to_camel

from steadyscore.base.records import Json, Settings, Version
from steadyscore.engine.attempts import Attempts

CAMEL_CASE = ConfigDict(
    frozen=True, alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True, defer_build=True
)
TRUSTED = "trusted"
Instruction = Annotated[str, TRUSTED]
"""Text that belongs to the prompt. Every other text in a question is delimited as data."""


Role = Literal["system", "user", "assistant"]


class ChatMessage(NamedTuple):
    role: Role
    text: str


class Question(BaseModel):
    """A stage's input. Its fields are the placeholders that the stage's prompt may use."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    verbatim: ClassVar[bool] = False
    """Whether its prompt is sent exactly as written, with nothing but its inputs filled in."""
    input_names: ClassVar[tuple[str, ...]] = ()
    """The inputs of a case that its prompt may use by name."""

    @classmethod
    @cache
    def reading(cls, input_names: tuple[str, ...]) -> type[Self]:
        """This kind of question, for a prompt with these inputs."""
        question = create_model(cls.__name__, __base__=cls)
        question.input_names = input_names
        return question

    @classmethod
    def placeholders(cls) -> list[str]:
        if cls.verbatim:
            return list(cls.input_names)
        return list(dict.fromkeys([*cls.model_fields, *filter(str.isidentifier, cls.input_names)]))

    def filling(self) -> dict[str, object]:
        """Each placeholder's value. A dict stands for several texts, each under its own name."""
        return dict(self)

    def searches_web(self) -> bool:
        """Whether a backend that can search the web should do so for this question."""
        return False


class Answer(BaseModel):
    """A stage's output. Models write the fields in this order, under camelCase names."""

    model_config = CAMEL_CASE | ConfigDict(str_strip_whitespace=True)


Q = TypeVar("Q", bound=Question)
A = TypeVar("A", bound=Answer)

Keyless = Callable[[Any, str], Answer]
"""Answers a question without a key, as the built-in model of that name."""


@dataclass(frozen=True)
class WebPage:
    """A page that the provider says its search found."""

    url: str
    site: str


@dataclass(frozen=True)
class Choice:
    """A question with fixed options, each with what it means."""

    ask: str
    options: dict[str, str]


class Chances(Answer):
    chances: dict[str, dict[str, float]]
    """For each choice, the probability of each of its options."""


@dataclass(frozen=True)
class Stage(Generic[Q, A]):
    name: str
    question: type[Q]
    answer: type[A]
    narrow: Callable[[Q], type[A]] | None = None
    """A stricter answer type for one question (say, one item per key point), which models are held to."""
    read: Callable[[str], A] | None = None
    """For a reply whose shape we do not prescribe. No schema is then sent, unless it is given here."""
    schema: Json | None = field(default=None, compare=False)
    ground: Callable[[A, Sequence[WebPage]], A] | None = field(default=None, compare=False)
    """Holds an answer to the pages that its search found, before it is stored."""
    choices: Callable[[Q], dict[str, Choice]] | None = field(default=None, compare=False)
    """If given, nothing is written: the answer is the model's `Chances` for these."""
    offered: Callable[[Q], Sequence[str]] | None = field(default=None, compare=False)
    """The sentences that its schema offers to choose from, for a server that takes them only by number."""

    def answer_type(self, question: Q) -> type[A]:
        return self.narrow(question) if self.narrow else self.answer


@dataclass(frozen=True)
class Exchange:
    """An earlier turn of the same conversation."""

    stage: Stage[Any, Any]
    question: Question
    answer: Answer


@dataclass(frozen=True)
class Ask(Generic[Q, A]):
    stage: Stage[Q, A]
    question: Q
    version: Version
    earlier: tuple[Exchange, ...] = ()

    @property
    def settings(self) -> Settings:
        return self.version.settings_for(self.stage.name)


class Backend(Protocol):
    """One whose answers can change under the same `model` also has `revised_model`, which call keys then hold."""

    @property
    def model(self) -> str:
        """As `--model` spells it."""

    @property
    def server(self) -> str:
        """The address that answers, since two servers may give one name to different models. Empty if there is none."""

    def answer(self, ask: Ask[Q, A], attempts: Attempts) -> A:
        """Answer a stage, recording each try through `attempts`. Raises StageError once the retries are spent."""
