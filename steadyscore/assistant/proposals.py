"""The tools that would spend or delete. Each checks its work, offers it, and waits for a yes."""

import threading
from functools import partial

from steadyscore.assistant import memory, practice, subject
from steadyscore.assistant.asking import Asking
from steadyscore.assistant.references import article_about, heading
from steadyscore.assistant.turns import Link, Proposal, ToolResult, Turn
from steadyscore.base.errors import InputError
from steadyscore.base.messages import joined, retell, tr
from steadyscore.base.purposes import ELSEWHERE
from steadyscore.base.records import Case, Run, Trial
from steadyscore.base.words import all_of, counted
from steadyscore.engine.control import Limits
from steadyscore.engine.pipeline import family
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import is_builtin
from steadyscore.reports.diagnosis import diagnose
from steadyscore.runs import grading, plans, running, versions
from steadyscore.runs.claims import ask_to_stop
from steadyscore.store import Store
from steadyscore.tuning.steady import planning, search

LOG = memory.PROPOSAL
REPEATS = 5
_confirming = threading.Lock()


def grade_summary(asking: Asking) -> ToolResult:
    """Propose to grade a pasted summary, or grade it at once if that is free.

    The texts are the pasted ones, never a model's copy of them.
    """
    store, pasted = asking.store, sorted(asking.message.pasted, key=len)
    if not pasted:
        raise InputError(tr("Put the summary after a colon: “Grade my summary of the bees article: Bees dance to…”."))
    if len(pasted) > 1 and len(pasted[-1]) > 2 * len(pasted[0]):
        article = pasted[-1]
    elif found := article_about(store, asking.call.topic) or article_about(store, pasted[-1]):
        article = found.text
    else:
        raise InputError(
            tr("I cannot tell which article this summarises. Name it, or paste both after Article: and Summary:.")
        )
    case = Case.of(article=article, summary=pasted[0] if article in pasted else pasted[-1])
    version = next(iter(asking.versions), None) or versions.named(store, versions.DEFAULT)
    grading.check_judge(version)
    proposal = Proposal(versions=[version.id], model=asking.model, inputs=case.inputs)
    if (cost := _plan(store, proposal).check(asking.keys)).cost != 0:
        said = {"heading": heading(article), "cost": cost, "model": asking.model}
        return ToolResult(text=tr("Grade it against “{heading}”? {cost}, on {model}.", **said), proposal=proposal)
    runs = _create(store, proposal, asking.person, asking.keys)
    return practice.graded(store, running.only_trial(store, runs[0], running.execute(store, runs, asking.keys)))


def start_run(asking: Asking) -> ToolResult:
    """Propose a run, or change the proposal that is open.

    A version runs on the cases of its last run, or on the samples if it has none.
    """
    store, chosen, like = asking.store, [version.id for version in asking.versions], asking.names.subject
    own = next((run for run in asking.runs_if_any if run.version_id in chosen), None)
    proposal = Proposal(versions=chosen, model=asking.model, repeats=REPEATS, like=own.id if own else None)
    earlier = [each for each in _proposals(asking.proposed) if each.versions and not (each.inputs or each.steady)]
    if earlier and asking.proposed and not (chosen or asking.runs_if_any or state(store, asking.proposed)):
        proposal = earlier[0]
    elif not chosen and (like := next(iter(asking.runs), like)):
        if like.version_id is None:
            raise InputError(_imported(like))
        model = asking.model if like.purpose in ELSEWHERE else like.model
        proposal = Proposal(versions=[like.version_id], model=model, repeats=like.repeats, like=like.id)
    changes = {
        "versions": proposal.versions or [versions.named(store, versions.DEFAULT).id],
        "repeats": asking.call.repeats or proposal.repeats,
        "like": None if asking.named(subject.SAMPLES) else proposal.like,
    }
    if like and asking.named(subject.SAME_CASES):
        changes["like"] = like.id
    plan = _plan(store, proposal := proposal.model_copy(update=changes))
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
    link = Link(label=tr("Steady it"), page="runs", query={"run": run.id, "tab": "Steady it"})
    if run.version_id is None or is_builtin(model):
        needs = tr("That needs an LLM. Add one under Connect a model.") if run.version_id else _imported(run)
        return ToolResult(text=text, details=[needs], links=[link], subject=[run.id])
    proposal = Proposal(versions=[run.version_id], model=model, steady=run.id)
    lines = _search(asking.store, proposal, asking.keys).lines
    text = joined([text, tr("Start it, on {model}?", model=model)])
    return ToolResult(text=text, details=lines, links=[link], proposal=proposal, subject=[run.id])


