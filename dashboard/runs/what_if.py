"""Other weights, grade values and votes, tried on stored grades."""

from functools import partial

import streamlit as st
from markupsafe import Markup

from dashboard.browser import kept
from dashboard.versions.criteria import scoring_fields
from dashboard.widgets import errors, link, show
from steadyscore.base.messages import in_english, tr, tr_later
from steadyscore.base.records import Purpose, Version
from steadyscore.base.words import counted, figure
from steadyscore.judges.judge import Judge, judge_of
from steadyscore.render import markup as m
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.grades import points_differ
from steadyscore.reports.steadying import by_median, forecast, votes_of
from steadyscore.runs import versions
from steadyscore.store import open_store

VOTES = (1, 3, 5, 9)


def applies(diagnosis: Diagnosis) -> bool:
    report = diagnosis.report
    if report.judge and report.judge.calibration:
        return False
    return report.run.purpose != Purpose.PROBE and bool(diagnosis.marks or (diagnosis.can_vote and report.swing))


def what_if(diagnosis: Diagnosis) -> None:
    report, version, own = diagnosis.report, diagnosis.report.version, votes_of(diagnosis.report)
    answer, fields = st.columns(2, gap="large")
    options, key = sorted({own, *(VOTES if diagnosis.can_vote else ())}), f"if-{report.run.id}"
    with fields:
        about = tr("These are forecasts from this run's stored grades. No model is asked.")
        show(m.muted(f"{about} {_about_votes(diagnosis)}"))
        votes = kept(st.segmented_control, tr("Votes"), own, f"{key}-votes", options=options, required=True) or own
        edited = scoring_fields(report.judge, key) if report.judge and diagnosis.marks else None
    with answer, errors():
        rescored = versions.with_judge(version, edited) if version and edited else {}
        child = version and version.child(version.name, **rescored, votes=votes)
        judge = judge_of(child) if child and edited else report.judge
        changed = votes != own or judge != report.judge
        show(m.headline(_answer(diagnosis, judge, votes, changed)), _table(diagnosis, judge, options))
        if changed and version and child:
            _save(version, child, key, report.run.id)


def _about_votes(diagnosis: Diagnosis) -> str:
    report = diagnosis.report
    if report.swing == 0:
        return tr("This judge repeats itself, so identical votes would change nothing.")
    if not diagnosis.can_vote:
        votes = counted(votes_of(report), "vote")
        return tr("This run kept the median of {votes}, so no other number of votes can be forecast.", votes=votes)
    if not report.version:
        return tr("With votes, your judge is asked several times, and the scores are combined.")
    median = tr("With votes, this version keeps the median of each criterion.")
    words = median if by_median(report) else tr("With votes, this version keeps the mean of each criterion.")
    caveat = tr("The key points differ between repeats. Votes do not fix that, so expect more swing than this.")
    return f"{words} {caveat}" if any(map(points_differ, diagnosis.marks.values())) else words


def _invitation(diagnosis: Diagnosis) -> str:
    mean, swing = figure(diagnosis.report.mean), figure(diagnosis.report.swing)
    if diagnosis.report.swing is None:
        return tr("Change a weight, and see what would become of the mean of {mean}.", mean=mean)
    if not diagnosis.marks:
        return tr("Change the votes, and see what would become of the swing of {swing}.", swing=swing)
    if not diagnosis.can_vote:
        return tr("Change a weight, and see what would become of the swing of {swing}.", swing=swing)
    return tr("Change a weight or the votes, and see what would become of the swing of {swing}.", swing=swing)


def _answer(diagnosis: Diagnosis, judge: Judge | None, votes: int, changed: bool) -> str:
    report = diagnosis.report
    if not changed:
        return _invitation(diagnosis)
    now = forecast(report, diagnosis.marks, votes=votes, grading=diagnosis.grading, judge=judge)
    said = []
    if report.swing is not None:
        swing = figure(now.swing) if votes == votes_of(report) else tr("about {amount}", amount=figure(now.swing))
        words = tr_later("The swing would go from {before} to {after}, at {cost:.1f}x the cost.")
        said.append(tr(words, before=figure(report.swing), after=swing, cost=now.cost_multiple))
    if judge != report.judge:
        before, after = figure(report.mean), figure(now.mean)
        said.append(tr("The mean would go from {before} to {after}.", before=before, after=after))
    return " ".join(said) or tr("What votes would do to the swing shows only in a run with two or more repeats.")


def _table(diagnosis: Diagnosis, judge: Judge | None, options: list[int]) -> Markup:
    """The forecasts. How an imported judge combines its votes is up to its team, so both ways are shown."""
    report = diagnosis.report
    ways = {tr("Swing of their mean"): False, tr("Of their median"): True}
    if report.version:
        ways = {tr("Swing to expect"): by_median(report)}
    expect = partial(forecast, report, diagnosis.marks, grading=diagnosis.grading, judge=judge)

    def row(votes: int) -> tuple[object, ...]:
        found = [expect(votes=votes, median=median) for median in ways.values()]
        name = tr("{votes} (this run)", votes=votes) if votes == votes_of(report) else votes
        return name, *(figure(outlook.swing) for outlook in found), tr("{cost:.1f}x", cost=found[0].cost_multiple)

    return m.table((tr("Votes"), *ways, tr("Cost")), map(row, options))


def _save(parent: Version, child: Version, key: str, run_id: str) -> None:
    store = open_store()
    marks = [f"{child.votes}-votes"] if child.votes != parent.votes else []
    if judge_of(child) != judge_of(parent):
        marks.append("reweighted")
    description = in_english("{version}, with what a forecast on its grades suggested.", version=parent.name)
    content = child.content() | {"description": description}
    twins = [version for version in versions.available(store) if version.content() == content | {"name": version.name}]
    suggested = twins[0].name if twins else versions.free_name(store, "+".join([parent.name[:50], *marks]))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        name = kept(st.text_input, tr("Name"), "", f"{key}-name", placeholder=suggested, width=340).strip() or suggested
        saved = next((twin for twin in twins if twin.name == name), None)
        if st.button(tr("Save as a version"), type="primary", icon=":material/save:", disabled=bool(saved)):
            versions.save(store, Version.of(content | {"name": name}))
            st.rerun()
    if saved:
        with st.container(horizontal=True):
            link("versions", tr("Saved. Open it"), "account_tree", version=saved.id)
            link("runs", tr("Probe it"), "science", run=run_id, tab="Probes", probe=saved.id)
