"""Plotly figures. A point that stands for a trial carries the trial's id as its custom data."""

import html
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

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

Figure = Any
GRID = "rgba(128,140,140,0.22)"
CONFIG = {"displayModeBar": False, "responsive": True}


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


def time_axis() -> dict[str, Any]:
    """An axis of dates.

    Plotly's own ticks name months in English. A range is of the time between ticks, in milliseconds.
    """
    day = tr("%b %-d")
    formats = {(None, 59_999): f"%H:%M:%S<br>{day}", (60_000, 86_399_999): f"%H:%M<br>{day}", (86_400_000, None): day}
    return {"tickformatstops": [{"dtickrange": ends, "value": value} for ends, value in formats.items()]}


def rows_axis(names: Sequence[str]) -> dict[str, Any]:
    """An axis with row n at y = n, first on top. Rows are numbered because two shortened names may be the same."""
    labels = [literal(name) for name in names]
    return {
        "tickvals": list(range(len(names))),
        "ticktext": labels,
        "range": [len(names) - 0.5, -0.5],
        "showgrid": False,
    }


def dots(reports: Sequence[RunReport], cases: Sequence[Sequence[CaseReport]], chosen: str = "") -> Figure:
    """A row per case and a dot per trial. `cases` holds, for each row, that case in each of the reports."""
    first, lanes = reports[0], len(reports)
    rows = [row[0] for row in cases]
    traces = _expectations(rows)
    for lane, report in enumerate(reports):
        placed = [
            (dot, n + (lane - (lanes - 1) / 2) * 0.4 + shift / lanes)
            for n, row in enumerate(cases)
            for dot, shift in _stacked(row[lane].scored)
        ]
        size = 18 if len(rows) == 1 else 11
        marker = {
            "color": [SERIES[1] if dot.id == chosen else SERIES[lane] for dot, _ in placed] if chosen else SERIES[lane]
        }
        traces.append(
            go.Scatter(
                x=[dot.score for dot, _ in placed],
                y=[y for _, y in placed],
                customdata=[[dot.id] for dot, _ in placed],
                hovertext=[
                    tr("{score} in repeat {repeat}", score=figure(dot.score), repeat=dot.repeat) for dot, _ in placed
                ],
                hoverinfo="text",
                mode="markers",
                marker={
                    **marker,
                    "size": size,
                    "opacity": 0.8,
                    "symbol": ["circle-open-dot" if dot.unsure else "circle" for dot, _ in placed],
                },
                unselected={"marker": {"opacity": 0.8}},
                name=f"{'AB'[lane]}: {literal(report.run.version_name)}" if lanes > 1 else tr("Trial"),
            )
        )
    single = len(rows) == 1
    marks = [case.people.score for case in rows if case.people.score is not None]
    low, high = (
        end(*marks, *(getattr(report.scale, side) for report in (first, *reports)))
        for end, side in ((min, "low"), (max, "high"))
    )
    margin = 0.03 * (high - low) or 1
    chart = canvas(
        traces,
        190 if single else 80 + len(rows) * (22 + 14 * lanes),
        x={"range": [low - margin, high + margin]},
        y={**rows_axis([case_name(case.name) for case in rows]), "showticklabels": not single},
        showlegend=len(traces) > 1,
    )
    if first.run.pass_mark is not None:
        chart.add_shape(
            type="line",
            x0=first.run.pass_mark,
            x1=first.run.pass_mark,
            y0=0,
            y1=1,
            yref="paper",
            line={"color": GREY, "dash": "dot", "width": 1.5},
        )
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
    bands = [(n, band) for n, case in enumerate(cases) if (band := case.people.band)]
    scores = [(n, case.people.score) for n, case in enumerate(cases) if case.people.scores]
    traces = []
    if bands:
        traces.append(
            go.Bar(
                y=[n for n, _ in bands],
                base=[band.low for _, band in bands],
                x=[band.high - band.low for _, band in bands],
                orientation="h",
                width=0.84,
                marker={"color": GOOD, "opacity": 0.16},
                unselected={"marker": {"opacity": 0.16}},
                hoverinfo="skip",
                name=tr("Expected band"),
            )
        )
    if scores:
        marker = {"symbol": "diamond-open", "size": 15, "color": SERIES[2], "line": {"width": 2}}
        x, y = [score for _, score in scores], [n for n, _ in scores]
        traces.append(go.Scatter(x=x, y=y, mode="markers", marker=marker, hoverinfo="skip", name=tr("Human score")))
    return traces