def forget(asking: Asking) -> ToolResult:
    notes = memory.profile(asking.store, asking.person).notes
    if not notes:
        return ToolResult(text=tr("Your profile has no notes to forget. To erase the whole conversation, open Memory."))
    gone = memory.notes_meant(notes, asking.message.request)
    return ToolResult(text=tr("Take this out of your profile?"), details=gone, proposal=Proposal(forget=gone))


def accept(asking: Asking) -> ToolResult:
    assert asking.proposed
    confirm(asking.store, asking.proposed, asking.keys)
    return ToolResult(text=tr("Confirmed."), accepts=asking.proposed.id)


def decline(asking: Asking) -> ToolResult:
    """Decline the open proposal, or stop its work if it was already confirmed."""
    if asking.proposed and state(asking.store, asking.proposed):
        return stop(asking)
    _refuse(asking)
    return ToolResult(text=tr("Nothing was started or changed."))


def _refuse(asking: Asking) -> None:
    if asking.proposed and not state(asking.store, asking.proposed):
        LOG.write(asking.store, asking.proposed.id, "declined", runs=[])


def stop(asking: Asking) -> ToolResult:
    """Cancel whatever the person started in this conversation, on a page or in a terminal."""
    _refuse(asking)
    if stopped := [name for name in memory.started(asking.store, asking.person) if ask_to_stop(asking.store, name)]:
        return ToolResult(text=tr("Stopping. Finished calls are kept."), details=stopped)
    return ToolResult(
        text=tr("Nothing that you started here is running. To stop other work, press Cancel on its page.")
    )


def _proposals(trial: Trial | None) -> list[Proposal]:
    return Turn.model_validate(trial.output).proposals if trial else []


def _plan(store: Store, proposal: Proposal) -> plans.Plan:
    chosen = [versions.named(store, version_id) for version_id in proposal.versions]
    if proposal.inputs:
        entries = [grading.entry_for(Case.of(**proposal.inputs))]
    else:
        entries = (
            plans.run_cases(store, store.run(proposal.like)) if proposal.like else plans.sample_cases(store, chosen)
        )
    return plans.Plan(versions=chosen, entries=entries, model=proposal.model, repeats=proposal.repeats)


def _search(store: Store, proposal: Proposal, keys: Keys) -> planning.SearchPlan:
    plan = _plan(store, proposal.model_copy(update={"like": proposal.steady}))
    return planning.plan(
        plan.versions[0], plan.entries, model=plan.model, keys=keys, limits=Limits(), run=proposal.steady
    )


def _create(store: Store, proposal: Proposal, person: str, keys: Keys) -> list[Run]:
    plan = _plan(store, proposal)
    if proposal.inputs:
        create = partial(running.create, purpose=grading.PURPOSE, note=practice.note(person))
        return [create(store, plan.versions[0], plan.entries, model=plan.model, keys=keys)]
    runs = plan.create(store, keys)
    subject.choose(store, person, runs[0].id)
    return runs


def confirm(store: Store, trial: Trial, keys: Keys) -> None:
    """Say yes to what the turn proposed. A second yes adds nothing, so nothing is paid for twice."""
    run = store.run(trial.run_id)
    proposals = _proposals(trial) if family(run.pipeline) == "assistant" else []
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


def run_outcome(store: Store, run: Run) -> ToolResult:
    """How a confirmed run stands now."""
    if run.purpose == grading.PURPOSE and (trials := store.trials(run.id)):
        return practice.graded(store, trials[0])
    found, link = diagnose(store, run), Link(label=tr("Open the run"), page="runs", query={"run": run.id})
    unfinished = [finding.text for finding in found.findings if finding.topic == "unfinished"]
    return ToolResult(text=f"{run.version_name}: {found.headline}", details=unfinished, links=[link])


def search_outcome(store: Store, search_id: str) -> ToolResult:
    found = search.load(store, search_id)
    query = {"run": found.setup.run or "", "tab": "Steady it", "search": search_id}
    text = retell(found.ended) if found.ended else tr("The search has not ended.")
    return ToolResult(text=text, links=[Link(label=tr("Follow the search"), page="runs", query=query)])
