"""What a message asks for: its route, its tools and their arguments.

Only the person's own words, the subject and the names that exist are read here. No article, earlier turn or pasted
text is, so none of them can set a tool off.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

from steadyscore.assistant import subject, tools
from steadyscore.assistant.router.decision import CAPABILITY, FOLLOW_UP, SMALL_TALK, UNCLEAR, Choice, Decision, Message
from steadyscore.assistant.router.keyless import read
from steadyscore.assistant.router.naming import CASE, CRITERION, RUN, pattern, plain, slot
from steadyscore.assistant.router.routing import RouterOptions, decide
from steadyscore.assistant.router.stages import Setting, ToolCall
from steadyscore.assistant.turns import ToolResult, Turn
from steadyscore.base.messages import LANGUAGES, speaking, tr
from steadyscore.base.paths import DATA
from steadyscore.base.records import Json, Trial
from steadyscore.engine.context import Context
from steadyscore.runs import versions
from steadyscore.store import Store, conversations
from steadyscore.tables.yaml_files import from_yaml

EXACT = "These words always mean this."
REACH = 6
"""How many turns back an open proposal, or the question that a follow-up repeats, is looked for."""
MOST_NAMES = 60
"""Of each kind, in a model's prompt."""
_LONGEST_ANSWER = 24


@cache
def requests() -> Json:
    folder = DATA / "router"
    examples = {path.stem: path.read_text(encoding="utf-8") for path in sorted(folder.glob("examples/*.txt"))}
    return from_yaml((folder / "requests.yaml").read_text(encoding="utf-8"), "requests.yaml") | {"examples": examples}


def _bare(words: str) -> str:
    return " ".join(words.casefold().replace(",", "").split()).rstrip("!").removesuffix(".")


@cache
def _exact() -> dict[str, str]:
    found = {_bare(words): tool for tool, listed in requests()["exact"].items() for words in listed}
    for language in LANGUAGES:
        with speaking(language):
            found |= {_bare(tr(question)): tool for tool, question in tools.QUESTIONS.items()}
    return found


def with_requests(options: RouterOptions) -> RouterOptions:
    """A version's router, which also knows the requests that only a conversation has."""
    names = pattern(tuple(map(plain, [*versions.builtin(), *requests()["aliases"][subject.LATEST]])))
    examples = {label: names.sub(slot(RUN), "\n".join(options.examples_of(label))) for label in options.examples}
    given: dict[str, Any] = dict(options) | {"examples": examples}
    for part in ("routes", "tools", "examples", "cues"):
        added = requests()[part]
        given[part] = given[part] | {name: f"{given[part].get(name, '')}\n{added[name]}".strip() for name in added}
    return options.model_copy(update=given)


@dataclass(frozen=True)
class Before:
    proposed: Trial | None
    """The last turn, if it asked for a yes. An unclear answer leaves the question open."""
    answer: ToolResult | None
    """The last answer, if it was about a run."""


def before(store: Store, person: str, trial_id: str) -> Before:
    turns = [(trial, Turn.model_validate(trial.output)) for trial in conversations.latest(store, person, REACH + 1)]
    settled = [(trial, turn) for trial, turn in turns if trial.id != trial_id and turn.decision.tools != ["ask_again"]]
    proposed = next((trial for trial, turn in settled[-1:] if turn.proposals), None)
    last = [result for _, turn in settled[-1:] for result in turn.results[-1:]]
    return Before(proposed, next((each for each in last if each.tool in tools.ABOUT_RUNS), None))


def setting(names: subject.Names) -> Setting:
    kinds = {name: named.kind for name, named in names.known.items()}
    listed = {kind: names.of_kind(kind)[:MOST_NAMES] for kind in (RUN, CRITERION, CASE)}
    own = names.subject.version_name if names.subject else ""
    return Setting(subject=own, runs=listed[RUN], criteria=listed[CRITERION], cases=listed[CASE], kinds=kinds)


def understood(
    context: Context,
    options: RouterOptions,
    text: str,
    message: Message,
    known: Setting,
    earlier: Before,
    given: Choice,
) -> tuple[Decision, list[ToolCall]]:
    """Work out a message's route and tool calls. `given` is a person's correction of this very message."""
    tool = None if message.pasted or context.rehearsing else _exact().get(_bare(message.request))
    if tool and (earlier.proposed or tool not in ("accept", "decline")):
        return Decision(route=CAPABILITY, tools=[tool], reason=EXACT), [ToolCall.bare(tool)]
    decision, calls = decide(context, options, text, known, given)
    if earlier.proposed and decision.route in (SMALL_TALK, UNCLEAR) and len(text) <= _LONGEST_ANSWER:
        calls = [ToolCall.bare("ask_again")]
    calls = [_followed(call, known, earlier) if call.tool == FOLLOW_UP else call for call in calls]
    if any(call.tool == FOLLOW_UP for call in calls) or (decision.route == UNCLEAR and not calls):
        named = [
            name for name in read(options.sorting(message.request, options.routes, known)).names if known.kind_of(name)
        ]
        return decision.model_copy(update={"route": UNCLEAR, "tools": []}), [ToolCall.bare(UNCLEAR, *named)]
    route = CAPABILITY if calls and decision.route in (SMALL_TALK, UNCLEAR) else decision.route
    return decision.model_copy(update={"route": route, "tools": [call.tool for call in calls]}), calls


def _followed(call: ToolCall, known: Setting, earlier: Before) -> ToolCall:
    """The last question again, about the same criterion or case unless it names another."""
    kinds, last = {known.kind_of(name) for name in call.names}, earlier.answer
    if kinds & {CRITERION, CASE} or (kinds and not last):
        return call.model_copy(update={"tool": "explain_swing"})
    kept = [name for name in last.names if known.kind_of(name) in (CRITERION, CASE)] if last else []
    return call.model_copy(update={"tool": last.tool if last else FOLLOW_UP, "names": [*call.names, *kept]})


def offered(options: RouterOptions, message: Message, known: Setting, decision: Decision) -> list[str]:
    """The questions to offer next: what follows from the answer or, with none, what may have been meant."""
    names = tools.NEXT.get(decision.tools[-1] if decision.tools else "", tools.FIRST)
    if decision.route == UNCLEAR:
        likely = list(read(options.sorting(message.request, options.routes, known)).scores)
        names = tuple(dict.fromkeys([*(name for name in likely[:3] if name in tools.QUESTIONS), *tools.FIRST]))[:4]
    return [tr(tools.QUESTIONS[name]) for name in names]
