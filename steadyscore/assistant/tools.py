"""The assistant's tools. Each calls what a page calls, and gives that page's own sentences with a link to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from steadyscore.assistant import practice, wishes
from steadyscore.assistant.references import article_about, heading
from steadyscore.assistant.router.decision import Message
from steadyscore.assistant.router.stages import ToolCall
from steadyscore.assistant.turns import Link, Proposal, Result
from steadyscore.base.errors import InputError
from steadyscore.base.finding import Finding
from steadyscore.base.limits import MAX_REPEATS
from steadyscore.base.messages import tr
from steadyscore.base.purposes import ELSEWHERE, Purpose
from steadyscore.base.records import Case, Run, Trial, Version
from steadyscore.base.words import all_of, counted, excerpt, figure, one_of, title
from steadyscore.engine.control import Limits
from steadyscore.engine.pipeline import family
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import is_builtin
from steadyscore.reports import comparison, listing, pairs, ratings
from steadyscore.reports.diagnosis import diagnose
from steadyscore.reports.run import report
from steadyscore.runs import grading, plans, running, versions
from steadyscore.runs.estimate import estimate
from steadyscore.store import Store
from steadyscore.text.terms import language
from steadyscore.tuning.steady import planning

RECENT_RUNS = 200
MOST_FINDINGS = 4
REPEATS = 5


@dataclass(frozen=True)
class Asking:
    store: Store
    person: str
    model: str
    message: Message
    proposed: str | None = None
    """The id of the turn that waits for a yes."""


def version_names(store: Store) -> list[str]:
    """An imported run's version exists only as its name."""
    listed = (it.name for it in versions.available(store) if it.pipeline != "assistant")
    return list(dict.fromkeys([*listed, *(run.version_name for run in listing.latest(store, RECENT_RUNS))]))


def _runs(store: Store, names: Sequence[str]) -> list[Run]:
    """The latest run of each version, or the run of each id. With no name, the latest run of a judge."""
    recent = listing.latest(store, RECENT_RUNS)
    if not recent:
        raise InputError(tr("There are no runs yet. Ask me to start one, or load the examples on the Runs page."))

    def named(name: str) -> Run:
        own = [run for run in recent if run.version_name.casefold() == name.casefold() or run.id.startswith(name)]
        if not own:
            raise InputError(
                tr("There is no such run: nothing recent is named “{name}”. Ask me to start one.", name=excerpt(name))
            )
        return min(own, key=lambda run: run.purpose == Purpose.PROBE)

    judged = (
        run
        for run in recent
        if run.purpose != Purpose.PROBE and (not run.version_id or family(run.pipeline) == "judge")
    )
    return [named(name) for name in names if name] or [next(judged, recent[0])]


def _texts(findings: Sequence[Finding]) -> list[str]:
    return [finding.text for finding in findings[:MOST_FINDINGS]]


def explain_swing(asking: Asking, call: ToolCall) -> Result:
    run = _runs(asking.store, call.names)[0]
    found = diagnose(asking.store, run)
    shown = [it.trial_id for it in found.findings[:MOST_FINDINGS] if it.trial_id][:1]
    return Result(
        text=found.headline,
        details=[
            *_texts(found.findings),
            tr("This is run {id}, of {version_name}.", id=run.id, version_name=run.version_name),
        ],
        links=[
            Link(label=tr("Open the run"), page="runs", query={"run": run.id}),
            *(Link(label=tr("A trial that shows it"), page="trial", query={"id": it}) for it in shown),
        ],
        subject=[run.id],
    )


def compare_versions(asking: Asking, call: ToolCall) -> Result:
    store, runs = asking.store, _runs(asking.store, call.names)
    if len(runs) == 1:
        others = comparison.counterparts(store, runs[0])
        if not others:
            raise InputError(
                tr(
                    "No other run has the cases of {version_name}. Run another version on them.",
                    version_name=runs[0].version_name,
                )
            )
        runs.insert(0, min(others, key=lambda run: run.version_name == runs[0].version_name))
    a, b, *more = runs
    found = comparison.compare(report(store, a), report(store, b))
    which = " ".join(
        [
            tr(
                "A is {version_name}, and B is {version_name2}.",
                version_name=a.version_name,
                version_name2=b.version_name,
            ),
            *[tr("I compare two at a time.")] * bool(more),
        ]
    )
    link = Link(label=tr("Open the comparison"), page="runs", query={"run": b.id, "against": a.id, "tab": "Compare"})
    return Result(text=found.headline, details=[which, *_texts(found.findings)], links=[link], subject=[a.id, b.id])


