"""What the assistant keeps of a person, for them to read, edit and erase."""

import streamlit as st

from dashboard import choices
from dashboard.widgets import errors, local, paged, show, with_trial
from steadyscore.assistant import chat, memory
from steadyscore.base.messages import tr
from steadyscore.base.records import Version
from steadyscore.base.words import counted
from steadyscore.render import markup as m
from steadyscore.store import open_store

PAGE_SIZE = 10


def buttons(version: Version) -> None:
    with st.popover(tr("Profile"), icon=":material/person:"), errors():
        choices.person_field()
        _profile(chat.name(choices.person()), version)
    if st.button(tr("Memory"), icon=":material/history:"):
        _memory(chat.name(choices.person()))


def _profile(person: str, version: Version) -> None:
    saved, usual = memory.profile(open_store(), person), version.options["persona"]
    with st.form("profile", border=False, width=420):
        about = st.text_area(tr("About you"), saved.about, help=tr("A model gets this again on every turn."))
        persona = st.text_area(
            tr("The assistant's persona"), saved.persona or usual, help=tr("Empty it for the usual one.")
        )
        web = st.toggle(
            tr("Let lookups search the web"), saved.web, help=tr("Gemini only. Google bills each search apart.")
        )
        if st.form_submit_button(tr("Save"), type="primary"):
            memory.save_profile(open_store(), person, about=about, persona="" if persona == usual else persona, web=web)
            st.toast(tr("Saved."))
    if saved.notes:
        show(
            m.label(tr("You asked me to remember")),
            m.bullets(saved.notes),
            m.muted(tr("To drop one, ask me to forget it.")),
        )


@st.dialog(tr("Memory"), width="large")
def _memory(person: str) -> None:
    store = open_store()
    turns = memory.turns(store, person)[::-1]
    with st.container(horizontal=True, vertical_alignment="center"):
        show(m.headline(tr("I remember {turns} with {person}.", turns=counted(len(turns), "turn"), person=person)))
        with st.popover(tr("Erase"), icon=":material/delete:"), errors():
            show(
                m.text(tr("This erases your profile, every turn and your corrections. Older backups still hold them."))
            )
            if st.button(tr("Erase my memory for good"), type="primary"):
                memory.forget(store, person)
                st.rerun()
    if not turns:
        show(m.muted(tr("Whatever you ask is kept here, on this computer.")))
    for it in paged(turns, PAGE_SIZE, "memory"):
        with_trial(m.join([m.label(local(it.at)), m.block("scroll text", it.message), m.muted(it.said)]), it.trial_id)
