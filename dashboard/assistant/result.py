"""A router's trial, and a turn of a conversation."""

from collections.abc import Sequence
from functools import partial

import streamlit as st
from markupsafe import Markup

from dashboard import connecting, progress
from dashboard.widgets import bound, errors, link, local, show
from steadyscore.assistant import chat, proposals, tools
from steadyscore.assistant.references import web_sources
from steadyscore.assistant.router.routing import Decision, RouterOptions, shown
from steadyscore.assistant.turns import WITHHELD, Reference, Remembered, ToolResult, Turn
from steadyscore.base.messages import retell, tr
from steadyscore.base.purposes import Purpose
from steadyscore.base.records import Case, Trial
from steadyscore.engine.control import Limits
from steadyscore.render import markup as m
from steadyscore.store import open_store
from steadyscore.tuning.steady import steps


def router_result(trial: Trial, case: Case) -> None:
    decision, verdict = Decision.model_validate(trial.output), m.muted(tr("This message has no label."))
    if decision.expected.route:
        verdict = m.notice(tr("The label is {choice}.", choice=decision.expected), "good" if decision.right else "bad")
    went = tr("Routed to {choice}.", choice=decision) if decision.route else tr("No route could be read.")
    show(m.quoted(case.inputs["message"]), m.headline(went), m.text(decision.reason), verdict)


def turn_result(trial: Trial, case: Case) -> None:
    turn, nothing = Turn.model_validate(trial.output), m.muted(tr("None for this turn."))
    exchange(trial)
    correction(trial)
    recent = m.join([m.label(tr("Recent turns")), _turns(turn.recent) or nothing])
    parts = m.grid(
        m.card(tr("Persona"), m.text(turn.persona)),
        m.card(tr("Profile and activity"), m.text(turn.profile)),
        m.card(tr("References"), m.block("scroll", _references(turn.references) or nothing)),
        m.card(tr("Memory"), m.block("scroll", recent, m.label(tr("Retrieved")), _turns(turn.recalled) or nothing)),
    )
    st.subheader(tr("The four parts of the reply"), anchor=False)
    show(m.muted(turn.decision.reason), parts)
    if turn.withheld:
        show(m.label(tr("The withheld reply")), m.quoted(turn.withheld))


def exchange(trial: Trial) -> None:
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
            _turns(turn.quoted),
        )
        for result in turn.results:
            _result(result)
        if turn.proposals:
            _proposal(trial)
        with st.container(horizontal=True, vertical_alignment="center"):
            show(m.muted(f"{turn.decision} · {local(trial.created_at)} · {trial.seconds or 0:.1f} s"))
            if st.query_params.get("id") != trial.id:
                link("trial", tr("Trace"), "manage_search", id=trial.id)


def _references(references: Sequence[Reference]) -> Markup:
    cited = ([m.label(f"[{n}] {source.title}"), source.passage] for n, source in enumerate(references, 1))
    return m.join(m.notice(m.join(parts)) for parts in cited)


def _turns(turns: Sequence[Remembered]) -> Markup:
    asked = ((turn, tr("You: {message}", message=turn.message)) for turn in turns)
    return m.join(m.notice(m.join([m.label(local(turn.at)), m.text(you), m.muted(turn.said)])) for turn, you in asked)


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
            start(trial)
            st.rerun()


def start(confirmed: Trial) -> None:
    runs, search = proposals.work(open_store(), confirmed)
    if runs:
        progress.start(runs)
    if search:
        steps.start(open_store(), search, connecting.keys(), Limits())


def correction(trial: Trial) -> None:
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
        said = tr(
            "It is now labelled {choice} in the router's suite. Ask again, and it will take that route.", choice=label
        )
        show(m.notice(said, "good"))