def show_ratings(asking: Asking, call: ToolCall) -> Result:
    def wanted(*contestants: pairs.Contestant) -> bool:
        return not call.names or any(it.version.casefold() in map(str.casefold, call.names) for it in contestants)

    found = [it for it in ratings.satisfaction(asking.store) if wanted(it.contestant)]
    duels = [it for it in pairs.duels(asking.store) if wanted(it.leader, it.other)]
    text = ratings.headline(found, duels)
    if call.names and not (found or duels):
        text = tr("Nobody has rated {names} yet.", names=one_of(call.names))
    details = [
        tr(
            "{name}, {aspect}: {mean:.1f} from {ratings}.",
            name=it.contestant,
            aspect=tr(ratings.ASPECTS[it.aspect]).lower(),
            mean=it.mean,
            ratings=counted(it.count, "rating"),
        )
        for it in sorted(found, key=lambda it: -it.count)[: 2 * MOST_FINDINGS]
    ]
    details += [it.finding for it in duels[:MOST_FINDINGS] if it.finding != text]
    return Result(
        text=text,
        details=details,
        links=[Link(label=tr("Open the ratings"), page="review", query={"tab": "Satisfaction"})],
    )


def recommend_article(asking: Asking, call: ToolCall) -> Result:
    return practice.recommend(practice.history(asking.store, asking.person), language(asking.message.request))


def grade_summary(asking: Asking, call: ToolCall) -> Result:
    """The texts are the pasted ones, never a model's copy of them."""
    store, pasted = asking.store, sorted(asking.message.pasted, key=len)
    if not pasted:
        raise InputError(tr("Put the summary after a colon: “Grade my summary of the bees article: Bees dance to…”."))
    if len(pasted) > 1 and len(pasted[-1]) > 2 * len(pasted[0]):
        article = pasted[-1]
    elif found := article_about(store, call.topic) or article_about(store, pasted[-1]):
        article = found.text
    else:
        raise InputError(
            tr("I cannot tell which article this summarises. Name it, or paste both after Article: and Summary:.")
        )
    case = Case.of(article=article, summary=pasted[0] if article in pasted else pasted[-1])
    version = _versions(store, call.names)[0]
    grading.check_judge(version)
    proposal = Proposal(versions=[version.id], model=asking.model, inputs=case.inputs)
    cost = estimate([version], [grading.entry_for(case)], model=asking.model, repeats=1, keys=Keys())
    if cost.cost != 0:
        return Result(
            text=tr(
                "Grade it against “{heading}”? {cost}, on {model}.",
                heading=heading(article),
                cost=cost,
                model=asking.model,
            ),
            proposal=proposal,
        )
    runs = create(store, proposal, asking.person, Keys())
    return graded(store, running.only_trial(store, runs[0], running.execute(store, runs, Keys())))


def graded(store: Store, trial: Trial) -> Result:
    points = ", ".join(f"{title(name).lower()} {figure(it)}" for name, it in trial.components.items())
    details = (
        [tr("Points: {points}.", points=points)]
        if trial.score is not None
        else [it.message for it in trial.failures[:1]]
    )
    return Result(
        text=tr("The grading is incomplete.")
        if trial.score is None
        else tr("The summary scores {score} of 100.", score=figure(trial.score)),
        details=[
            *details,
            tr("The article is “{heading}”.", heading=heading(store.case(trial.case_id).inputs["article"])),
        ],
        links=[Link(label=tr("Open it in Evaluate"), page="evaluate", query={"trial": trial.id})],
    )


