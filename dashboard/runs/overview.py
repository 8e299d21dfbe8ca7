"""A run by the three questions: is its judge steady, is it right, and what comes next."""

from collections.abc import Callable, Collection, Mapping

import streamlit as st

from dashboard import widgets
from dashboard.review.labelling import agreement, next_button
from dashboard.runs import compare, probes, right, routing, starting, steadiness, steady, trials, what_if
from dashboard.runs.picking import View, view_link, wanted_view
from dashboard.widgets import fold, link, show
from steadyscore.base.levers import Lever
from steadyscore.base.messages import joined, tr, trn
from steadyscore.base.records import Purpose, Run
from steadyscore.base.sources import Source
from steadyscore.render import markup as m
from steadyscore.render import report_markup
from steadyscore.reports.diagnosis import MOST_STEPS, Diagnosis, diagnose
from steadyscore.reports.steadying import NextStep
from steadyscore.store import open_store
from steadyscore.store.runs import notes

Panel = Callable[[Diagnosis], None]


def show_run(run: Run) -> None:
    """The overview, or the view that the URL names."""
    diagnosis, note, wanted = diagnose(open_store(), run), notes(open_store())[run.id], wanted_view()
    views = _views(diagnosis)
    remark = joined([tr("Archived.") if note.archived else None, note.text])
    with st.container(horizontal=True, vertical_alignment="center"):
        if wanted in views:
            view_link(View.OVERVIEW, tr("Back to the overview"))
        show(report_markup.about(diagnosis.report), m.muted(remark) if remark else None, into=st.container())
        starting.resume(diagnosis.report)
        with st.container(horizontal=True, width="content"):
            _links([view for view in views if view != wanted], View.COMPARE, View.OVER_TIME, View.TRIALS)
    if wanted in views:
        st.subheader(tr(wanted.value), anchor=False)
        views[wanted](diagnosis)
        return
    if wanted != View.OVERVIEW:
        show(m.muted(tr("“{view}” does not apply to this run, so here is its overview.", view=tr(wanted.value))))
    if diagnosis.section:
        routing.findings(diagnosis)
    elif run.purpose == Purpose.PROBE:
        probes.findings(diagnosis)
    else:
        _three_questions(diagnosis, views)


def _views(diagnosis: Diagnosis) -> dict[View, Panel]:
    """The views that apply to this run."""
    report, checked = diagnosis.report, right.applies(diagnosis)
    views: Mapping[View, tuple[Panel, object]] = {
        View.STEADY: (steady.steady, steady.applies(report)),
        View.WHAT_IF: (what_if.what_if, what_if.applies(diagnosis)),
        View.PROBES: (probes.probes, probes.apply_to(report.run)),
        View.CALIBRATE: (right.calibrate, checked and diagnosis.right.calibrated),
        View.SLICES: (right.by_slice, checked and diagnosis.right.slices.offered),
        View.COMPARE: (compare.compare, True),
        View.OVER_TIME: (lambda _: compare.over_time(report.run), True),
        View.TRIALS: (trials.trials, True),
    }
    return {view: panel for view, (panel, applies) in views.items() if applies}


def _links(offered: Collection[View], *views: View) -> None:
    for view in views:
        if view in offered:
            view_link(view)


def _three_questions(diagnosis: Diagnosis, views: Collection[View]) -> None:
    report, rightness = diagnosis.report, diagnosis.right.headline
    show(m.headline(rightness or diagnosis.steadiness))
    widgets.findings(diagnosis.findings, ("scores", "people"), steady.tries(report))
    if report.all_scores:
        with _question(tr("Steady?"), "scores"):
            _links(views, View.STEADY, View.WHAT_IF, View.PROBES)
        show(m.text(diagnosis.steadiness) if rightness else None, report_markup.what_swing_is())
        steadiness.pictures(diagnosis)
    if right.applies(diagnosis):
        with _question(tr("Right?"), "people"):
            _links(views, View.CALIBRATE, View.SLICES)
            next_button(diagnosis, "right")
        right.pictures(diagnosis)
    if diagnosis.steps or diagnosis.right.applies:
        with _question(tr("What next?"), "next"):
            trials.report_button(tr("One page for the meeting"), report.run, icon=":material/print:")
        _steps(diagnosis, views)
    _detail(diagnosis)


def _question(words: str, anchor: str) -> "st.delta_generator.DeltaGenerator":
    """A row that starts with a heading, for its links and buttons."""
    row = st.container(horizontal=True, vertical_alignment="center", key=f"question-{anchor}")
    row.subheader(words, anchor=anchor)
    return row


def _detail(diagnosis: Diagnosis) -> None:
    """Show a detail in a fold, which starts open if the URL holds a choice that was made in it."""
    report, variants = diagnosis.report, diagnosis.variants
    folds: list[tuple[str, str, Panel, object]] = [
        ("case", tr("Inside a case"), steadiness.inside, report.all_scores),
        ("case-figures", tr("The figures for each case"), steadiness.case_figures, report.all_scores),
        ("source", tr("Each source of swing in detail"), steadiness.by_source, diagnosis.sources),
        ("rewritten", tr("Rewordings and paraphrases"), steadiness.rewritten, variants and variants.rewritten),
        ("people", report.told(tr("Agreement with people, and where they disagree")), agreement, diagnosis.check),
        ("calls", tr("Calls"), lambda _: show(report_markup.calls_table(diagnosis.calls)), diagnosis.calls),
    ]
    with st.container(gap="xsmall", key="question-detail"):
        for key, label, panel, applies in folds:
            if applies and (box := fold(label, f"detail-{key}", opened=key in st.query_params)):
                with box:
                    panel(diagnosis)


def _steps(diagnosis: Diagnosis, views: Collection[View]) -> None:
    """What to do next, each step with the button that takes it."""
    if not diagnosis.steps:
        show(m.muted(tr("Nothing in this run calls for a next step.")))
        return
    for step, column in zip(diagnosis.steps, st.columns(MOST_STEPS), strict=False):
        with column.container(border=True, height="stretch", vertical_alignment="distribute"):
            _step(diagnosis, step, views)
    if later := diagnosis.steps[MOST_STEPS:]:
        box = st.expander(trn("{count} later step", "{count} later steps", len(later)), type="compact")
        for step in later:
            with box.container(horizontal=True, vertical_alignment="center", wrap=False):
                _step(diagnosis, step, views)


def _step(diagnosis: Diagnosis, step: NextStep, views: Collection[View]) -> None:
    report = diagnosis.report
    show(m.label(step.what.rstrip(".")), m.text(step.gain), m.muted(step.cost))
    if step.kind == "label":
        next_button(diagnosis, "step")
    elif step.kind == "calibrate":
        view_link(View.CALIBRATE, tr("See the calibration"))
    elif step.kind == "slice":
        view_link(View.SLICES, tr("See the slice"), by=step.tag or "", slice=step.value or "")
    elif step.kind == "vary":
        starting.again_button(report.run, "vary", tr("Run with variants"), vary=[Source.FORMAT])
    elif step.kind == "rewrite" and report.version:
        link("versions", tr("Edit a copy"), "edit", version=report.version.id, tab="Edit a copy")
    elif step.lever in (tries := steady.tries(report)):
        tries[step.lever]()
    elif step.lever == Lever.VOTES and View.WHAT_IF in views:
        view_link(View.WHAT_IF, tr("See the forecast"))
    elif View.STEADY in views:
        view_link(View.STEADY)
    else:
        link("versions", tr("Add this judge, to try it here"), "add", tab="New judge")
