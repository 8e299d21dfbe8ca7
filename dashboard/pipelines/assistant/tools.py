"""The assistant's tools. Each calls what a page calls, and gives that page's own sentences with a link to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dashboard.backends import Keys
from dashboard.core.errors import InputError
from dashboard.core.limits import MAX_REPEATS
from dashboard.core.purposes import Purpose
from dashboard.core.records import Case, Run, Trial, Version
from dashboard.core.routing import Message
from dashboard.core.text import language
from dashboard.core.turns import Link, Proposal, Result
from dashboard.core.words import counted, excerpt, figure, title
from dashboard.engine.stages.router import ToolCall
from dashboard.pipelines import grading, plans, running, versions
from dashboard.pipelines.assistant import practice
from dashboard.pipelines.assistant.references import article_about, heading
from dashboard.pipelines.estimate import estimate
from dashboard.reports import comparison, listing, pairs, ratings
from dashboard.reports.diagnosis import diagnose
from dashboard.reports.finding import Finding
from dashboard.reports.run import report
from dashboard.store import Store

RECENT_RUNS = 200
MOST_FINDINGS = 4
REPEATS = 5


@dataclass(frozen=True)
class Asking:
    store: Store
    person: str
    model: str
    message: Message


def version_names(store: Store) -> list[str]:
    """An imported run's version exists only as its name."""
    listed = (it.name for it in versions.available(store) if it.pipeline != "assistant")
    return list(dict.fromkeys([*listed, *(run.version_name for run in listing.latest(store, RECENT_RUNS))]))


def _runs(store: Store, names: Sequence[str]) -> list[Run]:
    """The latest run of each version, or the run of each id. With no name, the run that the Runs page opens on."""
    recent = listing.latest(store, RECENT_RUNS)
    if not recent:
        raise InputError("There are no runs yet. Ask me to start one, or load the examples on the Runs page.")

    def named(name: str) -> Run:
        own = [run for run in recent if run.version_name.casefold() == name.casefold() or run.id.startswith(name)]
        if not own:
            raise InputError(f"There is no recent run of “{excerpt(name)}”. Ask me to start one.")
        return min(own, key=lambda run: run.purpose == Purpose.PROBE)

    return [named(name) for name in names if name] or recent[:1]


def _texts(findings: Sequence[Finding]) -> list[str]:
    return [finding.text for finding in findings[:MOST_FINDINGS]]


def explain_swing(asking: Asking, call: ToolCall) -> Result:
    run = _runs(asking.store, call.names)[0]
    found = diagnose(asking.store, run)
    shown = [it.trial_id for it in found.findings[:MOST_FINDINGS] if it.trial_id][:1]
    return Result(
        text=found.headline,
        details=[*_texts(found.findings), f"This is run {run.id}, of {run.version_name}."],
        links=[
            Link(label="Open the run", page="runs", query={"run": run.id}),
            *(Link(label="A trial that shows it", page="trial", query={"id": it}) for it in shown),
        ],
    )


def compare_versions(asking: Asking, call: ToolCall) -> Result:
    store, runs = asking.store, _runs(asking.store, call.names)
    if len(runs) == 1:
        others = comparison.counterparts(store, runs[0])
        if not others:
            raise InputError(f"No other run has the cases of {runs[0].version_name}. Run another version on them.")
        runs.insert(0, min(others, key=lambda run: run.version_name == runs[0].version_name))
    a, b, *more = runs
    found = comparison.compare(report(store, a), report(store, b))
    which = f"A is {a.version_name}, and B is {b.version_name}.{' I compare two at a time.' if more else ''}"
    link = Link(label="Open the comparison", page="runs", query={"run": b.id, "against": a.id, "tab": "Compare"})
    return Result(text=found.headline, details=[which, *_texts(found.findings)], links=[link])


def show_ratings(asking: Asking, call: ToolCall) -> Result:
    def wanted(*contestants: pairs.Contestant) -> bool:
        return not call.names or any(it.version.casefold() in map(str.casefold, call.names) for it in contestants)

    found = [it for it in ratings.satisfaction(asking.store) if wanted(it.contestant)]
    duels = [it for it in pairs.duels(asking.store) if wanted(it.leader, it.other)]
    text = ratings.headline(found, duels)
    if call.names and not (found or duels):
        text = f"Nobody has rated {' or '.join(call.names)} yet."
    details = [
        f"{it.contestant}, {ratings.ASPECTS[it.aspect].lower()}: {it.mean:.1f} from {counted(it.count, 'rating')}."
        for it in sorted(found, key=lambda it: -it.count)[: 2 * MOST_FINDINGS]
    ]
    details += [it.finding for it in duels[:MOST_FINDINGS] if it.finding != text]
    return Result(
        text=text, details=details, links=[Link(label="Open the ratings", page="review", query={"tab": "Satisfaction"})]
    )


