"""Checks for CI: limits on a run's figures, and what has become worse since a baseline by more than chance.

A figure that is unknown fails its gate, so that a gate never passes by having nothing to measure.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from steadyscore.base.messages import tr, tr_later
from steadyscore.base.words import counted, figure, percent, title
from steadyscore.reports.agreement import with_people
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.run import RunReport
from steadyscore.stats import comparison as stats
from steadyscore.stats.agreement import Agreement
from steadyscore.stats.correlation import ranks
from steadyscore.stats.swing import Scores

MOST_UNSURE = 0.5
NEARLY_ALL = 0.95
FAIR_KAPPA = 0.4
LEAST_SHIFT = 0.5
"""In swings of the baseline. Without it, one scheduled check in twenty would fail on a shift that nobody could see."""


@dataclass(frozen=True, kw_only=True)
class Gates:
    max_swing: float | None = None
    min_agreement: float | None = None
    max_unsure: float | None = None
    min_spearman: float | None = None
    max_bias: float | None = None


def failures(diagnosis: Diagnosis, gates: Gates) -> Iterator[str]:
    max_swing, min_agreement, max_unsure = gates.max_swing, gates.min_agreement, gates.max_unsure
    report, check, name = diagnosis.report, diagnosis.check, _name(diagnosis.report)
    people = "the labels" if report.model_labelled else "people"
    if lacking := report.incomplete + report.pending:
        yield f"{name} has {counted(lacking, 'trial')} with no score."
    if max_swing is not None:
        if report.swing is None:
            yield f"{name} has no swing to check: that needs two or more repeats."
        elif report.origin.cached:
            yield f"{name} has no swing to check: some of its repeats are copies from a cache."
        elif round(report.swing, 9) > max_swing:
            yield f"{name} swings by {figure(report.swing)}, more than {max_swing:g}."
    unsure = sum(case.unsure for case in report.cases)
    # Agreement leaves unsure cases out, so a judge could meet that gate by deciding only the easy ones.
    most = MOST_UNSURE if max_unsure is None and min_agreement is not None else max_unsure
    if most is not None and unsure > most * len(report.cases):
        yield f"{name} is unsure of {unsure:,} of {counted(len(report.cases), 'case')}, more than {percent(most)}."
    if min_agreement is not None:
        agreement = with_people(report).get("agreement")
        if agreement is None:
            yield f"{name} has no agreement to check: that needs verdicts from both people and the judge."
        elif agreement < min_agreement:
            yield f"{name} agrees with {people} on {agreement:.3f} of its cases, less than {min_agreement:g}."
        elif check and check.verdicts and (why := _hollow(check.verdicts)):
            yield f"{name} agrees with {people} on {agreement:.3f} of its cases, but {why}."
    if gates.min_spearman is not None:
        if not check or check.spearman is None:
            yield f"{name} has no correlation to check: that needs differing scores from both people and the judge."
        elif round(check.spearman, 9) < gates.min_spearman:
            yield f"{name} has a Spearman of {check.spearman:.3f} with {people}, less than {gates.min_spearman:g}."
    if gates.max_bias is not None:
        if not check or check.bias is None:
            yield f"{name} has no bias to check: that needs people's scores, on the judge's scale."
        elif round(abs(check.bias), 9) > gates.max_bias:
            yield f"{name} has a bias of {figure(check.bias)}, more than {gates.max_bias:g} either way."


def _hollow(verdicts: Agreement) -> str | None:
    """Where people pass nearly everything, so would a judge that never reads."""
    passing = verdicts.judge_pass_rate.value or 0
    if max(passing, 1 - passing) >= NEARLY_ALL and (verdicts.kappa or 0) < FAIR_KAPPA:
        return f"it gives {percent(max(passing, 1 - passing))} of them one verdict, which shows no judgement"
    return None if verdicts.too_few or verdicts.beats_chance else "that is no better than chance"


def unmeasured(found: RunComparison) -> Iterator[str]:
    """What cannot be set against the baseline. It fails a gate, but is no sign that anything changed."""
    if found.routes:
        return
    scores, name = found.scores, _name(found.b)
    if scores.mean_shift_interval is None:
        why = tr(found.veto) if found.veto else tr("they share too few scores")
        yield tr("{name} cannot be set against its baseline: {why}.", name=name, why=why)
    elif scores.difference_interval is None and found.a.swing is not None:
        yield tr("{name} has no swing to set against its baseline's: that needs two or more repeats.", name=name)


def regressions(found: RunComparison) -> Iterator[str]:
    """How B is worse than the baseline A."""
    scores, name = found.scores, _name(found.b)
    if found.routes:
        if found.routes.better == "a":
            share = percent(-(found.routes.difference or 0))
            yield tr("{name} is right less often than its baseline, by {share}.", name=name, share=share)
        return
    if scores.mean_shift is None or scores.mean_shift_interval is None:
        return
    if scores.difference_interval and scores.difference_interval.low > 0:
        now, before = figure(scores.swing_b), figure(scores.swing_a)
        yield tr("{name} swings more than its baseline: {now}, against {before}.", name=name, now=now, before=before)
    elif scores.difference_interval and found.veto:
        yield tr("{name} swings less than its baseline, but hardly tells cases apart.", name=name)
    if scores.higher != "undecided" and abs(scores.mean_shift) >= LEAST_SHIFT * (scores.swing_a or 0):
        words = tr_later("{name} has shifted: it scores {gap} lower than its baseline.")
        if scores.higher == "b":
            words = tr_later("{name} has shifted: it scores {gap} higher than its baseline.")
        yield tr(words, name=name, gap=figure(abs(scores.mean_shift)))
    for measure, rightness in (("agreement", _verdicts_matched), ("spearman", _ranks_matched)):
        first, latest = (side[measure] for side in found.sides.values())
        a, b = map(rightness, found.shared.values())
        if first is not None and latest is not None and latest < first and stats.compare(a, b).higher == "a":
            words = tr_later(
                "{name} agrees less with people than its baseline: {measure} {now:.2f}, against {before:.2f}."
            )
            yield found.shared["b"].told(tr(words, name=name, measure=title(measure).lower(), now=latest, before=first))


def _name(report: RunReport) -> str:
    return tr("Run {id} ({version})", id=report.run.id, version=report.run.version_name)


def _verdicts_matched(report: RunReport) -> Scores:
    people = report.people_passed
    labelled = (case for case in report.cases if case.name in people)
    return {str(n): [float(said == people[case.name]) for said in case.verdicts] for n, case in enumerate(labelled)}


def _ranks_matched(report: RunReport) -> Scores:
    """By rank, since people may have scored on another scale."""
    cases = [case for case in report.cases if case.people.scores]
    judge, people = ranks([case.mean or 0 for case in cases]), ranks([case.people.score or 0 for case in cases])
    return {str(n): [-abs(gap)] for n, gap in enumerate((judge - people).tolist())}
