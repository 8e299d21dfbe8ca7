"""A person's graded summaries, and what to practise on next."""

from dataclasses import dataclass

from steadyscore.assistant.memory import HOST
from steadyscore.assistant.references import heading
from steadyscore.assistant.turns import Link, ToolResult
from steadyscore.base.messages import in_english, tr
from steadyscore.base.records import Trial
from steadyscore.base.words import figure, title
from steadyscore.judges.samples import samples
from steadyscore.store import Store, conversations
from steadyscore.text.terms import language

LATEST = 50


@dataclass(frozen=True)
class Graded:
    trial_id: str
    article: str
    score: float
    passed: bool

    @property
    def title(self) -> str:
        return heading(self.article)


def note(person: str) -> str:
    return in_english("Asked for by {person}.", person=person)


def history(store: Store, person: str) -> list[Graded]:
    """The person's graded summaries, newest first.

    A grading from the Evaluate page or `steadyscore grade` names nobody, and counts as the host's.
    """
    trials = conversations.gradings(store, person, LATEST, unsigned=person == HOST)
    cases = store.cases([trial.case_id for trial in trials]) if trials else {}
    return [
        Graded(trial.id, cases[trial.case_id].inputs["article"], trial.score or 0, bool(trial.passed))
        for trial in trials
    ]


def recommend(graded: list[Graded], spoken: str) -> ToolResult:
    """Pick the article to practise on next.

    That is one whose last try failed, or else a new sample (in the person's language if possible), or else the one with
    the lowest score.
    """
    last_tries = sorted({tried.article: tried for tried in reversed(graded)}.values(), key=lambda tried: tried.score)
    new = [sample for sample in samples() if sample.article.strip() not in {tried.article for tried in graded}]
    if last_tries and not (new and all(tried.passed for tried in last_tries)):
        worst = last_tries[0]
        text = tr(
            "Try “{title}” again: your last summary of it scored {score}, your lowest.",
            title=worst.title,
            score=figure(worst.score),
        )
        return ToolResult(
            text=text, links=[Link(label=tr("Open it in Evaluate"), page="evaluate", query={"trial": worst.trial_id})]
        )
    sample = min(new, key=lambda sample: (language(sample.article) != spoken, len(sample.article)))
    why = tr("You passed every article that you tried") if graded else tr("You have no graded summary yet")
    return ToolResult(
        text=tr("Try “{title}”. {why}, and this is the shortest new one.", title=sample.title, why=why),
        links=[Link(label=tr("Pick it in Evaluate, under Try a sample"), page="evaluate")],
    )


def graded(store: Store, trial: Trial) -> ToolResult:
    article = tr("The article is “{heading}”.", heading=heading(store.case(trial.case_id).inputs["article"]))
    links = [Link(label=tr("Open it in Evaluate"), page="evaluate", query={"trial": trial.id})]
    if trial.score is None:
        return ToolResult(
            text=tr("The grading is incomplete."),
            details=[failure.message for failure in trial.failures[:1]],
            links=links,
        )
    points = ", ".join(f"{title(name).lower()} {figure(given)}" for name, given in trial.components.items())
    text = tr("The summary scores {score} of 100.", score=figure(trial.score))
    return ToolResult(text=text, details=[tr("Points: {points}.", points=points), article], links=links)
