"""How steady a run's scores are: a dot for each trial, and where the swing comes from."""

import streamlit as st

from dashboard import widgets
from dashboard.widgets import choose_in_url, link, paged, show, trials_chart
from steadyscore.base.messages import tr
from steadyscore.base.words import whole_percents
from steadyscore.render import charts, contrast_markup, report_markup
from steadyscore.render import markup as m
from steadyscore.render.palette import run_colours
from steadyscore.reports.case import CaseReport
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.grades import histograms
from steadyscore.reports.run import RunReport
from steadyscore.store import open_store

DOTTED_CASES = 10
LISTED_CASES = 20
CASES_IN_THE_BOX = 200


def pictures(diagnosis: Diagnosis) -> None:
    report = diagnosis.report
    parts = report_markup.part_swings(report)
    left, right = st.columns([3, 2], gap="large")
    with left:
        show(m.label(report_markup.order_of_cases(report)))
        drawing = st.container()
        cases = paged(report.worst_first, DOTTED_CASES, f"cases-{report.run.id}")
        with drawing:
            trials_chart(charts.dots([report], [[case] for case in cases]), "dots")
        line = None if report.run.pass_mark is None else tr("The dotted line is the pass mark.")
        hollow = tr("A hollow dot is a verdict of unsure.") if report.unsure.count else None
        show(m.muted(m.join([tr("A dot is a trial: click one to open it."), hollow, line], " ")))
    with right:
        if diagnosis.sources:
            show(m.label(tr("Swing by source")))
            widgets.chart(charts.sources(diagnosis.sources), "sources")
        if len(diagnosis.shares) > 1:
            show(m.label(tr("Share of the swing between repeats, by criterion")))
            widgets.chart(charts.shares(diagnosis.shares, run_colours(report)), "shares")
            if min(whole_percents(diagnosis.shares).values()) < 0:
                show(m.muted(tr("A criterion with a negative share moves against the others, and damps the swing.")))
        show(parts)
    # Where there is no picture of the swing's causes, the figures take its place.
    with st.container() if parts or diagnosis.sources or len(diagnosis.shares) > 1 else right:
        show(report_markup.figures(report))


def case_figures(diagnosis: Diagnosis) -> None:
    report, table = diagnosis.report, st.container()
    cases = paged(report.worst_first, LISTED_CASES, f"case-figures-{report.run.id}")
    with table:
        show(report_markup.cases_table(report, cases))


def inside(diagnosis: Diagnosis) -> None:
    cases = {case.name: case for case in diagnosis.report.worst_first if case.scores}
    wanted = st.query_params.get("case")
    offered = {name: name for number, name in enumerate(cases) if number < CASES_IN_THE_BOX or name == wanted}
    with st.container(width=320):
        case = cases[choose_in_url(tr("Case"), offered, "case", hide_label=True)]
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
            contrast_markup.side_by_side(low, high, report.judge, run_colours(report)),
        )
        with st.container(horizontal=True):
            link("trial", tr("Open the lowest"), "arrow_forward", id=low.id)
            link("trial", tr("Open the highest"), "arrow_forward", id=high.id)
    elif low:
        widgets.with_trial(
            m.muted(tr("This case got one score only, so there is no lowest and highest trial.")), low.id
        )
