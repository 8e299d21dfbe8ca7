"""One turn: route the message, use its tools, gather the four parts of a reply, and write it."""

import re
from functools import partial
from typing import Self

from pydantic import Field, model_validator

from steadyscore.assistant import memory, practice, references, subject, tools, understanding
from steadyscore.assistant.asking import Asking
from steadyscore.assistant.router.decision import (
    CASCADE,
    LOOKUP,
    RECALL,
    SMALL_TALK,
    TASK,
    Decision,
    split_message,
)
from steadyscore.assistant.router.naming import pattern
from steadyscore.assistant.router.routing import RouterOptions, labelled
from steadyscore.assistant.router.stages import Setting
from steadyscore.assistant.stages import REPLY, Briefing
from steadyscore.assistant.turns import Turn
from steadyscore.base.messages import speaking
from steadyscore.base.records import Case, run_of
from steadyscore.base.words import figure
from steadyscore.engine.context import Context
from steadyscore.engine.runner import Outcome
from steadyscore.models.facts import is_builtin
from steadyscore.store import Store
from steadyscore.text.terms import UNNAMED_LANGUAGE, language, numbers

RECENT_ACTIVITY = 3
GLOSSARY = {"흔들림": "swing", "분산": "variance", "비중": "share", "시행": "trial", "관련성": "relevance"}
"""The Korean interface's own words. A version adds to them."""
_CITATION = re.compile(r"\[(\d{1,3})\]")
_LIST_NUMBER = re.compile(r"(?m)^\s*\d+[.)] ")


class AssistantOptions(RouterOptions):
    persona: str
    window: int = Field(6, ge=0, le=100)
    """How many of the latest turns every reply is given."""
    glossary: dict[str, str] = {}

    @model_validator(mode="after")
    def _has_its_tools(self) -> Self:
        if unknown := self.tools.keys() - (known := tools.TOOLS.keys() - {"accept", "ask_again", "unclear"}):
            raise ValueError(f"there is no tool '{min(unknown)}'; the tools are {', '.join(sorted(known))}")
        return self


def converse(store: Store, context: Context, case: Case) -> Outcome:
    options = AssistantOptions.model_validate(context.version.options)
    text, person = case.inputs["message"], case.inputs.get("person", memory.HOST)
    message, router = split_message(text), understanding.with_requests(options)
    names = subject.names(store, person, message.request, understanding.requests()["aliases"])
    known, before = understanding.setting(names), understanding.before(store, person, context.trial_id)
    corrected = labelled(store.labels([case.id]), options)
    decision, calls = understanding.understood(context, router, text, message, known, before, corrected)
    if context.rehearsing:
        decision, calls = Decision(route=LOOKUP), []
    if context.failures or context.interrupted:
        return Outcome(output=Turn(message=text, decision=decision).model_dump(mode="json"), complete=False)
    with speaking("ko" if language(_own_words(message.request, known)) == "Korean" else "en"):
        model = store.run(run_of(context.trial_id)).model if calls else ""
        asking = partial(Asking, store, person, model, context.keys, message, names=names, proposed=before.proposed)
        results = tools.use([asking(call=call) for call in calls])
        waits = any(result.proposal or result.tool == "ask_again" for result in results)
        offered = [] if waits else understanding.offered(router, message, known, decision)
    if calls and all(call.tool in tools.IN_THEIR_OWN_WORDS for call in calls):
        turn = Turn(
            message=text, decision=decision, results=results, said="\n".join(map(str, results)), offered=offered
        )
        return Outcome(output=turn.model_dump(mode="json"), complete=True)

    route, own = decision.route, memory.profile(store, person)
    earlier = [past for past in memory.turns(store, person) if past.trial_id != context.trial_id]
    cut = max(len(earlier) - options.window, 0)
    needs_references = (
        route == LOOKUP or (route == CASCADE and len(calls) < 2) or (route == TASK and not message.pasted)
    )
    turn = Turn(
        message=text,
        decision=decision,
        results=results,
        offered=offered,
        persona=own.persona or options.persona,
        profile=_profile(store, person, own),
        references=references.look_up(store, message.request, GLOSSARY | options.glossary) if needs_references else [],
        web=own.web and route == LOOKUP and context.backend(REPLY).model.startswith("gemini:"),
        recent=earlier[cut:],
        recalled=memory.recall(earlier, message.request)
        if route == RECALL
        else memory.related(earlier[:cut], references.subject(message.request)),
    )
    turn = _replied(context, turn)
    return Outcome(output=turn.model_dump(mode="json"), complete=not context.failures)


def _own_words(request: str, known: Setting) -> str:
    """The request without its names, which may be in another language than the one to answer in."""
    return pattern(tuple(known.kinds)).sub("", request).strip(" ?.!") or request


def _profile(store: Store, person: str, own: memory.Profile) -> str:
    graded = practice.history(store, person)[:RECENT_ACTIVITY]
    lines = [f"Name: {person}", own.about, *(f"They asked you to remember: {note}" for note in own.notes)]
    lines += [f"Their summary of “{summary.title}” scored {figure(summary.score)}." for summary in graded]
    if run := subject.current(store, person):
        lines.append(f"The conversation is about a run of {run.version_name}.")
    return "\n".join(filter(None, lines))


def _briefing(turn: Turn) -> Briefing:
    spoken = language(split_message(turn.message).request or turn.message)
    return Briefing(
        persona=turn.persona,
        profile=turn.profile,
        references=list(map(str, turn.references)),
        recent_turns=list(map(str, turn.recent)),
        recalled_turns=list(map(str, turn.recalled)),
        results=list(map(str, turn.results)),
        message=turn.message,
        route=turn.decision.route or SMALL_TALK,
        language="the language of the message" if spoken == UNNAMED_LANGUAGE else spoken,
        web=turn.web,
    )


def _replied(context: Context, turn: Turn) -> Turn:
    briefing, keyless = _briefing(turn), is_builtin(context.backend(REPLY).model)
    answer = None if keyless and turn.results else context.ask(REPLY, briefing)
    reply, withheld = answer.reply if answer else "", ""
    if _invents(reply, briefing):
        reply, withheld = "", reply
    quoted = turn.references[:1] if turn.decision.route == LOOKUP and keyless else []
    said = "\n".join(filter(None, [reply, *map(str, [*turn.results, *quoted])]))
    return turn.model_copy(update={"reply": reply, "withheld": withheld, "said": said})


def _invents(reply: str, briefing: Briefing) -> bool:
    """Whether it cites or counts something that it was not given. Free writing and the web have their own numbers."""
    if briefing.route == TASK or briefing.web:
        return False
    if any(not 1 <= int(n) <= len(briefing.references) for n in _CITATION.findall(reply)):
        return True
    # Beside a tool's result, a figure from an earlier turn or from the question would pass for a current one.
    others = [briefing.message, briefing.profile, briefing.persona, *briefing.recent_turns, *briefing.recalled_turns]
    given = "\n".join([*briefing.references, *(briefing.results or others)])
    claimed = re.findall(r"\d+(?:[.,]\d+)*", _LIST_NUMBER.sub("", _CITATION.sub("", reply)))
    known = {*numbers(given), *re.findall(r"\d+(?:[.,]\d+)*", given)}
    return any(number not in known and not known.issuperset(numbers(number) or [number]) for number in claimed)
