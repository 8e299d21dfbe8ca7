"""From a message to its tools' results, and the questions to offer next.

Only the person's own words, the subject and the names that exist choose a tool. No article, earlier turn or pasted
text is read here, so none of them can set one off.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from steadyscore.assistant import answers, proposals, subject
from steadyscore.assistant.router import keyless, routing
from steadyscore.assistant.router.reading import CASE, CRITERION, RUN, pattern, plain, slot, split_message
from steadyscore.assistant.router.routing import CAPABILITY, FOLLOW_UP, UNCLEAR, Decision, Sorting, ToolCall
from steadyscore.assistant.turns import ToolResult, Turn
from steadyscore.base.errors import InputError
from steadyscore.base.messages import LANGUAGES, speaking, tr, tr_later
from steadyscore.base.paths import DATA, shipped_yaml
from steadyscore.base.records import Case, Json, run_of
from steadyscore.base.words import all_of
from steadyscore.engine.context import Context
from steadyscore.runs import versions
from steadyscore.store import Store, conversations
from steadyscore.text.terms import language

QUESTIONS = {
    "explain_swing": tr_later("Why does it swing?"),
    "check_right": tr_later("Is it right?"),
    "next_steps": tr_later("What should we do next?"),
    "label_next": tr_later("Which cases should we label next?"),
    "rank_runs": tr_later("Which run is best?"),
    "compare_versions": tr_later("Compare it with another run"),
    "steady_run": tr_later("Fix it"),
    "start_run": tr_later("Run it again"),
    "show_ratings": tr_later("Which version do people like?"),
    "recommend_article": tr_later("Recommend an article"),
    "show_profile": tr_later("What is in my profile?"),
}
"""What a button says. Each goes to its tool without asking a model."""
FIRST = ("explain_swing", "check_right", "next_steps")
NEXT = {
    "explain_swing": ("check_right", "steady_run", "next_steps"),
    "check_right": ("label_next", "rank_runs", "next_steps"),
    "next_steps": ("label_next", "steady_run", "rank_runs"),
    "compare_versions": ("rank_runs", "explain_swing", "check_right"),
    "rank_runs": ("label_next", "explain_swing", "next_steps"),
}
EXACT = tr_later("These words always mean this.")
REACH = 6
"""How many turns back an open proposal, or the question that a follow-up repeats, is looked for."""
MOST_NAMES = 60
"""Of each kind, in a model's prompt."""
_LONGEST_ANSWER = 24


def _by_name(*tools: Callable[..., ToolResult]) -> dict[str, Callable[..., ToolResult]]:
    return {tool.__name__: tool for tool in tools}


ABOUT_ONE_RUN = _by_name(answers.explain_swing, answers.check_right, answers.label_next, answers.next_steps)
"""Each is given the run, and is asked once for each run that is named."""
ABOUT_RUNS = ABOUT_ONE_RUN | _by_name(
    answers.compare_versions, answers.rank_runs, answers.show_ratings, proposals.start_run, proposals.steady_run
)
IN_THEIR_OWN_WORDS = _by_name(
    *(proposals.accept, proposals.ask_again, answers.unclear, proposals.decline, proposals.stop),
    *(answers.remember, proposals.forget, answers.show_profile, proposals.steady_run),
)
"""No model adds to what these say."""
TOOLS = ABOUT_RUNS | IN_THEIR_OWN_WORDS | _by_name(proposals.grade_summary, answers.recommend_article)


@cache
def _requests() -> Json:
    examples = {path.stem: path.read_text(encoding="utf-8") for path in sorted(DATA.glob("router/examples/*.txt"))}
    return {**shipped_yaml("router/requests.yaml"), "examples": examples}


def with_requests(options: routing.RouterOptions) -> routing.RouterOptions:
    """A version's router, which also knows the requests that only a conversation has."""
    names = pattern(tuple(map(plain, [*versions.builtin(), *_requests()["aliases"][subject.LATEST]])))
    examples = {label: names.sub(slot(RUN), "\n".join(options.examples_of(label))) for label in options.examples}
    given: dict[str, Any] = dict(options) | {"examples": examples}
    for part in ("routes", "tools", "examples", "cues"):
        added = _requests()[part]
        given[part] = given[part] | {name: f"{given[part].get(name, '')}\n{added[name]}".strip() for name in added}
    return options.model_copy(update=given)


def _bare(words: str) -> str:
    return " ".join(words.casefold().replace(",", "").split()).rstrip("!").removesuffix(".")


@cache
def _exact() -> dict[str, str]:
    found = {_bare(words): tool for tool, listed in _requests()["exact"].items() for words in listed}
    for spoken in LANGUAGES:
        with speaking(spoken):
            found |= {_bare(tr(question)): tool for tool, question in QUESTIONS.items()}
    return found


