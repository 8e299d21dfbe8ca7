"""What a rater's link opens: the items of its own review, and nothing else."""

import streamlit as st

from dashboard.review import voting
from steadyscore.reviews import meetings
from steadyscore.store import open_store

st.set_page_config(layout="centered")
review = meetings.opened_by(open_store(), st.query_params.get("review", ""))
item = voting.item_picker(review)
voting.ballot(review, item)
voting.follow_host(review, item)
