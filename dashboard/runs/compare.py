"""A run against another, and against its judge's earlier runs on the same cases."""

from functools import partial

import streamlit as st

from dashboard import widgets
from dashboard.runs import routing, starting
from dashboard.runs.picking import run_names
from dashboard.widgets import chart, choose_in_url, local, on_own_clock, paging, show, trials_chart
from steadyscore.assistant.router.benchmark import Routing
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, trn
from steadyscore.base.records import Run
from steadyscore.base.words import figure
from steadyscore.render import charts, report_markup
from steadyscore.render import markup as m
from steadyscore.reports import comparison
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.history import Drift, drift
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
        advice = tr("Run another version on the same cases with New run.")
        show(m.headline(tr("No other run has these cases.")), m.text(advice))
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
        label, vouch = tr("Pair by name: cases of one name are the same"), partial(_vouch, other)
        widgets.bound(st.toggle, label, bool(pair_by(other)), vouch, key="pair-by-name")
    show(report_markup.comparison_verdict(found))
    if found.routes and isinstance(diagnosis.section, Routing):
        routing.paired(found, diagnosis.section)
    else:
        left, right = st.columns([3, 2], gap="large")
        with left, paging(found.pairs, PAGE_SIZE, f"pairs-{found.a.run.id}") as pairs:
            trials_chart(charts.dots([found.a, found.b], pairs), "paired")
        show(report_markup.comparison_figures(found), into=right)
    if count := len(found.changes):
        label = trn("What changed from A to B: {count} thing", "What changed from A to B: {count} things", count)
        if box := widgets.fold(label, "changes", "difference"):
            show(report_markup.changes_list(found.changes), into=box)
    elif found.a.version and found.b.version:
        show(m.muted(tr("The version and the model are the same in both.")))
    else:
        show(m.muted(tr("What changed is not known for an imported run.")))


def _vouch(other: Run, same: bool) -> None:
    st.query_params.update({"against": other.id, "by-name": other.id if same else ""})


def over_time(run: Run) -> None:
    found = drift(open_store(), run)
    show(m.headline(found.headline), m.notices(found.findings))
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
