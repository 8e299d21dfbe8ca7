"""A review on the projector."""

import streamlit as st

from dashboard.review import presenting
from steadyscore.reviews import meetings
from steadyscore.store import open_store

review = meetings.find(open_store(), st.query_params.get("review", ""))
presenting.controls(review)
stage, side = st.columns([3, 1], gap="large")
with stage:
    presenting.results(review)
with side:
    presenting.live_tally(review)
