"""A review on the projector."""

import streamlit as st

from dashboard.pipelines import reviews
from dashboard.store import open_store
from dashboard.ui.review import presenting

review = reviews.find(open_store(), st.query_params.get("review", ""))
presenting.controls(review)
stage, side = st.columns([3, 1], gap="large")
with stage:
    presenting.results(review)
with side:
    presenting.live_tally(review)
