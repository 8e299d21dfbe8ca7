"""The conversation so far with its subject, and what the assistant keeps of a person, to read, edit and erase."""

from functools import partial

import streamlit as st

from dashboard import choices, connecting
from dashboard.assistant.result import correction, exchange, start
from dashboard.browser import discard, edit_key, kept
from dashboard.runs.picking import run_names
from dashboard.widgets import bound, errors, for_good, local, paged, show, with_trial
from steadyscore.assistant import chat, memory, subject, tools
from steadyscore.base.messages import tr
from steadyscore.base.records import Version, digest
from steadyscore.base.words import counted
from steadyscore.models.facts import is_builtin
from steadyscore.render import markup as m
from steadyscore.store import conversations, open_store

SHOWN = 8
PAGE_SIZE = 10


def conversation(person: str, version: Version, model: str) -> None:
    store = open_store()
    if run := subject.current(store, person):
        names, choose = run_names([run, *subject.runs(store)]), partial(subject.choose, store, person)
        with st.bottom:
            bound(
                st.selectbox,
                tr("We are talking about"),
                run.id,
                choose,
                options=names,
                format_func=names.get,
                key="subject",
            )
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
        show(m.block("scroll text", message), into=st.chat_message("user"))
        with errors(), st.spinner(tr("Working…")):
            trial = chat.ask(store, message, person=person, version=version, model=model, keys=connecting.keys())
            if confirmed := chat.accepted(store, trial):
                start(confirmed)
            st.rerun()
    first, row = [tr(tools.QUESTIONS[name]) for name in tools.FIRST], st.container(horizontal=True)
    for question in trials[-1].output.get("offered", ()) if trials and not trials[-1].failures else first:
        row.button(question, on_click=st.session_state.update, args=[{"offered": question}])
    if trials:
        correction(trials[-1])


def buttons(version: Version) -> None:
    with st.popover(tr("Profile"), icon=":material/person:", key="profile"), errors():
        choices.person_field()
        _profile(chat.name(choices.person()), version)
    if st.button(tr("Memory"), icon=":material/history:"):
        st.dialog(tr("Memory"), width="large")(_memory)(chat.name(choices.person()))


def _profile(person: str, version: Version) -> None:
    store = open_store()
    saved, usual = memory.profile(store, person), version.options["persona"]
    key = edit_key(f"profile-{person}", [saved.about, saved.persona, saved.web])
    hint = tr("The model reads this with every message that you send.")
    about = kept(st.text_area, tr("About you"), saved.about, f"{key}-about", help=hint, width=420)
    hint = tr("Leave it empty to use the default persona.")
    persona = kept(st.text_area, tr("The assistant's persona"), saved.persona or usual, f"{key}-persona", help=hint)
    hint = tr("Gemini only. Google charges extra for each search.")
    web = kept(st.toggle, tr("Let lookups search the web"), saved.web, f"{key}-web", help=hint)
    if st.button(tr("Save"), type="primary"):
        memory.save_profile(store, person, about=about, persona="" if persona == usual else persona, web=web)
        discard(f"profile-{person}-")
        st.toast(tr("Saved."))
        st.rerun()
    show(m.label(tr("You asked me to remember")) if saved.notes else None)
    for note in saved.notes:
        with st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show(m.text(note))
            st.button(tr("Delete"), f"note-{digest(note)}", on_click=memory.drop_notes, args=[store, person, [note]])


def _memory(person: str) -> None:
    turns = memory.turns(open_store(), person)[::-1]

    def erase() -> None:
        memory.forget(open_store(), person)
        discard(f"profile-{person}-")

    with st.container(horizontal=True, vertical_alignment="center"):
        show(m.headline(tr("I remember {turns} with {person}.", turns=counted(len(turns), "turn"), person=person)))
        warning = tr("This erases your profile, every turn and your corrections. Older backups still hold them.")
        for_good(tr("Erase"), warning, tr("Erase my memory for good"), erase, "erase-memory", icon=":material/delete:")
    if not turns:
        show(m.muted(tr("Whatever you ask is kept here, on this computer.")))
    for turn in paged(turns, PAGE_SIZE, "memory"):
        words = [m.label(local(turn.at)), m.block("scroll text", turn.message), m.muted(turn.said)]
        with_trial(m.join(words), turn.trial_id)
