"""The blind labelling queue, and what its labels say of the judge."""

import streamlit as st

from dashboard.core.adapter import judges
from dashboard.core.judges import Judge
from dashboard.core.purposes import Purpose
from dashboard.core.records import Run, RunCase
from dashboard.pipelines import grading, labelling
from dashboard.reports import listing
from dashboard.reports.diagnosis import diagnose
from dashboard.store import open_store
from dashboard.ui import choices, grading_markup
from dashboard.ui import markup as m
from dashboard.ui.review.agreement import agreement
from dashboard.ui.runs.picking import IN_THE_BOX, run_names
from dashboard.ui.widgets import choose_in_url, errors, fold, link, show

BANDS = {
    "0-10, junk": (0, 10),
    "11-39, poor": (11, 39),
    "40-64, partial": (40, 64),
    "65-84, sound": (65, 84),
    "85-100, excellent": (85, 100),
}


def check() -> None:
    store = open_store()
    judged = (run for run in listing.latest(store, IN_THE_BOX) if judges(run) or run.purpose == Purpose.IMPORT)
    runs = {run.id: run for run in judged if run.purpose != Purpose.PROBE}
    if not runs:
        show(m.headline("Say which summaries pass, without seeing the judge's score. Then see how often it agrees."))
        link("runs", "Start or import a run first", "scatter_plot")
        return
    run = runs[choose_in_url("Run", run_names(runs.values()), "run")]
    waiting = bool(run.version_id) and _queue(run)
    # The figures would give away the judge's verdicts, so they stay folded while there is something to label.
    if box := fold("Show the agreement so far", "agreement") if waiting else st.container():
        with box:
            agreement(diagnose(store, run))


def _queue(run: Run) -> bool:
    store, rater = open_store(), choices.person()
    waiting, done = labelling.queue(store, run.id, rater)
    judge = grading.judge_behind(store, run.id)
    skipped: list[str] = st.session_state.setdefault("skipped", [])
    with st.container(horizontal=True, vertical_alignment="center"):
        show(
            m.headline(
                f"Does this {judge.graded_input} pass? {len(done):,} labelled, {len(waiting):,} to go."
                if waiting
                else "You have labelled every case."
            )
        )
        if done and st.button("Undo the last", icon=":material/undo:", type="tertiary"):
            labelling.record(store, done[-1].case_id, dict.fromkeys(("verdict", "score", "band")), rater=rater)
            st.rerun()
    if waiting:
        last = {case_id: n for n, case_id in enumerate(skipped)}
        _label(min(waiting, key=lambda place: last.get(place.case_id, -1)), judge, rater, skipped)
    return bool(waiting)


def _label(place: RunCase, judge: Judge, rater: str, skipped: list[str]) -> None:
    store, key = open_store(), f"label-{place.case_id}"
    show(grading_markup.inputs_cards(store.case(place.case_id), judge))
    with st.form(key, border=False, enter_to_submit=False), st.container(horizontal=True, vertical_alignment="bottom"):
        reason = st.text_input("Reason", placeholder="What decided it", key=f"{key}-reason")
        score = st.number_input(
            "Score", float(judge.range[0]), float(judge.range[1]), None, format="%g", placeholder="Optional", key=f"{key}-score", width=160
        )
        band = None
        if judge.range == (0, 100):
            band = st.selectbox("Band", BANDS, None, placeholder="Optional", key=f"{key}-band", width=180)
        passed = st.form_submit_button("Pass", icon=":material/check:")
        failed = st.form_submit_button("Fail", icon=":material/close:")
        skip = st.form_submit_button("Skip", type="tertiary")
    with errors():
        if passed or failed:
            labelling.judge_case(
                store, place.case_id, passed=passed, rater=rater, reason=reason, score=score, band=BANDS.get(band or "")
            )
        elif skip:
            skipped.append(place.case_id)
        if passed or failed or skip:
            st.rerun()
