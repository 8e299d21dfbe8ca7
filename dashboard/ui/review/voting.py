"""The rater's side of a review, sized for a phone."""

from collections.abc import Mapping

import streamlit as st

from dashboard.core.errors import InputError
from dashboard.pipelines import labelling, reviews
from dashboard.pipelines.reviews import Review
from dashboard.reports.ratings import PREFERRED
from dashboard.store import open_store
from dashboard.ui import access
from dashboard.ui import markup as m
from dashboard.ui.rating import rating_form
from dashboard.ui.review.showing import Item
from dashboard.ui.widgets import errors, literal, show

CHOICES = {"A": 0, "B": 1, "Neither": None}


def item_picker(review: Review) -> int:
    """The page turns when the host's does. In between, a rater may turn it too."""
    show(m.headline(review.title))
    if len(review.items) == 1:
        return 0
    return st.pagination(len(review.items), default=review.current + 1, key=f"item-from-{review.current}") - 1


def ballot(review: Review, number: int) -> None:
    with errors():
        item = Item.of(review, number)
        for name, text in item.context.items():
            with st.expander(f"The {literal(name)}"):
                show(m.quoted(text))
        show(item.summary())
        for side, trial in enumerate(item.trials):
            show(item.result(side))
            aspects = [aspect for aspect in labelling.aspects(trial) if item.revealed or aspect != "fairness"]
            _form(review.token, number, side, trial.id, aspects)
        if item.paired and not item.revealed:
            _preference(review.token, number, item.trials[0].id)


@st.fragment
def _form(token: str, number: int, side: int, trial_id: str, aspects: list[str]) -> None:
    rater = access.guest()

    def save(stars: Mapping[str, int], reason: str, comment: str) -> None:
        reviews.vote(open_store(), token, number, side, stars, rater=rater, reason=reason, comment=comment)

    # The key shows in the page's source, so it must not name the trial.
    rating_form(trial_id, aspects, rater, save, f"vote-{number}-{side}")


@st.fragment
def _preference(token: str, number: int, first_trial: str) -> None:
    store, rater = open_store(), access.guest()
    said = labelling.said_by(store, first_trial, rater).get(PREFERRED)
    before = {1.0: "A", 0.0: "B", 0.5: "Neither"}[float(said.value or 0)] if said else None
    chosen = st.segmented_control("Which is better?", CHOICES, default=before, key=f"better-{number}", width="stretch")
    with errors():
        if chosen and chosen != before:
            reviews.prefer(store, token, number, CHOICES[chosen], rater=rater)
        if chosen:
            show(m.notice("Your choice is saved.", "good"))


@st.fragment(run_every=3)
def follow_host(shown: Review) -> None:
    try:
        changed = reviews.opened_by(open_store(), shown.token) != shown
    except InputError:
        changed = True
    if changed:
        st.rerun()
