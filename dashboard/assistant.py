"""The Assistant page's panels: the conversation, a turn of it, and what is kept of a person."""

from collections.abc import Sequence
from functools import partial

import streamlit as st
from markupsafe import Markup

from dashboard import choices, connecting, progress
from dashboard.browser import discard, edit_key, kept
from dashboard.runs.picking import run_names
from dashboard.trace import duration
from dashboard.widgets import bound, errors, for_good, link, local, paged, show, with_trial
from steadyscore.assistant import chat, memory, proposals, subject, tools
from steadyscore.assistant.references import web_sources
from steadyscore.assistant.router.routing import RouterOptions, shown
from steadyscore.assistant.turns import WITHHELD, Reference, Remembered, ToolResult, Turn
from steadyscore.base.messages import retell, tr, tr_later
from steadyscore.base.records import Case, Purpose, Trial, Version, digest
from steadyscore.base.words import counted
from steadyscore.engine.control import Limits
from steadyscore.models.facts import is_builtin
from steadyscore.render import markup as m
from steadyscore.store import conversations, open_store
from steadyscore.tuning.steady import steps

SHOWN = 8
PAGE_SIZE = 10


def conversation(person: str, version: Version, model: str) -> None:
    store = open_store()
    if run := subject.current(store, person):
        names, choose = run_names([run, *subject.runs(store)]), partial(subject.choose, store, person)
        box = partial(st.bottom.selectbox, options=names, format_func=names.get)
        bound(box, tr("We are talking about"), run.id, choose, key="subject")
    # Streamlit keeps the newest answer in view only if it places the box at the bottom itself.
    message = st.chat_input(tr("Ask in Korean or English")) or st.session_state.pop("offered", None)
    if is_builtin(model):
        show(m.muted(tr("With no model, I answer only when I am sure what you mean. Otherwise I suggest questions.")))
    trials = conversations.latest(store, person, SHOWN)
    if not trials:
        show(m.headline(tr("Ask about your runs, versions, ratings or articles. Each answer links to its evidence.")))
    for trial in trials:
        _exchange(trial)
    if message:
        show(m.block("scroll text", message), into=st.chat_message("user"))
        with errors(), st.spinner(tr("Working…")):
            trial = chat.ask(store, message, person=person, version=version, model=model, keys=connecting.keys())
            if confirmed := chat.accepted(store, trial):
                _start(confirmed)
            st.rerun()
    first, row = [tr(tools.QUESTIONS[name]) for name in tools.FIRST], st.container(horizontal=True)
    for question in trials[-1].output.get("offered", ()) if trials and not trials[-1].failures else first:
        row.button(question, on_click=st.session_state.update, args=[{"offered": question}])
    if trials:
        _correction(trials[-1])


def turn_result(trial: Trial, case: Case) -> None:
    turn, nothing = Turn.model_validate(trial.output), m.muted(tr("None for this turn."))
    _exchange(trial)
    _correction(trial)
    recent, recalled = (m.join(map(_remembered, turns)) or nothing for turns in (turn.recent, turn.recalled))
    remembered = [m.label(tr("Recent turns")), recent, m.label(tr("Retrieved")), recalled]
    parts = m.grid(
        m.card(tr("Persona"), m.text(turn.persona) if turn.persona else nothing),
        m.card(tr("Profile and activity"), m.text(turn.profile) if turn.profile else nothing),
        m.card(tr("References"), m.block("scroll", _references(turn.references) or nothing)),
        m.card(tr("Memory"), m.block("scroll", *remembered)),
    )
    st.subheader(tr("The four parts of the reply"), anchor=False)
    show(m.muted(retell(turn.decision.reason)), parts)
    if turn.withheld:
        show(m.label(tr("The withheld reply")), m.quoted(turn.withheld))


