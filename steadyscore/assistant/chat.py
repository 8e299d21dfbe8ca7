"""One turn: use the message's tools, gather the four parts of a reply, and write it.

The page and the command both come through here.
"""

import re
from collections.abc import Sequence
from typing import Self

from pydantic import Field, model_validator

from steadyscore.assistant import memory, references, subject, tools
from steadyscore.assistant.router import keyless, routing
from steadyscore.assistant.router.reading import split_message
from steadyscore.assistant.router.routing import CASCADE, LOOKUP, RECALL, SMALL_TALK, TASK
from steadyscore.assistant.turns import Turn
from steadyscore.base.errors import InputError
from steadyscore.base.messages import speaking, tr, tr_later
from steadyscore.base.records import Case, Entry, Purpose, Trial, Version
from steadyscore.base.texts import clean
from steadyscore.base.words import excerpt, figure
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Pipeline
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import Answer, Instruction, Question, Stage
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import is_builtin
from steadyscore.reviews import labelling
from steadyscore.runs import running
from steadyscore.store import Store
from steadyscore.text.terms import UNNAMED_LANGUAGE, language, numbers

LONGEST_NAME = 200
RECENT_ACTIVITY = 3
_CITATION = re.compile(r"\[(\d{1,3})\]")
_LIST_NUMBER = re.compile(r"(?m)^\s*\d+[.)] ")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_NO_PASSAGE = tr_later("Nothing in the stored articles or the docs matches. Try words that the text itself would use.")
_HELP = tr_later("I can tell you whether a judge is steady, whether it is right, and what to do next.")


class AssistantOptions(routing.RouterOptions):
    persona: str
    window: int = Field(6, ge=0, le=100)
    """How many of the latest turns every reply is given."""
    glossary: dict[str, str] = {}

    @model_validator(mode="after")
    def _has_its_tools(self) -> Self:
        if unknown := self.tools.keys() - (known := tools.TOOLS.keys() - {"accept", "ask_again", "unclear"}):
            raise ValueError(f"there is no tool '{min(unknown)}'; the tools are {', '.join(sorted(known))}")
        return self


class Briefing(Question):
    """The four parts of a reply (persona, profile, references, memory), the tools' results and the message."""

    persona: Instruction
    profile: str
    references: list[str] = []
    recent_turns: list[str] = []
    recalled_turns: list[str] = []
    results: list[str] = []
    message: str
    route: Instruction
    language: Instruction
    web: bool = False

    def searches_web(self) -> bool:
        return self.web


class Reply(Answer):
    reply: str = Field(min_length=1)


REPLY = Stage("reply", Briefing, Reply)


def name(person: str) -> str:
    if len(person) > LONGEST_NAME:
        raise InputError(tr("Keep the name under {longest_name} characters.", longest_name=LONGEST_NAME))
    return clean(person) or memory.HOST


def ask(store: Store, message: str, *, person: str, version: Version, model: str, keys: Keys) -> Trial:
    """Answer one message. The turn is stored as a run of one trial."""
    if version.pipeline != "assistant":
        raise InputError(tr("{name} is not an assistant, so it cannot hold a conversation.", name=version.name))
    case = Case.of(message=message, person=person)
    entry = Entry(excerpt(case.inputs.get("message", "")), case)
    run = running.create(store, version, [entry], model=model, keys=keys, purpose=Purpose.CHAT, note=person)
    return running.only_trial(store, run, running.execute(store, [run], keys))


def correct(store: Store, trial: Trial, route: str | None, used: Sequence[str] = ()) -> None:
    """Label the message, which puts it in the router's suite. None withdraws the label."""
    said = {"route": route, "capability": "+".join(used) if route and used else None}
    labelling.record(store, trial.case_id, said, rater=store.run(trial.run_id).note or memory.HOST)


def accepted(store: Store, trial: Trial) -> Trial | None:
    """The turn that this one said yes to, whose work is then to be started."""
    results = Turn.model_validate(trial.output).results
    return next((store.trial(result.accepts) for result in results if result.accepts), None)


