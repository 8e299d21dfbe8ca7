"""Plotly figures."""

import html
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import cycle
from typing import Any, NamedTuple

import plotly.graph_objects as go

from steadyscore.base.messages import tr, tr_name
from steadyscore.base.words import excerpt, figure, percent, title, whole_percents
from steadyscore.judges.judge import Judge
from steadyscore.render.markup import case_name
from steadyscore.render.palette import ACCENT, GOOD, GREY, SERIES, colours
from steadyscore.reports.case import CaseReport, Dot
from steadyscore.reports.probes import ProbeResult
from steadyscore.reports.ratings import ASPECTS, Satisfaction
from steadyscore.reports.run import RunReport
from steadyscore.reports.sources import Swing
from steadyscore.stats.intervals import Interval

Figure = Any
GRID = "rgba(128,140,140,0.22)"
CONFIG = {"displayModeBar": False, "responsive": True}


class Point(NamedTuple):
    x: object
    y: float | None
    hover: str
    opens: str = ""
    """The id of the trial or run that a click on it opens."""
    interval: Interval | None = None


def literal(text: str, length: int = 28) -> str:
    """Escape a label, in which Plotly would read tags, links, and formulas between dollar signs."""
    return html.escape(excerpt(text, length), quote=False).replace("$", "&#36;")


def signed(change: float) -> str:
    return f"+{figure(change)}" if change > 0 else figure(change)


def canvas(traces: Sequence[Any], height: int, *, x: Mapping[str, Any], y: Mapping[str, Any], **layout: Any) -> Figure:
    axis = {"fixedrange": True, "automargin": True, "gridcolor": GRID, "zeroline": False, "tickfont": {"size": 13}}
    shared = {
        "template": "none",
        "height": height,
        "margin": {"l": 8, "r": 12, "t": 8, "b": 8},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "showlegend": False,
        "legend": {"orientation": "h", "yanchor": "bottom", "y": 1, "x": 0},
        "hovermode": "closest",
        "xaxis": {**axis, **x},
        "yaxis": {**axis, **y},
    }
    return go.Figure(traces, {**shared, **layout})


def rows_axis(names: Sequence[str]) -> dict[str, Any]:
    """An axis with row n at y = n, first on top. Rows are numbered because two shortened names may be the same."""
    labels = [literal(name) for name in names]
    return {
        "tickvals": list(range(len(names))),
        "ticktext": labels,
        "range": [len(names) - 0.5, -0.5],
        "showgrid": False,
    }


def scatter(points: Sequence[Point], **style: Any) -> Any:
    own = {
        "x": [point.x for point in points],
        "y": [point.y for point in points],
        "hovertext": [point.hover for point in points],
        "customdata": [[point.opens] for point in points],
    }
    return go.Scatter({"hoverinfo": "text", "mode": "markers", **own, **style})


def trend(points: Sequence[Point], colour: str, **style: Any) -> Any:
    """A line through points, each with its interval if it has one."""
    ends = [(span.high - y, y - span.low) if span and y else (0, 0) for _, y, _, _, span in points]
    errors = {"array": [up for up, _ in ends], "arrayminus": [down for _, down in ends], "thickness": 1}
    style["error_y"] = errors if any(point.interval for point in points) else None
    return scatter(points, mode="lines+markers", marker={"size": 10, "color": colour}, **style)


def upright(chart: Figure, x: object) -> None:
    dotted = {"color": GREY, "dash": "dot", "width": 1.5}
    chart.add_shape(type="line", x0=x, x1=x, y0=0, y1=1, yref="paper", line=dotted)


