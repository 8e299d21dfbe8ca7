"""The result under the form, its repeats, and earlier results."""

import streamlit as st

from dashboard.core.records import Run, Trial, run_of
from dashboard.core.words import counted, excerpt, figure
from dashboard.pipelines import articles, grading
from dashboard.reports.diagnosis import diagnose
from dashboard.store import open_store
from dashboard.ui import charts, progress
from dashboard.ui import markup as m
from dashboard.ui.evaluate import form
from dashboard.ui.result import result
from dashboard.ui.widgets import chart, errors, fold, link, local, offset, show

PAGE_SIZE = 8
MOST_REPEAT_BUTTONS = 20


def outcome(trial_id: str) -> None:
    store = open_store()
    if grading.case_of(store, trial_id) is None:
        show(m.notice("There is no such result here. It may have been deleted.", "warning"))
        return
    run = store.run(run_of(trial_id))
    if progress.follow(run.id):
        return
    trial = store.trial(trial_id)
    if run.purpose == grading.PURPOSE and run.repeats > 1:
        _repeats(run, trial_id)
    elif trial is None:
        show(m.notice("This grading was interrupted.", "warning"))
        link("runs", "Resume it on Runs", "replay", run=run.id)
    if trial:
        if st.session_state.get("from-store") == trial.id:
            _stored(run, trial)
        result(trial)
        _erase(trial)


def _stored(run: Run, trial: Trial) -> None:
    store = open_store()
    with st.container(horizontal=True, vertical_alignment="center"):
        show(m.notice(f"This is the stored result from {local(trial.created_at)}. No model was asked."))
        again = st.button("Grade afresh", icon=":material/refresh:")
    if again and (version := store.version(run.version_id)):
        with errors():
            form.grade(version, store.case(trial.case_id), run.model, repeats=1, fresh=True)


def _repeats(run: Run, trial_id: str) -> None:
    diagnosis = diagnose(open_store(), run)
    report = diagnosis.report
    with st.container(border=True, gap="xsmall"):
        show(m.headline(diagnosis.headline))
        show(*(m.notice(it.text, it.tone) for it in diagnosis.findings if it.topic in ("causes", "unfinished")))
        picked = chart(charts.dots([report], [report.cases], trial_id), "repeats")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            repeats = {
                dot.id: str(dot.repeat) if dot.complete else f"{dot.repeat} ⚠"
                for dot in report.dots[:MOST_REPEAT_BUTTONS]
            }
            chosen = st.segmented_control(
                "Click a dot or a number to open that repeat below",
                repeats,
                format_func=repeats.__getitem__,
                default=trial_id if trial_id in repeats else None,
                key=f"repeat-{trial_id}",
            )
            link("runs", "Diagnose on Runs", "scatter_plot", run=run.id)
            if report.pending:
                progress.resume_button(run, "Resume")
    if (opened := picked or chosen) and opened != trial_id:
        st.query_params["trial"] = opened
        st.rerun()


def _erase(trial: Trial) -> None:
    if box := fold("Delete this article", "erase", "delete"):
        with box, errors():
            show(m.text("This erases the article with all of its summaries, trials, calls and labels."))
            if st.button("Erase it for good"):
                store = open_store()
                articles.delete_article(store, store.case(trial.case_id).inputs["article"])
                form.evaluate("")


def earlier() -> None:
    store = open_store()
    total = store.count_runs([grading.PURPOSE])
    if not total:
        show(m.muted("Pick a sample and press Grade. Every result is kept, and will be listed here."))
        return
    st.subheader("Earlier results", anchor=False)
    rows = st.container(gap="xsmall")
    for it in grading.earlier(store, limit=PAGE_SIZE, offset=offset(total, PAGE_SIZE, "earlier")):
        facts = [local(it.created_at), it.version, it.model, counted(it.repeats, "repeat") if it.repeats > 1 else ""]
        texts = f"{excerpt(it.case.inputs['article'], 40)} → {excerpt(it.case.inputs['summary'], 50)}"
        with rows, st.container(horizontal=True, vertical_alignment="center", wrap=False):
            score = m.chip("no score", "warning") if it.score is None else m.chip(figure(it.score))
            show(m.block("", m.join([score, texts], " ")), m.muted(" · ".join(filter(None, facts))))
            link("evaluate", "Open", "arrow_forward", trial=it.trial_id)
