"""One judge on one set of cases, run after run."""

from collections.abc import Sequence

import plotly.graph_objects as go
import streamlit as st

from dashboard.core.i18n import tr
from dashboard.core.words import figure
from dashboard.reports import history
from dashboard.reports.baseline import regressions
from dashboard.reports.comparison import compare_stored
from dashboard.reports.diagnosis import Diagnosis
from dashboard.store import open_store
from dashboard.ui import charts, widgets
from dashboard.ui import markup as m
from dashboard.ui.palette import GREY, SERIES
from dashboard.ui.runs import starting
from dashboard.ui.widgets import chart, errors, local, show


def over_time(diagnosis: Diagnosis) -> None:
    store, run = open_store(), diagnosis.report.run
    rows = history.over_time(store, run)
    if len(rows) < 2:
        words = tr("A provider can change the model behind a name. Run it again each week, and any drift shows here.")
        show(
            m.headline(tr("This is the only run of {version} on these cases.", version=run.version_name)), m.text(words)
        )
    else:
        with errors():
            worse = list(regressions(compare_stored(store, rows[0].run, rows[-1].run)))
            verdict = (
                tr("Of {count:,} runs on these cases, the latest differs from the first.", count=len(rows))
                if worse
                else tr(
                    "Of {count:,} runs on these cases, the latest is no worse than the first, "
                    "as far as the trials can tell.",
                    count=len(rows),
                )
            )
            show(m.headline(verdict))
            show(*(m.notice(text, "warning") for text in worse))
        for row in history.model_changes(rows)[-3:]:
            when, served = local(row.run.created_at), ", ".join(row.served)
            show(m.notice(tr("On {when} the served model changed to {model}.", when=when, model=served)))
        measures = {"swing": tr("Swing"), "mean": tr("Mean")}
        for column, measure in zip(st.columns(2, gap="large"), measures, strict=True):
            with column:
                st.subheader(measures[measure], anchor=False)
                if picked := chart(_line(rows, measure), f"time-{measure}"):
                    widgets.go("runs", run=picked)
        show(m.muted(tr("A dot is a run: click one to open it. A dotted line marks a change of the served model.")))
    starting.again_button(run, "time")


def _line(rows: Sequence[history.Row], measure: str) -> charts.Figure:
    when = {row.run.id: widgets.on_own_clock(row.run.created_at) for row in rows}
    ends = [
        (row.interval.high - row.swing, row.swing - row.interval.low) if row.interval and row.swing else (0, 0)
        for row in rows
    ]
    line = go.Scatter(
        x=list(when.values()),
        y=[getattr(row, measure) for row in rows],
        error_y={"array": [up for up, _ in ends], "arrayminus": [down for _, down in ends], "thickness": 1}
        if measure == "swing"
        else None,
        customdata=[[row.run.id] for row in rows],
        hovertext=[f"{figure(getattr(row, measure))}, {charts.literal(', '.join(row.served), 60)}" for row in rows],
        hoverinfo="text",
        mode="lines+markers",
        marker={"size": 10, "color": SERIES[0]},
    )
    drawn = charts.canvas([line], 280, x=charts.time_axis(), y={"rangemode": "tozero"})
    for row in history.model_changes(rows):
        at = when[row.run.id]
        drawn.add_shape(type="line", x0=at, x1=at, y0=0, y1=1, yref="paper", line={"color": GREY, "dash": "dot"})
    return drawn
