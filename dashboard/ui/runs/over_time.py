"""One judge on one set of cases, run after run."""

from collections.abc import Sequence

import plotly.graph_objects as go
import streamlit as st

from dashboard.core.words import counted, figure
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
        words = "A provider can change the model behind a name. Run it again each week, and any drift shows here."
        show(m.headline(f"This is the only run of {run.version_name} on these cases."), m.text(words))
    else:
        with errors():
            worse = list(regressions(compare_stored(store, rows[0].run, rows[-1].run)))
            verdict = "differs from the first" if worse else "is no worse than the first, as far as the trials can tell"
            show(m.headline(f"Of {counted(len(rows), 'run')} on these cases, the latest {verdict}."))
            show(*(m.notice(text, "warning") for text in worse))
        for row in history.model_changes(rows)[-3:]:
            show(m.notice(f"On {local(row.run.created_at)} the served model changed to {', '.join(row.served)}."))
        for column, measure in zip(st.columns(2, gap="large"), ("swing", "mean"), strict=True):
            with column:
                st.subheader(measure.capitalize(), anchor=False)
                if picked := chart(_line(rows, measure), f"time-{measure}"):
                    widgets.go("runs", run=picked)
        show(m.muted("A dot is a run: click one to open it. A dotted line marks a change of the served model."))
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
    drawn = charts.canvas([line], 280, x={}, y={"rangemode": "tozero"})
    for row in history.model_changes(rows):
        at = when[row.run.id]
        drawn.add_shape(type="line", x0=at, x1=at, y0=0, y1=1, yref="paper", line={"color": GREY, "dash": "dot"})
    return drawn
