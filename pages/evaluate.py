"""Paste an article and a summary, and see the grade explained."""

import streamlit as st

from dashboard import choices
from dashboard.evaluate import form, outcome
from steadyscore.base.messages import tr
from steadyscore.judges.judge import judge_of
from steadyscore.models import facts
from steadyscore.runs.answering import answering

trial_id = st.query_params.get("trial")
form.begin()
form.fill_from(trial_id)

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(tr("Evaluate"), anchor=False)
    version = choices.version_picker("judge", form.VERSION)
    model = choices.model_for(version)
models = answering(version, model)
if not trial_id and len(models) == 1:
    choices.model_note(models[0])

form.samples_row(judge_of(version), compact=bool(trial_id))
form.texts(version, model, compact=bool(trial_id))
if trial_id:
    outcome.outcome(trial_id)
outcome.erased()
if all(map(facts.is_builtin, models)):
    outcome.recording()
outcome.earlier()
