"""How steady a run's scores are: a dot for each trial, where the swing comes from, and the variants' words."""

from itertools import groupby

import streamlit as st

from dashboard import widgets
from dashboard.widgets import choose_in_url, link, paging, show, trials_chart
from steadyscore.base.messages import retell, tr, tr_name
from steadyscore.base.records import Json, Trial
from steadyscore.base.sources import Source
from steadyscore.base.words import title, whole_percents
from steadyscore.render import charts, contrast_markup, report_markup
from steadyscore.render import markup as m
from steadyscore.render.palette import run_colours
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.grades import histograms
from steadyscore.reports.run import RunReport
from steadyscore.runs.varying import Variants
from steadyscore.store import open_store

DOTTED_CASES = 10
LISTED_CASES = 20
CASES_IN_THE_BOX = 200
LISTED_VARIANTS = 12


def pictures(diagnosis: Diagnosis) -> None:
    report = diagnosis.report
    parts = report_markup.part_swings(report)
    left, right = st.columns([3, 2], gap="large")
    with left:
        show(m.label(report_markup.order_of_cases(report)))
        with paging(report.worst_first, DOTTED_CASES, f"cases-{report.run.id}") as cases:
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
    pictured = parts or diagnosis.sources or len(diagnosis.shares) > 1
    show(report_markup.figures(report), into=None if pictured else right)


def case_figures(diagnosis: Diagnosis) -> None:
    with paging(diagnosis.report.worst_first, LISTED_CASES, f"case-figures-{diagnosis.report.run.id}") as cases:
        show(report_markup.cases_table(diagnosis.report, cases))


def inside(diagnosis: Diagnosis) -> None:
    cases = {case.name: case for case in diagnosis.report.worst_first if case.scores}
    wanted = st.query_params.get("case")
    offered = {name: name for number, name in enumerate(cases) if number < CASES_IN_THE_BOX or name == wanted}
    case = cases[choose_in_url(tr("Case"), offered, "case", hide_label=True, width=320)]
    marks = diagnosis.marks.get(case.name)
    left, right = st.columns(2, gap="large") if marks else (st.container(), st.container())
    if marks and (judge := diagnosis.report.judge):
        with left:
            show(report_markup.checklist_tables(marks))
            if counts := histograms(marks):
                show(m.label(tr("Grades given")))
                widgets.chart(charts.histogram(counts, judge), "grades")
    low, high = (open_store().trial(dot.id) for dot in case.extremes)
    with right:
        if low and high and low.score != high.score:
            _contrast(tr("Lowest and highest trial"), low, high, diagnosis.report)
        elif low:
            alone = tr("This case got one score only, so there is no lowest and highest trial.")
            widgets.with_trial(m.muted(alone), low.id)


def _contrast(heading: str, low: Trial, high: Trial, report: RunReport) -> None:
    show(m.label(heading), contrast_markup.side_by_side(low, high, report.judge, run_colours(report)))
    with st.container(horizontal=True):
        link("trial", tr("Open the lowest"), "arrow_forward", id=low.id)
        link("trial", tr("Open the highest"), "arrow_forward", id=high.id)


def by_source(diagnosis: Diagnosis) -> None:
    store, swings = open_store(), diagnosis.sources
    show(report_markup.sources_table(diagnosis.report, swings))
    if not (moving := {name: tr_name(name) for name, swing in swings.items() if swing.value}):
        return
    swing = swings[choose_in_url(tr("The two trials that differ most, by"), moving, "source", width=320)]
    name, *dots = swing.widest
    low, high = (store.trial(dot.id) for dot in dots)
    if low and high:
        left, right = st.columns(2, gap="large")
        with left:
            _contrast(name, low, high, swing.report)
        show(contrast_markup.changed_words(swing.report.version, store.case(low.case_id), high, low), into=right)


def rewritten(diagnosis: Diagnosis) -> None:
    variants = diagnosis.variants
    assert variants
    advice = tr("Strike out a text that changes the meaning. Strike out a control if it fails to reverse the meaning.")
    show(m.muted(advice))
    with paging(_by_variant(variants.rows()), LISTED_VARIANTS, f"rewritten-{variants.run.id}") as page:
        for variant, case, rows in page:
            with st.container(horizontal=True, vertical_alignment="center", wrap=False):
                show(*map(_rewriting, rows))
                if variant:
                    _strike_button(variants, variant, case)


def _by_variant(rows: list[Json]) -> list[tuple[str, str, list[Json]]]:
    """Each variant with its case, if it has one. The rewordings of all the criteria make one variant together."""

    def key(row: Json) -> tuple[str, str]:
        return row["of"] if row["source"] == Source.PARAPHRASE else "", row["variant"] or ""

    return [(variant, case, list(own)) for (case, variant), own in groupby(sorted(rows, key=key), key)]


def _rewriting(row: Json) -> object:
    fate = m.chip(tr("Dropped. {why}", why=retell(row["dropped"])), "warning") if row["dropped"] else None
    name = title(row["of"]) if row["source"] == Source.WORDING else row["of"]
    chips = fate or m.chip(m.variant_name(row["variant"])), m.chip(tr("Struck out"), "bad") if row["struck"] else None
    return m.join([m.label(name, *chips), m.diff(row["original"], row["text"])])


def _strike_button(variants: Variants, variant: str, case: str) -> None:
    """A button that strikes a variant out, or restores it.

    Its key holds the state that was shown, so that a press on a stale page cannot undo another person's.
    """
    struck = variants.is_struck(variant, case)
    label = tr("Bring it back") if struck else tr("Strike out")
    if st.button(label, key=f"strike-{variants.run.id}-{variant}-{case}-{struck}"):
        variants.strike(variant, case, struck=not struck)
        st.rerun()
