"""The tools that would spend or delete. Each checks its work, offers it, and waits for a yes."""

import threading

from steadyscore.assistant import answers, memory, subject
from steadyscore.assistant.references import article_about, heading
from steadyscore.assistant.subject import Asking
from steadyscore.assistant.turns import Link, Proposal, ToolResult, Turn
from steadyscore.base.errors import InputError
from steadyscore.base.messages import in_english, joined, retell, tr
from steadyscore.base.records import ELSEWHERE, Case, Purpose, Run, Trial
from steadyscore.base.words import all_of, counted, figure, title
from steadyscore.engine.control import Limits
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import is_builtin
from steadyscore.reports.diagnosis import diagnose
from steadyscore.runs import grading, plans, running, versions
from steadyscore.runs.claims import ask_to_stop
from steadyscore.store import Store, conversations
from steadyscore.store.log import Log
from steadyscore.text.terms import terms
from steadyscore.tuning.steady import planning, search

LOG = Log("proposal")
"""What each turn's proposal became."""
REPEATS = 5
_confirming = threading.Lock()


def grade_summary(asking: Asking) -> ToolResult:
    """Propose to grade a pasted summary, or grade it at once if that is free. No model's copy of it is graded."""
    store, pasted = asking.store, sorted(asking.message.pasted, key=len)
    if not pasted:
        raise InputError(tr("Put the summary after a colon: “Grade my summary of the bees article: Bees dance to…”."))
    both = len(pasted[-1]) > 2 * len(pasted[0])
    article = pasted[-1] if both else article_about(store, asking.call.topic) or article_about(store, pasted[-1])
    if not article:
        text = tr("I cannot tell which article this summarises. Name it, or paste both after Article: and Summary:.")
        raise InputError(text)
    case = Case.of(article=article, summary=pasted[0] if article in pasted else pasted[-1])
    version = next(iter(asking.versions), None) or versions.named(store, versions.DEFAULT)
    grading.check_judge(version)
    proposal = Proposal(versions=[version.id], model=asking.model, inputs=case.inputs)
    if (cost := _plan(store, proposal).check(asking.keys)).cost != 0:
        said = {"heading": heading(article), "cost": cost, "model": asking.model}
        return ToolResult(text=tr("Grade it against “{heading}”? {cost}, on {model}.", **said), proposal=proposal)
    runs = _create(store, proposal, asking.person, asking.keys)
    return _graded(store, running.only_trial(store, runs[0], running.execute(store, runs, asking.keys)))


def start_run(asking: Asking) -> ToolResult:
    """Propose a run, or change the open proposal. A version runs on its last run's cases, or else on the samples."""
    store, chosen, like = asking.store, [version.id for version in asking.versions], asking.subject
    own = next((run.id for run in asking.runs_if_any if run.version_id in chosen), None)
    proposal = Proposal(versions=chosen, model=asking.model, repeats=REPEATS, like=own)
    earlier = [each for each in _waiting(asking) if each.versions and not (each.inputs or each.steady)]
    if earlier and not (chosen or asking.runs_if_any):
        proposal = earlier[0]
    elif not chosen and (like := next(iter(asking.runs), like)):
        if like.version_id is None:
            raise InputError(_imported(like))
        model = asking.model if like.purpose in ELSEWHERE else like.model
        proposal = Proposal(versions=[like.version_id], model=model, repeats=like.repeats, like=like.id)
    proposal.versions = proposal.versions or [versions.named(store, versions.DEFAULT).id]
    proposal.repeats = asking.call.repeats or proposal.repeats
    if like and asking.named(subject.SAME_CASES):
        proposal.like = like.id
    elif asking.named(subject.SAMPLES):
        proposal.like = None
    plan = _plan(store, proposal)
    text = tr(
        "Run {names} on {cases}, with {repeats}? {cost}, on {model}.",
        names=all_of(version.name for version in plan.versions),
        cases=tr("the cases of run {id}", id=proposal.like) if proposal.like else tr("the samples"),
        repeats=counted(plan.repeats, "repeat"),
        cost=plan.check(asking.keys),
        model=plan.answered_by,
    )
    about = [proposal.like] if proposal.like else [run.id for run in asking.runs_if_any]
    return ToolResult(text=text, proposal=proposal, subject=about)


