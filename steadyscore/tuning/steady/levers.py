"""What each lever changes in a version, and the candidates that a search makes of them.

They come in batches, and a batch is asked for only once the earlier ones have failed.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce

from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.base.messages import SOURCE, in_english, joined, retell, tr_name
from steadyscore.base.records import Case, Entry, Json, Trial, Version
from steadyscore.base.words import counted, excerpt, figure
from steadyscore.judges import variants
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import BY_CRITERIA, OWN, RELEVANCE, judge_of
from steadyscore.judges.stages.listing import can_expect, grading_stages, stages_of
from steadyscore.models import facts
from steadyscore.reports.case import CaseReport, expectation
from steadyscore.reports.run import RunReport
from steadyscore.runs import varying, versions
from steadyscore.runs.answering import run_model
from steadyscore.runs.rehearsal import Rehearsal
from steadyscore.stats.swing import swing
from steadyscore.tuning.improve import revising
from steadyscore.tuning.steady import guards
from steadyscore.tuning.steady.making import Maker
from steadyscore.tuning.steady.search import FEW_CASES, Candidate, Search, Setup, merged

MOST_VOTES = 9
SHOWN_CASES = 3
"""As anchors, and to the reviser."""
EXCERPT_CHARS = 600
VOTING = {Lever.VOTES, Lever.WORDINGS, Lever.ORDERS}
SAME_JUDGE = {Lever.VOTES, Lever.PINNING}
"""These ask the same model the same questions, so a difference in how right they are would be chance."""
_ANCHORING = "To keep your standard steady, here are other cases and their overall labels. Do not grade these."


def graded_stages(version: Version, cases: Sequence[Case]) -> list[str]:
    shapes = {frozenset(case.inputs): case for case in cases}.values()
    asked = (step.stage.name for case in shapes for step in Rehearsal(version).steps(case))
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
        Lever.STRONGER: prompted and stronger_model(version, model, stronger) != model,
        Lever.VOTES: not facts.is_builtin(model) and version.votes < MOST_VOTES,
        Lever.WORDINGS: votes_vary and bool(variants.questions(version)),
        Lever.ORDERS: votes_vary and bool(varying.orders(version, case)),
        Lever.WORDING: prompted and bool(variants.questions(version)),
    }
    return [lever for lever in Lever if applies[lever]]


def stronger_model(version: Version, model: str, named: str | None) -> str:
    model = run_model(version, model)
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


def _singles(maker: Maker) -> Iterator[Candidate]:
    search, setup, original, stages = maker.search, maker.search.setup, maker.search.original, maker.search.stages
    stronger, worst = stronger_model(original, setup.model, setup.stronger), stages[:1]
    by_settings = [
        _made(Lever.TEMPERATURE, original, _on(stages, temperature=0), stages),
        _made(Lever.PINNING, original, {"pinned": True}),
        _made(Lever.EXPECTED, original, _on(stages, expected=True), stages),
        _made(Lever.STRONGER, original, _on(worst, model=stronger), worst),
    ]
    yield from (candidate for candidate in by_settings if candidate.levers[0] in setup.levers)
    cold = all(original.settings_for(stage).temperature == 0 for stage in stages)
    if Lever.VOTES in setup.levers and not (cold and maker.frozen):
        yield _voting(search, 3)
    if Lever.ANCHORS in setup.levers and (prompt := _anchored(maker, stages[0])):
        yield _made(Lever.ANCHORS, original, {"prompts": {stages[0]: prompt}}, worst)
    if Lever.REVISION in set(setup.levers) - set(search.candidates) and (prompt := _revised(maker, stages[0])):
        yield _made(Lever.REVISION, original, {"prompts": {stages[0]: prompt}}, worst)


def _varied_votes(maker: Maker) -> Iterator[Candidate]:
    """Other prompts draw anew even the noise that identical votes would only repeat."""
    search, allowed = maker.search, maker.search.setup.levers
    if Lever.WORDINGS in allowed and (written := maker.reworded):
        standing = written.wordings().values()
        texts = {
            each.name: [new[each.original] for new in standing if each.original in new] for each in written.questions
        }
        if wordings := {name: own[:2] for name, own in texts.items() if own}:
            yield _mean_over(Lever.WORDINGS, search, 1 + max(map(len, wordings.values())), {"wordings": wordings})
    if Lever.ORDERS in allowed and (orders := varying.orders(search.original, maker.cases[0].case)[:2]):
        yield _mean_over(Lever.ORDERS, search, 1 + len(orders), {"orders": orders})


def _stronger_doses(maker: Maker) -> Iterator[Candidate]:
    """For when no lever is enough: more votes, and the levers that helped, together."""
    search, setup = maker.search, maker.search.setup
    helped = [each for each in search.candidates.values() if each.helped and VOTING.isdisjoint(each.levers)]
    if Lever.VOTES in setup.levers and not maker.frozen:
        wanted = 1.2 * ((search.swing or 0) / setup.max_swing) ** 2 if setup.max_swing else 5
        yield _voting(search, max(5, math.ceil(wanted) | 1))
        helped.append(_voting(search, 3))
    if len(helped) > 1:
        words = reduce(lambda a, b: in_english("{first}; {second}", first=a, second=b), (each.words for each in helped))
        levers, changes = [lever for each in helped for lever in each.levers], (each.changes for each in helped)
        yield Candidate(name="combined", words=words, levers=levers, changes=reduce(merged, changes))


def _best_wording(maker: Maker) -> Iterator[Candidate]:
    original, version = maker.original, maker.search.original
    labelled = len(guards.error_changes(original, original)) >= FEW_CASES
    if Lever.WORDING in maker.search.setup.levers and labelled and (written := maker.reworded):
        found, wordings = maker.executed(written.run, original.run), written.wordings()
        own = {name: replace(found, cases=[case.pooled([name]) for case in found.cases]) for name in wordings}
        errors = {name: sum(guards.error_changes(original, each)) for name, each in own.items()}
        if errors and min(errors.values()) < 0:
            content = variants.reworded(version, wordings[min(errors, key=errors.__getitem__)]).content()
            yield _made(Lever.WORDING, version, {name: content[name] for name in ("prompts", "options")})


BATCHES = (_singles, _varied_votes, _stronger_doses, _best_wording)


def stand_ins(version: Version, case: Case, setup: Setup) -> Iterator[tuple[Version, bool]]:
    """For each candidate that a search could try, a version that is as dear, and whether it would be probed."""
    stages, stronger = graded_stages(version, [case]), stronger_model(version, setup.model, setup.stronger)

    def stand_in(times: int, **settings: object) -> Version:
        votes = min(times * max(map(version.votes_for, stages)), MOST_VOTES)
        return Version.of(merged(version.content(), _on(stages, votes=votes, **settings)))

    for dose in [{lever} for lever in setup.levers] + ([set(setup.levers)] if setup.levers[1:] else []):
        settings: Json = {"model": stronger} if Lever.STRONGER in dose else {}
        if Lever.EXPECTED in dose and not dose & VOTING:
            settings["expected"] = True
        yield stand_in(3 if dose & VOTING else 1, **settings), not dose <= SAME_JUDGE
    if Lever.VOTES in setup.levers:
        yield stand_in(MOST_VOTES if setup.max_swing else 5), False


def _on(stages: Sequence[str], **settings: object) -> Json:
    return {"settings": dict.fromkeys(stages, settings)}


def _made(lever: Lever, version: Version, changes: Json, stages: Sequence[str] = (), words: str = "") -> Candidate:
    """Its words name the stages, unless the judge has only one prompt."""
    words = retell(words or lever.words, SOURCE)
    if stages and len(version.prompts) > 1:
        words = in_english("{lever} for {stages}", lever=words, stages=joined(map(tr_name, stages), ", "))
    return Candidate(name=lever, words=words, levers=[lever], changes=changes)


def _with_votes(search: Search, votes: int) -> Json:
    whole = len(search.original.prompts) == 1 and not search.original.settings_for(search.stages[0]).votes
    return {"votes": votes} if whole else _on(search.stages, votes=votes)


def _voting(search: Search, times: int) -> Candidate:
    votes = min(times * search.original.votes_for(search.stages[0]), MOST_VOTES)
    made = _made(Lever.VOTES, search.original, _with_votes(search, votes), search.stages, counted(votes, "vote"))
    return made.model_copy(update={"name": f"{votes}-votes"})


def _mean_over(lever: Lever, search: Search, forms: int, options: Json) -> Candidate:
    """Votes that ask these `options`' other wordings or orders in turn."""
    votes = _with_votes(search, max(forms, search.original.votes_for(search.stages[0])))
    return _made(lever, search.original, votes | {"options": options}, search.stages)


