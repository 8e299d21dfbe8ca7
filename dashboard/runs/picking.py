"""Choosing a run, and one of its views. Both choices live in the URL."""

from collections.abc import Iterable
from enum import StrEnum

import streamlit as st

from dashboard.widgets import choose_in_url, link, local
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.records import ELSEWHERE, Purpose, Run
from steadyscore.base.words import counted
from steadyscore.reports import listing
from steadyscore.store import open_store
from steadyscore.store.runs import notes


class View(StrEnum):
    """A run's views, as the URL's `tab` names them. People keep links, so these stay as they are."""

    OVERVIEW = "Findings"
    STEADY = tr_later("Steady it")
    WHAT_IF = tr_later("What if")
    PROBES = tr_later("Probes")
    CALIBRATE = tr_later("Calibrate")
    SLICES = tr_later("Slices")
    COMPARE = tr_later("Compare")
    OVER_TIME = tr_later("Over time")
    TRIALS = tr_later("Trials and export")
    ALL_RUNS = tr_later("All runs")


ICONS = {
    View.OVERVIEW: "arrow_back",
    View.STEADY: "auto_fix_high",
    View.WHAT_IF: "tune",
    View.PROBES: "science",
    View.CALIBRATE: "straighten",
    View.SLICES: "category",
    View.COMPARE: "compare_arrows",
    View.OVER_TIME: "timeline",
    View.TRIALS: "download",
    View.ALL_RUNS: "table_rows",
}
IN_THE_BOX = 100
CARRIED = ("run", "against", "by-name", "case", "source", "by", "probe", "ticked", "filter", "archived")
"""The choices in the URL that go along from one view to another."""


def wanted_view() -> View:
    return next((view for view in View if view == st.query_params.get("tab")), View.OVERVIEW)


def view_link(view: View, label: str = "", **query: str) -> None:
    carried = {name: st.query_params[name] for name in CARRIED if name in st.query_params}
    link("runs", label or tr(view.value), ICONS[view], **{**carried, **query, "tab": view.value})


def run_names(runs: Iterable[Run]) -> dict[str, str]:
    runs = list(runs)
    models, written = listing.models_of(open_store(), runs), notes(open_store())

    def name(run: Run) -> str:
        kind = tr_name(run.purpose) if run.purpose in (*ELSEWHERE, Purpose.PROBE, Purpose.STEADY) else ""
        size = counted(run.planned, "trial")
        parts = (written[run.id].name, run.version_name, kind, models[run.id], size, local(run.created_at), run.id[-4:])
        return " · ".join(filter(None, dict.fromkeys(parts)))

    return {run.id: name(run) for run in runs}


def run_picker() -> Run | None:
    """The run in the URL, or the latest if it names none."""
    store = open_store()
    runs = {run.id: run for run in listing.latest(store, IN_THE_BOX)}
    if (wanted := st.query_params.get("run")) and wanted not in runs:
        try:
            runs = {wanted: store.run(wanted), **runs}
        except InputError:
            choose_in_url(tr("Run"), {wanted: tr("Choose a run"), **run_names(runs.values())}, "run", hide_label=True)
            return None
    if not runs:
        st.space("stretch")
        return None
    # Otherwise a run that someone starts meanwhile would take this one's place, here and after Back.
    st.query_params.setdefault("run", next(iter(runs)))
    names = run_names(runs.values())
    return runs[choose_in_url(tr("Run"), {key: names[run.id] for key, run in runs.items()}, "run", hide_label=True)]
