"""Moving a campaign on: the steps that models take, and those that need a person."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace

from steadyscore.base.errors import InputError
from steadyscore.base.messages import SOURCE, in_english, joined, retell, speaking, tr, tr_later, tr_name
from steadyscore.base.records import Case, Entry, Json, Purpose, Run, Version
from steadyscore.base.texts import clean
from steadyscore.base.words import money
from steadyscore.engine.control import Control
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import stage_model
from steadyscore.reviews import labelling
from steadyscore.runs import plans, running, versions
from steadyscore.runs.claims import claimed
from steadyscore.store import Store
from steadyscore.tuning.improve import results, revising
from steadyscore.tuning.improve.campaign import FOR_PEOPLE, LOG, Campaign, Ending, Step, find
from steadyscore.tuning.improve.results import Measurement
from steadyscore.tuning.pipelines import REVISE

MAX_REASON_CHARS = 300


@speaking(SOURCE)
def advance(store: Store, campaign_id: str, keys: Keys, control: Control) -> Campaign:
    """Go on until the campaign ends or needs a person, or until `control` stops, as it does after a failed call.

    The next sitting asks that again. Finished calls are never repeated. What it words is stored or sent, so in English.
    """
    work = {"measure": _measure, "revise": _revise, "open": _open}
    with claimed(store, [campaign_id]):
        campaign = find(store, campaign_id)
        # The cap is the whole campaign's, so this sitting starts from what the earlier ones spent.
        control.limits = replace(control.limits, max_cost=campaign.plan.max_cost)
        control.budget.cap = campaign.plan.max_cost
        control.budget.spent, control.budget.dearest = campaign.spent, campaign.dearest
        while not campaign.ending:
            if isinstance(campaign.next, Ending):
                LOG.write(store, campaign_id, "ended", **asdict(campaign.next))
            elif control.out_of_money:
                reason = in_english("Another call could pass the spending cap of {cap}.", cap=money(control.budget.cap))
                LOG.write(store, campaign_id, "ended", **asdict(Ending("limit", reason)))
            elif campaign.next in FOR_PEOPLE or control.stop_reason:
                break
            else:
                work[campaign.next](store, campaign, keys, control)
            campaign = find(store, campaign_id)
    return campaign


def review(store: Store, result: Measurement, verdicts: Mapping[str, tuple[bool | None, str]], *, rater: str) -> None:
    """Record (passed, reason) by case name; None takes a verdict back.

    The label is the trial's, so it never carries over to another output.
    """
    if result.of_judge:
        raise InputError(tr("A judge's campaign keeps the labels that it started with."))
    if result.unfinished:
        raise InputError(tr("{name} is still being measured. Resume the campaign first.", name=result.name))
    marks = {mark.name: mark for mark in result.marks if mark.output}
    for name, (passed, reason) in verdicts.items():
        if name not in marks:
            problem = tr_later("{version} has no output for '{name}'. It has {names}.")
            raise InputError(tr(problem, version=result.name, name=name, names=", ".join(marks) or tr("none")))
        if passed is False and not 0 < len(clean(reason)) <= MAX_REASON_CHARS:
            problem = tr_later(
                "Say why {name} fails, in at most {most} characters. Every later version is checked for that fault."
            )
            raise InputError(tr(problem, name=name, most=MAX_REASON_CHARS))
    for name, (passed, reason) in verdicts.items():
        verdict = {"verdict": None if passed is None else "pass" if passed else "fail"}
        labelling.record(store, marks[name].trials[0].id, verdict, rater=rater, reason="" if passed else reason)


def end_review(store: Store, campaign_id: str) -> None:
    """Let revising begin. The caller has shown the judge's agreement, or warned that it is unchecked."""
    with _at(store, campaign_id, "review", tr("This campaign is not waiting for its first review.")):
        LOG.write(store, campaign_id, "reviewed")


def write(store: Store, campaign_id: str, instructions: str, keys: Keys) -> None:
    """Take a person's revision, and plan the run that measures it."""
    with _at(store, campaign_id, "write", tr("This campaign is not waiting for a revision.")) as campaign:
        _plan_runs(store, campaign, "tried", [revising.revised(campaign, instructions, in_english("a person"))], keys)


