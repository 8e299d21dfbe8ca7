"""A review on the projector."""

import streamlit as st

from dashboard.review import hosting
from steadyscore.reviews import meetings
from steadyscore.store import open_store

review = meetings.find(open_store(), st.query_params.get("review", ""))
hosting.controls(review)
stage, side = st.columns([3, 1], gap="large")
with stage:
    hosting.current_item(review)
with side:
    hosting.live_tally(review)
