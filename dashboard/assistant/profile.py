"""What the assistant keeps of a person, for them to read, edit and erase."""

import streamlit as st

from dashboard import choices
from dashboard.browser import discard, edit_key, kept
from dashboard.widgets import errors, local, paged, show, with_trial
from steadyscore.assistant import chat, memory
from steadyscore.base.messages import tr
from steadyscore.base.records import Version, digest
from steadyscore.base.words import counted
from steadyscore.render import markup as m
from steadyscore.store import open_store

PAGE_SIZE = 10


def buttons(version: Version) -> None:
    with st.popover(tr("Profile"), icon=":material/person:", key="profile"), errors():
        choices.person_field()
        _profile(chat.name(choices.person()), version)
    if st.button(tr("Memory"), icon=":material/history:"):
        st.dialog(tr("Memory"), width="large")(_memory)(chat.name(choices.person()))


def _profile(person: str, version: Version) -> None:
    saved, usual = memory.profile(open_store(), person), version.options["persona"]
    key = edit_key(f"profile-{person}", [saved.about, saved.persona, saved.web])
    hint = tr("The model reads this with every message that you send.")
    about = kept(st.text_area, tr("About you"), saved.about, f"{key}-about", help=hint, width=420)
    hint = tr("Leave it empty to use the default persona.")
    persona = kept(st.text_area, tr("The assistant's persona"), saved.persona or usual, f"{key}-persona", help=hint)
    hint = tr("Gemini only. Google charges extra for each search.")
    web = kept(st.toggle, tr("Let lookups search the web"), saved.web, f"{key}-web", help=hint)
    if st.button(tr("Save"), type="primary"):
        memory.save_profile(open_store(), person, about=about, persona="" if persona == usual else persona, web=web)
        discard(f"profile-{person}-")
        st.toast(tr("Saved."))
        st.rerun()
    show(m.label(tr("You asked me to remember")) if saved.notes else None)
    for note in saved.notes:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show(m.text(note))
            st.button(
                tr("Delete"), f"note-{digest(note)}", on_click=memory.drop_notes, args=[open_store(), person, [note]]
            )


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
                discard(f"profile-{person}-")
                st.rerun()
    if not turns:
        show(m.muted(tr("Whatever you ask is kept here, on this computer.")))
    for turn in paged(turns, PAGE_SIZE, "memory"):
        with_trial(
            m.join([m.label(local(turn.at)), m.block("scroll text", turn.message), m.muted(turn.said)]), turn.trial_id
        )