def _imported(run: Run) -> str:
    return tr("The scores of {name} were imported. First add their judge under New judge.", name=run.version_name)


def steady_run(asking: Asking) -> ToolResult:
    run = asking.run
    model = asking.model if run.purpose in ELSEWHERE or is_builtin(run.model) else run.model
    text = tr(
        "I suggest steadying {version}. That searches for a version that swings less and is just as accurate.",
        version=run.version_name,
    )
    link = Link.to("runs", tr("Steady it"), run=run.id, tab="Steady it")
    if run.version_id is None or is_builtin(model):
        needs = tr("That needs an LLM. Add one under Connect a model.") if run.version_id else _imported(run)
        return ToolResult(text=text, details=[needs], links=[link], subject=[run.id])
    proposal = Proposal(versions=[run.version_id], model=model, steady=run.id)
    lines = _search(asking.store, proposal, asking.keys).lines
    text = joined([text, tr("Start it, on {model}?", model=model)])
    return ToolResult(text=text, details=lines, links=[link], proposal=proposal, subject=[run.id])


def forget(asking: Asking) -> ToolResult:
    """Propose to drop the notes that share most words with the request."""
    said, notes = set(terms(asking.message.request)), memory.profile(asking.store, asking.person).notes
    if not notes:
        return ToolResult(text=tr("Your profile has no notes to forget. To erase the whole conversation, open Memory."))
    shared = {note: len(said.intersection(terms(note))) for note in notes}
    gone = [note for note in notes if shared[note] == max(shared.values())]
    return ToolResult(text=tr("Take this out of your profile?"), details=gone, proposal=Proposal(forget=gone))


def accept(asking: Asking) -> ToolResult:
    assert asking.proposed
    confirm(asking.store, asking.proposed, asking.keys)
    return ToolResult(text=tr("Confirmed."), accepts=asking.proposed.id)


def ask_again(asking: Asking) -> ToolResult:
    return ToolResult(text=tr("To go ahead, answer exactly “yes”. Otherwise, answer “no”."))


def decline(asking: Asking) -> ToolResult:
    """Decline the open proposal, or stop its work if it was already confirmed."""
    if asking.proposed and not _waiting(asking):
        return stop(asking)
    _refuse(asking)
    return ToolResult(text=tr("Nothing was started or changed."))


def stop(asking: Asking) -> ToolResult:
    """Cancel whatever the person started in this conversation, on a page or in a terminal."""
    _refuse(asking)
    events = conversations.events(asking.store, asking.person, LOG.topic)
    started = (name for event in events for name in (*event.data["runs"], event.data.get("search")) if name)
    if stopped := [name for name in started if ask_to_stop(asking.store, name)]:
        return ToolResult(text=tr("Stopping. Finished calls are kept."), details=stopped)
    text = tr("Nothing that you started here is running. To stop other work, press Cancel on its page.")
    return ToolResult(text=text)


def _waiting(asking: Asking) -> list[Proposal]:
    """What the last turn proposed, unless that has been answered."""
    trial = asking.proposed
    return Turn.model_validate(trial.output).proposals if trial and not state(asking.store, trial) else []


def _refuse(asking: Asking) -> None:
    if asking.proposed and _waiting(asking):
        LOG.write(asking.store, asking.proposed.id, "declined", runs=[])


def _plan(store: Store, proposal: Proposal) -> plans.Plan:
    chosen = [versions.named(store, version_id) for version_id in proposal.versions]
    if proposal.inputs:
        entries = [grading.entry_for(Case.of(**proposal.inputs))]
    elif like := proposal.steady or proposal.like:
        entries = plans.run_cases(store, store.run(like))
    else:
        entries = plans.sample_cases(store, chosen)
    return plans.Plan(versions=chosen, entries=entries, model=proposal.model, repeats=proposal.repeats)


