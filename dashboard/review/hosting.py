"""Setting reviews up, and closing them."""

from collections import defaultdict

import streamlit as st

from dashboard import access, browser
from dashboard.browser import edits, picked
from dashboard.review.inviting import ONLY_HERE
from dashboard.widgets import errors, go, link, local, paged, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import digest
from steadyscore.base.words import counted
from steadyscore.render import markup as m
from steadyscore.reports import showable
from steadyscore.reports.showable import Showable
from steadyscore.reviews import meetings
from steadyscore.reviews.meetings import Review
from steadyscore.store import open_store

PAGE_SIZE = 6
PICKED_AT_FIRST = 3
NEW = "new-review-"
SINGLE, PAIRED = tr_later("One result at a time"), tr_later("Two versions, blind")


def hosting() -> None:
    store = open_store()
    listed = meetings.listed(store)
    show(m.headline(tr("Put results on the projector, and let the room rate them from their phones.")))
    if not access.reachable_by_others():
        show(m.notice(tr(ONLY_HERE)))
    # It is drawn only while open, or the results that it suggests would be settled on before anyone looks.
    begun = not listed or bool(edits(NEW))
    box = st.expander(
        tr("New review"), expanded=begun, icon=":material/add:", key=f"review-form-{begun}", on_change="rerun"
    )
    with box, errors():
        if results := box.open and showable.results(store):
            _new(results)
        elif box.open:
            link("evaluate", tr("Grade something first"), "fact_check")
    rows = st.container()
    for review in paged(listed, PAGE_SIZE, "reviews"):
        with rows, st.container(border=True):
            _row(review)


def _new(results: list[Showable]) -> None:
    title = browser.kept(st.text_input, tr("Title"), "", f"{NEW}title", placeholder=tr("Review"))
    mode = picked(
        st.segmented_control, tr("Show"), SINGLE, f"{NEW}mode", {SINGLE: tr(SINGLE), PAIRED: tr(PAIRED)}, required=True
    )
    rivals = _rivals(results) if mode == PAIRED else ()
    key = f"{NEW}items-{digest(rivals)}"
    # An item is its trials' ids. Those that were picked stay on offer, even once a newer trial has taken their place.
    held: list[str] = browser.drafts().get(key, [])
    known = {result.trial_id: result for result in showable.results(open_store(), " ".join(held).split())}
    offered = _pairs(results, *rivals) if rivals else [result.trial_id for result in results]
    items = {item: known[item.split()[0]] for item in (*offered, *held) if known.keys() >= set(item.split())}
    names = {item: _name(result, alone=not rivals) for item, result in items.items()}
    suggested = [item for item, result in items.items() if result.may_be_suggested][:PICKED_AT_FIRST]
    chosen = picked(st.multiselect, tr("Results, in order"), suggested, key, names, placeholder=tr("Choose options"))
    hint = tr("For a link that people open later, when no host is there to reveal the score.")
    revealed = mode == SINGLE and browser.kept(
        st.checkbox, tr("Show the judge's scores from the start"), False, f"{NEW}revealed", help=hint
    )
    if st.button(tr("Create and present"), type="primary", icon=":material/present_to_all:"):
        review = meetings.create(open_store(), title, [item.split() for item in chosen], revealed=revealed)
        browser.discard(NEW)
        go("present", review=review.id)


def _name(result: Showable, *, alone: bool) -> str:
    parts = (
        result.by_learner and tr("A learner's text"),
        result.name,
        alone and result.judge,
        digest(result.trial_id)[:4],
    )
    return " · ".join(part for part in parts if part)


def _rivals(results: list[Showable]) -> tuple[str, ...]:
    """The two judges that the host chooses, out of those that have graded the same cases."""
    cases: dict[str, set[str]] = defaultdict(set)
    for result in results:
        cases[result.judge].add(result.case_id)
    rivals = {
        name: others
        for name, own in cases.items()
        if (others := [other for other, theirs in cases.items() if other != name and theirs & own])
    }
    if not rivals:
        raise InputError(tr("No two versions or models have graded the same cases. Run two on Runs first."))
    with st.container(horizontal=True):
        first = picked(
            st.selectbox, tr("One version"), next(iter(rivals)), f"{NEW}first", {name: name for name in rivals}
        )
        second = {name: name for name in rivals[first]}
        return first, picked(st.selectbox, tr("The other"), rivals[first][0], f"{NEW}against-{first}", second)


def _pairs(results: list[Showable], first: str, second: str) -> list[str]:
    newest: dict[str, dict[str, str]] = {first: {}, second: {}}
    for result in (result for result in results if result.judge in newest):
        newest[result.judge].setdefault(result.case_id, result.trial_id)
    return [f"{trial} {newest[second][case]}" for case, trial in newest[first].items() if case in newest[second]]


def _row(review: Review) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        state = m.chip(tr("Closed")) if review.closed else m.chip(tr("Open for ratings"), "good")
        show(
            m.label(review.heading, state),
            m.muted(f"{counted(len(review.items), 'item')} · {local(review.created_at)}"),
        )
        link("present", tr("Look back") if review.closed else tr("Present"), "present_to_all", review=review.id)
        if not review.closed:
            with st.popover(tr("Close"), key=f"closing-{review.id}"):
                show(m.text(tr("Its link stops working, and it cannot be opened again. The ratings stay.")))
                close = (open_store(), review)
                st.button(
                    tr("Close it for good"), f"close-{review.id}", on_click=meetings.close, args=close, type="primary"
                )
    if not review.closed:
        st.code(access.rating_link(review.token), language=None, wrap_lines=True)