def start_run(asking: Asking, call: ToolCall) -> Result:
    """It asks even when it is free: a misheard message should not leave a run behind."""
    chosen, repeats = _versions(asking.store, call.names), call.repeats or REPEATS
    if repeats > MAX_REPEATS:
        raise InputError(tr("Repeats must be between 1 and {max_repeats:,}.", max_repeats=MAX_REPEATS))
    cost = estimate(chosen, plans.sample_cases(asking.store, chosen), model=asking.model, repeats=repeats, keys=Keys())
    names = all_of(version.name for version in chosen)
    return Result(
        text=tr(
            "Run {names} on the samples, with {repeats}? {cost}, on {model}.",
            names=names,
            repeats=counted(repeats, "repeat"),
            cost=cost,
            model=asking.model,
        ),
        proposal=Proposal(versions=[version.id for version in chosen], model=asking.model, repeats=repeats),
    )


def steady_run(asking: Asking, call: ToolCall) -> Result:
    run = _runs(asking.store, call.names)[0]
    model = asking.model if run.purpose in ELSEWHERE or is_builtin(run.model) else run.model
    text = tr(
        "I suggest steadying {version}: a search for a version that swings less and is no less right.",
        version=run.version_name,
    )
    link = Link(label=tr("Steady it"), page="runs", query={"run": run.id, "tab": "Steady it"})
    if run.version_id is None or is_builtin(model):
        needs = (
            tr("That needs an LLM: use Connect a model.")
            if run.version_id
            else tr("Its scores were imported, so first add their judge under New judge, on Versions.")
        )
        return Result(text=text, details=[needs], links=[link], subject=[run.id])
    return Result(
        text=" ".join([text, tr("Start it, on {model}?", model=model)]),
        details=search_plan(asking.store, run.id, model, None).lines,
        links=[link],
        proposal=Proposal(versions=[run.version_id], model=model, steady=run.id),
        subject=[run.id],
    )


def search_plan(store: Store, run_id: str, model: str, keys: Keys | None) -> planning.Plan:
    run = store.run(run_id)
    version, cases = versions.named(store, run.version_id or ""), plans.run_cases(store, run)
    return planning.plan(version, cases, model=model, keys=keys, limits=Limits(), run=run.id)


def _versions(store: Store, names: Sequence[str]) -> list[Version]:
    """Only listed ones: `versions.find` would also read a file that a message names."""
    listed = {version.name.casefold(): version for version in versions.available(store)}
    if unknown := [name for name in names if name.casefold() not in listed]:
        raise InputError(
            tr("There is no version “{unknown}”. The Versions page lists them.", unknown=excerpt(unknown[0]))
        )
    return [listed[name.casefold()] for name in names or [versions.DEFAULT]]


def create(store: Store, proposal: Proposal, person: str, keys: Keys) -> list[Run]:
    """The proposal's runs, with no trial made yet."""
    chosen, model = (
        [version for version in versions.available(store) if version.id in proposal.versions],
        proposal.model,
    )
    if len(chosen) < len(set(proposal.versions)):
        raise InputError(tr("That version has changed since you asked. Ask again."))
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


OWN_WORDS: dict[str, Callable[[Asking, ToolCall], Result]] = {
    "accept": lambda asking, call: Result(text=tr("Going ahead."), accepts=asking.proposed),
    "ask_again": lambda asking, call: Result(text=tr("To go ahead, answer exactly “yes”. Otherwise, answer “no”.")),
    "decline": lambda asking, call: wishes.decline(asking.store, asking.person, asking.proposed or ""),
    "stop": lambda asking, call: wishes.stop(asking.store, asking.person),
    "remember": lambda asking, call: wishes.remember(asking.store, asking.person, asking.message.request),
    "forget": lambda asking, call: wishes.forget(asking.store, asking.person, asking.message.request),
    "steady_run": steady_run,
}
"""No router picks these, and no model adds to what they say."""


def use(asking: Asking, calls: Sequence[ToolCall]) -> list[Result]:
    """In order. What a tool cannot do is its answer, and the others still run."""
    results: list[Result] = []
    for call in calls:
        try:
            result = (TOOLS | OWN_WORDS)[call.tool](asking, call)
        except InputError as error:
            result = Result(text=str(error))
        if any(it.proposal for it in results) and call.tool in ("explain_swing", "compare_versions"):
            late = tr("This comes from stored runs. Ask again once the new run is done.")
            result = result.model_copy(update={"details": [*result.details, late]})
        results.append(result.model_copy(update={"tool": call.tool}))
    return results
