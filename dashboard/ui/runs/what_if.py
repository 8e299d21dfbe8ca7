"""Other weights, grade values and votes, tried on stored grades."""

import streamlit as st

from dashboard.core.adapter import judge_of
from dashboard.core.purposes import Purpose
from dashboard.core.records import Version
from dashboard.core.words import figure
from dashboard.pipelines import versions
from dashboard.reports.diagnosis import Diagnosis
from dashboard.reports.what_if import forecast
from dashboard.store import open_store
from dashboard.ui import markup as m
from dashboard.ui.versions.rubric import scoring_fields
from dashboard.ui.widgets import errors, link, show

VOTES = (1, 3, 5)


def applies(diagnosis: Diagnosis) -> bool:
    report = diagnosis.report
    return report.run.purpose != Purpose.PROBE and bool(diagnosis.marks or (diagnosis.can_vote and report.swing))


def what_if(diagnosis: Diagnosis) -> None:
    report, version = diagnosis.report, diagnosis.report.version
    answer, fields = st.columns(2, gap="large")
    options = VOTES if diagnosis.can_vote else VOTES[:1]
    with fields:
        show(m.muted("These are forecasts from this run's stored grades. No model is asked."))
        hint = "Each criterion is asked this often. The marks are averaged; the first judges keep the median."
        key = f"if-{report.run.id}"
        votes = st.segmented_control("Votes", options, default=1, required=True, help=hint, key=f"{key}-votes")
        edited = scoring_fields(report.judge, key) if report.judge and diagnosis.marks else None
    with answer, errors():
        changes = versions.with_judge(version, edited) if version and edited else {}
        child = version and version.child(version.name, **changes, **({"votes": votes} if votes > 1 else {}))
        judge = judge_of(child) if child and edited else report.judge
        found = {k: forecast(report, diagnosis.marks, votes=k, grading=diagnosis.grading, judge=judge) for k in options}
        now = found[votes]
        changed = votes > 1 or judge != report.judge
        words = f"Change a weight or the votes, and see what would become of the swing of {figure(report.swing)}."
        if changed:
            words = (
                f"The swing would go from {figure(report.swing)} to {'about ' * (votes > 1)}{figure(now.swing)}, "
                f"and the mean from {figure(report.mean)} to {figure(now.mean)}, at {now.cost_multiple:.1f}x the cost."
            )
        rows = ((k, figure(it.swing), f"{it.cost_multiple:.1f}x") for k, it in found.items())
        show(m.headline(words), m.table(("Votes", "Swing to expect", "Cost"), rows))
        if changed and version and child:
            _save(version, child)


def _save(parent: Version, child: Version) -> None:
    store = open_store()
    marks = [f"{child.votes}-votes"] * (child.votes != parent.votes) + ["reweighted"] * (
        judge_of(child) != judge_of(parent)
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input("Name", versions.free_name(store, "+".join([parent.name[:50], *marks])), width=340)
        if st.button("Save as a version", type="primary", icon=":material/save:"):
            description = f"{parent.name}, with what a forecast on its grades suggested."
            saved = versions.save(
                store, Version.of(child.content() | {"name": name.strip(), "description": description})
            )
            link("versions", "Saved. Open it", "account_tree", version=saved.id)
