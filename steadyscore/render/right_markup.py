"""Whether a judge is right, as HTML: its pictures, its steps and a ranking of several."""

from collections.abc import Sequence

from markupsafe import Markup

from steadyscore.base.messages import joined, tr
from steadyscore.base.words import figure, percent
from steadyscore.render import markup as m
from steadyscore.render.palette import ACCENT, GREY, SERIES
from steadyscore.render.plots import Axis, Plot
from steadyscore.reports.calibration import Calibrated
from steadyscore.reports.case import CaseReport
from steadyscore.reports.ranking import Ranking
from steadyscore.reports.rightness import Rightness
from steadyscore.reports.run import RunReport
from steadyscore.reports.slices import MEASURES
from steadyscore.reports.steadying import Step
from steadyscore.stats.intervals import Interval

MOST_ROWS = 12


def against_people(right: Rightness, calibrated: Calibrated | None = None) -> Markup | None:
    """A dot for each labelled case. None if there is none."""
    report, mark = right.report, right.report.run.pass_mark
    x, scored = Axis(report.scale, tr("The judge's score")), [case for case in report.cases if case.scores]
    verdicts = [(case.mean or 0, -(not passed)) for case in scored if (passed := case.people.passed) is not None]
    scores = [(case.mean or 0, case.people.score or 0) for case in scored if case.people.scores]
    captions = [
        tr("A dot is a case, and a larger one is several."),
        None if mark is None else tr("Dotted: the pass mark."),
    ]
    if len(verdicts) > 2 * len(scores):
        plot = Plot(x, Axis.of_rows([tr("People pass"), tr("People fail")]))
        return plot.drawn(plot.across(x=mark), plot.dots(verdicts), caption=joined(captions), height=7)
    if not scores:
        return None
    plot = Plot(x, Axis(report.people_scale, tr("People's score")))
    marks = [plot.across(x=mark, y=mark if report.same_scale else None), plot.dots(scores)]
    if report.same_scale:
        marks.append(plot.line([(end, end) for end in (report.scale.low, report.scale.high)]))
        captions.append(tr("On the grey line, they agree."))
    if calibrated and calibrated.kept and not (calibrated.by_verdicts or (report.judge and report.judge.calibration)):
        marks.append(plot.line(calibrated.calibration.points, SERIES[1], 2))
        captions.append(tr("The orange line is the calibration."))
    return plot.drawn(*marks, caption=joined(captions))


def by_slice(right: Rightness, tag: str) -> Markup | None:
    """The figure in which a slice stands out, or else the bias or the mean."""
    found = right.slices.most_telling(tag, MOST_ROWS)
    usual = "bias" if any(each.figures["bias"] is not None for each in found) else "mean"
    measure = next((each.differs_in[0] for each in right.slices.differing if each.tag == found[0].tag), usual)
    values = [(each, value) for each in found if (value := each.figures[measure]) is not None]
    if not values:
        return None
    scale = {"mean": right.report.scale, "satisfaction": Interval(1, 5)}.get(measure, Interval(0, 0))
    x = Axis(scale.including(*(value for _, value in values)), tr(MEASURES[measure]))
    plot = Plot(x, Axis.of_rows([each.value for each, _ in values]))
    start, marks = 0 if 0 in scale else scale.low, []
    for row, (each, value) in enumerate(values):
        tone = SERIES[1] if measure in each.differs_in else ACCENT
        marks += [plot.line(sorted([(start, -row), (value, -row)]), tone, 3), plot.dots([(value, -row)], tone)]
    caption = tr("By {tag}. Orange differs beyond chance.", tag=found[0].tag)
    return plot.drawn(plot.across(x=start), *marks, caption=caption, height=min(15, 2 + 2 * len(values)))


