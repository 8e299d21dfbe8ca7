"""The conversation so far, and the box that adds to it."""

import streamlit as st

from dashboard import connecting
from dashboard.assistant.result import correction, exchange, go_ahead
from dashboard.widgets import errors, show
from steadyscore.assistant import chat
from steadyscore.assistant.pipelines import STARTERS
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Version
from steadyscore.models.facts import is_builtin
from steadyscore.render import markup as m
from steadyscore.store import conversations, open_store

SHOWN = 8
KEYLESS = tr_later(
    "With no model, I route by nearest examples and show tool results, passages and earlier turns as "
    "they are. Only writing needs Connect a model."
)


def conversation(person: str, version: Version, model: str) -> None:
    store, message = (
        open_store(),
        st.chat_input(tr("Ask in Korean or English")) or st.session_state.pop("starter", None),
    )
    if is_builtin(model):
        show(m.muted(tr(KEYLESS)))
    trials = conversations.latest(store, person, SHOWN)
    if not trials and not message:
        _starters()
    for trial in trials:
        exchange(trial)
    if message:
        with errors(), st.spinner(tr("Working…")):
            trials.append(chat.ask(store, message, person=person, version=version, model=model, keys=connecting.keys()))
            if proposed := chat.accepted(store, trials[-1]):
                go_ahead(proposed)
            st.rerun()
    if trials:
        correction(trials[-1])


def _starters() -> None:
    show(m.headline(tr("Ask about your runs, versions, ratings or articles. Each answer links to its evidence.")))
    with st.container(horizontal=True):
        for message in map(tr, STARTERS):
            st.button(message, on_click=st.session_state.update, args=[{"starter": message}])