def decide(store: Store, campaign_id: str, *, adopt: bool, person: str) -> None:
    """The only way in which a version is adopted: it is listed among the versions, and replaces none."""
    refusal = tr("There is nothing to adopt or decline, because no version has done better on the held-out set.")
    with _at(store, campaign_id, "decide", refusal) as campaign:
        assert campaign.holdout
        finding = retell(campaign.holdout.finding[1], SOURCE)
        decision, adopted = in_english("It was declined by {person}.", person=clean(person)), None
        if adopt:
            version = versions.save(store, _adoptable(store, campaign, campaign.holdout.candidate.version))
            decision = in_english("It was adopted by {person} as {name}.", person=clean(person), name=version.name)
            adopted = version.id
        LOG.write(store, campaign_id, "ended", **asdict(Ending("goal", joined([finding, decision]), adopted)))


def abandon(store: Store, campaign_id: str, *, person: str) -> None:
    """End a campaign that is not worth going on with."""
    with claimed(store, [campaign_id]):
        if isinstance(find(store, campaign_id).next, Ending):
            raise InputError(tr("This campaign has already ended."))
        ending = Ending("incomplete", in_english("It was ended by {person}.", person=clean(person)))
        LOG.write(store, campaign_id, "ended", **asdict(ending))


@contextmanager
def _at(store: Store, campaign_id: str, step: Step, refusal: str) -> Iterator[Campaign]:
    """Read afresh, since a page may have stayed open while the campaign moved on."""
    with claimed(store, [campaign_id]):
        campaign = find(store, campaign_id)
        if campaign.next != step:
            raise InputError(refusal)
        yield campaign


def _adoptable(store: Store, campaign: Campaign, winner: Version) -> Version:
    """A summariser that was taken from a judge goes back into that judge."""
    source, stage = store.version(campaign.plan.source), campaign.plan.stage
    if source is None or source.pipeline == winner.pipeline:
        return winner
    prompts = {**source.prompts, stage: winner.prompts[stage]}
    description = in_english("{name} with a revised {stage} prompt.", name=source.name, stage=tr_name(stage))
    return source.child(winner.name, prompts=prompts, description=description)


def _measure(store: Store, campaign: Campaign, keys: Keys, control: Control) -> None:
    _execute(store, [result.run for result in campaign.measurements if result.run and result.owed], keys, control)


def _execute(store: Store, runs: Sequence[Run], keys: Keys, control: Control) -> bool:
    """Says whether the runs are finished. If they are not, `control` is stopped."""
    running.execute(store, runs, keys, control)
    for run in runs:
        trials = store.trials(run.id, outputs=False)
        if results.unfinished(run, trials) or any(trial.status != "complete" for trial in trials):
            why = (failure.message for trial in trials for failure in trial.failures)
            control.stop(next(why, in_english("Interrupted.")))
            return False
    return True


def _revise(store: Store, campaign: Campaign, keys: Keys, control: Control) -> None:
    reviser = store.version(campaign.plan.reviser)
    assert reviser
    run = store.find_run(campaign.asking)
    if run is None:
        entry = Entry(f"revision of {campaign.best.name}", revising.brief(campaign))
        run = running.create(store, reviser, [entry], model=campaign.plan.model, keys=keys, purpose=Purpose.CAMPAIGN)
        LOG.write(store, campaign.id, "asked", run=run.id)
    if not _execute(store, [run], keys, control):
        return
    [trial] = store.trials(run.id)
    try:
        author = stage_model(run.model, reviser.settings_for(REVISE.name))
        version = revising.revised(campaign, trial.output["instructions"], author)
    except InputError as error:
        LOG.write(store, campaign.id, "wasted", reason=str(error))
    else:
        _plan_runs(store, campaign, "tried", [version], keys)


def _open(store: Store, campaign: Campaign, keys: Keys, control: Control) -> None:
    assert campaign.candidate
    _plan_runs(store, campaign, "opened", [campaign.original.version, campaign.candidate.version], keys)


def _plan_runs(store: Store, campaign: Campaign, kind: str, measured: Sequence[Version], keys: Keys) -> None:
    """Versions are "tried" on the development set or "opened" on the held-out one, under today's standing checks."""
    plan, entries = campaign.plan, [Entry(mark.name, mark.case) for mark in campaign.original.marks]
    how: Json = {"model": plan.model, "keys": keys, "repeats": plan.repeats, "purpose": Purpose.CAMPAIGN}
    if kind == "opened":
        entries, how["repeats"] = plans.run_cases(store, store.run(plan.sealed_run)), plan.held_out_repeats
    checks = {"checks": campaign.checks} if plan.kind == "generator" else {}
    checked = [Entry(entry.name, Case.of(**entry.case.inputs | checks)) for entry in entries]
    runs = {version.id: running.create(store, version, checked, **how) for version in measured}
    store.append(*(LOG.event(campaign.id, kind, version=version, run=run.id) for version, run in runs.items()))