def repeats(reports: Sequence[RunReport], cases: Sequence[Sequence[CaseReport]]) -> Markup:
    """A row for each case and a dot for each trial. `cases` holds each row's case in each of the reports."""
    scale = reports[0].scale.including(*(end for report in reports for end in vars(report.scale).values()))
    plot = Plot(Axis(scale, tr("Score")), Axis.of_rows([m.case_name(row[0].name) for row in cases]))
    marks = [plot.across(x=reports[0].run.pass_mark)]
    for lane in range(len(reports)):
        shift = 0.3 * (lane - (len(reports) - 1) / 2)
        marks.append(
            plot.dots([(score, -n - shift) for n, row in enumerate(cases) for score in row[lane].scores], SERIES[lane])
        )
    caption = tr("Green is A, and orange is B.") if len(reports) > 1 else tr("A dot is one grading of the same text.")
    return plot.drawn(*marks, caption=caption, height=2 + 1.6 * len(cases) * len(reports))


def spread(report: RunReport) -> Markup:
    plot = Plot(Axis(report.scale, tr("The judge's score")), Axis.of_rows([""]))
    dots, caption = plot.dots((score, 0) for score in report.all_scores), tr("A larger dot is a more common score.")
    return plot.drawn(plot.across(x=report.run.pass_mark), dots, caption=caption, height=4)


def corrected_figures(right: Rightness) -> list[Markup]:
    """What people would make of all the cases, beside what the judge does."""
    report, tiles = right.report, []
    if rate := right.labelled.pass_rate:
        judge = tr("The judge passes {share}.", share=percent(report.pass_rate.value)) if report.has_verdicts else ""
        tiles.append(m.stat(tr("People would pass"), percent(rate.value), m.span(rate.interval, percent), judge))
    if mean := right.labelled.mean:
        judge = tr("The judge's mean is {mean}.", mean=figure(report.mean))
        tiles.append(m.stat(tr("People's mean would be"), figure(mean.value), m.span(mean.interval), judge))
    return tiles


def calibration(found: Calibrated) -> Markup:
    names = {"before": tr("As it is"), "after": tr("Calibrated"), "guessing": tr("Guessing the mean")}
    worst = max(found.errors.values()) or 1
    rows = (
        (
            names[name],
            figure(error),
            m.bar([(100 * error / worst, ACCENT if name == found.best else GREY, True)], thin=True),
        )
        for name, error in found.errors.items()
    )
    errors = m.table(("", tr("Error against people"), ""), rows, "halves")
    return m.join([m.text(found.headline), errors, m.muted(joined(found.notes))])


def steps(found: Sequence[Step]) -> Markup:
    return m.bullets(Markup("<b>{}.</b> {} {}").format(step.what.rstrip("."), step.gain, step.cost) for step in found)


def ranking(found: Ranking) -> Markup:
    return m.join([m.headline(found.headline), _ranking_plot(found), m.table(*found.table)])


def _ranking_plot(found: Ranking) -> Markup | None:
    """Agreement against cost, or by itself where a cost is unknown."""
    ranked = [(place, place.rho) for place in found.places if place.rho]
    if not ranked:
        return None
    rhos = Axis(Interval(0, 1).including(*(rho.interval.low for _, rho in ranked)), tr("Spearman with people"))
    priced = all(place.cost is not None for place, _ in ranked) and any(place.cost for place, _ in ranked)
    costs = Axis(Interval(0, 1000 * max(place.cost or 0 for place, _ in ranked)), tr("Dollars for 1,000 gradings"))
    plot = Plot(costs, rhos) if priced else Plot(rhos, Axis.of_rows([place.name for place, _ in ranked]))
    marks = []
    for row, (place, rho) in enumerate(ranked):
        values, tone = (rho.interval.low, rho.value, rho.interval.high), ACCENT if place.tied else GREY
        points = [(1000 * (place.cost or 0), value) if priced else (value, -row) for value in values]
        marks += [plot.line(points, tone, 2), plot.dots([points[1]], tone)]
        if priced:
            marks.append(plot.name(points[1], place.name))
    caption = tr("A line is a 95% interval. Green is the best, and those tied with it.")
    return plot.drawn(*marks, caption=caption, height=16 if priced else 2 + 2 * len(ranked))
