"""What a meeting needs of a run: a recommendation, and the limits of the evidence."""

from collections.abc import Iterator

from steadyscore.base.messages import joined, tr, tr_name
from steadyscore.base.words import counted, figure
from steadyscore.reports.agreement import shortfall
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.people import GOOD_AGREEMENT
from steadyscore.reports.run import RunReport
from steadyscore.stats.agreement import ENOUGH_LABELS

MANY_FLIPS = 0.1


def recommendation(diagnosis: Diagnosis) -> str:
    right, check, report = diagnosis.right, diagnosis.check, diagnosis.report
    advised = {step.kind: step for step in right.steps}
    if not check or right.labels < ENOUGH_LABELS or right.labelled.picked:
        return tr("Do not rely on this judge yet: too few cases were fairly checked against people.")
    if "rewrite" in advised or check.unordered:
        return report.told(tr("Do not rely on this judge: nothing shows that its scores follow people's."))
    if odd := right.slices.main_fault:
        return tr("Have people check “{name}” before relying on this judge: it errs differently there.", name=odd.name)
    if "calibrate" in advised:
        return tr("Calibrate this judge before relying on its scores or its pass rate.")
    if check.biased:
        return report.told(tr("Do not take this judge's scores at face value: they are off people's."))
    if (report.pooled.flips.value or 0) > MANY_FLIPS:
        return tr("Steady this judge before relying on single verdicts: many change from one grading to the next.")
    ordered = check.spearman_interval.low >= GOOD_AGREEMENT if check.spearman_interval else None
    agreed = not shortfall(check.verdicts) if check.verdicts else None
    if {ordered, agreed} - {None} == {True} and not report.incomplete:
        return report.told(tr("Use this judge: on these cases it agrees well with people."))
    return tr("Use this judge for trends only, and keep people on single cases.")


def swing_in_words(report: RunReport) -> tuple[str, str]:
    """The typical move and the largest, said so that nobody takes the first for a range."""
    if report.swing is None:
        return tr("not measured"), tr("No case was graded twice.")
    if not report.swing:
        return tr("typically ±{swing}", swing=0), tr("no repeat differed")
    widest = max(report.repeats, key=lambda case: max(case.scores, default=0) - min(case.scores, default=0))
    swing = figure(float(f"{report.swing:.2g}"))
    ends = {"low": figure(min(widest.scores)), "high": figure(max(widest.scores))}
    return tr("typically ±{swing}", swing=swing), tr("one case went from {low} to {high}", **ends)


def limits(diagnosis: Diagnosis) -> Iterator[str]:
    right, report = diagnosis.right, diagnosis.report
    labels = [label for case in report.cases for label in case.people.judgements]
    counts = tr("{labels:,} of {cases} have a label.", labels=right.labels, cases=counted(len(report.cases), "case"))
    yield joined([counts, tr("Intervals are 95%, and speak of these cases only.")])
    yield from right.labelled.warnings
    yield from filter(None, [right.whose_labels])
    if right.labelled.pass_rate and right.labels < len(report.cases):
        drawn = len({label.subject for label in labels} & {case_id for draw in report.draws for case_id in draw})
        assumed = tr("Labels that were not drawn here are taken to be a random sample.")
        yield joined([assumed if drawn < right.labels else None, right.needs()])
    if labels and not (diagnosis.check and diagnosis.check.shared):
        yield report.told(tr("No case has two labels, so how well people agree with each other is unknown."))
    if report.total_swing is None:
        yield tr("No case was graded twice, so the swing is unknown.")
    elif diagnosis.sources:
        sources = ", ".join(map(tr_name, diagnosis.sources))
        yield tr("The swing is over every way in which the run asked: {sources}.", sources=sources)
    else:
        yield tr("The swing is between identical requests. Another wording or format may move scores more.")
    if lacking := report.incomplete + report.pending:
        yield tr("There is no score for {trials}.", trials=counted(lacking, "trial"))
    if right.slices.standing_out:
        yield tr("A slice that stands out shows where to look, and not the cause.")
