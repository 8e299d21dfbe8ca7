"""The first sheet of a run's report: all that a meeting needs, on one page of A4."""

from markupsafe import Markup

from steadyscore.base.messages import joined, tr
from steadyscore.base.words import figure, percent
from steadyscore.render import markup as m
from steadyscore.render import right_markup
from steadyscore.reports import meeting
from steadyscore.reports.diagnosis import MOST_STEPS, Diagnosis

CASES_DRAWN = 8


def one_page(diagnosis: Diagnosis) -> Markup:
    right, (typical, widest) = diagnosis.right, meeting.swing_in_words(diagnosis.report.pooled)
    swing = tr("Graded again, a score moves: {typical}; {widest}.", typical=typical, widest=widest)
    parts = [
        m.headline(meeting.recommendation(diagnosis)),
        m.text(joined([right.headline, swing if diagnosis.report.total_swing is not None else None])),
        m.grid(_passing(diagnosis), _agreeing(diagnosis), m.stat(tr("Swing"), typical, widest, ""), least=11),
        m.grid(*_pictures(diagnosis)[:2], least=16),
        *([m.label(tr("Next")), right_markup.steps(diagnosis.steps[:MOST_STEPS])] if diagnosis.steps else []),
        m.label(tr("Limits of the evidence")),
        m.bullets(meeting.limits(diagnosis)),
    ]
    return m.block("sheet", *parts)


def _passing(diagnosis: Diagnosis) -> Markup:
    report, unchecked = diagnosis.report, tr("Not checked against people.")
    if corrected := right_markup.corrected_figures(diagnosis.right):
        return corrected[0]
    if report.has_verdicts:
        return m.stat(tr("The judge's pass rate"), percent(report.pass_rate.value), "", unchecked)
    return m.stat(tr("Mean"), figure(report.mean), "", unchecked)


def _agreeing(diagnosis: Diagnosis) -> Markup:
    check = diagnosis.check
    if check and check.bias is not None:
        order = tr("Spearman with people: {rho}", rho=figure(check.spearman and round(check.spearman, 2)))
        return m.stat(tr("Bias against people"), figure(check.bias), m.span(check.bias_interval), order)
    if check and check.verdicts:
        return m.rate_stat(tr("Agreement"), check.verdicts.agreement, tr("The judge and people gave the same verdict."))
    rho, interval = (check.spearman, check.spearman_interval) if check else (None, None)
    return m.stat(tr("Spearman with people"), figure(rho), m.span(interval), "")


def _pictures(diagnosis: Diagnosis) -> list[Markup]:
    """The report's pictures, the most telling first."""
    right, report = diagnosis.right, diagnosis.report.pooled
    odd = [right_markup.by_slice(right, each.tag) for each in right.slices.standing_out[:1]]
    repeats = right_markup.repeats([report], [[case] for case in report.worst_first[:CASES_DRAWN]])
    tagged = [right_markup.by_slice(right, tag) for tag in right.slices.offered[:1] if not odd]
    pictures = [right_markup.against_people(right, right.calibrated), *odd, repeats if report.swing else None, *tagged]
    pictures += [None if report.swing is None or report.swing else repeats, right_markup.spread(report)]
    return [picture for picture in pictures if picture]
