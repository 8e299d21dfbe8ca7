"""How a trial's score is made up, criterion by criterion."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence

from markupsafe import Markup

from steadyscore.base.messages import tr, tr_name
from steadyscore.base.records import ROUNDING, Trial
from steadyscore.base.words import figure, percent, title
from steadyscore.judges import scoring
from steadyscore.judges.calibration import CALIBRATION
from steadyscore.judges.criteria import Criterion
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import RELEVANCE, Judge
from steadyscore.judges.marks import Mark
from steadyscore.render import markup as m
from steadyscore.render.palette import ACCENT, colours


def breakdown_panel(trial: Trial, result: Grading, judge: Judge, inputs: Collection[str]) -> Markup:
    if not judge.criteria:
        return _own_breakdown(trial, judge)
    criteria, points, tones = judge.criteria_for(inputs), trial.components, colours(judge)
    marks, worth = {mark.criterion: mark for mark in result.marks}, scoring.worth(criteria)
    gate = judge.gate if judge.gate in criteria else None
    others = sum(points.get(name, 0) for name in worth if not gate or name != gate.name)
    relevant = 1 + points.get(RELEVANCE, 0) / others if gate and others else 1
    deducting = [criterion.name for criterion in criteria if criterion.deducts]
    kept = math.prod(marks[name].share for name in deducting if name in marks)
    segments: list[tuple[float, str, bool]] = []
    why: dict[str, str] = {}
    for name, most in ((name, float(most)) for name, most in worth.items()):
        if name in marks:
            solid = points[name] * kept * (1 if gate and name == gate.name else relevant)
            segments += [(solid, tones[name], True), (most - solid, tones[name], False)]
            why[name] = f"{_earned(marks[name])} × {as_points(most)}"
        else:
            why[name] = tr("not graded, of {points}", points=as_points(most))
    if gate and RELEVANCE in points:
        keeps = tr("keeps {share} of the rest", share=percent(relevant))
        why[RELEVANCE] = keeps if relevant < 1 else tr("no deduction")
    for name in deducting:
        why[name] = tr("not checked")
        if mark := marks.get(name):
            why[name] = tr("keeps {share}", share=percent(mark.share)) if mark.share < 1 else tr("no deduction")
    if ROUNDING in points:
        why[ROUNDING] = tr("to the nearest whole number")
    if judge.calibration and CALIBRATION in points:
        why[CALIBRATION] = tr("to people's scale")
    rows = [(m.criterion(name, tones), why[name], as_points(points[name]) if name in points else "?") for name in why]
    rows.append((m.bold(tr("Score")), "", m.bold(tr("none") if result.possible else figure(trial.score))))
    table = m.table((tr("Criterion"), tr("Grade × weight"), tr("Points")), rows)
    return m.join([m.bar(segments), table, m.muted(" ".join(_notes(judge, criteria, points)))])


def _own_breakdown(trial: Trial, judge: Judge) -> Markup:
    """The breakdown for a judge that gives the score itself."""
    parts, tones, (low, high) = trial.output.get("parts", {}), colours(judge), judge.range
    raw = trial.output.get("raw_score", trial.score)
    stacked = parts and trial.components and not low and min(parts.values()) >= 0
    drawn = parts.items() if stacked else [("", (low if raw is None else raw) - low)]
    bar = m.bar((100 * points / (high - low), tones.get(name, ACCENT), True) for name, points in drawn)
    if not parts:
        return m.join([bar, m.muted(tr("The judge gives one number, so there is nothing to break down."))])
    rows = [(m.criterion(name, tones), figure(part)) for name, part in parts.items()]
    header, total = (tr("Component"), tr("As the judge gave it")), (tr("Score"), figure(trial.score))
    return m.join([bar, m.table(header, [*rows, total])])


def _earned(mark: Mark) -> str:
    if mark.chances or any(item.chances for item in mark.items):
        return tr("mean {share:.2f}", share=mark.share)
    if any(item.verdict == "unverified" for item in mark.items):
        return tr("about {amount}", amount=f"{mark.share:.2f}")
    if mark.items:
        return f"{sum(item.holds for item in mark.items)}/{len(mark.items)}"
    return f"{title(mark.level or '')} ({as_points(mark.share)})"


def _notes(judge: Judge, criteria: Sequence[Criterion], points: Mapping[str, float]) -> Iterator[str]:
    yield tr(
        "The solid parts are points earned, and the hatched parts are points lost. The pass mark is {mark:g}.",
        mark=judge.final_pass_mark,
    )
    if judge.gate and RELEVANCE in points:
        yield relevance_note(judge.gate)
    for costs in (criterion.deducts for criterion in criteria if criterion.deducts and points.get(criterion.name)):
        yield tr(
            "Each contradicted sentence costs {contradicted} of the remaining points, or {main} if it is the main "
            "claim. A sentence that is not in the {source} costs {absent}, and a sentence in doubt costs at most "
            "that much.",
            contradicted=percent(costs.contradicted),
            main=percent(costs.main_claim),
            source=tr_name(judge.source_input),
            absent=percent(costs.absent),
        )


def relevance_note(gate: Criterion) -> str:
    return tr(
        "Relevance checks that the text is on topic. If {criterion} is below {share}, the other points shrink in "
        "proportion.",
        share=percent(gate.relevance),
        criterion=tr_name(gate.name),
    )


def as_points(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"