def dots(reports: Sequence[RunReport], cases: Sequence[Sequence[CaseReport]], chosen: str = "") -> Figure:
    """A row per case and a dot per trial. `cases` holds, for each row, that case in each of the reports."""
    rows, lanes, single = [row[0] for row in cases], len(reports), len(cases) == 1
    traces = _expectations(rows)
    for lane, report in enumerate(reports):
        middle = 0.4 * (lane - (lanes - 1) / 2)
        placed = [
            (dot, n + middle + by / lanes) for n, row in enumerate(cases) for dot, by in _stacked(row[lane].scored)
        ]
        points = [
            Point(dot.score, y, tr("{score} in repeat {repeat}", score=figure(dot.score), repeat=dot.repeat), dot.id)
            for dot, y in placed
        ]
        marker = {
            "color": [SERIES[1 if dot.id == chosen else lane] for dot, _ in placed] if chosen else SERIES[lane],
            "size": 18 if single else 11,
            "opacity": 0.8,
            "symbol": ["circle-open-dot" if dot.unsure else "circle" for dot, _ in placed],
            "line": {"width": [2 if dot.unsure else 0 for dot, _ in placed]},
        }
        # A legend copies the first dot, which may be the chosen or a hollow one, so it only tells runs apart.
        legend = {"name": f"{'AB'[lane]}: {literal(report.run.version_name)}", "showlegend": lanes > 1}
        traces.append(scatter(points, marker=marker, unselected={"marker": {"opacity": 0.8}}, **legend))
    ends = [end for report in reports for end in (report.scale.low, report.scale.high)]
    ends += [case.people.score for case in rows if case.people.score is not None]
    margin = 0.03 * (max(ends) - min(ends)) or 1
    x = {"range": [min(ends) - margin, max(ends) + margin]}
    y = {**rows_axis([case_name(case.name) for case in rows]), "showticklabels": not single}
    chart = canvas(traces, 190 if single else 80 + len(rows) * (22 + 14 * lanes), x=x, y=y, showlegend=len(traces) > 1)
    if (pass_mark := reports[0].run.pass_mark) is not None:
        upright(chart, pass_mark)
    return chart


def _stacked(scored: Sequence[Dot]) -> list[tuple[Dot, float]]:
    """Spread equal scores up and down, so that each can be seen and clicked."""
    equal: dict[float | None, list[Dot]] = defaultdict(list)
    for dot in scored:
        equal[dot.score].append(dot)
    return [
        (dot, (n - (len(same) - 1) / 2) * min(0.16, 0.72 / len(same)))
        for same in equal.values()
        for n, dot in enumerate(same)
    ]


def _expectations(cases: Sequence[CaseReport]) -> list[Any]:
    traces = []
    if bands := {n: band for n, case in enumerate(cases) if (band := case.people.band)}:
        lows, widths = [band.low for band in bands.values()], [band.high - band.low for band in bands.values()]
        faint = {"marker": {"color": GOOD, "opacity": 0.16}, "unselected": {"marker": {"opacity": 0.16}}}
        traces.append(_bars(widths, y=[*bands], base=lows, width=0.84, name=tr("Expected band"), **faint))
    if scores := [Point(case.people.score, n, "") for n, case in enumerate(cases) if case.people.scores]:
        marker = {"symbol": "diamond-open", "size": 15, "color": SERIES[2], "line": {"width": 2}}
        traces.append(scatter(scores, marker=marker, hoverinfo="skip", name=tr("Human score")))
    return traces


def _bars(lengths: Sequence[float], **style: Any) -> Any:
    """A bar for each row, unless `y` names the rows."""
    return go.Bar(x=lengths, orientation="h", hoverinfo="skip", **style)


def _labelled_bars(names: Sequence[str], lengths: Sequence[float], ends: Sequence[float], **style: Any) -> Figure:
    bars = _bars(lengths, textposition="outside", textfont={"size": 15}, cliponaxis=False, **style)
    return canvas([bars], 30 + 42 * len(names), x={"visible": False, "range": ends}, y=rows_axis(names))


