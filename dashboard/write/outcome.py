"""One draft, the other drafts of its source, and the list of earlier ones."""

import streamlit as st

from dashboard import progress
from dashboard.result import result
from dashboard.widgets import link, local, offset, show
from dashboard.write import form
from steadyscore.base.messages import retell, tr
from steadyscore.base.records import Case, Run, run_of
from steadyscore.base.words import figure, money
from steadyscore.imports.examples import load_examples
from steadyscore.render import markup as m
from steadyscore.reports.listing import count_drafts, earlier_drafts
from steadyscore.reports.run import per_trial, report
from steadyscore.store import open_store
from steadyscore.writer import drafts

PAGE_SIZE = 8
MOST_COMPARED = 6
_MEASURES = ("retention", "characters", "citations", "calls")


def outcome(trial_id: str) -> None:
    store = open_store()
    if (case := drafts.case_of(store, trial_id)) is None:
        show(m.notice(tr("There is no such draft here. It may have been deleted."), "warning"))
        link("write", tr("Start a new one"), "arrow_back")
        return
    run = store.run(run_of(trial_id))
    if not progress.follow(run.id):
        if trial := store.trial(trial_id):
            result(trial)
        else:
            show(m.notice(tr("This draft was interrupted."), "warning"))
            progress.resume_button(run, tr("Resume"))
        _compared(run, case)


def back_button(trial_id: str) -> None:
    def back() -> None:
        if case := drafts.case_of(open_store(), trial_id):
            form.fill(case.inputs)
        st.query_params.pop("trial", None)

    st.button(tr("Back to the material"), icon=":material/arrow_back:", type="tertiary", on_click=back)


def _compared(shown: Run, case: Case) -> None:
    store = open_store()
    found = earlier_drafts(store, limit=MOST_COMPARED, case_id=case.id)
    if not (others := {draft.run.id: draft for draft in found if draft.run.id != shown.id}):
        return
    st.subheader(tr("Versions on this source"), anchor=False)
    rows = []
    for run in (shown, *(draft.run for draft in others.values())):
        each = per_trial(report(store, run))
        name = m.join([run.version_name, m.chip(tr("Shown")) if run is shown else None], " ")
        rows.append((name, run.model, *(figure(each.get(measure)) for measure in _MEASURES), money(each["cost"])))
    header = (tr("Version"), tr("Model"), tr("Retention, %"), tr("Characters"), tr("Citations"), tr("Calls"))
    show(m.table((*header, tr("Cost")), rows))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = {key: f"{draft.run.version_name} · {local(draft.run.created_at)}" for key, draft in others.items()}
        other = st.selectbox(tr("Another draft"), names, format_func=names.__getitem__, width=320)
        link("write", tr("Open it"), "arrow_forward", trial=others[other].trial_id)
        link("runs", tr("Compare on Runs"), "compare_arrows", run=shown.id, against=other, tab="Compare")


def earlier() -> None:
    store = open_store()
    if not (total := count_drafts(store)):
        with st.container(horizontal=True, vertical_alignment="center"):
            if st.button(tr("Load the example drafts"), icon=":material/science:"):
                load_examples(store)
                st.rerun()
            show(m.muted(tr("No drafts yet. The examples were written by a real model.")))
        return
    st.subheader(tr("Earlier drafts"), anchor=False)
    rows = st.container(gap="xsmall")
    for draft in earlier_drafts(store, limit=PAGE_SIZE, offset=offset(total, PAGE_SIZE, "drafts")):
        score = m.chip(tr("unfinished"), "warning")
        if draft.retention is not None:
            score = m.chip(tr("Retention {share}", share=f"{draft.retention:.0f}%"))
        about = [local(draft.run.created_at), draft.run.version_name, draft.run.model, retell(draft.run.note)]
        with rows, st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show(m.block("", m.join([score, draft.name], " ")), m.muted(" · ".join(filter(None, about))))
            link("write", tr("Open"), "arrow_forward", trial=draft.trial_id)
