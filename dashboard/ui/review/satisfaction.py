"""Satisfaction by version and over time."""

from functools import partial

import streamlit as st

from dashboard.core.words import counted
from dashboard.reports import ratings
from dashboard.store import open_store
from dashboard.ui import charts, report_markup
from dashboard.ui import markup as m
from dashboard.ui.widgets import chart, link, paged, show, table_downloads, with_trial

PAGE_SIZE = 18


def satisfaction() -> None:
    store = open_store()
    found, preferred = ratings.satisfaction(store), ratings.preferences(store)
    show(m.headline(ratings.headline(found)))
    if preferred:
        meaning = "Times it was called the better of a blind pair."
        show(m.grid(*(m.rate_stat(version, rate, meaning) for version, rate in preferred.items()), least=12))
    if not found:
        show(m.text("Rate a result under its feedback, or ask a room for ratings under Meetings."))
        link("evaluate", "Grade something to rate", "fact_check")
        return
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader("By version", anchor=False)
        show(report_markup.satisfaction_table(paged(found, PAGE_SIZE, "satisfaction")))
    with right:
        st.subheader("Over time", anchor=False)
        rated = [aspect for aspect in ratings.ASPECTS if any(it.aspect == aspect for it in found)]
        aspect = st.segmented_control(
            "What was rated",
            rated,
            default=rated[0],
            required=True,
            format_func=ratings.ASPECTS.__getitem__,
            label_visibility="collapsed",
        )
        chart(
            charts.satisfaction([it for it in ratings.satisfaction(store, weekly=True) if it.aspect == aspect]), "weeks"
        )
    st.subheader("Worst-rated results", anchor=False)
    for complaint in ratings.worst_rated(store):
        with_trial(report_markup.complaint(complaint), complaint.trial_id)
    st.subheader(f"Export {counted(sum(it.count for it in found), 'rating')}", anchor=False)
    table_downloads("steadyscore-ratings", partial(ratings.rating_rows, store), ratings.COLUMNS)
