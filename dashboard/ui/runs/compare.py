"""This run against another."""

import streamlit as st

from dashboard.core.words import counted
from dashboard.reports import comparison
from dashboard.reports.diagnosis import Diagnosis
from dashboard.reports.run import report
from dashboard.store import open_store
from dashboard.ui import charts, report_markup, widgets
from dashboard.ui import markup as m
from dashboard.ui.runs import routing
from dashboard.ui.runs.picking import run_names
from dashboard.ui.widgets import choose_in_url, paged, show, trials_chart

PAGE_SIZE = 12


def compare(diagnosis: Diagnosis) -> None:
    store, own = open_store(), diagnosis.report
    others = {run.id: run for run in comparison.counterparts(store, own.run)}
    if not others:
        show(m.headline("No other run has these cases."), m.text("Run another version on the same cases with New run."))
        return
    chosen = choose_in_url("This run is B. Compare it with A:", run_names(others.values()), "against")
    found = comparison.compare(report(store, others[chosen]), own)
    show(m.headline(found.headline))
    widgets.findings(found.findings)
    if found.routes and diagnosis.routing:
        routing.paired(found, diagnosis.routing)
    else:
        _scores(found)
    if not found.changes:
        known = found.a.version and found.b.version
        show(
            m.muted(
                "The version and the model are the same in both."
                if known
                else "What changed is not known for an imported run."
            )
        )
    elif box := widgets.fold(
        f"What changed from A to B: {counted(len(found.changes), 'thing')}", "changes", "difference"
    ):
        with box:
            show(report_markup.changes_list(found.changes))


def _scores(found: comparison.RunComparison) -> None:
    left, right = st.columns([3, 2], gap="large")
    with left:
        drawing = st.container()
        pairs = paged(found.pairs, PAGE_SIZE, f"pairs-{found.a.run.id}")
        with drawing:
            trials_chart(charts.dots([found.a, found.b], pairs), "paired")
    with right:
        show(report_markup.comparison_figures(found))
