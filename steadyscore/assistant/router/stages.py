"""The router's stages: one picks a route, and a second picks tools with their arguments."""

from functools import cache
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, create_model

from steadyscore.assistant.router.naming import plain
from steadyscore.engine.stage import Answer, Instruction, Question, Stage


class Setting(BaseModel, frozen=True):
    """What a message in a conversation may be about."""

    subject: str = ""
    runs: list[str] = []
    criteria: list[str] = []
    cases: list[str] = []
    kinds: dict[str, str] = {}
    """The kind of every name, by its plain form."""

    def kind_of(self, name: str) -> str | None:
        return self.kinds.get(plain(name))


class Sorting(Question):
    message: str
    choices: Instruction
    """Each route or tool with its description and first few examples."""
    names: tuple[str, ...]
    # The built-in backend learns from these. They are the version's, so a trace need not repeat them in every call.
    examples: Annotated[dict[str, str], Field(exclude=True)] = {}
    cues: Annotated[dict[str, str], Field(exclude=True)] = {}
    tools: Annotated[tuple[str, ...], Field(exclude=True)] = ()
    kinds: Annotated[dict[str, str], Field(exclude=True)] = {}
    subject: Annotated[str, Field(exclude=True)] = ""
    criteria: Annotated[list[str], Field(exclude=True)] = []
    cases: Annotated[list[str], Field(exclude=True)] = []


class Picking(Sorting):
    most: int
    versions: list[str] = []
    """The names that an argument may hold."""


class Route(Answer):
    reason: str
    route: str


class ToolCall(Answer):
    tool: str
    names: list[str]
    """Runs, versions, criteria and cases, in the order that the message gives them."""
    topic: str
    """Words that tell which article is meant."""
    repeats: int = Field(ge=0)
    """0 when the message gives no number."""

    @classmethod
    def bare(cls, tool: str, *names: str) -> "ToolCall":
        return cls(tool=tool, names=list(names), topic="", repeats=0)


class ToolCalls(Answer):
    calls: list[ToolCall]


def _one_of(names: tuple[str, ...]) -> Any:
    return Literal[names]


@cache
def _route_among(names: tuple[str, ...]) -> type[Route]:
    return create_model("Route", __base__=Route, route=(_one_of(names), ...))


@cache
def _tools_among(names: tuple[str, ...], most: int) -> type[ToolCalls]:
    call: Any = create_model("ToolCall", __base__=ToolCall, tool=(_one_of(names), ...))
    return create_model("ToolCalls", __base__=ToolCalls, calls=(list[call], Field(min_length=1, max_length=most)))


ROUTE = Stage("route", Sorting, Route, lambda question: _route_among(question.names))
TOOLS = Stage("tools", Picking, ToolCalls, lambda question: _tools_among(question.names, question.most))
