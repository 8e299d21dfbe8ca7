"""Choosing what to improve and on which cases, and fixing the plan."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from steadyscore.base.errors import InputError, describe
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Case, Entry, Json, Purpose, Version, digest, new_id
from steadyscore.base.texts import clean
from steadyscore.base.words import counted
from steadyscore.engine.control import Limits
from steadyscore.engine.pipeline import family
from steadyscore.judges.judge import Judge, is_judge, judge_of
from steadyscore.judges.stages.listing import grading_stages
from steadyscore.judges.stages.summary import REFERENCE
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import is_builtin, stage_model
from steadyscore.reports.people import Opinion, opinions
from steadyscore.reviews import labelling
from steadyscore.runs import plans, running, versions
from steadyscore.runs.answering import pipeline
from steadyscore.runs.estimate import Estimate, estimate
from steadyscore.runs.rehearsal import Rehearsal
from steadyscore.stats.scales import passes
from steadyscore.store import Store
from steadyscore.tuning.improve.campaign import LOG, started
from steadyscore.tuning.improve.results import CampaignPlan, Terms
from steadyscore.tuning.improve.revising import with_slots
from steadyscore.tuning.pipelines import BRIEF, GENERATE, REVISE

EXAMPLE, SUMMARISER, REVISER = "titles", "summariser", "reviser"
MAX_CASES = 500


@dataclass(frozen=True)
class CampaignDraft:
    """A campaign that is checked and can be started."""

    plan: CampaignPlan
    version: Version
    """The one that is measured."""
    others: list[Version]
    """Those that the plan names."""
    development: list[Entry]
    held_out: list[Entry]
    estimate: Estimate
    """For one version on the development set."""

    def start(self, store: Store, keys: Keys) -> str:
        """Store the plan, and return the campaign's id. No model is asked yet."""
        how: Json = {"model": self.plan.model, "keys": keys, "repeats": self.plan.repeats, "purpose": Purpose.CAMPAIGN}
        first, sealed = (running.create(store, self.version, own, **how) for own in (self.development, self.held_out))
        begun = LOG.event(new_id(), "started", **self.plan.model_dump() | {"sealed_run": sealed.id})
        store.append(*self.others, begun, LOG.event(begun.subject, "tried", version=self.version.id, run=first.id))
        return begun.subject


def terms(**chosen: object) -> Terms:
    try:
        return Terms.model_validate({name: value for name, value in chosen.items() if value is not None})
    except ValidationError as error:
        raise InputError(tr("The plan is not valid. {problems}.", problems=describe(error))) from error


def stages(store: Store, version: Version) -> list[str]:
    """The prompts that a campaign can improve, the usual one first.

    Feedback is no part of a judge's score, and its reference is improved as a summariser, so that comes last.
    """
    if not is_judge(version):
        of_generator = family(version.pipeline) == "generator"
        return [stage.name for stage in (GENERATE, REFERENCE) if of_generator and stage.name in version.prompts]
    judge, asked = judge_of(version), Rehearsal(version).steps(pipeline(version.pipeline).example(store, version))
    names = dict.fromkeys(step.stage.name for step in asked if not (judge.reference and step.stage.name == "feedback"))
    return [] if judge.endpoint else sorted(names, key=lambda name: name not in grading_stages(version))


def nothing_to_revise(version: Version) -> str:
    if is_judge(version):
        return tr(
            "{name} is a service, so Steadyscore cannot see or revise its prompt. Add that prompt as a judge of "
            "its own, or change the service yourself and compare its runs.",
            name=version.name,
        )
    neither = tr_later("{name} is neither a generator nor a judge. Try {example}, the worked example.")
    return tr(neither, name=version.name, example=EXAMPLE)


def measured(store: Store, version: Version, stage: str | None) -> tuple[Version, str]:
    """The version that a campaign on this prompt measures, and the prompt's stage."""
    offered = stages(store, version)
    if not offered:
        raise InputError(nothing_to_revise(version))
    stage = stage or offered[0]
    if stage not in offered:
        problem = tr_later("A campaign on {name} cannot change '{stage}'. Choose from {stages}.")
        raise InputError(tr(problem, name=version.name, stage=stage, stages=", ".join(offered)))
    if not is_judge(version):
        return versions.adjusted(version, pinned=True), stage
    if stage != REFERENCE.name or not judge_of(version).reference:
        return version, stage
    summariser = versions.builtin()[SUMMARISER]
    own = {
        "prompts": {**summariser.prompts, stage: version.prompts[stage]},
        "settings": {**summariser.settings, stage: version.settings_for(stage)},
    }
    limits = judge_of(version).model_dump(include={"article_sizes", "limits"}, exclude_defaults=True)
    return summariser.child(f"{version.name[:60]}-{SUMMARISER}", options=summariser.options | limits, **own), stage


def own_generator(name: str, instructions: str, criteria: str, max_chars: int | None) -> Version:
    """Make a generator from a pasted prompt. It is judged by the example's prompts, with these criteria."""
    if not (clean(name) and clean(instructions) and clean(criteria)):
        raise InputError(tr("Give a name, the instructions and the pass criteria."))
    example = versions.builtin()[EXAMPLE]
    prompt = with_slots(example.prompts[GENERATE.name], clean(instructions))
    own = {
        "name": clean(name),
        "description": "",
        "prompts": {**example.prompts, GENERATE.name: prompt},
        "options": {"criteria": clean(criteria), **({"max_chars": max_chars} if max_chars else {})},
    }
    return versions.validated(Version.of(example.content() | own))


