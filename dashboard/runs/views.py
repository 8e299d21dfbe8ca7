"""The views of the Runs page, and links to them."""

from enum import StrEnum

import streamlit as st

from dashboard.widgets import link
from steadyscore.base.messages import tr, tr_later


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
CARRIED = ("run", "against", "by-name", "case", "source", "by", "probe", "ticked", "filter", "archived")
"""The choices in the URL that go along from one view to another."""


def wanted_view() -> View:
    return next((view for view in View if view == st.query_params.get("tab")), View.OVERVIEW)


def view_link(view: View, label: str = "", **query: str) -> None:
    carried = {name: st.query_params[name] for name in CARRIED if name in st.query_params}
    link("runs", label or tr(view.value), ICONS[view], **{**carried, **query, "tab": view.value})
