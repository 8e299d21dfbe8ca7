"""Labelling: drawing the next cases, the blind queue and the other ways to label them, and what the labels say."""

from collections.abc import Sized
from functools import partial

import streamlit as st

from dashboard import access, browser, choices
from dashboard.browser import kept, picked
from dashboard.review.inviting import invitation
from dashboard.runs.picking import IN_THE_BOX, run_names
from dashboard.widgets import choose_in_url, errors, fold, go, link, paging, show, table_downloads, with_trial
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.records import Purpose, Run, RunCase
from steadyscore.base.words import counted
from steadyscore.judges.judge import Judge, is_judge
from steadyscore.render import grading_markup, people_markup, report_markup
from steadyscore.render import markup as m
from steadyscore.reports import listing
from steadyscore.reports.diagnosis import Diagnosis, diagnose
from steadyscore.reports.findings import witness
from steadyscore.reports.people import TOPIC
from steadyscore.reports.rightness import NEXT
from steadyscore.reviews import drawing, labelling
from steadyscore.runs import grading
from steadyscore.stats.intervals import Interval
from steadyscore.store import open_store

REVIEW_TAB = "Is the judge right?"
PAGE_SIZE = 8
BANDS = {
    tr_later("0-10, junk"): (0, 10),
    tr_later("11-39, poor"): (11, 39),
    tr_later("40-64, partial"): (40, 64),
    tr_later("65-84, sound"): (65, 84),
    tr_later("85-100, excellent"): (85, 100),
}
# A press that was meant for the last case must not land on this one, so its buttons come a moment after its text.
_PAUSE = """<style>
@keyframes pause-{0} {{ from, 75% {{ visibility: hidden; opacity: 0; }} }}
.st-key-verdict-{0}, .st-key-undo {{ animation: pause-{0} 0.8s; }}
</style>"""


def check() -> None:
    store = open_store()
    judged = (run for run in listing.latest(store, IN_THE_BOX) if is_judge(run) or run.purpose == Purpose.IMPORT)
    runs = {run.id: run for run in judged if run.purpose != Purpose.PROBE}
    if (wanted := st.query_params.get("run")) and wanted not in runs:
        with errors():
            runs = {wanted: store.run(wanted), **runs}
    if not runs:
        show(m.headline(tr("Say which cases pass, without seeing the judge's score. Then see how often it agrees.")))
        link("runs", tr("Start or import a run first"), "scatter_plot")
        return
    # Otherwise a run that someone starts meanwhile would take this one's place, and a verdict would go nowhere.
    st.query_params.setdefault("run", next(iter(runs)))
    run = runs[choose_in_url(tr("Run"), run_names(runs.values()), "run")]
    chosen = drawing.drawn(store, run.id)
    if box := fold(tr("Draw cases, and have them labelled by a link or a spreadsheet"), "ways", "casino"):
        with box:
            _ways(diagnose(store, run))
    waiting = bool(run.version_id or chosen) and _queue(run, chosen)
    # The figures would give away the judge's verdicts, so they stay folded while there is something to label.
    if box := fold(tr("Show the agreement so far"), "agreement") if waiting else st.container():
        with box:
            diagnosis = diagnose(store, run)
            show(diagnosis.right.headline and m.text(diagnosis.right.headline))
            link("runs", tr("What to do about it"), "arrow_forward", run=run.id)
            show(m.notices(found for found in diagnosis.findings if found.topic == TOPIC))
            agreement(diagnosis)


def _queue(run: Run, chosen: drawing.Drawn | None) -> bool:
    """Show the first case that still waits, starting from the place in the queue that the URL holds."""
    store, rater = open_store(), choices.person()
    waiting, done = labelling.queue(store, run.id, rater)
    waiting.sort(key=lambda place: place.case_id < st.query_params.get("from", ""))
    judge = grading.judge_behind(store, run.id)
    with st.container(horizontal=True, vertical_alignment="center"):
        question = tr_later("Does this {graded} pass? {done:,} labelled, {waiting:,} to go.")
        question = tr(question, graded=tr_name(judge.graded_input), done=len(done), waiting=len(waiting))
        show(m.headline(question if waiting else tr("You have labelled every case.")))
        with st.container(key="undo", width="content"):
            undo = partial(st.button, icon=":material/undo:", type="tertiary")
            if done and undo(tr("Undo the last"), f"undo-{done[-1].case_id}"):
                labelling.record(store, done[-1].case_id, dict.fromkeys(("verdict", "score", "band")), rater=rater)
                _turn_to(done[-1])
    if waiting:
        _label(waiting, judge, chosen.scale if chosen else judge.final_scale, rater)
    return bool(waiting)


def _turn_to(place: RunCase) -> None:
    st.query_params["from"] = place.case_id
    st.rerun()


