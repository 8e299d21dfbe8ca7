"""One judge on one set of cases, run after run."""

import plotly.graph_objects as go
import streamlit as st

from dashboard import widgets
from dashboard.runs import starting
from dashboard.widgets import chart, local, show
from steadyscore.base.messages import tr
from steadyscore.base.records import Run
from steadyscore.base.words import figure
from steadyscore.render import charts
from steadyscore.render import markup as m
from steadyscore.render.palette import GREY, SERIES
from steadyscore.reports.drift import Drift, drift
from steadyscore.store import open_store


def over_time(run: Run) -> None:
    found = drift(open_store(), run)
    show(m.headline(found.headline), *(m.notice(finding.text, finding.tone) for finding in found.findings))
    if len(found.rows) < 2:
        words = tr("A provider can change the model behind a name. Run it again each week, and any drift shows here.")
        joining = tr("Imported runs of one model are charted together if they share a version, a file name or a name.")
        show(m.text(words), None if run.version_id else m.muted(joining))
    else:
        for row in found.model_changes[-3:]:
            when, served = local(row.run.created_at), ", ".join(row.served)
            show(m.notice(tr("On {when} the served model changed to {model}.", when=when, model=served)))
        measures = {"swing": tr("Swing"), "mean": tr("Mean")}
        for column, measure in zip(st.columns(2, gap="large"), measures, strict=True):
            with column:
                st.subheader(measures[measure], anchor=False)
                if picked := chart(_line(found, measure), f"time-{measure}"):
                    widgets.go("runs", run=picked)
        show(m.muted(tr("A dot is a run: click one to open it. A dotted line marks a change of the served model.")))
    starting.again_button(run, "time")


def _line(found: Drift, measure: str) -> charts.Figure:
    rows = found.rows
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
    for row in found.model_changes:
        at = when[row.run.id]
        drawn.add_shape(type="line", x0=at, x1=at, y0=0, y1=1, yref="paper", line={"color": GREY, "dash": "dot"})
    return drawn
