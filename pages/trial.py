"""One trial, opened from a chart or a finding."""

import streamlit as st

from dashboard.core.errors import InputError
from dashboard.store import open_store
from dashboard.ui import markup as m
from dashboard.ui import progress
from dashboard.ui.result import result
from dashboard.ui.widgets import fold, link, show

store = open_store()
trial = store.trial(st.query_params.get("id", ""))
if trial is None:
    link("runs", "Go to Runs", "arrow_back")
    raise InputError("There is no such trial here. It may have been deleted.")
article = store.case(trial.case_id).inputs.get("article")

with st.container(horizontal=True, vertical_alignment="center"):
    show(m.headline(f"{trial.case_name}, repeat {trial.repeat}"))
    link("runs", "Its run", "scatter_plot", run=trial.run_id)
    if article:
        link("evaluate", "Open in Evaluate", "fact_check", trial=trial.id)
if article and (box := fold("The article", "read-article", "article")):
    with box:
        show(m.quoted(article))
if not progress.follow(trial.run_id):
    result(trial)
