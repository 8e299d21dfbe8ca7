"""Asking for a route, and then for tools. The benchmark and the assistant both come through here."""

import re
import threading
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from steadyscore.assistant.router.decision import MOST_TOOLS, Choice, Decision, split_message
from steadyscore.assistant.router.naming import plain
from steadyscore.assistant.router.stages import ROUTE, TOOLS, Picking, Setting, Sorting, ToolCall
from steadyscore.base.records import Case, Label, run_of
from steadyscore.engine.context import Context
from steadyscore.engine.runner import Outcome
from steadyscore.reports.people import Opinion, opinions
from steadyscore.store import Store

MOST_EXAMPLES = 3000
_reading = threading.Lock()
Name = Annotated[str, Field(pattern=r"^\w[\w ./-]{0,59}$")]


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
        return [
            " ".join(line.split()) for line in (given.splitlines() if isinstance(given, str) else given) if line.strip()
        ]

    def most_tools(self, route: str | None) -> int:
        return MOST_TOOLS.get(route or "", 0) if self.tools and route in self.routes else 0

    def sorting(self, message: str, among: dict[str, str], setting: Setting) -> Sorting:
        tools = self.tools if any(map(self.most_tools, self.routes)) else {}
        lines = (
            f"- {name}: {description}"
            + "".join(f"\n  > {line}" for line in self.examples_of(name)[: self.shown_examples])
            for name, description in among.items()
        )
        known = {
            name: "\n".join(self.examples_of(name)) or f"{name} {about}"
            for name, about in (self.routes | tools).items()
        }
        return Sorting(
            message=message,
            choices="\n".join(lines),
            names=tuple(among),
            examples=known,
            cues=self.cues,
            tools=tuple(tools),
            **setting.model_dump(exclude={"runs"}),
        )

    def picking(self, message: str, most: int, setting: Setting) -> Picking:
        """The question that picks tools. Pasted text is kept out of it, and so cannot pick one."""
        sorting = self.sorting(split_message(message).request, self.tools, setting)
        return Picking(**dict(sorting), most=most, versions=setting.runs)


def decide(
    context: Context, options: RouterOptions, message: str, setting: Setting, given: Choice | None = None
) -> tuple[Decision, list[ToolCall]]:
    """Choose a message's route and tools. `given` is a person's correction, which replaces the model's choice."""
    if given and given.route in options.routes:
        route, reason = given.route, "A person corrected this message's route."
    elif answer := context.ask(ROUTE, options.sorting(message, options.routes, setting)):
        route, reason = answer.route, answer.reason
    else:
        return Decision(), []
    if context.rehearsing:
        route = max(options.routes, key=options.most_tools)
    most = options.most_tools(route)
    picked = context.ask(TOOLS, options.picking(message, most, setting)) if most else None
    calls = picked.calls if picked else []
    if given and given.tools and calls:
        calls = [calls[0].model_copy(update={"tool": tool}) for tool in given.tools[:most]]
    return Decision(route=route, tools=[call.tool for call in calls], reason=reason), calls


def labelled(labels: Sequence[Label], options: RouterOptions) -> Choice:
    """The latest labels, under the version's own spelling where "Small talk" is its `small_talk`."""
    said = {label.kind: str(label.value) for label in labels}
    spellings = {plain(name): name for name in options.routes | options.tools}
    route = spellings.get(plain(said["route"]), said["route"]) if "route" in said else None
    tools = [spellings.get(plain(tool), tool.strip()) for tool in re.split("[+,;|]", said.get("capability", ""))]
    return Choice(route=route, tools=list(filter(None, tools)) if options.most_tools(route) else [])


@lru_cache(maxsize=1)
def _labels(store: Store, run_id: str) -> defaultdict[str, Opinion]:
    """The labels of a run's cases, read once: a query for each trial would take longer than the routing."""
    return opinions(store, [place.case_id for place in store.run_cases(run_id)])


def benchmark(store: Store, context: Context, case: Case) -> Outcome:
    """Route one message. If it is labelled, it scores 100 for the right route and 0 for a wrong one."""
    options = RouterOptions.model_validate(context.version.options)
    decision, _ = decide(context, options, case.inputs["message"], Setting())
    with _reading:
        labels = _labels(store, run_of(context.trial_id))[case.id].labels
    decision = decision.model_copy(update={"expected": labelled(labels, options)})
    passed = decision.right_route if decision.route and decision.expected.route else None
    complete = not context.failures
    score = None
    if complete and passed is not None:
        score = 100.0 if passed else 0.0
    return Outcome(output=decision.model_dump(), complete=complete, score=score, passed=passed)
