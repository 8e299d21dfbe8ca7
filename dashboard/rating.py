"""The form in which a person rates a result."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import streamlit as st

from dashboard import browser, choices
from dashboard.widgets import errors, show
from steadyscore.base.messages import tr
from steadyscore.base.records import Trial, digest
from steadyscore.render import markup as m
from steadyscore.reports.ratings import ASPECTS, REASONS
from steadyscore.reviews import labelling
from steadyscore.store import open_store

Save = Callable[[Mapping[str, int | None], str, str], None]


def rating_form(
    trial_id: str, aspects: Sequence[str], rater: str, save: Save, key: str, *, review: str | None = None, of: str = ""
) -> None:
    """Opens on what this rater said before. `save` gets the stars by aspect, the reason and the comment."""
    form = st.container(border=True)
    with form:
        show(of and m.label(of))
        stars = st.container(horizontal=True)
        words = st.container(horizontal=True, vertical_alignment="bottom")
    state, withdrawn = st.session_state, False
    saved = _saved(trial_id, rater, review)
    # Saving comes before drawing, so that the fields and the notice show what the store now holds.
    if state.get(f"save-{(at := edit_key(key, saved))}"):
        with form, errors():
            given = {it: None if (star := state.get(f"{at}-{it}")) is None else star + 1 for it in aspects}
            save(given, state.get(f"{at}-reason") or "", state.get(f"{at}-comment") or "")
            browser.discard(f"{key}-")
            saved, withdrawn = _saved(trial_id, rater, review), not any(given.values())
    at, now = edit_key(key, saved), {}
    for aspect in aspects:
        with stars, st.container(width=240, gap=None):
            show(m.label(tr("Rate the {aspect}", aspect=tr(ASPECTS[aspect]).lower())))
            now[aspect] = browser.kept(st.feedback, "stars", saved.get(aspect), f"{at}-{aspect}")
    with words:
        reasons = partial(
            st.selectbox, options=REASONS, format_func=tr, index=None, placeholder=tr("Optional"), width=200
        )
        comments = partial(st.text_input, placeholder=tr("Optional"), live=True)
        reason = browser.kept(reasons, tr("Reason"), saved.get("reason"), f"{at}-reason")
        comment = browser.kept(comments, tr("Comment"), saved.get("comment") or "", f"{at}-comment")
        st.button(tr("Save rating"), icon=":material/star:", key=f"save-{at}")
    with form:
        if any(it != saved.get(name) for name, it in {**now, "reason": reason, "comment": comment or None}.items()):
            show(m.muted(tr("Not saved yet.")))
            return
        for undone in edits(f"{key}-"):
            browser.drafts().pop(undone, None)
        if saved:
            show(m.notice(tr("Saved. Thank you. You can change it at any time."), "good"))
        elif withdrawn:
            show(m.notice(tr("Your rating is withdrawn.")))


def edit_key(key: str, saved: object) -> str:
    """For `kept` fields over what is stored: they start afresh when that changes, as it does with the person."""
    return f"{key}-{digest(saved)}"


def edits(prefix: str) -> list[str]:
    """The keys of this browser's drafts that start so."""
    return [key for key in list(browser.drafts()) if key.startswith(prefix)]


def _saved(trial_id: str, rater: str, review: str | None) -> dict[str, Any]:
    """By field. The widget counts stars from zero."""
    labels = [it for it in labelling.said_in(open_store(), review, trial_id, rater) if it.kind in ASPECTS]
    if not labels:
        return {}
    last, stars = labels[-1], {it.kind: int(float(it.value or 1)) - 1 for it in labels}
    return {**stars, "reason": last.reason if last.reason in REASONS else None, "comment": last.comment or None}


@st.fragment
def rate_result(trial: Trial, aspects: Sequence[str]) -> None:
    """Under a result on one of the host's pages."""
    rater = choices.person()

    def save(stars: Mapping[str, int | None], reason: str, comment: str) -> None:
        labelling.rate(open_store(), trial.id, stars, rater=rater, reason=reason, comment=comment)

    if aspects:
        rating_form(trial.id, aspects, rater, save, f"rate-{trial.id}")
