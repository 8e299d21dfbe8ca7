"""Other weights, grade values and votes, tried on stored grades."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from dashboard.core.adapter import judge_of
from dashboard.core.judges import Judge
from dashboard.core.purposes import Purpose
from dashboard.core.records import Version
from dashboard.core.words import counted, figure
from dashboard.pipelines import versions
from dashboard.reports.diagnosis import Diagnosis
from dashboard.reports.grades import points_differ
from dashboard.reports.what_if import by_median, forecast, votes_of
from dashboard.store import open_store
from dashboard.ui import markup as m
from dashboard.ui.browser import kept
from dashboard.ui.versions.rubric import scoring_fields
from dashboard.ui.widgets import errors, link, show

VOTES = (1, 3, 5, 9)


def applies(diagnosis: Diagnosis) -> bool:
    report = diagnosis.report
    return report.run.purpose != Purpose.PROBE and bool(diagnosis.marks or (diagnosis.can_vote and report.swing))


def what_if(diagnosis: Diagnosis) -> None:
    report, version, own = diagnosis.report, diagnosis.report.version, votes_of(diagnosis.report)
    answer, fields = st.columns(2, gap="large")
    options, key = sorted({own, *(VOTES if diagnosis.can_vote else ())}), f"if-{report.run.id}"
    with fields:
        show(
            m.muted(f"These are forecasts from this run's stored grades. No model is asked. {_about_votes(diagnosis)}")
        )
        votes = kept(st.segmented_control, "Votes", own, f"{key}-votes", options=options, required=True) or own
        edited = scoring_fields(report.judge, key) if report.judge and diagnosis.marks else None
    with answer, errors():
        child = version and version.child(
            version.name, **(versions.with_judge(version, edited) if edited else {}), votes=votes
        )
        judge = judge_of(child) if child and edited else report.judge
        changed = votes != own or judge != report.judge
        show(m.headline(_answer(diagnosis, judge, votes, changed)), _table(diagnosis, judge, options))
        if changed and version and child:
            _save(version, child, key, report.run.id)


def _about_votes(diagnosis: Diagnosis) -> str:
    report = diagnosis.report
    if not diagnosis.can_vote:
        return f"This run kept the median of {counted(votes_of(report), 'vote')}, so other numbers cannot be forecast."
    if not report.version:
        return "With votes, your judge is asked several times, and the scores are combined."
    words = f"With votes, this version keeps the {'median' if by_median(report) else 'mean'} of each criterion."
    if any(map(points_differ, diagnosis.marks.values())):
        words += " Its key points differ between repeats, which votes do not mend, so expect more swing than this."
    return words


def _answer(diagnosis: Diagnosis, judge: Judge | None, votes: int, changed: bool) -> str:
    report = diagnosis.report
    if not changed:
        what = " or ".join(["a weight"] * bool(diagnosis.marks) + ["the votes"] * diagnosis.can_vote)
        of = f"mean of {figure(report.mean)}" if report.swing is None else f"swing of {figure(report.swing)}"
        return f"Change {what}, and see what would become of the {of}."
    now = forecast(report, diagnosis.marks, votes=votes, grading=diagnosis.grading, judge=judge)
    said = []
    if report.swing is not None:
        swing = "about " * (votes != votes_of(report)) + figure(now.swing)
        said.append(f"The swing would go from {figure(report.swing)} to {swing}, at {now.cost_multiple:.1f}x the cost.")
    if judge != report.judge:
        said.append(f"The mean would go from {figure(report.mean)} to {figure(now.mean)}.")
    return " ".join(said) or "What votes would do to the swing shows only in a run with two or more repeats."


def _table(diagnosis: Diagnosis, judge: Judge | None, options: list[int]) -> Markup:
    """How an imported judge combines its votes is up to its team, so both ways are shown."""
    report = diagnosis.report
    ways = (
        {"Swing to expect": by_median(report)}
        if report.version
        else {"Swing of their mean": False, "Of their median": True}
    )
    expect = partial(forecast, report, diagnosis.marks, grading=diagnosis.grading, judge=judge)
    found = {k: [expect(votes=k, median=median) for median in ways.values()] for k in options}
    rows = (
        (
            f"{k} (this run)" if k == votes_of(report) else k,
            *(figure(it.swing) for it in row),
            f"{row[0].cost_multiple:.1f}x",
        )
        for k, row in found.items()
    )
    return m.table(("Votes", *ways, "Cost"), rows)


def _save(parent: Version, child: Version, key: str, run_id: str) -> None:
    store = open_store()
    marks = [f"{child.votes}-votes"] * (child.votes != parent.votes)
    marks += ["reweighted"] * (judge_of(child) != judge_of(parent))
    content = child.content() | {"description": f"{parent.name}, with what a forecast on its grades suggested."}
    twins = [it for it in versions.available(store) if it.content() == content | {"name": it.name}]
    suggested = twins[0].name if twins else versions.free_name(store, "+".join([parent.name[:50], *marks]))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = kept(st.text_input, "Name", "", f"{key}-name", placeholder=suggested, width=340).strip() or suggested
        saved = next((it for it in twins if it.name == name), None)
        if st.button("Save as a version", type="primary", icon=":material/save:", disabled=bool(saved)):
            versions.save(store, Version.of(content | {"name": name}))
            st.rerun()
    if saved:
        with st.container(horizontal=True):
            link("versions", "Saved. Open it", "account_tree", version=saved.id)
            link("runs", "Probe it", "science", run=run_id, tab="Probes", probe=saved.id)
