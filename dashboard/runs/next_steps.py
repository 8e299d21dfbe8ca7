"""What to do next about a run, each step with the button that takes it."""

from collections.abc import Collection
from functools import partial

import streamlit as st

from dashboard.review import drawn
from dashboard.runs import starting, steady
from dashboard.runs.picking import View, view_link
from dashboard.widgets import link, show
from steadyscore.base.levers import Lever
from steadyscore.base.messages import in_this_language, tr, trn
from steadyscore.base.records import Run
from steadyscore.base.sources import Source
from steadyscore.render import markup as m
from steadyscore.render.html_report import html_report
from steadyscore.reports.diagnosis import MOST_STEPS, Diagnosis
from steadyscore.reports.steadying import Step
from steadyscore.store import open_store


def meeting_button(run: Run) -> None:
    content = in_this_language(partial(html_report, open_store(), run))
    name, label = f"steadyscore-{run.id}.html", tr("One page for the meeting")
    st.download_button(label, content, name, "text/html", icon=":material/print:", on_click="ignore")


def steps(diagnosis: Diagnosis, views: Collection[View]) -> None:
    found = diagnosis.steps
    if not found:
        show(m.muted(tr("Nothing in this run calls for a next step.")))
        return
    for step, column in zip(found, st.columns(MOST_STEPS), strict=False):
        with column, st.container(border=True, height="stretch", vertical_alignment="distribute"):
            _step(diagnosis, step, views)
    if later := found[MOST_STEPS:]:
        with st.expander(trn("{count} later step", "{count} later steps", len(later)), type="compact"):
            for step in later:
                with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                    _step(diagnosis, step, views)


def _step(diagnosis: Diagnosis, step: Step, views: Collection[View]) -> None:
    report = diagnosis.report
    show(m.label(step.what.rstrip(".")), m.text(step.gain), m.muted(step.cost))
    if step.kind == "label":
        drawn.next_button(diagnosis, "step")
    elif step.kind == "calibrate":
        view_link(View.CALIBRATE, tr("See the calibration"))
    elif step.kind == "slice":
        view_link(View.SLICES, tr("See the slice"), by=step.tag or "", slice=step.value or "")
    elif step.kind == "vary":
        starting.again_button(report.run, "vary", tr("Run with variants"), vary=[Source.FORMAT])
    elif step.kind == "rewrite" and report.version:
        link("versions", tr("Edit a copy"), "edit", version=report.version.id, tab="Edit a copy")
    elif step.lever in (tries := steady.tries(report)):
        tries[step.lever]()
    elif step.lever == Lever.VOTES and View.WHAT_IF in views:
        view_link(View.WHAT_IF, tr("See the forecast"))
    elif View.STEADY in views:
        view_link(View.STEADY)
    else:
        link("versions", tr("Add this judge, to try it here"), "add", tab="New judge")
