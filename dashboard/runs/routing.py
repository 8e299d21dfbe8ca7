"""A router run's findings, and the charts behind them."""

from functools import partial

import streamlit as st

from dashboard import widgets
from dashboard.widgets import fold, paged, show, with_trial
from steadyscore.assistant.router.report import Routing, along, raw_reply
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Run
from steadyscore.base.words import counted
from steadyscore.render import markup as m
from steadyscore.render import report_markup, routing_markup
from steadyscore.reports.compared import RunComparison
from steadyscore.reports.comparison import counterparts
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.runs import versions
from steadyscore.store import open_store

PAGE_SIZE = 10


def findings(diagnosis: Diagnosis) -> None:
    found, run = diagnosis.section, diagnosis.report.run
    assert isinstance(found, Routing)
    show(m.headline(diagnosis.headline))
    widgets.findings(diagnosis.findings, ("routes", "confusion", "mistakes"))
    if found.labelled:
        show(routing_markup.figures(found))
        left, right = st.columns([3, 2], gap="large")
        with left:
            st.subheader(tr("Where messages went"), anchor="confusion")
            show(routing_markup.confusion(found))
        with right:
            st.subheader(tr("Accuracy by route"), anchor="routes")
            widgets.chart(routing_markup.per_route(found), "per-route")
            show(m.muted(tr("Each line is a 95% interval. The dotted line is chance.")))
    if found and found.trials:
        _mistakes(found, run)
    if found and found.labelled:
        _lineage(diagnosis)
    if diagnosis.calls and (box := fold(tr("Calls"), "calls")):
        with box:
            show(report_markup.calls_table(diagnosis.calls))


def _mistakes(found: Routing, run: Run) -> None:
    st.subheader(tr("Mistakes"), anchor="mistakes")
    counts = tr(
        "Wrong answers: {wrong:,} · Unreadable replies: {unreadable:,} · Flips: {flips:,}",
        wrong=len(found.wrong),
        unreadable=len(found.unreadable),
        flips=len(found.flips),
    )
    show(m.text(counts))
    kinds = {tr_later("Wrong answers"): _wrong, tr_later("Unreadable replies"): _unreadable, tr_later("Flips"): _flips}
    widgets.tabs({name: partial(panel, found, run) for name, panel in kinds.items()}, "mistakes")


def _wrong(found: Routing, run: Run) -> None:
    show(
        m.muted(
            tr("Readable, but not what the label says.") if found.wrong else tr("No answer differs from its label.")
        )
    )
    with st.container(gap="xxsmall"):
        for routed in paged(found.wrong, PAGE_SIZE, f"wrong-{run.id}"):
            with_trial(routing_markup.mistake(routed), routed.trial.id)


def _unreadable(found: Routing, run: Run) -> None:
    show(m.muted(tr("Each with the body that came back.") if found.unreadable else tr("Every reply could be read.")))
    for routed in paged(found.unreadable, PAGE_SIZE // 2, f"unreadable-{run.id}"):
        with_trial(routing_markup.unreadable(routed, raw_reply(open_store(), routed.trial)), routed.trial.id)


def _flips(found: Routing, run: Run) -> None:
    if not found.flips:
        show(
            m.muted(tr("No answer flips.") if run.repeats > 1 else tr("Run it with two or more repeats to see flips."))
        )
    for repeats in paged(found.flips, PAGE_SIZE, f"flips-{run.id}"):
        answers = [routing_markup.choice(routed.decision) for routed in repeats]
        rarest = repeats[answers.index(min(answers, key=answers.count))]
        with_trial(routing_markup.flip(repeats), rarest.trial.id)


def _lineage(diagnosis: Diagnosis) -> None:
    store, run, version = open_store(), diagnosis.report.run, diagnosis.report.version
    line = versions.lineage(store, version) if version else []
    runs = [run, *(other for other in counterparts(store, run) if other.model == run.model)]
    steps = along(store, line, runs) if len(line) > 1 else []
    st.subheader(tr("Along the lineage"), anchor=False)
    if len(steps) < 2:
        advice = (
            tr("Run its parent on these messages, with this model, to see what each edit did to the accuracy.")
            if len(line) > 1
            else tr(
                "Edit a copy on the Versions page and run it, with this model, "
                "to see what each edit did to the accuracy."
            )
        )
        show(m.muted(advice))
        return
    widgets.chart(routing_markup.lineage(steps), "lineage")
    shared = counted(steps[0][1].messages, "message")
    about = tr(
        "Route accuracy from parent to child, on {model} and the {messages} that the runs share.",
        model=run.model,
        messages=shared,
    )
    show(m.muted(about))


def paired(found: RunComparison, own: Routing) -> None:
    left, right = st.columns([3, 2], gap="large")
    with left, st.container(gap="xxsmall"):
        rows = routing_markup.parted(found, own)
        show(m.label(tr("Messages that part the two")) if rows else m.muted(tr("No message parts the two.")))
        for words, trial_id in paged(rows, PAGE_SIZE, f"parted-{found.a.run.id}"):
            with_trial(words, trial_id, tr("The miss"))
    with right:
        show(routing_markup.comparison_figures(found))
