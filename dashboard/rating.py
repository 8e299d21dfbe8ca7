"""The form in which a host rates a result."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import streamlit as st

from dashboard import browser, choices
from dashboard.browser import edit_key, picked
from dashboard.widgets import errors, show
from steadyscore.base.messages import tr
from steadyscore.base.records import Trial
from steadyscore.render import markup as m
from steadyscore.reports.ratings import ASPECTS, REASONS
from steadyscore.reviews import labelling
from steadyscore.store import open_store


@st.fragment
def rate_result(trial: Trial, aspects: Sequence[str]) -> None:
    """The form under a result. It opens on what this person said before."""
    if aspects:
        with browser.telling(f"rate-{trial.id}"):
            _form(trial, aspects)


def _form(trial: Trial, aspects: Sequence[str]) -> None:
    rater, key, form = choices.person(), f"rate-{trial.id}", st.container(border=True)
    stars, words = form.container(horizontal=True), form.container(horizontal=True, vertical_alignment="bottom")
    saved, withdrawn = _saved(trial.id, rater), False
    # Saving comes before drawing, so that the fields and the notice show what the store now holds.
    at = edit_key(key, saved)
    if st.session_state.get(f"save-{at}"):
        with form, errors():
            clicked = {aspect: browser.held(f"{at}-{aspect}") for aspect in aspects}
            given = {aspect: None if star is None else star + 1 for aspect, star in clicked.items()}
            reason, comment = (browser.held(f"{at}-{field}") or "" for field in ("reason", "comment"))
            labelling.rate(open_store(), trial.id, given, rater=rater, reason=reason, comment=comment)
            browser.discard(f"{key}-")
            saved, withdrawn = _saved(trial.id, rater), not any(given.values())
    at, now = edit_key(key, saved), {}
    for aspect in aspects:
        with stars, st.container(width=240, gap=None):
            show(m.label(tr("Rate the {aspect}", aspect=tr(ASPECTS[aspect]).lower())))
            now[aspect] = browser.kept(st.feedback, "stars", saved.get(aspect), f"{at}-{aspect}")
    with words:
        reasons = {"": tr("Optional")} | {reason: tr(reason) for reason in REASONS}
        comments = partial(st.text_input, placeholder=tr("Optional"), live=True)
        reason = picked(st.selectbox, tr("Reason"), saved.get("reason") or "", f"{at}-reason", reasons, width=200)
        comment = browser.kept(comments, tr("Comment"), saved.get("comment") or "", f"{at}-comment")
        st.button(tr("Save rating"), icon=":material/star:", key=f"save-{at}")
    typed = {**now, "reason": reason or None, "comment": comment or None}
    if any(value != saved.get(name) for name, value in typed.items()):
        show(m.muted(tr("Not saved yet.")), into=form)
    elif saved:
        show(m.notice(tr("Saved. Thank you. You can change it at any time."), "good"), into=form)
    elif withdrawn:
        show(m.notice(tr("Your rating is withdrawn.")), into=form)


def _saved(trial_id: str, rater: str) -> dict[str, Any]:
    """What the rater has stored, by field. The widget counts stars from zero."""
    labels = [label for label in labelling.said_in(open_store(), None, trial_id, rater) if label.kind in ASPECTS]
    if not labels:
        return {}
    last, stars = labels[-1], {label.kind: int(float(label.value or 1)) - 1 for label in labels}
    return {**stars, "reason": last.reason if last.reason in REASONS else None, "comment": last.comment or None}