def _exchange(trial: Trial) -> None:
    """The message, and the reply with its evidence."""
    turn = Turn.model_validate(trial.output)
    show(m.block("scroll text", turn.message), into=st.chat_message("user"))
    with st.chat_message("assistant"):
        show(
            *(m.notice(retell(failure.message), "bad") for failure in trial.failures),
            m.notice(tr(WITHHELD), "warning") if turn.withheld else None,
            m.text(turn.reply) if turn.reply else None,
            _references(turn.cited),
            _sources(trial) if turn.web else None,
            *map(_remembered, turn.quoted),
        )
        for result in turn.results:
            _result(result)
        if turn.proposals:
            _proposal(trial)
        with st.container(horizontal=True, vertical_alignment="center"):
            show(m.muted(f"{turn.decision} · {local(trial.created_at)} · {duration(trial)}"))
            if st.query_params.get("id") != trial.id:
                link("trial", tr("Trace"), "manage_search", id=trial.id)


def _references(references: Sequence[Reference]) -> Markup:
    cited = ([m.label(f"[{n}] {source.title}"), source.passage] for n, source in enumerate(references, 1))
    return m.join(m.notice(m.join(parts)) for parts in cited)


def _remembered(turn: Remembered) -> Markup:
    asked = m.block("scroll text", tr("You: {message}", message=turn.message))
    return m.notice(m.join([m.label(local(turn.at)), asked, m.muted(turn.said)]))


def _sources(trial: Trial) -> Markup:
    anchor = Markup('<a href="{}" target="_blank" rel="noreferrer">{}</a>')
    found = [anchor.format(address, title) for title, address in web_sources(open_store(), trial)]
    return m.label(tr("From the web")) + m.bullets(found) if found else m.muted(tr("The search named no source."))


def _result(result: ToolResult) -> None:
    show(m.label(result.text), m.bullets(result.details) if result.details else None)
    if result.links:
        with st.container(horizontal=True):
            for target in result.links:
                link(target.page, tr(target.label), "arrow_forward", **target.query)


def _proposal(trial: Trial) -> None:
    """Show what became of the turn's proposal, or the button that confirms it."""
    store, state = open_store(), proposals.state(open_store(), trial)
    runs, search = proposals.work(store, trial)
    for run in runs:
        if not progress.follow(run.id):
            _result(proposals.run_outcome(store, run))
    if search and not progress.follow(search):
        _result(proposals.search_outcome(store, search))
    if state in ("forgotten", "declined"):
        show(m.label(tr("It is gone from your profile.") if state == "forgotten" else tr("You said no.")))
    elif state and not (runs or search):
        show(m.label(tr("The run that this started has since been deleted.")))
    with errors():
        if not state and st.button(tr("Yes, go ahead"), type="primary", key=f"confirm-{trial.id}"):
            proposals.confirm(store, trial, connecting.keys())
            _start(trial)
            st.rerun()


def _start(confirmed: Trial) -> None:
    runs, search = proposals.work(open_store(), confirmed)
    if runs:
        progress.start(runs)
    if search:
        steps.start(open_store(), search, connecting.keys(), Limits())


def _correction(trial: Trial) -> None:
    """Let the person pick the right route and tools. Their names are safe as labels: a version allows no markup."""
    store, key = open_store(), f"correct-{trial.id}"
    run = store.run(trial.run_id)
    version = store.version(run.version_id)
    if not version or run.purpose != Purpose.CHAT or trial.output["decision"]["reason"] == tools.EXACT:
        return
    own = RouterOptions.model_validate(version.options, extra="ignore")
    router = tools.with_requests(own)
    label, correct = router.labelled(store.labels([trial.case_id])), partial(chat.correct, store, trial)
    pills, route = partial(st.pills, format_func=shown), label.route if label.route in own.routes else None
    bound(pills, tr("Misrouted? Pick the right route"), route, correct, options=own.routes, key=key)
    given = [tool for tool in label.tools if tool in router.tools]
    field = partial(bound, pills, options=router.tools, key=f"{key}-{route}")
    if router.most_tools(route) > 1:
        field(tr("Its tools"), given, partial(correct, route), selection_mode="multi")
    elif router.most_tools(route):
        field(tr("Its tool"), next(iter(given), None), lambda tool: correct(route, [tool] if tool else []))
    if label.route:
        words = tr_later("It is now labelled {choice} in the router's suite. Ask again, and it will take that route.")
        show(m.notice(tr(words, choice=label), "good"))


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
        with_trial(_remembered(turn), turn.trial_id)
