"""The conversation so far, and the box that adds to it."""

import streamlit as st

from dashboard.backends.models import is_builtin
from dashboard.core.i18n import tr, tr_later
from dashboard.core.records import Version
from dashboard.pipelines.assistant import STARTERS, chat, memory
from dashboard.store import open_store
from dashboard.ui import choices
from dashboard.ui import markup as m
from dashboard.ui.assistant.result import correction, exchange, go_ahead
from dashboard.ui.widgets import errors, show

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
    trials = memory.latest(store, person, SHOWN)
    if not trials and not message:
        _starters()
    for trial in trials:
        exchange(trial)
    if message:
        with errors(), st.spinner(tr("Working…")):
            trials.append(chat.ask(store, message, person=person, version=version, model=model, keys=choices.keys()))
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
