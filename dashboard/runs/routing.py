"""A router's trial, and its run's findings with the charts behind them."""

from functools import partial

import streamlit as st

from dashboard import widgets
from dashboard.widgets import fold, paging, show, with_trial
from steadyscore.assistant.router.benchmark import Routed, Routing, along
from steadyscore.assistant.router.routing import Decision
from steadyscore.base.messages import retell, tr
from steadyscore.base.records import Case, Run, Trial, Version
from steadyscore.base.words import counted, excerpt
from steadyscore.render import markup as m
from steadyscore.render import report_markup, routing_markup
from steadyscore.render.routing_markup import FLIPS, UNREAD, WRONG
from steadyscore.reports.compared import RunComparison, right_share
from steadyscore.reports.comparison import counterparts
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.runs import versions
from steadyscore.store import open_store

PAGE_SIZE = 10


def router_result(trial: Trial, case: Case) -> None:
    decision, verdict = Decision.model_validate(trial.output), m.muted(tr("This message has no label."))
    if decision.expected.route:
        verdict = m.notice(tr("The label is {choice}.", choice=decision.expected), "good" if decision.right else "bad")
    went = tr("Routed to {choice}.", choice=decision) if decision.route else tr("No route could be read.")
    show(m.quoted(case.inputs["message"]), m.headline(went), m.text(retell(decision.reason)), verdict)


def findings(diagnosis: Diagnosis) -> None:
    found, run = diagnosis.section, diagnosis.report.run
    assert isinstance(found, Routing)
    show(m.headline(diagnosis.headline))
    widgets.findings(diagnosis.findings, ("routes", "confusion", "mistakes"))
    if found.labelled:
        show(routing_markup.figures(found))
        left, right = st.columns([3, 2], gap="large")
        left.subheader(tr("Where messages went"), anchor="confusion")
        show(routing_markup.confusion(found), into=left)
        right.subheader(tr("Accuracy by route"), anchor="routes")
        show(routing_markup.per_route(found), into=right)
    if found.trials:
        st.subheader(tr("Mistakes"), anchor="mistakes")
        kinds = routing_markup.mistakes(found)
        show(m.text(" · ".join(f"{tr(kind)}: {len(made):,}" for kind, made in kinds.items())))
        widgets.tabs({kind: partial(_mistakes, run, kind, made) for kind, made in kinds.items()}, "mistakes")
    if found.labelled and diagnosis.report.version:
        _lineage(run, versions.lineage(open_store(), diagnosis.report.version), found.chance)
    if diagnosis.calls and (box := fold(tr("Calls"), "calls")):
        show(report_markup.calls_table(diagnosis.calls), into=box)


def _mistakes(run: Run, kind: str, made: list[list[Routed]]) -> None:
    no_flips = tr("No answer flips.") if run.repeats > 1 else tr("Run it with two or more repeats to see flips.")
    note = {
        WRONG: tr("Readable, but not what the label says.") if made else tr("No answer differs from its label."),
        UNREAD: tr("Each with the body that came back.") if made else tr("Every reply could be read."),
        FLIPS: "" if made else no_flips,
    }[kind]
    show(note and m.muted(note))
    with paging(made, PAGE_SIZE, f"{kind}-{run.id}", gap="xxsmall") as page:
        for trials in page:
            rarest = min(trials, key=lambda routed: sum(str(other) == str(routed) for other in trials))
            with_trial(routing_markup.mistake(open_store(), kind, trials), rarest.trial.id)


def _lineage(run: Run, line: list[Version], chance: float) -> None:
    st.subheader(tr("Along the lineage"), anchor=False)
    store = open_store()
    runs = [run, *(other for other in counterparts(store, run) if other.model == run.model)]
    if len(line) < 2:
        note = tr(
            "Edit a copy on the Versions page and run it, with this model, to see what each edit did to the accuracy."
        )
    elif len(steps := along(store, line, runs)) < 2:
        note = tr("Run its parent on these messages, with this model, to see what each edit did to the accuracy.")
    else:
        show(routing_markup.accuracies(steps, chance))
        said = {"model": run.model, "messages": counted(steps[0][1].messages, "message")}
        note = tr("Route accuracy from parent to child, on {model} and the {messages} that the runs share.", **said)
    show(m.muted(note))


def paired(found: RunComparison, own: Routing) -> None:
    """The messages on which one run does better, each with a trial that the other missed."""
    messages = {routed.trial.case_id: routed.message for routed in own.trials}
    parted = [(a, b) for a, b in found.routed if right_share(a) != right_share(b)]
    left, right = st.columns([3, 2], gap="large")
    show(m.label(tr("Messages that part the two")) if parted else m.muted(tr("No message parts the two.")), into=left)
    with left, paging(parted, PAGE_SIZE, f"parted-{found.a.run.id}", gap="xxsmall") as page:
        for a, b in page:
            winner, loser = ("B", a) if right_share(b) > right_share(a) else ("A", b)
            better = m.chip(tr("{side} is better", side=winner), "good" if winner == "B" else "bad")
            miss = next(dot.id for dot in loser.trials if not dot.passed)
            with_trial(m.join([better, excerpt(messages[b.case_id], 100)], " "), miss, tr("The miss"))
    show(routing_markup.comparison_figures(found), into=right)
