"""One trial, opened from a chart or a finding."""

import streamlit as st

from dashboard import progress
from dashboard.result import result
from dashboard.widgets import fold, link, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.engine.pipeline import family
from steadyscore.render import grading_markup
from steadyscore.render import markup as m
from steadyscore.runs import grading
from steadyscore.runs.origin import imported_texts
from steadyscore.store import open_store

store = open_store()
trial = store.trial(st.query_params.get("id", ""))
if trial is None:
    link("runs", tr("Go to Runs"), "arrow_back")
    raise InputError(tr("There is no such trial here. It may have been deleted."))
case = grading.case_of(store, trial.id)

with st.container(horizontal=True, vertical_alignment="center"):
    show(m.headline(m.trial_name(trial.case_name, trial.repeat, trial.variant)))
    link("runs", tr("Its run"), "scatter_plot", run=trial.run_id)
    if case:
        link("evaluate", tr("Open in Evaluate"), "fact_check", trial=trial.id)
if case and (box := fold(tr("What the judge read"), "read-inputs", "article")):
    judge = grading.judge_behind(store, trial.run_id)
    show(grading_markup.inputs_cards(grading.as_read(store, trial), judge), into=box)
# The writer's own view shows its texts.
if not case and family(store.run(trial.run_id).pipeline) != "writer":
    show((texts := imported_texts(store.case(trial.case_id), trial)) and grading_markup.text_cards(texts))
if not progress.follow(trial.run_id):
    result(trial)
