"""Other weights, grade values and votes, tried on stored grades."""

import streamlit as st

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
    return report.run.purpose != "probe" and bool(diagnosis.marks or (diagnosis.can_vote and report.swing))


def what_if(diagnosis: Diagnosis) -> None:
    report, version = diagnosis.report, diagnosis.report.version
    answer = st.container()
    show(m.muted("These are forecasts from this run's stored grades. No model is asked."))
    rubric = scoring_fields(version.rubric, f"if-{report.run.id}") if version and diagnosis.marks else None
    options = VOTES if diagnosis.can_vote else VOTES[:1]
    votes = 1
    if diagnosis.can_vote:
        hint = "Each grading stage is asked this often, and the median or majority is kept."
        votes = st.segmented_control(
            "Votes", options, default=1, required=True, help=hint, key=f"if-{report.run.id}-votes"
        )
    with answer, errors():
        changes = {"votes": votes} if votes > 1 else {}
        child = version and version.child(version.name, **changes, **({"rubric": rubric} if rubric else {}))
        found = {
            k: forecast(
                report, diagnosis.marks, votes=k, grading=diagnosis.grading, rubric=child.rubric if child else None
            )
            for k in options
        }
        now = found[votes]
        show(
            m.headline(
                f"The swing would be {'about ' * (votes > 1)}{figure(now.swing)} (it is {figure(report.swing)}), "
                f"and the mean {figure(now.mean)} (it is {figure(report.mean)}), at {now.cost_multiple:.1f}x the cost."
            ),
            m.table(
                ("Votes", "Swing to expect", "Cost"),
                ((k, figure(it.swing), f"{it.cost_multiple:.1f}x") for k, it in found.items()),
            ),
        )
        if version and child and (child.rubric, child.votes) != (version.rubric, version.votes):
            _save(version, child)


def _save(parent: Version, child: Version) -> None:
    store = open_store()
    marks = [f"{child.votes}-votes"] * (child.votes != parent.votes) + ["reweighted"] * (child.rubric != parent.rubric)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = st.text_input("Name", versions.free_name(store, "+".join([parent.name[:50], *marks])), width=340)
        if st.button("Save as a version", type="primary", icon=":material/save:"):
            description = f"{parent.name}, with what a forecast on its grades suggested."
            saved = versions.save(
                store, parent.child(name.strip(), votes=child.votes, rubric=child.rubric, description=description)
            )
            link("versions", "Saved. Open it", "account_tree", version=saved.id)
