"""The assistant's tools by name, the questions that ask for them, and what each suggests next."""

from collections.abc import Callable, Sequence

from steadyscore.assistant import answers, memory, practice, proposals, subject
from steadyscore.assistant.asking import Asking
from steadyscore.assistant.turns import ToolResult
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.words import all_of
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
NEXT: dict[str, Sequence[str]] = {
    "explain_swing": ("check_right", "steady_run", "next_steps"),
    "check_right": ("label_next", "rank_runs", "next_steps"),
    "next_steps": ("label_next", "steady_run", "rank_runs"),
    "compare_versions": ("rank_runs", "explain_swing", "check_right"),
    "rank_runs": ("label_next", "explain_swing", "next_steps"),
}
FIRST = ("explain_swing", "check_right", "next_steps")


def recommend_article(asking: Asking) -> ToolResult:
    return practice.recommend(practice.history(asking.store, asking.person), language(asking.message.request))


def remember(asking: Asking) -> ToolResult:
    memory.add_note(asking.store, asking.person, asking.message.request)
    text = tr("I added it to your profile. A generative model reads that with every message.")
    return ToolResult(text=text, details=[asking.message.request])


def show_profile(asking: Asking) -> ToolResult:
    own = memory.profile(asking.store, asking.person)
    kept = [*filter(None, [own.about]), *own.notes]
    return ToolResult(
        text=tr("This is what your profile says.") if kept else tr("Your profile is empty."), details=kept
    )


def unclear(asking: Asking) -> ToolResult:
    """Say that the message was not understood.

    The questions that are offered are about the run that the message names, or else the subject.
    """
    run = asking.runs_if_any[0] if len(asking.runs_if_any) == 1 else asking.names.subject
    return ToolResult(text=tr("I am not sure what you mean. Is it one of these?"), subject=[run.id] if run else [])


def ask_again(asking: Asking) -> ToolResult:
    return ToolResult(text=tr("To go ahead, answer exactly “yes”. Otherwise, answer “no”."))


def _by_name(*tools: Callable[..., ToolResult]) -> dict[str, Callable[..., ToolResult]]:
    return {tool.__name__: tool for tool in tools}


ABOUT_ONE_RUN = _by_name(answers.explain_swing, answers.check_right, answers.label_next, answers.next_steps)
"""Each is given the run, and is asked once for each run that is named."""
ABOUT_RUNS = ABOUT_ONE_RUN | _by_name(
    answers.compare_versions, answers.rank_runs, answers.show_ratings, proposals.start_run, proposals.steady_run
)
IN_THEIR_OWN_WORDS = _by_name(
    *(proposals.accept, ask_again, unclear, proposals.decline, proposals.stop),
    *(remember, proposals.forget, show_profile, proposals.steady_run),
)
"""No model adds to what these say."""
TOOLS = ABOUT_RUNS | IN_THEIR_OWN_WORDS | _by_name(proposals.grade_summary, recommend_article)


def use(askings: Sequence[Asking]) -> list[ToolResult]:
    """Call the tools in order, each about the subject that the last one left. A tool's error becomes its answer."""
    results: list[ToolResult] = []
    for asking in askings:
        asking.names.subject = subject.current(asking.store, asking.person)
        try:
            answered = [_finished(asking, result, results) for result in _answers(asking)]
        except InputError as error:
            answered = [ToolResult(tool=asking.call.tool, text=str(error))]
        results += answered
    return results


def _answers(asking: Asking) -> list[ToolResult]:
    if about_one := ABOUT_ONE_RUN.get(asking.call.tool):
        return [about_one(asking, run) for run in asking.runs or [asking.run]]
    return [TOOLS[asking.call.tool](asking)]


def _finished(asking: Asking, result: ToolResult, earlier: Sequence[ToolResult]) -> ToolResult:
    """Add to an answer which runs it is about, and make the last of them the subject."""
    tool, details = asking.call.tool, list(result.details)
    if result.subject:
        subject.choose(asking.store, asking.person, result.subject[-1])
        details.append(tr("This is about {runs}.", runs=subject.described(asking.store, result.subject)))
        if asking.focus and tool not in ("explain_swing", "unclear"):
            details.append(tr("This answer covers the whole run, not only {names}.", names=all_of(asking.focus)))
        if any(other.proposal for other in earlier) and not result.proposal:
            details.append(tr("This comes from stored runs. Ask again once the new run is done."))
    return result.model_copy(update={"tool": tool, "details": details, "names": asking.call.names})