def labelled_cases(store: Store, judge: Judge | None = None) -> list[Entry]:
    """The stored cases that suit the judge and that someone passed or failed, latest first."""
    names = store.labelled_names((judge or Judge()).required, MAX_CASES)
    cases = store.cases(list(names))
    return [Entry(f"{name} ({case_id[:6]})", cases[case_id]) for case_id, name in names.items()]


def usual_cases(store: Store, version: Version) -> list[Entry]:
    labelled = labelled_cases(store, judge_of(version)) if is_judge(version) else []
    return labelled or plans.sample_cases(store, [version])


def split(entries: Sequence[Entry], held_out: int, judge: Judge | None = None) -> tuple[list[Entry], list[Entry]]:
    """Split cases into a development and a held-out set. Those that differ only in what is graded stay together.

    The order is that of their hashes: a file is often sorted by how its cases turn out.
    """

    def source(case: Case) -> str:
        if judge is None:
            return str(case.inputs.get("text") or case.inputs["article"])
        given, graded = labelling.texts(case, judge)
        return "\n".join(given.values()) or graded

    group = {entry.name: digest(source(entry.case)) for entry in entries}
    order = sorted(set(group.values()))
    if len(order) < 2:
        raise InputError(tr("A campaign needs two or more different texts, so that some can be held out."))
    sealed = set(order[: min(max(round(len(order) * held_out / 100), 1), len(order) - 1)])
    development = [entry for entry in entries if group[entry.name] not in sealed]
    return development, [entry for entry in entries if group[entry.name] in sealed]


def draft(
    store: Store,
    source: Version,
    entries: Sequence[Entry],
    chosen: Terms,
    keys: Keys,
    *,
    stage: str | None = None,
    reviser: Version | None = None,
) -> CampaignDraft:
    """Check and estimate a campaign, or raise InputError. Without a generative model, a person is the reviser."""
    version, stage = measured(store, source, stage)
    if (given := len(entries)) > MAX_CASES:
        raise InputError(tr("A campaign takes at most {most} cases; these are {given:,}.", most=MAX_CASES, given=given))
    limits = Limits(max_cost=chosen.max_cost)
    running.check(version, entries, model=chosen.model, keys=keys, repeats=chosen.repeats, limits=limits)
    if reviser and family(reviser.pipeline) != "improve":
        problem = tr_later("{name} is not a reviser. Use {reviser}, or a copy of it.")
        raise InputError(tr(problem, name=reviser.name, reviser=REVISER))
    if reviser and is_builtin(stage_model(chosen.model, reviser.settings_for(REVISE.name))):
        reviser = None
    if reviser:
        running.check(reviser, [BRIEF], model=chosen.model, keys=keys, limits=limits)
    verdicts, raters = _verdicts(store, version, entries) if is_judge(version) else ({}, [])
    labelled = [entry for entry in entries if not verdicts or entry.name in verdicts]
    development, held_out = split(labelled, chosen.held_out, judge_of(version) if verdicts else None)
    seal, opened = digest(sorted(entry.case.id for entry in held_out)), LOG.of_kind(store, "opened")
    plan = CampaignPlan(
        **dict(chosen),
        kind="judge" if is_judge(version) else "generator",
        source=source.id,
        stage=stage,
        reviser=reviser.id if reviser else None,
        development=[entry.name for entry in development],
        sealed=[entry.name for entry in held_out],
        seal=seal,
        opened_before=sum(event.subject in opened and event.data["seal"] == seal for event in started(store)),
        verdicts=verdicts,
        raters=raters,
    )
    each = estimate([version], development, model=chosen.model, repeats=chosen.repeats, keys=keys)
    return CampaignDraft(plan, version, list(filter(None, (source, reviser))), development, held_out, each)


def _verdicts(store: Store, version: Version, entries: Sequence[Entry]) -> tuple[dict[str, bool], list[str]]:
    """People's verdict on each case that has one, or else a band that lies wholly on one side of the pass mark."""
    stored, judge = opinions(store, [entry.case.id for entry in entries]), judge_of(version)
    labelled: dict[str, Opinion] = {}
    for entry in entries:
        latest = {(label.rater, label.kind): label for label in (*stored[entry.case.id].labels, *entry.labels)}
        labelled[entry.name] = Opinion(list(latest.values()))
    (low, high), mark = judge.range, judge.pass_mark
    # Bands that do not fit the judge's range are out of 100, as the samples' are.
    if any(said.band and said.band.high > high for said in labelled.values()):
        mark = 100 * (mark - low) / (high - low)
    verdicts: dict[str, bool] = {}
    raters: set[str] = set()
    for name, said in labelled.items():
        passed, kind, band = said.passed, "verdict", said.band
        ends = {passes(end, mark, judge.lower_is_better) for end in (band.low, band.high)} if band else ()
        if not said.verdicts and len(ends) == 1:
            passed, kind = all(ends), "band"
        if passed is not None:
            verdicts[name] = passed
            raters |= {label.rater for label in said.labels if label.kind == kind}
    if len(set(verdicts.values())) < 2:
        found = tr_later(
            "A judge is improved against both passes and fails from people, and these cases have {verdicts}."
        )
        if verdicts:
            found = tr_later(
                "A judge is improved against both passes and fails from people, and these cases have {verdicts}, "
                "all alike."
            )
        advice = tr("Label more on the Review page, or give a file with a human_verdict column.")
        raise InputError(f"{tr(found, verdicts=counted(len(verdicts), 'verdict'))} {advice}")
    return verdicts, sorted(raters)
