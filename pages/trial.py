"""One trial, opened from a chart or a finding."""

import streamlit as st

from dashboard.core.errors import InputError
from dashboard.core.i18n import tr
from dashboard.core.words import title
from dashboard.pipelines import grading
from dashboard.reports.origin import imported_texts
from dashboard.store import open_store
from dashboard.ui import grading_markup, progress
from dashboard.ui import markup as m
from dashboard.ui.result import result
from dashboard.ui.widgets import fold, link, show

store = open_store()
trial = store.trial(st.query_params.get("id", ""))
if trial is None:
    link("runs", tr("Go to Runs"), "arrow_back")
    raise InputError(tr("There is no such trial here. It may have been deleted."))
case = grading.case_of(store, trial.id)

with st.container(horizontal=True, vertical_alignment="center"):
    show(m.headline(m.trial_name(trial.case_name, trial.repeat)))
    link("runs", tr("Its run"), "scatter_plot", run=trial.run_id)
    if case:
        link("evaluate", tr("Open in Evaluate"), "fact_check", trial=trial.id)
if case and (box := fold(tr("What the judge read"), "read-inputs", "article")):
    with box:
        show(grading_markup.inputs_cards(case, grading.judge_behind(store, trial.run_id)))
if not case and (texts := imported_texts(store.case(trial.case_id), trial)):
    cards = (m.card(title(name), m.bullets(it) if isinstance(it, list) else m.quoted(it)) for name, it in texts.items())
    show(m.grid(*cards))
if not progress.follow(trial.run_id):
    result(trial)