def shares(shown: Mapping[str, float], tones: Mapping[str, str]) -> Figure:
    rounded = [points / 100 for points in whole_percents(shown).values()]
    low, high = min([0, *rounded]), max([1, *rounded])
    ends = [low - 0.2 if low else 0, high + 0.15]
    marker = {"color": [tones[name] for name in shown]}
    return _labelled_bars([*map(title, shown)], rounded, ends, marker=marker, text=[*map(percent, rounded)])


def sources(swings: Mapping[str, Swing]) -> Figure:
    names, values = [*map(tr_name, swings)], [swing.value for swing in swings.values()]
    return _labelled_bars(names, values, [0, 1.2 * max(values) or 1], marker_color=ACCENT, text=[*map(figure, values)])


def histogram(counts: Mapping[str, Counter[str]], judge: Judge) -> Figure:
    """How often each level was given, the worst first. Criteria with the same levels share their places."""
    scales = {name: judge.criterion(name) for name in counts}
    named = {name: sorted(criterion.levels or counts[name], key=criterion.value) for name, criterion in scales.items()}
    places = list(dict.fromkeys(level for levels in named.values() for level in levels))
    bars = [
        go.Bar(
            x=[places.index(level) for level in levels],
            y=[counts[name][level] for level in levels],
            name=literal(title(name)),
            marker={"color": colours(judge)[name]},
            hoverinfo="y+name",
        )
        for name, levels in named.items()
    ]
    x = {"tickvals": list(range(len(places))), "ticktext": [literal(title(level)) for level in places]}
    return canvas(bars, 230, x=x, y={"title": tr("Trials"), "tickformat": "d", "nticks": 4}, showlegend=True)


def probes(results: Sequence[ProbeResult]) -> Figure:
    tones = [GOOD if result.holds else SERIES[1] for result in results]
    means = _bars([result.mean for result in results], marker={"color": tones, "opacity": 0.35})
    shifts = [
        Point(shift.points, n, f"{literal(shift.case)}: {signed(shift.points)}", shift.trial_id)
        for n, result in enumerate(results)
        for shift in result.shifts
    ]
    each = scatter(shifts, marker={"color": ACCENT, "size": 9, "opacity": 0.7})
    x = {"title": tr("Change in score from the original"), "zeroline": True, "zerolinecolor": GREY}
    y = rows_axis([tr_name(result.probe.name) for result in results])
    return canvas([means, each], 80 + 36 * len(results), x=x, y=y)


def satisfaction(found: Sequence[Satisfaction]) -> Figure:
    """Mean ratings week by week, with a line per version."""
    series: dict[str, list[Point]] = defaultdict(list)
    for rated in found:
        aspect = tr(ASPECTS[rated.aspect])
        hover = tr("{aspect}: {mean:.1f} from {count:,}", aspect=aspect, mean=rated.mean, count=rated.count)
        series[rated.version].append(Point(rated.week, rated.mean, hover, interval=rated.interval))
    lines = [
        trend(series[version], colour, hoverinfo="text+name", name=literal(version))
        for version, colour in zip(series, cycle(SERIES))
    ]
    weeks = sorted({rated.week for rated in found if rated.week})
    x = {"title": tr("Week of"), "tickformat": tr("%b %-d"), "tickvals": weeks[:: 1 + len(weeks) // 10]}
    return canvas(lines, 300, x=x, y={"range": [0.8, 5.2], "dtick": 1}, showlegend=True)


def over_time(points: Sequence[Point], marked: Sequence[datetime]) -> Figure:
    """A line through runs, with a dotted one at each marked moment."""
    # Plotly's own ticks name months in English. A range is of the time between ticks, in milliseconds.
    day = tr("%b %-d")
    formats = {(None, 59_999): f"%H:%M:%S<br>{day}", (60_000, 86_399_999): f"%H:%M<br>{day}", (86_400_000, None): day}
    x = {"tickformatstops": [{"dtickrange": ends, "value": value} for ends, value in formats.items()]}
    chart = canvas([trend(points, ACCENT)], 280, x=x, y={"rangemode": "tozero"})
    for moment in marked:
        upright(chart, moment)
    return chart
