"""What a rater's link opens: the items of its own review, and nothing else."""

import streamlit as st

from dashboard.pipelines import reviews
from dashboard.store import open_store
from dashboard.ui.review import voting

st.set_page_config(layout="centered")
review = reviews.opened_by(open_store(), st.query_params.get("review", ""))
item = voting.item_picker(review)
voting.ballot(review, item)
voting.follow_host(review, item)