def converse(store: Store, context: Context, case: Case) -> Outcome:
    options, person = AssistantOptions.model_validate(context.version.options), case.inputs.get("person", memory.HOST)
    turn = tools.respond(store, context, options, case, person)
    if context.failures or context.interrupted:
        return Outcome(output=turn.model_dump(), complete=False)
    if not turn.results or any(result.tool not in tools.IN_THEIR_OWN_WORDS for result in turn.results):
        _gather(turn, store, context, options, person)
        _reply(turn, context)
    return Outcome(output=turn.model_dump(), complete=not context.failures)


def _gather(turn: Turn, store: Store, context: Context, options: AssistantOptions, person: str) -> None:
    """Add the four parts of a reply to the turn."""
    route, message, own = turn.decision.route, split_message(turn.message), memory.profile(store, person)
    about = [f"Name: {person}", own.about, *(f"They asked you to remember: {note}" for note in own.notes)]
    for article, trial in memory.practised(store, person)[:RECENT_ACTIVITY]:
        about.append(f"Their summary of “{references.heading(article)}” scored {figure(trial.score)}.")
    if run := subject.current(store, person):
        about.append(f"The conversation is about a run of {run.version_name}.")
    turn.persona, turn.profile = own.persona or options.persona, "\n".join(filter(None, about))
    if route == LOOKUP or (route == CASCADE and len(turn.decision.tools) < 2) or (route == TASK and not message.pasted):
        turn.references = references.look_up(store, message.request, options.glossary)
    turn.web = own.web and route == LOOKUP and context.backend(REPLY).model.startswith("gemini:")
    earlier = [past for past in memory.turns(store, person) if past.trial_id != context.trial_id]
    cut = max(len(earlier) - options.window, 0)
    turn.recent = earlier[cut:]
    if route == RECALL:
        turn.recalled = references.recall(earlier, message.request)
    else:
        turn.recalled = references.related(earlier[:cut], references.topic(message.request))


def _reply(turn: Turn, context: Context) -> None:
    spoken = language(split_message(turn.message).request or turn.message)
    briefing = Briefing(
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
    builtin = is_builtin(context.backend(REPLY).model)
    if not (builtin and turn.results) and (answer := context.ask(REPLY, briefing)):
        turn.reply, turn.withheld = ("", answer.reply) if _invents(answer.reply, briefing) else (answer.reply, "")
    quoted = turn.references[:1] if turn.decision.route == LOOKUP and builtin else []
    turn.said = "\n".join(filter(None, [turn.reply, turn.said, *map(str, quoted)]))


def _invents(reply: str, briefing: Briefing) -> bool:
    """Whether it cites or counts something that it was not given. Free writing and the web have their own numbers."""
    if briefing.route == TASK or briefing.web:
        return False
    if any(not 1 <= int(n) <= len(briefing.references) for n in _CITATION.findall(reply)):
        return True
    # Beside a tool's result, a figure from an earlier turn or from the question would pass for a current one.
    others = [briefing.message, briefing.profile, briefing.persona, *briefing.recent_turns, *briefing.recalled_turns]
    given = "\n".join([*briefing.references, *(briefing.results or others)])
    claimed = _NUMBER.findall(_LIST_NUMBER.sub("", _CITATION.sub("", reply)))
    known = {*numbers(given), *_NUMBER.findall(given)}
    return any(number not in known and not known.issuperset(numbers(number) or [number]) for number in claimed)


def _introduce(briefing: Briefing, model: str) -> Reply:
    """Reply with no key: one line in the person's language, above what the search or the memory gave."""
    forgotten = tr_later("I remember no earlier conversation about that.")
    lines = {
        LOOKUP: tr_later("These passages are the closest match.") if briefing.references else _NO_PASSAGE,
        RECALL: tr_later("This is what was said, word for word.") if briefing.recalled_turns else forgotten,
        TASK: tr_later("Writing needs a generative model. Connect one, and ask again."),
    }
    with speaking("ko" if briefing.language == "Korean" else "en"):
        return Reply(reply=tr(lines.get(briefing.route, _HELP)))


PIPELINES = {
    "assistant": Pipeline(
        run=converse,
        stages=(routing.ROUTE, routing.TOOLS, REPLY),
        inputs=("message",),
        samples=lambda _: [Entry(message, Case.of(message=message)) for message in tools.QUESTIONS.values()],
        options=AssistantOptions,
        keyless={**keyless.ANSWERS, REPLY: _introduce}.get,
    )
}
