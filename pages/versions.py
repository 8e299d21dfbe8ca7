"""Read, copy, edit and improve a version."""

from functools import partial

import streamlit as st

from dashboard.core.errors import InputError
from dashboard.ui.improve.tab import improve
from dashboard.ui.versions import editing, reading
from dashboard.ui.versions.new_judge import new_judge
from dashboard.ui.widgets import tabs

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title("Versions", anchor=False, width="content")
    version = reading.version_picker()
    if version:
        reading.file_buttons(version)
if version is None:
    raise InputError("There is no such version here. Choose one above.")

panels = {
    "Read": reading.read,
    "Edit a copy": editing.edit,
    "Lineage and diff": reading.lineage,
    "Improve": improve,
    "New judge": new_judge,
}
tabs({name: partial(panel, version) for name, panel in panels.items()})
