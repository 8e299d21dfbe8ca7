"""The conversation so far, its subject, and the box that adds to it."""

import streamlit as st

from dashboard import connecting
from dashboard.assistant.result import correction, exchange, start
from dashboard.runs.picking import run_names
from dashboard.widgets import errors, show
from steadyscore.assistant import chat, subject, tools
from steadyscore.base.messages import tr
from steadyscore.base.records import Version
from steadyscore.models.facts import is_builtin
from steadyscore.render import markup as m
from steadyscore.store import conversations, open_store

SHOWN = 8


def conversation(person: str, version: Version, model: str) -> None:
    store = open_store()
    with st.bottom:
        _subject(person)
    # Streamlit keeps the newest answer in view only if it places the box at the bottom itself.
    message = st.chat_input(tr("Ask in Korean or English")) or st.session_state.pop("offered", None)
    if is_builtin(model):
        show(m.muted(tr("With no model, I answer only when I am sure what you mean. Otherwise I suggest questions.")))
    trials = conversations.latest(store, person, SHOWN)
    if not trials:
        show(m.headline(tr("Ask about your runs, versions, ratings or articles. Each answer links to its evidence.")))
    for trial in trials:
        exchange(trial)
    if message:
        with st.chat_message("user"):
            show(m.block("scroll text", message))
        with errors(), st.spinner(tr("Working…")):
            trial = chat.ask(store, message, person=person, version=version, model=model, keys=connecting.keys())
            if confirmed := chat.accepted(store, trial):
                start(confirmed)
            st.rerun()
    first = [tr(tools.QUESTIONS[name]) for name in tools.FIRST]
    offered = trials[-1].output.get("offered", ()) if trials and not trials[-1].failures else first
    with st.container(horizontal=True):
        for question in offered:
            st.button(question, on_click=st.session_state.update, args=[{"offered": question}])
    if trials:
        correction(trials[-1])


def _subject(person: str) -> None:
    store = open_store()
    if run := subject.current(store, person):
        names, st.session_state["subject"] = run_names([run, *subject.runs(store)]), run.id
        st.selectbox(
            tr("We are talking about"),
            names,
            format_func=names.__getitem__,
            key="subject",
            on_change=lambda: subject.choose(store, person, st.session_state["subject"]),
        )
