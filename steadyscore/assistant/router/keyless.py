"""Routing with no key: nearest examples pick the route, and each clause of a request picks a tool."""

import re
from collections.abc import Sequence
from typing import Any

from steadyscore.assistant.router.decision import (
    CAPABILITY,
    CASCADE,
    LOOKUP,
    MOST_TOOLS,
    RECALL,
    SMALL_TALK,
    TASK,
    asks_for_a_definition,
    split_message,
)
from steadyscore.assistant.router.nearest import Nearest, learned
from steadyscore.assistant.router.stages import ROUTE, TOOLS, Picking, Route, Sorting, ToolCall, ToolCalls
from steadyscore.engine.stage import Keyless, Stage
from steadyscore.text.terms import numbers

SURE = 0.4
"""A clause that scores this much is a request of its own."""
ASKS_NOTHING = 0.25
"""What small talk gains when a message holds no cue at all: its subjects are too many to have examples."""
LONGEST_MESSAGE = 2000

_JOINS = re.compile(
    r"[,;.?!+&→]+(?:\s+|$)|\b(?:and|then|plus|also|as well as|along with|after(?:wards| that)?|before|followed by)\b"
    r"|\b(?:그리고|그다음|및|또)\b|(?<=[가-힣]고)(?<![라다냐]고)\s|(?<=[해어아려겨서]서)\s|(?<=[가-힣][랑와과])\s"
    r"|(?<=\s다음)\s|(?<=\s[뒤후])\s|(?<=[뒤후음]에)\s|(?<=[되나하리]면)\s",
    re.IGNORECASE,
)
_RUN_ID = re.compile(r"(?<![\w-])(?=[a-f]*\d)[0-9a-f]{8,14}(?![0-9a-z])")
_REPEATS = re.compile(
    r"(\d+|[a-z]+)\s*(?:times|repeats?|repetitions)\b|repeats?\W+(\d+)|(\d+|[가-힣]{1,2})\s*(?:번|회)", re.IGNORECASE
)


def pick_route(question: Sorting, model: str) -> Route:
    nearest = _learned(question)
    text = split_message(question.message).request if question.tools else question.message[:LONGEST_MESSAGE]
    if question.tools and LOOKUP in question.names and asks_for_a_definition(text):
        return Route(reason="It asks what a term means.", route=LOOKUP)
    scores = nearest.scores(text)
    if SMALL_TALK in scores and question.cues and not nearest.cues_in(text):
        scores[SMALL_TALK] += ASKS_NOTHING
    best = max(scores, key=scores.__getitem__)
    route = CAPABILITY if best in question.tools else best
    if question.tools and CASCADE in question.names and route != RECALL:
        asked = _requests(question, text, [*question.tools, TASK, LOOKUP])
        if len(asked) > 1 and not asked.keys().isdisjoint(question.tools):
            return Route(reason=f"Its clauses ask for {' and '.join(asked)}.", route=CASCADE)
    example = nearest.closest(text, best)
    reason = f"The nearest example is “{example}”." if example else "No example is like it."
    return Route(reason=reason, route=route if route in question.names else CASCADE)


def pick_tools(question: Picking, model: str) -> ToolCalls:
    nearest, text = _learned(question), question.message
    asked = _requests(question, text, question.names) if question.most > MOST_TOOLS[CAPABILITY] else {}
    tools = list(asked)[: question.most] or [max(question.names, key=nearest.scores(text).__getitem__)]
    names, counts = _named(text, question.versions), numbers(" ".join(it[0] for it in _REPEATS.finditer(text)))
    repeats = int(counts[0]) if counts and counts[0].isdecimal() else 0
    return ToolCalls(
        calls=[
            ToolCall(
                tool=tool, names=_named(asked.get(tool, text), question.versions) or names, topic=text, repeats=repeats
            )
            for tool in tools
        ]
    )


def _learned(question: Sorting) -> Nearest:
    """A cascade is told by its clauses, since as a whole it is like every tool's examples at once."""
    by_tools = MOST_TOOLS if question.tools else ()
    return learned({name: lines for name, lines in question.examples.items() if name not in by_tools}, question.cues)


def _requests(question: Sorting, text: str, wanted: Sequence[str]) -> dict[str, str]:
    """What the clauses ask for, in order, each with its words. A clause that asks nothing goes with its neighbour."""
    found: dict[str, str] = {}
    nearest, last, waiting = _learned(question), None, ""
    for clause in filter(str.strip, _JOINS.split(text)):
        scores = nearest.scores(clause)
        best = max(scores, key=scores.__getitem__)
        # Where a label has cues of its own name, a clause must hold one: half a sentence is easily mistaken.
        cued = best not in question.cues or best in nearest.cues_in(clause)
        if best in wanted and scores[best] >= SURE and cued:
            last, clause, waiting = best, f"{waiting} {clause}", ""
        # English names a thing after its verb, and Korean before it.
        if last and (clause.isascii() or last == best):
            found[last] = f"{found.get(last, '')} {clause}"
        else:
            waiting += f" {clause}"
    return found


def _named(text: str, versions: Sequence[str]) -> list[str]:
    longest_first = "|".join(map(re.escape, sorted(versions, key=len, reverse=True))) or "(?!)"
    pattern = rf"(?<![a-z0-9-])(?:{longest_first})(?![a-z0-9-])|{_RUN_ID.pattern}"
    return list(dict.fromkeys(re.findall(pattern, text, re.IGNORECASE)))


ANSWERS: dict[Stage[Any, Any], Keyless] = {ROUTE: pick_route, TOOLS: pick_tools}
