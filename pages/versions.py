"""Read, copy and edit a version."""

import streamlit as st

from dashboard.ui.versions import editing, reading

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title("Versions", anchor=False, width="content")
    version = reading.version_picker()
    reading.file_buttons(version)

panels = {"Read": reading.read, "Edit a copy": editing.edit, "Lineage and diff": reading.lineage}
for tab, panel in zip(st.tabs(list(panels), key="tab", bind="query-params"), panels.values(), strict=True):
    if tab.open:
        with tab:
            panel(version)
