"""What people think of the results, and whether the judge agrees with them."""

import streamlit as st

from dashboard.ui import choices
from dashboard.ui.review import hosting, labelling, satisfaction
from dashboard.ui.widgets import tabs

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title("Review", anchor=False)
    choices.person_field()

tabs({"Satisfaction": satisfaction.satisfaction, "Meetings": hosting.meetings, "Is the judge right?": labelling.check})
