"""A trial's calls, down to the bytes."""

import json
from collections.abc import Sequence

import streamlit as st
from markupsafe import Markup

from dashboard.core.errors import Cause
from dashboard.core.records import Call, Trial
from dashboard.core.words import UNKNOWN, counted, money
from dashboard.pipelines.versions import to_yaml
from dashboard.store import open_store
from dashboard.ui import markup as m
from dashboard.ui.widgets import fold, show


def spending(trial: Trial) -> list[str]:
    """The trial's time and cost, in words. What it reused was paid for by another trial."""
    calls = [call for call in open_store().calls(trial, bodies=False) if call.trial_id == trial.id]
    costs = [call.cost for call in calls]
    about = "about " if any(map(_estimated, calls)) else ""
    cost = "cost unknown" if None in costs else about + money(sum(filter(None, costs)))
    return [f"{trial.seconds or 0:.1f} s", cost]


def trace(trial: Trial) -> None:
    """Bodies are read from the database only while the fold is open."""
    if box := fold("Trace: every request and reply", "trace", "manage_search"):
        with box:
            _calls(trial, open_store().calls(trial))


def _calls(trial: Trial, calls: Sequence[Call]) -> None:
    if not calls:
        show(m.muted("This trial made no call here."))
        return
    rows = (
        (
            n,
            call.stage,
            _outcome(call, trial),
            call.served_model or UNKNOWN,
            " / ".join(
                "–" if it is None else f"{it:,}" for it in (call.input_tokens, call.output_tokens, call.thinking_tokens)
            ),
            f"about {money(call.cost)}" if _estimated(call) else money(call.cost),
            f"{call.seconds:.2f} s",
        )
        for n, call in enumerate(calls, 1)
    )
    header = ("", counted(len(calls), "call"), "Outcome", "Served by", "Tokens in / out / thinking", "Cost", "Time")
    show(m.table(header, rows))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        n = st.selectbox("Call", range(len(calls)), format_func=lambda n: f"{n + 1}. {calls[n].stage}", width=260)
        readable = st.toggle("Lay out for reading", help="Off, these are the exact bodies that were sent and received.")
    if (message := calls[n].message) not in [failure.message for failure in trial.failures]:
        show(*(m.notice(line, _tone(calls[n])) for line in (message or "").splitlines()))
    for column, name, body in zip(st.columns(2), ("Request", "Reply"), (calls[n].request, calls[n].reply), strict=True):
        with column:
            show(m.label(name))
            st.code(_laid_out(body) if readable else body, language=None, wrap_lines=True, height=380)


def _outcome(call: Call, trial: Trial) -> Markup:
    if call.cause:
        return m.chip(call.cause.words, _tone(call))
    answered = m.chip("answered" if call.trial_id == trial.id else "pinned, reused", "good")
    return m.join([answered, m.chip("request changed") if call.message else None], " ")


def _tone(call: Call) -> m.Tone:
    return "note" if call.cause in (None, Cause.UNSUPPORTED_SETTING, Cause.CANCELLED) else "bad"


def _estimated(call: Call) -> bool:
    return bool(call.cost) and call.input_tokens is None


def _laid_out(body: str) -> str:
    try:
        return to_yaml(json.loads(body))
    except (ValueError, TypeError, RecursionError):
        return body
