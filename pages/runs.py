"""How much a score swings, why, and whether a fix worked."""

from functools import partial

import streamlit as st

from dashboard import progress, widgets
from dashboard.runs import (
    compare,
    over_time,
    picking,
    probes,
    right,
    routing,
    starting,
    steady,
    swing,
    table,
    trials,
    what_if,
)
from dashboard.widgets import show
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.purposes import Purpose
from steadyscore.render import markup as m
from steadyscore.render import report_markup
from steadyscore.reports.diagnosis import diagnose
from steadyscore.store import open_store
from steadyscore.store.runs import notes

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(tr("Runs"), anchor=False, width="content")
    run = picking.run_picker()
    starting.buttons()

if run is None and st.query_params.get("run"):
    show(m.notice(tr("There is no such run here. It may have been deleted: choose another above."), "bad"))
elif run is None:
    starting.first_steps()
    if any(note.archived for note in notes(open_store()).values()):
        table.all_runs()
elif not progress.follow(run.id):
    diagnosis = diagnose(open_store(), run)
    note = notes(open_store())[run.id]
    remark = " ".join(filter(None, [tr("Archived.") if note.archived else "", note.text]))
    meaning = None if diagnosis.section else report_markup.what_swing_is()
    show(report_markup.about(diagnosis.report), remark and m.muted(remark), meaning)
    starting.resume(diagnosis.report)
    findings = (
        routing.findings if diagnosis.section else probes.findings if run.purpose == Purpose.PROBE else swing.findings
    )
    panels = {tr_later("Findings"): findings}
    if right.applies(diagnosis):
        panels[right.TAB] = right.right
    if steady.applies(diagnosis.report):
        panels[steady.TAB] = steady.steady
    if what_if.applies(diagnosis):
        panels[tr_later("What if")] = what_if.what_if
    if probes.apply_to(run):
        panels[tr_later("Probes")] = probes.probes
    panels |= {
        tr_later("Compare"): compare.compare,
        tr_later("Over time"): over_time.over_time,
        tr_later("Trials and export"): trials.trials,
        tr_later("All runs"): table.all_runs,
    }
    widgets.tabs({name: partial(panel, diagnosis) for name, panel in panels.items()})
