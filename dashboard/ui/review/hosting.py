"""Setting reviews up, and closing them."""

from collections import defaultdict

import streamlit as st

from dashboard.core.words import counted
from dashboard.pipelines import reviews
from dashboard.pipelines.reviews import Result, Review
from dashboard.store import open_store
from dashboard.ui import access
from dashboard.ui import markup as m
from dashboard.ui.widgets import errors, go, link, local, paged, show

PAGE_SIZE = 6
PICKED_AT_FIRST = 3
ONLY_HERE = "Links open on this computer only. For phones, restart with: steadyscore --share"


def meetings() -> None:
    store = open_store()
    listed = reviews.listed(store)
    show(m.headline("Put results on the projector, and let the room rate them from their phones."))
    if not access.reachable_by_others():
        show(m.notice(ONLY_HERE))
    with st.expander("New review", expanded=not listed, icon=":material/add:"), errors():
        if results := reviews.results(store):
            _new(results)
        else:
            link("evaluate", "Grade something first", "fact_check")
    rows = st.container()
    for review in paged(listed, PAGE_SIZE, "reviews"):
        with rows, st.container(border=True):
            _row(review)


def _new(results: list[Result]) -> None:
    title = st.text_input("Title", placeholder="Review")
    paired = (
        st.segmented_control(
            "Show", ["One result at a time", "Two versions, blind"], default="One result at a time", required=True
        )
        != "One result at a time"
    )
    offered = (
        _pairs(results) if paired else {f"{it.name} · {it.judge} · {it.case_id[:4]}": [it.trial_id] for it in results}
    )
    picked = st.multiselect("Results, in order", offered, list(offered)[:PICKED_AT_FIRST])
    hint = "For a link that people open later, when no host is there to reveal the score."
    revealed = not paired and st.checkbox("Show the judge's scores from the start", help=hint)
    if st.button("Create and present", type="primary", icon=":material/present_to_all:"):
        go("present", review=reviews.create(open_store(), title, [offered[it] for it in picked], revealed=revealed).id)


def _pairs(results: list[Result]) -> dict[str, list[str]]:
    judges: dict[str, dict[str, Result]] = defaultdict(dict)
    for result in results:
        judges[result.judge][result.case_id] = result
    with st.container(horizontal=True):
        first = st.selectbox("One version", judges)
        others = [name for name, cases in judges.items() if name != first and cases.keys() & judges[first].keys()]
        second = st.selectbox("The other", others)
    if second is None:
        show(m.notice("No other version has graded the same cases. Run two versions on Runs first.", "warning"))
        return {}
    shared = (it for it in judges[first].values() if it.case_id in judges[second])
    return {f"{it.name} · {it.case_id[:4]}": [it.trial_id, judges[second][it.case_id].trial_id] for it in shared}


def _row(review: Review) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        state = m.chip("Closed") if review.closed else m.chip("Open", "good")
        show(
            m.label(review.title, state), m.muted(f"{counted(len(review.items), 'item')} · {local(review.created_at)}")
        )
        link("present", "Look back" if review.closed else "Present", "present_to_all", review=review.id)
        if not review.closed and st.button("Close", key=f"close-{review.id}", help="Its link stops working for good."):
            reviews.close(open_store(), review)
            st.rerun()
    if not review.closed:
        st.code(access.rating_link(review.token), language=None, wrap_lines=True)
