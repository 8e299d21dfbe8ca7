"""This run against another."""

import streamlit as st

from dashboard import widgets
from dashboard.runs import routing
from dashboard.runs.picking import run_names
from dashboard.widgets import choose_in_url, paged, show, trials_chart
from steadyscore.assistant.router.report import Routing
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, trn
from steadyscore.base.records import Run
from steadyscore.render import charts, report_markup
from steadyscore.render import markup as m
from steadyscore.reports import comparison
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.pairing import PairBy
from steadyscore.store import open_store

PAGE_SIZE = 12


def pair_by(other: Run) -> PairBy | None:
    """How the runs' cases are paired.

    The URL names the run whose cases a person has vouched for, so that their word is not taken for another.
    """
    return "name" if st.query_params.get("by-name") == other.id else None


def other_runs(run: Run) -> dict[str, Run]:
    """The runs that this one may be compared with, and the one that the URL names, whether it fits or not."""
    others = {other.id: other for other in comparison.counterparts(open_store(), run)}
    wanted = st.query_params.get("against")
    if wanted and wanted != run.id and wanted not in others and (named := open_store().find_run(wanted)):
        return {wanted: named, **others}
    return others


def compare(diagnosis: Diagnosis) -> None:
    store, own = open_store(), diagnosis.report
    others, wanted = other_runs(own.run), st.query_params.get("against")
    gone = {wanted: tr("Choose a run")} if wanted and wanted not in (own.run.id, *others) else {}
    if not others and not gone:
        show(
            m.headline(tr("No other run has these cases.")),
            m.text(tr("Run another version on the same cases with New run.")),
        )
        return
    names = gone | run_names(others.values())
    # The run that was offered at first stays first, or one that someone starts meanwhile would take its place.
    first = st.query_params.setdefault("first", next(iter(names)))
    names = dict(sorted(names.items(), key=lambda item: item[0] != first))
    other = others.get(choose_in_url(tr("This run is B. Compare it with A:"), names, "against"))
    if other is None:
        raise InputError(tr("There is no such run here. It may have been deleted: choose another above."))
    found = comparison.compare_stored(store, other, own.run, pair_by(other))
    if pair_by(other) or found.unsure_pairs:
        _pair_by_name(other)
    show(report_markup.comparison_verdict(found))
    if found.routes and isinstance(diagnosis.section, Routing):
        routing.paired(found, diagnosis.section)
    else:
        _scores(found)
    if not found.changes:
        known = found.a.version and found.b.version
        show(
            m.muted(
                tr("The version and the model are the same in both.")
                if known
                else tr("What changed is not known for an imported run.")
            )
        )
    elif box := widgets.fold(
        trn("What changed from A to B: {count} thing", "What changed from A to B: {count} things", len(found.changes)),
        "changes",
        "difference",
    ):
        with box:
            show(report_markup.changes_list(found.changes))


def _pair_by_name(other: Run) -> None:
    def change() -> None:
        st.query_params.update({"against": other.id, "by-name": other.id if st.session_state["pair-by-name"] else ""})

    st.session_state["pair-by-name"] = bool(pair_by(other))
    st.toggle(tr("Pair by name: cases of one name are the same"), key="pair-by-name", on_change=change)


def _scores(found: RunComparison) -> None:
    left, right = st.columns([3, 2], gap="large")
    with left:
        drawing = st.container()
        pairs = paged(found.pairs, PAGE_SIZE, f"pairs-{found.a.run.id}")
        with drawing:
            trials_chart(charts.dots([found.a, found.b], pairs), "paired")
    with right:
        show(report_markup.comparison_figures(found))