def _label(waiting: list[RunCase], judge: Judge, people: Interval, rater: str) -> None:
    """Ask for a case's label. Every key names the case, so that a press on a page that has moved on does nothing."""
    store, case_id = open_store(), waiting[0].case_id
    key, (low, high) = f"label-{case_id}-", map(float, (people.low, people.high))
    if store.run(run_id := waiting[0].run_id).version_id:
        show(grading_markup.inputs_cards(store.case(case_id), judge))
    else:
        show(grading_markup.text_cards(drawing.texts(store, run_id, [case_id])[case_id]))
    st.html(_PAUSE.format(case_id))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        reason = browser.kept(st.text_input, tr("Reason"), "", f"{key}reason", placeholder=tr("What decided it"))
        scale = partial(st.number_input, value=None, format="%g", width=210)
        hint = tr("{low:g} to {high:g}, optional", low=low, high=high)
        score = browser.kept(scale, tr("Score"), None, f"{key}{low}-{high}", placeholder=hint)
        band = None
        if (low, high) == (0, 100):
            bands = {"": tr("Optional")} | {name: tr(name) for name in BANDS}
            band = BANDS.get(picked(st.selectbox, tr("Band"), "", f"{key}band", bands, width=180))
        with st.container(horizontal=True, key=f"verdict-{case_id}", width="content"):
            passed = st.button(tr("Pass"), f"pass-{case_id}", icon=":material/check:")
            failed = st.button(tr("Fail"), f"fail-{case_id}", icon=":material/close:")
            last = len(waiting) == 1
            if st.button(tr("Skip"), f"skip-{case_id}", type="tertiary", disabled=last) and not last:
                _turn_to(waiting[1])
    if passed or failed:
        with errors():
            if score is not None and not low <= score <= high:
                raise InputError(tr("The score must be from {low:g} to {high:g}.", low=low, high=high))
            labelling.judge_case(store, case_id, passed=passed, rater=rater, reason=reason, score=score, band=band)
            browser.discard(key)
            st.rerun()


def next_button(diagnosis: Diagnosis, key: str) -> None:
    """A button that draws the next cases to label, unless some still wait, and opens Review, where no score shows."""
    report = diagnosis.report
    if waiting := drawing.waiting(report):
        link("review", _still(waiting), "rule", run=report.run.id, tab=REVIEW_TAB)
    elif count := min(NEXT, len(report.cases) - diagnosis.right.labels):
        with errors():
            if st.button(tr("Label the next {count}", count=count), f"label-next-{key}", icon=":material/rule:"):
                drawing.next_cases(open_store(), report, count)
                go("review", run=report.run.id, tab=REVIEW_TAB)


def _still(waiting: Sized) -> str:
    return tr("{cases} still to label", cases=counted(len(waiting), "case"))


def _ways(diagnosis: Diagnosis) -> None:
    """Offer the other ways to get labels: drawing more cases, a link for other people, and a sheet."""
    store, report = open_store(), diagnosis.report
    run_id, waiting = report.run.id, drawing.waiting(report)
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.popover(tr("Draw cases"), icon=":material/casino:", key=f"draw-{run_id}-{len(report.draws)}"), errors():
            reach = kept(partial(st.slider, min_value=1, max_value=20), tr("Precision, in points"), 5, "draw-precision")
            show(m.muted(diagnosis.right.needs(reach / 100)))
            counts = partial(st.number_input, min_value=1, max_value=drawing.MOST_DRAWN)
            count = kept(counts, tr("Cases to have waiting"), NEXT, "draw-count")
            if st.button(tr("Draw"), type="primary"):
                drawing.next_cases(store, report, count)
                st.rerun()
        if not report.draws:
            return
        with st.popover(tr("A link for others"), icon=":material/qr_code:"):
            if token := drawing.link_of(store, run_id):
                show(invitation(url := access.label_link(token), tr("Anyone with this link can label the drawn cases")))
                st.code(url, language=None, wrap_lines=True)
                st.button(tr("Close the link"), on_click=drawing.close_link, args=(store, run_id))
            else:
                st.button(tr("Make a link"), type="primary", on_click=drawing.open_link, args=(store, run_id))
        with st.popover(tr("A spreadsheet"), icon=":material/table:"), errors():
            if waiting:
                show(m.text(tr("Fill in human_score, human_verdict (pass or fail) or both, and bring it back here.")))
                table_downloads(f"labels-{run_id}", partial(drawing.sheet, store, report, waiting))
            filled = st.file_uploader(tr("A filled sheet"), key=f"sheet-{run_id}")
            if filled and st.button(tr("Read its labels"), type="primary"):
                read = drawing.read_back(store, report, filled.getvalue(), filled.name)
                show(m.notice(tr("Read labels for {cases}.", cases=counted(read, "case")), "good"))
                return
        if waiting:
            show(m.muted(_still(waiting)))


def agreement(diagnosis: Diagnosis) -> None:
    report, check = diagnosis.report, diagnosis.check
    if check is None:
        show(m.muted(tr("Agreement is not measured yet. It needs cases that both the judge and a person have judged.")))
        return
    show(report_markup.agreement_figures(check))
    if check.disagreements:
        show(m.label(tr("Where they disagree ({count:,})", count=len(check.disagreements))))
        with paging(check.disagreements, PAGE_SIZE, f"disagreements-{report.run.id}", gap="xsmall") as cases:
            for case in cases:
                with_trial(people_markup.disagreement(report, case), witness(report, case).id, tr("Analysis"))
