"""What people think of the results, and whether the judge agrees with them."""

import streamlit as st

from dashboard.ui import choices
from dashboard.ui.review import hosting, labelling, satisfaction

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title("Review", anchor=False)
    choices.person_field()

panels = {
    "Satisfaction": satisfaction.satisfaction,
    "Meetings": hosting.meetings,
    "Is the judge right?": labelling.check,
}
for tab, panel in zip(st.tabs(list(panels), key="tab", bind="query-params"), panels.values(), strict=True):
    if tab.open:
        with tab:
            panel()
