"""Work in the background, as a page shows it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import streamlit as st

from dashboard import connecting
from dashboard.browser import kept
from dashboard.widgets import show
from steadyscore.base.limits import MAX_CONCURRENCY
from steadyscore.base.messages import retell, tr
from steadyscore.base.records import Run
from steadyscore.base.words import money
from steadyscore.engine import jobs
from steadyscore.engine.control import Control, Limits
from steadyscore.models.entailment import loading, shared_model
from steadyscore.render import markup as m
from steadyscore.runs import running
from steadyscore.store import open_store

QUICK_SECONDS = 1.0
"""Work that ends this soon is shown finished, with no progress bar in between."""


def start(runs: Sequence[Run], limits: Limits | None = None) -> None:
    running.start(open_store(), runs, connecting.keys(), limits).thread.join(QUICK_SECONDS)


def follow(name: str) -> bool:
    """Show the progress of the job of that name. Says whether it is still running.

    Why it stopped is shown here only if no record holds that: a run's reason is in its findings and its trials.
    """
    job = jobs.find(name)
    if job and job.running:
        _progress(name)
        return True
    if job and job.thread.is_alive():
        _last_replies(name)
    if job and job.control.stop_reason and (job.control.failure or not running.LOG.history(open_store(), name)):
        show(m.notice(tr("Stopped. {reason}", reason=retell(job.control.stop_reason)), "warning"))
    return False


@st.fragment(run_every=0.7)
def _last_replies(name: str) -> None:
    job = jobs.find(name)
    if not job or job.running or not job.thread.is_alive():
        st.rerun()
    show(m.muted(tr("Replies that are on their way will be kept: {count}.", count=job.control.in_flight)))


@st.fragment(run_every=0.7)
def _progress(name: str) -> None:
    job = jobs.find(name)
    if not job or not job.running:
        st.rerun()
    control = job.control
    done = tr("{done:,} of {total:,} trials", done=control.done, total=control.total)
    words = done if control.total > 1 else tr("Working…")
    if control.step:
        words = f"{retell(control.step)} ({words})"
    if control.budget.spent:
        words += ", " + tr("{amount} so far", amount=money(control.budget.spent))
    if control.stop_reason:
        words = tr("Stopping. Finished calls are kept.")
    words, share = loading() or (words, control.done / max(control.total, 1))
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(gap="xxsmall"):
            show(m.text(retell(words)), (delay := control.delay) and m.muted(retell(delay)))
            st.progress(min(1.0, share))
        st.button(tr("Cancel"), key=f"cancel-{name}", on_click=control.cancel)


def entailment_ready() -> bool:
    """Loads the entailment model in the background, for a page that reads with it outside any run."""
    name, model = "entailment", shared_model()
    if not model.ready and (not jobs.find(name) or (not follow(name) and st.button(tr("Try again")))):
        jobs.start([name], model.load, Control())
        st.rerun()
    return model.ready


def resume_button(run: Run, label: str) -> None:
    """`label` is in the visitor's language."""
    hint = tr("Finished calls are kept, and not paid for again.")
    if st.button(label, icon=":material/replay:", help=hint, key=f"resume-{run.id}-{label}"):
        start([run])
        st.rerun()


def cap_field(key: str, start: float | None, **options: Any) -> float | None:
    field = partial(st.number_input, min_value=0.0, value=None, step=0.1, placeholder=tr("None"), **options)
    return kept(field, tr("Spending cap, $"), start, f"{key}-cap")


def limits_fields(key: str, now: Limits | None = None) -> Limits:
    now = now or Limits()
    with st.container(horizontal=True):
        cap = cap_field(key, now.max_cost)
        rates = partial(st.number_input, min_value=0.1, value=None, format="%g", placeholder=tr("No limit"))
        rate = kept(rates, tr("Requests a minute"), now.per_minute, f"{key}-rate")
        counts = partial(st.number_input, min_value=1, max_value=MAX_CONCURRENCY)
        at_once = kept(counts, tr("Calls at once"), now.concurrency, f"{key}-concurrency")
    hint = tr(
        "Gemini at half the price, for large runs. A call may take 15 minutes, or be turned away and tried again."
    )
    flex = bool(connecting.keys().gemini) and kept(st.checkbox, tr("Flex tier"), now.flex, f"{key}-flex", help=hint)
    return Limits(concurrency=at_once, per_minute=rate, max_cost=cap, flex=flex)