def recommend_article(asking: Asking, call: ToolCall) -> Result:
    return practice.recommend(practice.history(asking.store, asking.person), language(asking.message.request))


def grade_summary(asking: Asking, call: ToolCall) -> Result:
    """The texts are the pasted ones, never a model's copy of them."""
    store, pasted = asking.store, sorted(asking.message.pasted, key=len)
    if not pasted:
        raise InputError("Put the summary after a colon: “Grade my summary of the bees article: Bees dance to…”.")
    if len(pasted) > 1 and len(pasted[-1]) > 2 * len(pasted[0]):
        article = pasted[-1]
    elif found := article_about(store, call.topic) or article_about(store, pasted[-1]):
        article = found.text
    else:
        raise InputError(
            "I cannot tell which article this summarises. Name it, or paste both after Article: and Summary:."
        )
    case = Case.of(article=article, summary=pasted[0] if article in pasted else pasted[-1])
    version = _versions(store, call.names)[0]
    grading.check_judge(version)
    proposal = Proposal(versions=[version.id], model=asking.model, inputs=case.inputs)
    cost = estimate([version], [grading.entry_for(case)], model=asking.model, repeats=1)
    if cost.cost != 0:
        return Result(text=f"Grade it against “{heading(article)}”? {cost}, on {asking.model}.", proposal=proposal)
    runs = create(store, proposal, asking.person, Keys())
    return graded(store, running.only_trial(store, runs[0], running.execute(store, runs, Keys())))


def graded(store: Store, trial: Trial) -> Result:
    points = ", ".join(f"{title(name).lower()} {figure(it)}" for name, it in trial.components.items())
    details = [f"Points: {points}."] if trial.score is not None else [it.message for it in trial.failures[:1]]
    return Result(
        text="The grading is incomplete."
        if trial.score is None
        else f"The summary scores {figure(trial.score)} of 100.",
        details=[*details, f"The article is “{heading(store.case(trial.case_id).inputs['article'])}”."],
        links=[Link(label="Open it in Evaluate", page="evaluate", query={"trial": trial.id})],
    )


def start_run(asking: Asking, call: ToolCall) -> Result:
    """It asks even when it is free: a misheard message should not leave a run behind."""
    chosen, repeats = _versions(asking.store, call.names), call.repeats or REPEATS
    if repeats > MAX_REPEATS:
        raise InputError(f"Repeats must be between 1 and {MAX_REPEATS:,}.")
    cost = estimate(chosen, plans.sample_cases(asking.store, chosen), model=asking.model, repeats=repeats)
    names = " and ".join(version.name for version in chosen)
    return Result(
        text=f"Run {names} on the samples, with {counted(repeats, 'repeat')}? {cost}, on {asking.model}.",
        proposal=Proposal(versions=[version.id for version in chosen], model=asking.model, repeats=repeats),
    )


def _versions(store: Store, names: Sequence[str]) -> list[Version]:
    """Only listed ones: `versions.find` would also read a file that a message names."""
    listed = {version.name.casefold(): version for version in versions.available(store)}
    if unknown := [name for name in names if name.casefold() not in listed]:
        raise InputError(f"There is no version “{excerpt(unknown[0])}”. The Versions page lists them.")
    return [listed[name.casefold()] for name in names or [versions.DEFAULT]]


def create(store: Store, proposal: Proposal, person: str, keys: Keys) -> list[Run]:
    """The proposal's runs, with no trial made yet."""
    chosen, model = (
        [version for version in versions.available(store) if version.id in proposal.versions],
        proposal.model,
    )
    if len(chosen) < len(set(proposal.versions)):
        raise InputError("That version has changed since you asked. Ask again.")
    if proposal.inputs:
        entries, note = [grading.entry_for(Case.of(**proposal.inputs))], practice.note(person)
        return [running.create(store, chosen[0], entries, model=model, keys=keys, purpose=grading.PURPOSE, note=note)]
    plan = plans.Plan(versions=chosen, entries=plans.sample_cases(store, chosen), model=model, repeats=proposal.repeats)
    plan.check(keys)
    return plan.create(store, keys)


TOOLS: dict[str, Callable[[Asking, ToolCall], Result]] = {
    tool.__name__: tool
    for tool in (explain_swing, compare_versions, show_ratings, grade_summary, recommend_article, start_run)
}


def use(asking: Asking, calls: Sequence[ToolCall]) -> list[Result]:
    """In order. What a tool cannot do is its answer, and the others still run."""
    results: list[Result] = []
    for call in calls:
        try:
            result = TOOLS[call.tool](asking, call)
        except InputError as error:
            result = Result(text=str(error))
        if any(it.proposal for it in results) and call.tool in ("explain_swing", "compare_versions"):
            late = "This comes from stored runs. Ask again once the new run is done."
            result = result.model_copy(update={"details": [*result.details, late]})
        results.append(result.model_copy(update={"tool": call.tool}))
    return results