def shares(shown: Mapping[str, float], tones: Mapping[str, str]) -> Figure:
    rounded = [points / 100 for points in whole_percents(shown).values()]
    bars = go.Bar(
        y=list(range(len(shown))),
        x=rounded,
        orientation="h",
        marker={"color": [tones[name] for name in shown]},
        text=[percent(share) for share in rounded],
        textposition="outside",
        textfont={"size": 15},
        cliponaxis=False,
        hoverinfo="skip",
    )
    low, high = min(0, *rounded), max(1, *rounded)
    x = {"visible": False, "range": [low - (0.2 if low < 0 else 0), high + 0.15]}
    return canvas([bars], 30 + 42 * len(shown), x=x, y=rows_axis([title(name) for name in shown]))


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
    shifts = [(n, shift) for n, result in enumerate(results) for shift in result.shifts]
    means = go.Bar(
        y=list(range(len(results))),
        x=[result.mean for result in results],
        orientation="h",
        marker={"color": [GOOD if result.holds else SERIES[1] for result in results], "opacity": 0.35},
        hoverinfo="skip",
    )
    each = go.Scatter(
        y=[n for n, _ in shifts],
        x=[shift.points for _, shift in shifts],
        customdata=[[shift.trial_id] for _, shift in shifts],
        hovertext=[f"{literal(shift.case)}: {signed(shift.points)}" for _, shift in shifts],
        hoverinfo="text",
        mode="markers",
        marker={"color": ACCENT, "size": 9, "opacity": 0.7},
    )
    x = {"title": tr("Change in score from the original"), "zeroline": True, "zerolinecolor": GREY}
    return canvas(
        [means, each], 80 + 36 * len(results), x=x, y=rows_axis([tr_name(result.probe.name) for result in results])
    )


def satisfaction(found: Sequence[Satisfaction]) -> Figure:
    """Mean ratings week by week, with a line per version."""
    series: dict[str, list[Satisfaction]] = defaultdict(list)
    for point in found:
        series[point.version].append(point)
    lines = []
    for n, (version, points) in enumerate(series.items()):
        ends = [
            (point.interval.low, point.interval.high) if point.interval else (point.mean, point.mean)
            for point in points
        ]
        lines.append(
            go.Scatter(
                x=[point.week for point in points],
                y=[point.mean for point in points],
                error_y={
                    "array": [high - point.mean for point, (_, high) in zip(points, ends, strict=True)],
                    "arrayminus": [point.mean - low for point, (low, _) in zip(points, ends, strict=True)],
                    "thickness": 1,
                },
                hovertext=[
                    tr(
                        "{aspect}: {mean:.1f} from {count:,}",
                        aspect=tr(ASPECTS[point.aspect]),
                        mean=point.mean,
                        count=point.count,
                    )
                    for point in points
                ],
                hoverinfo="text+name",
                mode="lines+markers",
                marker={"size": 10, "color": SERIES[n % len(SERIES)]},
                name=literal(version),
            )
        )
    weeks = sorted({point.week for point in found if point.week})
    x = {"title": tr("Week of"), "tickformat": tr("%b %-d"), "tickvals": weeks[:: 1 + len(weeks) // 10]}
    return canvas(lines, 300, x=x, y={"range": [0.8, 5.2], "dtick": 1}, showlegend=True)
