"""Small pictures made of HTML alone, which look the same on a page, in a file without script and on paper."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from steadyscore.base.messages import joined, tr
from steadyscore.base.words import excerpt
from steadyscore.render import markup as m
from steadyscore.render.palette import ACCENT, GREY, SERIES
from steadyscore.reports.calibration import Calibrated
from steadyscore.reports.case import CaseReport
from steadyscore.reports.ranking import Ranking
from steadyscore.reports.rightness import Rightness
from steadyscore.reports.run import RunReport
from steadyscore.reports.slices import MEASURES
from steadyscore.stats.intervals import Interval

Point = tuple[float, float]
MOST_ROWS = 12
CELL = 2
"""In percent of an axis. Points within one cell share a dot."""


@dataclass(frozen=True)
class Axis:
    scale: Interval
    title: str = ""
    names: Mapping[float, str] = field(default_factory=dict)
    """In place of round numbers."""

    @classmethod
    def of_rows(cls, names: Sequence[str]) -> "Axis":
        """An axis of rows. Row n lies at -n, so the first is on top."""
        return cls(Interval(0.7 - len(names), 0.3), names={-n: excerpt(name, 24) for n, name in enumerate(names)})

    def at(self, value: float) -> float:
        """A value's place on the axis, in percent, with a margin at both ends."""
        return round(5 + 90 * (value - self.scale.low) / ((self.scale.high - self.scale.low) or 1), 1)

    @property
    def ticks(self) -> Mapping[float, str]:
        if self.names:
            return self.names
        width = (self.scale.high - self.scale.low) or 1
        unit = 10 ** math.floor(math.log10(width / 6))
        step = next(each * unit for each in (1, 2, 5, 10) if 6 * (each * unit) >= width)
        steps = range(math.ceil(self.scale.low / step - 1e-9), math.floor(self.scale.high / step + 1e-9) + 1)
        return {n * step: f"{n * step:g}" for n in steps}


@dataclass(frozen=True)
class Plot:
    x: Axis
    y: Axis

    def dots(self, points: Iterable[Point], tone: str = ACCENT) -> Markup:
        """Draw dots. Those that would hide each other become one larger dot, which keeps the file small."""
        cells: dict[tuple[float, float], list[Point]] = {}
        for x, y in ((self.x.at(x), self.y.at(y)) for x, y in points):
            cells.setdefault((x // CELL, y // CELL), []).append((x, y))
        most = max(map(len, cells.values()), default=1)
        growth = min(1.2, 0.2 * (most - 1)) / math.sqrt(max(most - 1, 1))
        dot = Markup('<i style="left:{}%;bottom:{}%;width:{:.2f}em"></i>')
        drawn = (dot.format(*own[0], 0.6 + growth * math.sqrt(len(own) - 1)) for own in cells.values())
        return Markup('<div style="--tone:{}">{}</div>').format(tone, m.join(drawn))

    def line(self, points: Sequence[Point], tone: str = GREY, width: float = 1) -> Markup:
        """Draw a line through points that run rightwards or upwards."""
        places = [(self.x.at(x), self.y.at(y)) for x, y in points]
        sides = ((places, -width * 0.7), (places[::-1], width * 0.7))
        edge = (f"calc({x}% + {by:.1f}px) calc({100 - y:.1f}% + {by:.1f}px)" for side, by in sides for x, y in side)
        return Markup('<u style="--tone:{};clip-path:polygon({})"></u>').format(tone, ",".join(edge))

    def across(self, *, x: float | None = None, y: float | None = None) -> Markup:
        """Dotted lines, at those of the two that are given."""
        style = Markup('<s style="{}:{}%;{}:0"></s>')
        places = (("left", self.x, x, "width"), ("bottom", self.y, y, "height"))
        return m.join(style.format(side, axis.at(at), flat) for side, axis, at, flat in places if at is not None)

    def name(self, point: Point, words: str) -> Markup:
        x, y = self.x.at(point[0]), self.y.at(point[1])
        side, at = ("right", 100 - x) if x > 55 else ("left", x)
        return Markup('<b style="{}:{:.1f}%;bottom:{}%">{}</b>').format(side, at, y, excerpt(words, 40))

    def drawn(self, *marks: Markup | None, caption: str = "", height: float = 15) -> Markup:
        """The finished plot, `height` em high."""
        tick = Markup('<span style="{}:{}%">{}</span>')
        x, y = (
            m.join(tick.format(side, axis.at(value), words) for value, words in axis.ticks.items())
            for side, axis in (("left", self.x), ("bottom", self.y))
        )
        widths = (sum(1 if ord(letter) > 255 else 0.55 for letter in tick) for tick in self.y.ticks.values())
        return Markup(
            '<figure class="plot" style="--side:{:.1f}em"><p class="muted">{}</p><div class="area" style="height:{}em">'
            '{}<div class="x">{}</div><div class="y">{}</div></div><p class="muted under">{}</p>'
            '<figcaption class="muted">{}</figcaption></figure>'
        ).format(0.85 * max(widths, default=0) + 0.8, self.y.title, height, m.join(marks), x, y, self.x.title, caption)


def against_people(right: Rightness, calibrated: Calibrated | None = None) -> Markup | None:
    """A dot for each labelled case. None if there is none."""
    report, mark = right.report, right.report.run.pass_mark
    x, scored = Axis(report.scale, tr("The judge's score")), [case for case in report.cases if case.scores]
    verdicts = [(case.mean or 0, -(not passed)) for case in scored if (passed := case.people.passed) is not None]
    scores = [(case.mean or 0, case.people.score or 0) for case in scored if case.people.scores]
    dotted = None if mark is None else tr("Dotted: the pass mark.")
    captions = [tr("A dot is a case, and a larger one is several."), dotted]
    if len(verdicts) > 2 * len(scores):
        plot = Plot(x, Axis.of_rows([report.told(tr("People pass")), report.told(tr("People fail"))]))
        return plot.drawn(plot.across(x=mark), plot.dots(verdicts), caption=joined(captions), height=7)
    if not scores:
        return None
    plot = Plot(x, Axis(report.people_scale, report.told(tr("People's score"))))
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
        points = [(score, -n - shift) for n, row in enumerate(cases) for score in row[lane].scores]
        marks.append(plot.dots(points, SERIES[lane]))
    caption = tr("Green is A, and orange is B.") if len(reports) > 1 else tr("A dot is one grading of the same text.")
    return plot.drawn(*marks, caption=caption, height=2 + 1.6 * len(cases) * len(reports))


def spread(report: RunReport) -> Markup:
    plot = Plot(Axis(report.scale, tr("The judge's score")), Axis.of_rows([""]))
    dots, caption = plot.dots((score, 0) for score in report.all_scores), tr("A larger dot is a more common score.")
    return plot.drawn(plot.across(x=report.run.pass_mark), dots, caption=caption, height=4)


def ranking(found: Ranking) -> Markup | None:
    """Agreement against cost, or by itself where a cost is unknown."""
    ranked = [(place, place.rho) for place in found.places if place.rho]
    if not ranked:
        return None
    rhos = Axis(
        Interval(0, 1).including(*(rho.interval.low for _, rho in ranked)),
        found.places[0].shared.told(tr("Spearman with people")),
    )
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
