"""Choosing a run."""

from collections.abc import Iterable

import streamlit as st

from dashboard.core.errors import InputError
from dashboard.core.purposes import ELSEWHERE, Purpose
from dashboard.core.records import Run
from dashboard.core.words import counted, figure
from dashboard.reports import listing
from dashboard.reports.diagnosis import Diagnosis
from dashboard.store import open_store
from dashboard.ui import markup as m
from dashboard.ui.widgets import choose_in_url, link, local, offset, show

IN_THE_BOX = 100
PAGE_SIZE = 15


def run_names(runs: Iterable[Run]) -> dict[str, str]:
    runs = list(runs)
    models = listing.models_of(open_store(), runs)

    def name(run: Run) -> str:
        kind = run.purpose if run.purpose in (*ELSEWHERE, Purpose.PROBE) else ""
        size = counted(run.planned, "trial")
        parts = (run.version_name, kind, models[run.id], size, local(run.created_at), run.id[-4:])
        return " · ".join(filter(None, parts))

    return {run.id: name(run) for run in runs}


def run_picker() -> Run | None:
    """The run in the URL, or the latest if it names none."""
    store = open_store()
    runs = {run.id: run for run in listing.latest(store, IN_THE_BOX)}
    if (wanted := st.query_params.get("run")) and wanted not in runs:
        try:
            runs = {wanted: store.run(wanted), **runs}
        except InputError:
            choose_in_url("Run", {wanted: "Choose a run", **run_names(runs.values())}, "run", hide_label=True)
            return None
    if not runs:
        st.space("stretch")
        return None
    # Otherwise a run that someone starts meanwhile would take this one's place, here and after Back.
    st.query_params.setdefault("run", next(iter(runs)))
    names = run_names(runs.values())
    return runs[choose_in_url("Run", {key: names[run.id] for key, run in runs.items()}, "run", hide_label=True)]


def _figures(it: listing.Overview) -> str:
    if it.run.pipeline == "router":
        return f"Right in {figure(it.mean)}% of the readable replies"
    return f"Swing {figure(it.swing)}, mean {figure(it.mean)}"


def all_runs(diagnosis: Diagnosis) -> None:
    store = open_store()
    rows = st.container(gap="xsmall")
    runs = listing.latest(store, PAGE_SIZE, offset(listing.count(store), PAGE_SIZE, "runs"))
    names = run_names(runs)
    for it in listing.overviews(store, runs):
        lacking = it.incomplete + it.run.planned - it.trials
        figures = [
            _figures(it),
            m.chip(f"{lacking:,} without a score", "warning") if lacking else None,
        ]
        with rows, st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show(
                m.label(names[it.run.id], m.chip("Shown") if it.run.id == diagnosis.report.run.id else None),
                m.muted(m.join(figures, " ")),
            )
            link("runs", "Open", "arrow_forward", run=it.run.id, tab="Findings")
