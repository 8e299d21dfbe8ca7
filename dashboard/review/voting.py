"""The rater's side of a review, sized for a phone."""

from collections.abc import Mapping

import streamlit as st

from dashboard import access
from dashboard.rating import edits, rating_form
from dashboard.widgets import errors, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.render import markup as m
from steadyscore.render.meeting_markup import SIDES, Item
from steadyscore.reports.pairs import PREFERRED
from steadyscore.reviews import labelling, meetings
from steadyscore.reviews.meetings import Review
from steadyscore.store import open_store

CHOICES = {"A": 0, "B": 1, tr_later("Neither"): None}
BY_LABEL: dict[object, str] = {1.0: "A", 0.0: "B", 0.5: "Neither"}


def item_picker(review: Review) -> int:
    """The host's item, unless the URL names another."""
    show(m.headline(review.heading))
    numbers = {str(number + 1): number for number in range(len(review.items))}
    number = numbers.get(st.query_params.get("item", ""), review.current)
    if len(numbers) > 1:
        st.session_state["item"] = number + 1
        st.pagination(len(numbers), key="item", on_change=lambda: _turn(review, st.session_state["item"] - 1))
    return number


def _turn(review: Review, number: int) -> None:
    if number == review.current:
        st.query_params.pop("item", None)
    else:
        st.query_params["item"] = str(number + 1)


def _key(review: Review, number: int) -> str:
    """A key shows in the page's source, so it must not name the trial."""
    return f"vote-{review.id}-{number}-"


def ballot(review: Review, number: int) -> None:
    with errors():
        item = Item.of(review, number)
        show(item.inputs())
        for side, trial in enumerate(item.trials):
            show(item.result(side))
            if aspects := [it for it in labelling.aspects(trial) if item.revealed or it != "fairness"]:
                _form(review, number, side, aspects, f"{SIDES[side]} · {item.name}" if item.paired else item.name)
            elif not item.paired:
                show(m.notice(tr("This judge gives only a score. You can rate it once the host reveals it.")))
        if item.paired and not item.revealed:
            _preference(review, number, item.name)


@st.fragment
def _form(review: Review, number: int, side: int, aspects: list[str], name: str) -> None:
    rater, key = access.guest(), f"{_key(review, number)}{side}"

    def save(stars: Mapping[str, int | None], reason: str, comment: str) -> None:
        meetings.vote(open_store(), review.token, number, side, stars, rater=rater, reason=reason, comment=comment)

    rating_form(review.items[number][side], aspects, rater, save, key, review=review.id, of=name)


@st.fragment
def _preference(review: Review, number: int, name: str) -> None:
    store, rater, state, key = open_store(), access.guest(), st.session_state, f"{_key(review, number)}better"
    box, below = st.container(border=True), st.container()
    if state.pop("tapped", None) == key:
        with below, errors():
            if state[key]:
                meetings.prefer(store, review.token, number, CHOICES[state[key]], rater=rater)
            else:
                meetings.withdraw_choice(store, review.token, number, rater=rater)
    said = labelling.said_in(store, review.id, review.items[number][0], rater)
    state[key] = next((BY_LABEL[it.value] for it in said if it.kind == PREFERRED), None)
    with box:
        show(m.label(name))
        chosen = st.segmented_control(
            tr("Which is better?"),
            CHOICES,
            format_func=tr,
            key=key,
            on_change=state.update,
            kwargs={"tapped": key},
            width="stretch",
        )
        show(m.notice(tr("Your choice is saved."), "good") if chosen else m.muted(tr("You have not chosen.")))


@st.fragment(run_every=3)
def follow_host(shown: Review, number: int) -> None:
    """The page turns when the host's does, but never away from a rating that is not saved."""
    try:
        review = meetings.opened_by(open_store(), shown.token)
    except InputError:
        st.rerun()
    if review.current != shown.current:
        _turn(review, number if edits(_key(review, number)) else review.current)
    if review != shown:
        st.rerun()
    unsaved = (other for other in range(len(review.items)) if edits(_key(review, other)))
    elsewhere = {other: tr("Your rating of item {number} is not saved yet.", number=other + 1) for other in unsaved}
    if review.current:
        elsewhere[review.current] = tr("The host is now on item {number}.", number=review.current + 1)
    elsewhere.pop(number, None)
    for other, words in elsewhere.items():
        with st.container(horizontal=True, vertical_alignment="center"):
            show(m.notice(words))
            if st.button(tr("Go to item {number}", number=other + 1), key=f"go-to-{other}"):
                _turn(review, other)
                st.rerun()
