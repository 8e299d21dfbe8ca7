"""A run's findings, and the charts behind them."""

import streamlit as st

from dashboard import widgets
from dashboard.runs import sources, steady
from dashboard.widgets import choose_in_url, fold, link, paged, show, trials_chart
from steadyscore.base.messages import tr
from steadyscore.render import charts, grading_markup, report_markup
from steadyscore.render import markup as m
from steadyscore.render.palette import run_colours
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.grades import histograms
from steadyscore.reports.run import CaseReport, RunReport
from steadyscore.store import open_store

PAGE_SIZE = 20
CASES_IN_THE_BOX = 200


def findings(diagnosis: Diagnosis) -> None:
    report = diagnosis.report
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        show(m.headline(diagnosis.headline))
        if (
            report.total_swing
            and steady.applies(report)
            and st.button(tr("Steady it"), type="primary", icon=":material/auto_fix_high:")
        ):
            widgets.go("runs", run=report.run.id, tab=steady.TAB)
    widgets.findings(diagnosis.findings, ("sources", "scores", "case", "shares", "causes"), steady.tries(report))
    sources.next_steps(diagnosis)
    sources.by_source(diagnosis)
    sources.rewritten(diagnosis)
    if report.all_scores:
        _scores(diagnosis)
        _inside(diagnosis)
    if diagnosis.calls:
        st.subheader(tr("Calls"), anchor="causes")
        show(report_markup.calls_table(diagnosis.calls))


def _scores(diagnosis: Diagnosis) -> None:
    report = diagnosis.report
    left, right = st.columns([3, 2], gap="large")
    with left:
        st.subheader(tr("Scores, worst case first"), anchor="scores")
        drawing = st.container()
        cases = paged(report.worst_first, PAGE_SIZE, f"cases-{report.run.id}")
        with drawing:
            trials_chart(charts.dots([report], [[case] for case in cases]), "dots")
        line = None if report.run.pass_mark is None else tr("The dotted line is the pass mark.")
        show(m.muted(m.join([tr("A dot is a trial: click one to open it."), line], " ")))
    with right:
        st.subheader(tr("Share of the swing"), anchor="shares")
        parts = report_markup.part_swings(report)
        if len(diagnosis.shares) > 1:
            widgets.chart(charts.shares(diagnosis.shares, run_colours(report)), "shares")
            show(m.muted(tr("How much of the score's movement comes with each component. A negative share damps it.")))
        elif not parts:
            words = (
                tr("These scores have no components to share it.")
                if report.swing
                else tr("There is no swing to share.")
            )
            show(m.muted(words))
        show(parts)
        show(report_markup.figures(report))
    if box := fold(tr("The figures for each case"), "case-figures"):
        with box:
            show(report_markup.cases_table(report, cases))


def _inside(diagnosis: Diagnosis) -> None:
    cases = {case.name: case for case in diagnosis.report.worst_first if case.scores}
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(tr("Inside a case"), anchor="case", width="content")
        with st.container(width=320):
            case = cases[
                choose_in_url(tr("Case"), {it: it for it in list(cases)[:CASES_IN_THE_BOX]}, "case", hide_label=True)
            ]
    marks = diagnosis.marks.get(case.name)
    left, right = st.columns(2, gap="large") if marks else (st.container(), st.container())
    if marks and (judge := diagnosis.report.judge):
        with left:
            show(report_markup.checklist_tables(marks))
            if counts := histograms(marks):
                show(m.label(tr("Grades given")))
                widgets.chart(charts.histogram(counts, judge), "grades")
    with right:
        _extremes(diagnosis.report, case)


def _extremes(report: RunReport, case: CaseReport) -> None:
    low, high = (open_store().trial(dot.id) for dot in case.extremes)
    if low and high and low.score != high.score:
        show(
            m.label(tr("Lowest and highest trial")),
            grading_markup.side_by_side(low, high, report.judge, run_colours(report)),
        )
        with st.container(horizontal=True):
            link("trial", tr("Open the lowest"), "arrow_forward", id=low.id)
            link("trial", tr("Open the highest"), "arrow_forward", id=high.id)
    elif low:
        widgets.with_trial(
            m.muted(tr("This case got one score only, so there is no lowest and highest trial.")), low.id
        )
