"""Setting reviews up, and closing them."""

from collections import defaultdict

import streamlit as st

from dashboard import access, browser
from dashboard.rating import edits
from dashboard.review.inviting import ONLY_HERE
from dashboard.widgets import errors, go, link, local, paged, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import digest
from steadyscore.base.words import counted
from steadyscore.render import markup as m
from steadyscore.reports import showable
from steadyscore.reports.showable import Result
from steadyscore.reviews import meetings as reviews
from steadyscore.reviews.meetings import Review
from steadyscore.store import open_store

PAGE_SIZE = 6
PICKED_AT_FIRST = 3
NEW = "new-review-"
SINGLE, PAIRED = tr_later("One result at a time"), tr_later("Two versions, blind")


def meetings() -> None:
    store = open_store()
    listed = reviews.listed(store)
    show(m.headline(tr("Put results on the projector, and let the room rate them from their phones.")))
    if not access.reachable_by_others():
        show(m.notice(tr(ONLY_HERE)))
    with st.expander(tr("New review"), expanded=not listed or bool(edits(NEW)), icon=":material/add:"), errors():
        if results := showable.results(store):
            _new(results)
        else:
            link("evaluate", tr("Grade something first"), "fact_check")
    rows = st.container()
    for review in paged(listed, PAGE_SIZE, "reviews"):
        with rows, st.container(border=True):
            _row(review)


def _new(results: list[Result]) -> None:
    title = browser.kept(st.text_input, tr("Title"), "", f"{NEW}title", placeholder=tr("Review"))
    mode = browser.kept(
        st.segmented_control, tr("Show"), SINGLE, f"{NEW}mode", options=(SINGLE, PAIRED), format_func=tr, required=True
    )
    offered = {f"{it.name} · {it.judge} · {it.case_id[:4]}": [it.trial_id] for it in results}
    if mode == PAIRED:
        offered = _pairs(results)
    names = list(offered)
    picked = browser.kept(
        st.multiselect,
        tr("Results, in order"),
        names[:PICKED_AT_FIRST],
        f"{NEW}{digest(names)}",
        options=names,
        placeholder=tr("Choose options"),
    )
    hint = tr("For a link that people open later, when no host is there to reveal the score.")
    revealed = mode == SINGLE and browser.kept(
        st.checkbox, tr("Show the judge's scores from the start"), False, f"{NEW}revealed", help=hint
    )
    if st.button(tr("Create and present"), type="primary", icon=":material/present_to_all:"):
        review = reviews.create(open_store(), title, [offered[it] for it in picked], revealed=revealed)
        browser.discard(NEW)
        go("present", review=review.id)


def _pairs(results: list[Result]) -> dict[str, list[str]]:
    judges: dict[str, dict[str, Result]] = defaultdict(dict)
    for result in results:
        judges[result.judge][result.case_id] = result
    rivals = {
        name: others
        for name, own in judges.items()
        if (others := [other for other, cases in judges.items() if other != name and cases.keys() & own.keys()])
    }
    if not rivals:
        raise InputError(tr("No two versions or models have graded the same cases. Run two on Runs first."))
    with st.container(horizontal=True):
        first = str(browser.kept(st.selectbox, tr("One version"), next(iter(rivals)), f"{NEW}first", options=rivals))
        others = rivals[first]
        second = str(browser.kept(st.selectbox, tr("The other"), others[0], f"{NEW}against-{first}", options=others))
    shared = (it for it in judges[first].values() if it.case_id in judges[second])
    return {f"{it.name} · {it.case_id[:4]}": [it.trial_id, judges[second][it.case_id].trial_id] for it in shared}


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
                    tr("Close it for good"), f"close-{review.id}", on_click=reviews.close, args=close, type="primary"
                )
    if not review.closed:
        st.code(access.rating_link(review.token), language=None, wrap_lines=True)
