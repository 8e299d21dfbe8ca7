"""What each lever changes in a version."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce

from steadyscore.base.levers import Lever
from steadyscore.base.messages import SOURCE, in_english, joined, retell, tr_name
from steadyscore.base.records import Case, Json, Trial, Version
from steadyscore.base.words import counted, excerpt, figure
from steadyscore.judges import variants
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import RELEVANCE
from steadyscore.judges.kinds import BY_CRITERIA, OWN, judge_of
from steadyscore.judges.stages.listing import can_expect, grading_stages, stages_of
from steadyscore.models import facts
from steadyscore.reports.case import CaseReport, expectation
from steadyscore.reports.run import RunReport
from steadyscore.runs import varying
from steadyscore.runs.answering import run_model
from steadyscore.runs.rehearsal import Rehearsal
from steadyscore.stats.swing import swing
from steadyscore.store import Store
from steadyscore.tuning.improve import revising
from steadyscore.tuning.steady.search import Candidate, merged

MOST_VOTES = 9
SHOWN_CASES = 3
"""As anchors, and to the reviser."""
EXCERPT_CHARS = 600


def graded_stages(version: Version, cases: Sequence[Case]) -> list[str]:
    asked = (
        step.stage.name
        for case in {frozenset(case.inputs): case for case in cases}.values()
        for step in Rehearsal(version).steps(case)
    )
    return [name for name in dict.fromkeys(asked) if name in grading_stages(version)]


def possible(version: Version, case: Case, model: str, stronger: str | None) -> list[Lever]:
    """The levers that could have an effect on this judge and model."""
    model = run_model(version, model)
    settings = [version.settings_for(stage) for stage in graded_stages(version, [case])]
    prompted = not facts.is_service(model) and not facts.is_builtin(model)
    honoured = (own for own in settings if "temperature" not in facts.ignored(facts.stage_model(model, own)))
    prepares = version.pipeline == BY_CRITERIA and bool(stages_of(version).preparation)
    judge = judge_of(version)
    votes_vary = prompted and judge.calls != "conversation" and not judge.wordings and not judge.orders
    applies = {
        Lever.TEMPERATURE: any(own.temperature != 0 for own in honoured),
        Lever.PINNING: prepares and not version.pinned,
        Lever.EXPECTED: prompted and can_expect(version) and not all(own.expected for own in settings),
        Lever.ANCHORS: prompted,
        Lever.REVISION: prompted,
        Lever.STRONGER: prompted and stronger_model(model, stronger) != model,
        Lever.VOTES: not facts.is_builtin(model) and version.votes < MOST_VOTES,
        Lever.WORDINGS: votes_vary and bool(variants.questions(version)),
        Lever.ORDERS: votes_vary and bool(varying.orders(version, case)),
        Lever.WORDING: prompted and bool(variants.questions(version)),
    }
    return [lever for lever in Lever if applies[lever]]


def stronger_model(model: str, named: str | None) -> str:
    return named or (f"gemini:{facts.table().strong}" if model.startswith("gemini:") else model)


def swinging(report: RunReport, stages: Sequence[str], least: float) -> list[str]:
    """The stages with at least this share of the swing, worst first. One that grades several criteria has it all."""
    shares, gate = dict(report.shares), report.judge and report.judge.gate
    if gate and gate.name in shares:
        shares[gate.name] += shares.pop(RELEVANCE, 0)

    def alone(stage: str) -> float:
        """Its own variance, as a share. Others may have cancelled it by chance, and would not once they are steady."""
        points = {case.name: [dot.components.get(stage, 0) for dot in case.scored] for case in report.cases}
        return ((swing(points) or 0) / report.swing) ** 2 if report.swing else 0

    found = [stage for stage in stages if stage in shares and max(shares[stage], alone(stage)) >= least]
    return sorted(found, key=lambda stage: -shares[stage]) or list(stages)


def _on(stages: Sequence[str], **settings: object) -> Json:
    return {"settings": dict.fromkeys(stages, settings)}


def _made(lever: Lever, version: Version, changes: Json, stages: Sequence[str] = ()) -> Candidate:
    return Candidate(name=lever, words=_for(lever.words, version, stages), levers=[lever], changes=changes)


def _for(lever: str, version: Version, stages: Sequence[str]) -> str:
    """A judge with one prompt has no stages to tell apart."""
    if not stages or len(version.prompts) == 1:
        return retell(lever, SOURCE)
    return in_english("{lever} for {stages}", lever=lever, stages=joined(map(tr_name, stages), ", "))


def by_settings(version: Version, stages: Sequence[str], stronger: str) -> Iterator[Candidate]:
    yield _made(Lever.TEMPERATURE, version, _on(stages, temperature=0), stages)
    yield _made(Lever.PINNING, version, {"pinned": True})
    yield _made(Lever.EXPECTED, version, _on(stages, expected=True), stages)
    yield _made(Lever.STRONGER, version, _on(stages[:1], model=stronger), stages[:1])


def voting(version: Version, stages: Sequence[str], votes: int) -> Candidate:
    whole = len(version.prompts) == 1 and not version.settings_for(stages[0]).votes
    return Candidate(
        name=f"{votes}-votes",
        words=_for(counted(votes, "vote"), version, stages),
        levers=[Lever.VOTES],
        changes={"votes": votes} if whole else _on(stages, votes=votes),
    )


def mean_over(lever: Lever, version: Version, stages: Sequence[str], forms: int, options: Json) -> Candidate:
    """Votes that ask these `options`' other wordings or orders in turn."""
    votes = voting(version, stages, max(forms, version.votes_for(stages[0])))
    return _made(lever, version, votes.changes | {"options": options}, stages)


