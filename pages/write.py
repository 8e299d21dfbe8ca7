"""Write from source material in several steps, and see what each step loses."""

import streamlit as st

from dashboard import choices
from dashboard.widgets import tabs
from dashboard.write import form, outcome, retention
from steadyscore.base.messages import tr, tr_later

trial_id = st.query_params.get("trial")

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(tr("Write"), anchor=False)
    if trial_id:
        outcome.back_button(trial_id)
    else:
        version = form.version_picker()
    model = choices.model_picker()

if trial_id:
    outcome.outcome(trial_id)
else:

    def draft() -> None:
        form.material(version, model)
        outcome.earlier()

    tabs({tr_later("Draft"): draft, tr_later("Check retention"): retention.pasted})