def respond(store: Store, context: Context, options: routing.RouterOptions, case: Case, person: str) -> Turn:
    """A turn as far as its tools take it. It has no reply yet."""
    turn, router, run = Turn(message=case.inputs["message"]), with_requests(options), subject.current(store, person)
    message = split_message(turn.message)
    known = subject.names(store, run, message.request, _requests()["aliases"])
    sorting = router.sorting(turn.message, subject=run.version_name if run else "", **_listed(known))
    # An unclear answer leaves the question before it open.
    earlier = (trial for trial in conversations.latest(store, person, REACH + 1)[::-1] if trial.id != context.trial_id)
    last = next((trial for trial in earlier if trial.output["decision"]["tools"] != ["ask_again"]), None)
    before = Turn.model_validate(last.output) if last else Turn(message="")

    tool = None if message.pasted or context.rehearsing else _exact().get(_bare(message.request))
    if tool and (before.proposals or tool not in ("accept", "decline")):
        turn.decision, calls = Decision(route=CAPABILITY, tools=[tool], reason=EXACT), [ToolCall.bare(tool)]
    else:
        decision, calls = router.decide(context, sorting, router.labelled(store.labels([case.id])))
        turn.decision, calls = _after(before, decision, calls, sorting)
    if context.rehearsing or context.failures or context.interrupted:
        return Turn(message=turn.message, decision=Decision(route=routing.LOOKUP)) if context.rehearsing else turn

    model, proposed = store.run(run_of(context.trial_id)).model, last if before.proposals else None
    # The names may be in another language than the one to answer in.
    own_words = pattern(tuple(known)).sub("", message.request).strip(" ?.!") or message.request
    with speaking("ko" if language(own_words) == "Korean" else "en"):
        for call in calls:
            asking = subject.Asking(store, person, model, context.keys, message, known, proposed, call)
            turn.results += _use(asking, after_proposal=bool(turn.proposals))
        if not turn.proposals and "ask_again" not in turn.decision.tools:
            turn.offered = [tr(QUESTIONS[name]) for name in _next(turn.decision, sorting)]
    turn.said = "\n".join(map(str, turn.results))
    return turn


def _listed(known: dict[str, subject.Named]) -> dict[str, Any]:
    """The names that exist, as the router is told them."""
    listed: dict[str, Any] = {"kinds": {name: named.kind for name, named in known.items()}}
    for field, kind in (("runs", RUN), ("criteria", CRITERION), ("cases", CASE)):
        listed[field] = list(dict.fromkeys(named.name for named in known.values() if named.kind == kind))[:MOST_NAMES]
    return listed


def _after(before: Turn, found: Decision, calls: list[ToolCall], sorting: Sorting) -> tuple[Decision, list[ToolCall]]:
    """What the router's decision means after the turn before."""
    vague = found.route in (routing.SMALL_TALK, UNCLEAR)
    if before.proposals and vague and len(sorting.message) <= _LONGEST_ANSWER:
        calls = [ToolCall.bare("ask_again")]
    calls = [_followed(call, sorting, before) if call.tool == FOLLOW_UP else call for call in calls]
    tools = [call.tool for call in calls]
    if FOLLOW_UP in tools or (found.route == UNCLEAR and not calls):
        named = [name for name in keyless.read(sorting, sorting.request).names if plain(name) in sorting.kinds]
        return Decision(route=UNCLEAR, reason=found.reason), [ToolCall.bare(UNCLEAR, *named)]
    return Decision(route=CAPABILITY if calls and vague else found.route, tools=tools, reason=found.reason), calls


def _followed(call: ToolCall, sorting: Sorting, before: Turn) -> ToolCall:
    """The last question about a run again, about the same criterion or case unless this names another."""
    kinds = {sorting.kinds.get(plain(name)) for name in call.names}
    last = next((result for result in before.results[-1:] if result.tool in ABOUT_RUNS), None)
    if kinds & {CRITERION, CASE} or not last:
        return call.model_copy(update={"tool": "explain_swing"}) if kinds else call
    kept = [name for name in last.names if sorting.kinds.get(plain(name)) in (CRITERION, CASE)]
    return call.model_copy(update={"tool": last.tool, "names": [*call.names, *kept]})


def _use(asking: subject.Asking, *, after_proposal: bool) -> list[ToolResult]:
    """Call a tool. Each answer says which runs it is about, and the last of them becomes the subject."""
    tool = asking.call.tool
    try:
        runs = (asking.runs or [asking.run]) if tool in ABOUT_ONE_RUN else []
        results = [TOOLS[tool](asking, run) for run in runs] or [TOOLS[tool](asking)]
        focus = [*asking.named(CRITERION), *asking.named(CASE)] if results[0].subject else []
    except InputError as error:
        return [ToolResult(tool=tool, text=str(error))]
    for result in results:
        result.tool, result.names = tool, asking.call.names
        if result.subject:
            subject.choose(asking.store, asking.person, result.subject[-1])
            result.details.append(tr("This is about {runs}.", runs=subject.described(asking.store, result.subject)))
            if focus and tool not in ("explain_swing", UNCLEAR):
                result.details.append(tr("This answer covers the whole run, not only {names}.", names=all_of(focus)))
            if after_proposal and not result.proposal:
                result.details.append(tr("This comes from stored runs. Ask again once the new run is done."))
    return results


def _next(decision: Decision, sorting: Sorting) -> Iterable[str]:
    """The tools to offer: those that follow from the answer or, with none, those that may have been meant."""
    if decision.route != UNCLEAR:
        return NEXT.get(decision.tools[-1] if decision.tools else "", FIRST)
    likely = [name for name in list(keyless.read(sorting, sorting.request).scores)[:3] if name in QUESTIONS]
    return list(dict.fromkeys([*likely, *FIRST]))[:4]