def _search(store: Store, proposal: Proposal, keys: Keys) -> planning.SearchPlan:
    plan, run = _plan(store, proposal), proposal.steady
    return planning.plan(plan.versions[0], plan.entries, model=plan.model, keys=keys, limits=Limits(), run=run)


def _create(store: Store, proposal: Proposal, person: str, keys: Keys) -> list[Run]:
    plan = _plan(store, proposal)
    if not proposal.inputs:
        runs = plan.create(store, keys)
        subject.choose(store, person, runs[0].id)
        return runs
    [version], note = plan.versions, in_english("Asked for by {person}.", person=person)
    return [running.create(store, version, plan.entries, model=plan.model, keys=keys, purpose=Purpose.GRADE, note=note)]


def confirm(store: Store, trial: Trial, keys: Keys) -> None:
    """Say yes to what the turn proposed. A second yes adds nothing, so nothing is paid for twice."""
    run = store.run(trial.run_id)
    proposals = Turn.model_validate(trial.output).proposals if run.pipeline == "assistant" else []
    if not proposals:
        raise InputError(tr("That turn proposed nothing to confirm."))
    with _confirming:
        if state(store, trial) in ("confirmed", "forgotten"):
            return
        if gone := proposals[0].forget:
            memory.drop_notes(store, run.note, gone)
            LOG.write(store, trial.id, "forgotten", runs=[])
            return
        runs = [made.id for each in proposals if not each.steady for made in _create(store, each, run.note, keys)]
        searches = (_search(store, each, keys).start(store) for each in proposals if each.steady)
        LOG.write(store, trial.id, "confirmed", runs=runs, search=next(searches, None))


def state(store: Store, trial: Trial) -> str | None:
    """What became of the turn's proposal: confirmed, forgotten, declined, or nothing yet."""
    return next((event.kind for event in reversed(LOG.history(store, trial.id))), None)


def work(store: Store, trial: Trial) -> tuple[list[Run], str | None]:
    """The runs and the search that the turn's proposal became, unless they were erased since."""
    made = LOG.history(store, trial.id).latest
    return list(filter(None, map(store.find_run, made.get("runs", ())))), made.get("search")


def _graded(store: Store, trial: Trial) -> ToolResult:
    links = [Link.to("evaluate", tr("Open it in Evaluate"), trial=trial.id)]
    if trial.score is None:
        why = [failure.message for failure in trial.failures[:1]]
        return ToolResult(text=tr("The grading is incomplete."), details=why, links=links)
    points = ", ".join(f"{title(name).lower()} {figure(given)}" for name, given in trial.components.items())
    article = tr("The article is “{heading}”.", heading=heading(store.case(trial.case_id).inputs["article"]))
    most = grading.judge_behind(store, trial.run_id).final_scale.high
    text = tr("The summary scores {score} of {most}.", score=figure(trial.score), most=figure(most))
    details = [tr("Points: {points}.", points=points), article] if points else [article]
    return ToolResult(text=text, details=details, links=links)


def run_outcome(store: Store, run: Run) -> ToolResult:
    """How a confirmed run stands now."""
    if run.purpose == Purpose.GRADE and (trials := store.trials(run.id)):
        return _graded(store, trials[0])
    found = diagnose(store, run)
    unfinished = (finding.text for finding in found.findings if finding.topic == "unfinished")
    return answers.about(run, f"{run.version_name}: {found.headline}", unfinished)


def search_outcome(store: Store, search_id: str) -> ToolResult:
    found = search.load(store, search_id)
    link = Link.to("runs", tr("Follow the search"), run=found.setup.run or "", tab="Steady it", search=search_id)
    return ToolResult(text=retell(found.ended) if found.ended else tr("The search has not ended."), links=[link])