def dearest(version: Version, stages: Sequence[str], times: int, model: str | None) -> Version:
    """A stand-in for any candidate that has so many times the votes, and perhaps another model."""
    settings = {
        stage: {"votes": min(times * max(map(version.votes_for, stages)), MOST_VOTES)}
        | ({"model": model} if model else {})
        for stage in stages
    }
    return Version.of(merged(version.content(), {"settings": settings}))


def reworded(version: Version, new: Mapping[str, str]) -> Candidate:
    content = variants.reworded(version, new).content()
    return _made(Lever.WORDING, version, {name: content[name] for name in ("prompts", "options")})


def combined(parts: Sequence[Candidate]) -> Candidate:
    return Candidate(
        name="combined",
        words=reduce(_both, (part.words for part in parts)),
        levers=[lever for part in parts for lever in part.levers],
        changes=reduce(merged, (part.changes for part in parts)),
    )


def _both(first: str, second: str) -> str:
    return in_english("{first}; {second}", first=first, second=second)


def anchored(store: Store, report: RunReport, version: Version, stage: str) -> Candidate | None:
    """The prompt with the labelled cases of the lowest, a middle and the highest score."""
    labelled = sorted((case for case in report.cases if _label(case)), key=lambda case: case.mean or 0)
    if len(labelled) < 2:
        return None
    shown = {case.name: case for case in (labelled[0], labelled[len(labelled) // 2], labelled[-1])}.values()
    # The examples become part of a template, where they must stay text.
    texts = (re.sub(r"\{(?=[{%#])", "{ ", _texts(store, version, case)).replace("<", "&lt;") for case in shown)
    if version.pipeline == OWN:
        texts = (text.replace("{", "(").replace("}", ")") for text in texts)
    examples = [f"<example>\n{text}\n</example>\n{_label(case)}" for text, case in zip(texts, shown, strict=True)]
    opening = "To keep your standard steady, here are other cases and their overall labels. Do not grade these."
    return _made(
        Lever.ANCHORS, version, {"prompts": {stage: "\n\n".join([version.prompts[stage], opening, *examples])}}, [stage]
    )


def _label(case: CaseReport) -> str:
    if expected := expectation(case):
        return f"Expected score: {expected}."
    return {True: "It should pass.", False: "It should fail.", None: ""}[case.people.passed]


def _texts(store: Store, version: Version, case: CaseReport) -> str:
    stored = store.case(case.case_id)
    return "\n".join(f"{name}: {excerpt(stored.text(name), EXCERPT_CHARS)}" for name in judge_of(version).texts)


def brief(store: Store, report: RunReport, version: Version, stage: str) -> Case:
    """For the campaign's reviser: how the judge read the same text in its lowest and its highest trial."""
    failures = []
    for case in (case for case in report.worst_first[:SHOWN_CASES] if case.swing):
        low, high = (_said(version, store.trial(dot.id), stage) for dot in case.extremes)
        failures.append(f"{_texts(store, version, case)}\nOne time: {low}\nAnother time, on the same text: {high}")
    return Case.of(instructions=version.prompts[stage], criteria=revising.aims(version, stage), failures=failures)


def _said(version: Version, trial: Trial | None, stage: str) -> str:
    assert trial
    marks = Grading.model_validate(trial.output).marks
    words = [f"score {figure(trial.score)}.", trial.output.get("explanation")]
    for mark in [mark for mark in marks if mark.criterion == stage] or marks:
        words += [mark.level, mark.analysis, *(f"{item.text} ({item.verdict})" for item in mark.items)]
    return excerpt(" ".join(filter(None, words)), 2 * EXCERPT_CHARS)


def revised(version: Version, stage: str, instructions: str) -> Candidate:
    return _made(
        Lever.REVISION, version, {"prompts": {stage: revising.restored(version, stage, instructions)}}, [stage]
    )
