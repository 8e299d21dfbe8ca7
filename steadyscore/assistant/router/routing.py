"""Asking for a route, and then for tools. The benchmark and the assistant both come through here."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, create_model, model_validator

from steadyscore.assistant.router.reading import plain, split_message
from steadyscore.base.messages import Text, in_english, tr, tr_name
from steadyscore.base.records import Label
from steadyscore.engine.context import Context
from steadyscore.engine.stage import Answer, Instruction, Question, Stage

SMALL_TALK, RECALL, LOOKUP, TASK = "small_talk", "recall", "lookup", "task"
CAPABILITY, CASCADE = "capability", "cascade"
UNCLEAR = "unclear"
"""Where a version has this route, the built-in router takes it sooner than guess."""
FOLLOW_UP = "follow_up"
MOST_TOOLS = {CAPABILITY: 1, CASCADE: 4}
"""The routes that go on to pick tools. A version may have any routes; only these two names mean something to it."""
MOST_EXAMPLES = 3000
Name = Annotated[str, Field(pattern=r"^\w[\w ./-]{0,59}$")]


def shown(name: str) -> str:
    """A route's or a tool's name in the reader's language. A team's own stays as it is."""
    return tr_name(name, "route")


class Destination(BaseModel, frozen=True):
    """Where a message goes."""

    route: str | None = None
    tools: list[str] = []

    def __str__(self) -> str:
        route = shown(self.route) if self.route else tr("no route")
        return f"{route}: {' + '.join(map(shown, self.tools))}" if self.tools else route


class Decision(Destination, frozen=True):
    """A router trial's output. There is no route when the reply was unreadable or never came."""

    reason: Text = ""
    expected: Destination = Destination()
    """The message's labels when the trial was made, so that relabelling never changes a finished run."""

    @property
    def right_route(self) -> bool:
        return self.route is not None and self.route == self.expected.route

    @property
    def right(self) -> bool:
        """Whether the route and the tools are both right. Tools count only where they are labelled, in any order."""
        return self.right_route and (not self.expected.tools or set(self.tools) == set(self.expected.tools))


class Sorting(Question):
    message: str
    choices: Instruction
    """Each route or tool with its description and first few examples."""
    names: tuple[str, ...]
    # The built-in backend learns from these. They are the version's, so a trace need not repeat them in every call.
    examples: Annotated[dict[str, str], Field(exclude=True)] = {}
    cues: Annotated[dict[str, str], Field(exclude=True)] = {}
    tools: Annotated[tuple[str, ...], Field(exclude=True)] = ()
    # What a message in a conversation may be about. `kinds` has the kind of every name, by its plain form.
    kinds: Annotated[dict[str, str], Field(exclude=True)] = {}
    subject: Annotated[str, Field(exclude=True)] = ""
    runs: Annotated[list[str], Field(exclude=True)] = []
    criteria: Annotated[list[str], Field(exclude=True)] = []
    cases: Annotated[list[str], Field(exclude=True)] = []

    @property
    def request(self) -> str:
        return split_message(self.message).request


class Picking(Sorting):
    most: int
    versions: list[str] = []


class Route(Answer):
    reason: Text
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
    def bare(cls, tool: str, *names: str) -> Self:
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


class RouterOptions(BaseModel, extra="forbid", coerce_numbers_to_str=True):
    routes: dict[Name, str] = Field(min_length=2, max_length=200)
    """Descriptions by name. With no key, a message that is like no example takes the first."""
    tools: dict[Name, str] = {}
    examples: dict[str, str | list[str]] = {}
    """By route or tool: a list, or one a line."""
    shown_examples: int = Field(3, ge=0)
    """How many of each a model's prompt gets."""
    cues: dict[str, str] = {}
    """Groups of comma-separated phrases that the built-in router takes to mean the same."""

    @model_validator(mode="after")
    def _usable(self) -> Self:
        if both := self.routes.keys() & self.tools.keys():
            raise ValueError(f"'{min(both)}' names both a route and a tool")
        if sum(len(self.examples_of(name)) for name in self.examples) > MOST_EXAMPLES:
            raise ValueError(f"there are more than {MOST_EXAMPLES:,} examples")
        return self

    def examples_of(self, name: str) -> list[str]:
        given = self.examples.get(name, "")
        lines = given.splitlines() if isinstance(given, str) else given
        return [" ".join(line.split()) for line in lines if line.strip()]

    def most_tools(self, route: str | None) -> int:
        return MOST_TOOLS.get(route or "", 0) if self.tools and route in self.routes else 0

    def sorting(self, message: str, **about: Any) -> Sorting:
        """The question that picks a route. `about` is what a message in a conversation may be about."""
        tools = self.tools if any(map(self.most_tools, self.routes)) else {}
        described = (self.routes | tools).items()
        examples = {name: "\n".join(self.examples_of(name)) or f"{name} {words}" for name, words in described}
        question = {"message": message, **self._among(self.routes), **about}
        return Sorting(**question, examples=examples, cues=self.cues, tools=tuple(tools))

    def _among(self, described: dict[str, str]) -> dict[str, Any]:
        lines = []
        for name, words in described.items():
            lines += [f"- {name}: {words}", *(f"  > {line}" for line in self.examples_of(name)[: self.shown_examples])]
        return {"choices": "\n".join(lines), "names": tuple(described)}

    def decide(self, context: Context, sorting: Sorting, corrected: Destination) -> tuple[Decision, list[ToolCall]]:
        """Choose a message's route and tools. A person's correction replaces the model's choice."""
        if corrected.route in self.routes:
            route, reason = corrected.route, in_english("A person corrected this message's route.")
        elif answer := context.ask(ROUTE, sorting):
            route, reason = answer.route, answer.reason
        else:
            return Decision(), []
        if context.rehearsing:
            route = max(self.routes, key=self.most_tools)
        calls: list[ToolCall] = []
        if most := self.most_tools(route):
            # Pasted text is kept out of this question, and so cannot pick a tool.
            own = {"message": sorting.request, "versions": sorting.runs, **self._among(self.tools)}
            calls = picked.calls if (picked := context.ask(TOOLS, Picking(**dict(sorting) | own, most=most))) else []
        if corrected.tools and calls:
            calls = [calls[0].model_copy(update={"tool": tool}) for tool in corrected.tools[:most]]
        return Decision(route=route, tools=[call.tool for call in calls], reason=reason), calls

    def labelled(self, labels: Sequence[Label]) -> Destination:
        """The latest labels, under the version's own spelling where "Small talk" is its `small_talk`."""
        said = {label.kind: str(label.value) for label in labels}
        spellings = {plain(name): name for name in self.routes | self.tools}
        route = spellings.get(plain(said["route"]), said["route"]) if "route" in said else None
        tools = [spellings.get(plain(tool), tool.strip()) for tool in re.split("[+,;|]", said.get("capability", ""))]
        return Destination(route=route, tools=list(filter(None, tools)) if self.most_tools(route) else [])
