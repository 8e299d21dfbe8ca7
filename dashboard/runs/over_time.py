"""One judge on one set of cases, run after run."""

import streamlit as st

from dashboard import widgets
from dashboard.runs import starting
from dashboard.widgets import chart, local, on_own_clock, show
from steadyscore.base.messages import tr
from steadyscore.base.records import Run
from steadyscore.base.words import figure
from steadyscore.render import charts
from steadyscore.render import markup as m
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
    points = []
    for row in found.rows:
        value, interval = (row.swing, row.interval) if measure == "swing" else (row.mean, None)
        hover = f"{figure(value)}, {charts.literal(', '.join(row.served), 60)}"
        points.append(charts.Point(on_own_clock(row.run.created_at), value, hover, row.run.id, interval))
    return charts.over_time(points, [on_own_clock(row.run.created_at) for row in found.model_changes])
