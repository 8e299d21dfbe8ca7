"""Read, copy, edit and improve a version."""

from functools import partial

import streamlit as st

from dashboard.improve.tab import improve
from dashboard.versions import editing, new_judge, reading, releasing
from dashboard.widgets import tabs
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(tr("Versions"), anchor=False, width="content")
    version = reading.version_picker()
    if version:
        reading.file_buttons(version)
        reading.listing_buttons(version)
if version is None:
    raise InputError(tr("There is no such version here. Choose one above."))

panels = {
    tr_later("Read"): reading.read,
    tr_later("Edit a copy"): editing.edit,
    tr_later("Lineage and diff"): reading.lineage,
    tr_later("Improve"): improve,
    tr_later("Production"): releasing.releases,
    tr_later("New judge"): new_judge.new_judge,
}
tabs({name: partial(panel, version) for name, panel in panels.items()})
