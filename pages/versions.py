"""Read, copy, edit and improve a version."""

from functools import partial

import streamlit as st

from dashboard.core.errors import InputError
from dashboard.core.i18n import tr, tr_later
from dashboard.ui.improve.tab import improve
from dashboard.ui.versions import editing, reading, releasing
from dashboard.ui.versions.new_judge import new_judge
from dashboard.ui.widgets import tabs

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(tr("Versions"), anchor=False, width="content")
    version = reading.version_picker()
    if version:
        reading.file_buttons(version)
if version is None:
    raise InputError(tr("There is no such version here. Choose one above."))

panels = {
    tr_later("Read"): reading.read,
    tr_later("Edit a copy"): editing.edit,
    tr_later("Lineage and diff"): reading.lineage,
    tr_later("Improve"): improve,
    tr_later("Production"): releasing.releases,
    tr_later("New judge"): new_judge,
}
tabs({name: partial(panel, version) for name, panel in panels.items()})
