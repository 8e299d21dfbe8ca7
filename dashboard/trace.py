"""A trial's calls, down to the bytes."""

import json
from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from dashboard.widgets import fold, show
from steadyscore.base.errors import Cause
from steadyscore.base.messages import retell, tr, tr_name
from steadyscore.base.records import Call, Trial
from steadyscore.base.words import UNKNOWN, counted, money
from steadyscore.render import markup as m
from steadyscore.store import open_store
from steadyscore.tables.yaml_files import to_yaml


def spending(trial: Trial) -> list[str]:
    """The trial's time and cost, in words. What it reused was paid for by another trial."""
    calls = [call for call in open_store().calls(trial, bodies=False) if call.trial_id == trial.id]
    costs = [call.cost for call in calls]
    cost = tr("cost unknown") if None in costs else _price(sum(filter(None, costs)), any(map(_estimated, calls)))
    return [duration(trial), cost]


def duration(trial: Trial) -> str:
    return tr("{seconds} s", seconds=f"{trial.seconds or 0:.1f}")


def _price(cost: float | None, estimated: bool) -> str:
    return tr("about {amount}", amount=money(cost)) if estimated else money(cost)


def trace(trial: Trial) -> None:
    """Show a trial's calls in a fold. They are read from the database only while it is open."""
    if box := fold(tr("Trace: every request and reply"), "trace", "manage_search"):
        with box:
            _calls(trial, open_store().calls(trial))


def _calls(trial: Trial, calls: Sequence[Call]) -> None:
    if not calls:
        show(m.muted(tr("No calls are stored for this trial.")))
        return
    rows = (
        {
            "": n,
            counted(len(calls), "call"): tr_name(call.stage),
            tr("Outcome"): _outcome(call, trial),
            tr("Served by"): call.served_model or tr(UNKNOWN),
            tr("Tokens in / out / thinking"): _tokens(call),
            tr("Cost"): _price(call.cost, _estimated(call)),
            tr("Time"): tr("{seconds} s", seconds=f"{call.seconds:.2f}"),
        }
        for n, call in enumerate(calls, 1)
    )
    show(m.records(rows))
    if any(call.trial_id != trial.id for call in calls):
        show(m.muted(tr("A pinned call was made once, for an earlier grading, and its answer is reused here.")))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = {n: f"{n + 1}. {tr_name(call.stage)}" for n, call in enumerate(calls)}
        call = calls[st.selectbox(tr("Call"), names, format_func=names.__getitem__, key=f"call-{trial.id}", width=260)]
        hint = tr("Turn this off to see exactly what was sent and received.")
        readable = st.toggle(tr("Lay out for reading"), key="laid-out", help=hint)
    if call.message and call.message not in [failure.message for failure in trial.failures]:
        show(*(m.notice(retell(line), _tone(call)) for line in call.message.splitlines()))
    for column, name, body in zip(st.columns(2), (tr("Request"), tr("Reply")), (call.request, call.reply), strict=True):
        show(m.label(name), into=column)
        column.code(_laid_out(body) if readable else body, language=None, wrap_lines=True, height=380)


def _tokens(call: Call) -> str:
    counts = call.input_tokens, call.output_tokens, call.thinking_tokens
    return " / ".join("–" if count is None else f"{count:,}" for count in counts)


def _outcome(call: Call, trial: Trial) -> Markup:
    if call.cause:
        return m.chip(tr(call.cause.words), _tone(call))
    answered = m.chip(tr("answered") if call.trial_id == trial.id else tr("pinned, reused"), "good")
    return m.join([answered, m.chip(tr("request changed")) if call.message else None], " ")


def _tone(call: Call) -> m.Tone:
    return "note" if call.cause in (None, Cause.UNSUPPORTED_SETTING, Cause.CANCELLED) else "bad"


def _estimated(call: Call) -> bool:
    return bool(call.cost) and call.input_tokens is None


def _laid_out(body: str) -> str:
    try:
        return to_yaml(json.loads(body))
    except (ValueError, TypeError, RecursionError):
        return body
