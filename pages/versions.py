"""Read, copy, edit and improve a version."""

import streamlit as st

from dashboard.ui.improve.tab import improve
from dashboard.ui.versions import editing, reading
from dashboard.ui.versions.new_judge import new_judge

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title("Versions", anchor=False, width="content")
    version = reading.version_picker()
    reading.file_buttons(version)

panels = {
    "Read": reading.read,
    "Edit a copy": editing.edit,
    "Lineage and diff": reading.lineage,
    "Improve": improve,
    "New judge": new_judge,
}
for tab, panel in zip(st.tabs(list(panels), key="tab", bind="query-params"), panels.values(), strict=True):
    if tab.open:
        with tab:
            panel(version)
