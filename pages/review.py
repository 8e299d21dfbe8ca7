"""What people think of the results, and whether the judge agrees with them."""

import streamlit as st

from dashboard import choices
from dashboard.review import hosting, labelling, satisfaction, try_links
from dashboard.widgets import tabs
from steadyscore.base.messages import tr, tr_later

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(tr("Review"), anchor=False)
    choices.person_field()

tabs(
    {
        tr_later("Satisfaction"): satisfaction.satisfaction,
        tr_later("Meetings"): hosting.hosting,
        tr_later("Try-it links"): try_links.try_links,
        tr_later("Is the judge right?"): labelling.check,
    }
)