def _anchored(maker: Maker, stage: str) -> str | None:
    """The prompt with the labelled cases of the lowest, a middle and the highest score."""
    version = maker.search.original
    labelled = sorted(filter(_label, maker.original.cases), key=lambda case: case.mean or 0)
    if len(labelled) < 2:
        return None
    parts = [version.prompts[stage], _ANCHORING]
    for case in {case.name: case for case in (labelled[0], labelled[len(labelled) // 2], labelled[-1])}.values():
        # The examples become part of a template, where they must stay text.
        text = re.sub(r"\{(?=[{%#])", "{ ", _texts(maker.search, case)).replace("<", "&lt;")
        if version.pipeline == OWN:
            text = text.replace("{", "(").replace("}", ")")
        parts.append(f"<example>\n{text}\n</example>\n{_label(case)}")
    return "\n\n".join(parts)


def _label(case: CaseReport) -> str:
    if expected := expectation(case):
        return f"Expected score: {expected}."
    return {True: "It should pass.", False: "It should fail.", None: ""}[case.people.passed]


def _texts(search: Search, case: CaseReport) -> str:
    stored, names = search.store.case(case.case_id), judge_of(search.original).texts
    return "\n".join(f"{name}: {excerpt(stored.text(name), EXCERPT_CHARS)}" for name in names)


def _revised(maker: Maker, stage: str) -> str | None:
    """The campaigns' reviser is told how the judge read the same text in its lowest and its highest trial."""
    version, failures = maker.search.original, []
    for case in (case for case in maker.original.worst_first[:SHOWN_CASES] if case.swing):
        low, high = (_said(maker.search.store.trial(dot.id), stage) for dot in case.extremes)
        failures.append(f"{_texts(maker.search, case)}\nOne time: {low}\nAnother time, on the same text: {high}")
    brief = Case.of(instructions=version.prompts[stage], criteria=revising.aims(version, stage), failures=failures)
    run = maker.once("reviser", versions.builtin()["reviser"], [Entry("revision", brief)]).run
    try:
        return revising.restored(version, stage, maker.search.store.trials(run.id)[0].output.get("instructions") or "")
    except InputError:
        return None


def _said(trial: Trial | None, stage: str) -> str:
    assert trial
    marks = Grading.model_validate(trial.output).marks
    words = [f"score {figure(trial.score)}.", trial.output.get("explanation")]
    for mark in [mark for mark in marks if mark.criterion == stage] or marks:
        words += [mark.level, mark.analysis, *(f"{item.text} ({item.verdict})" for item in mark.items)]
    return excerpt(" ".join(filter(None, words)), 2 * EXCERPT_CHARS)
