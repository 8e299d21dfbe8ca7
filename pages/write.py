"""Write from source material in several steps, and see what each step loses."""

import streamlit as st

from dashboard.ui import choices
from dashboard.ui.write import form, outcome, pasted

trial_id = st.query_params.get("trial")

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title("Write", anchor=False)
    if trial_id:
        outcome.back_button(trial_id)
    else:
        version = form.version_picker()
    model = choices.model_picker()

if trial_id:
    outcome.outcome(trial_id)
else:
    drafting, checking = st.tabs(["Draft", "Check retention"], key="tab", bind="query-params")
    if drafting.open:
        with drafting:
            form.material(version, model)
            outcome.earlier()
    else:
        with checking:
            pasted.pasted()
