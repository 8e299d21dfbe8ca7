"""Ask the workspace a question."""

import streamlit as st

from dashboard.core.i18n import tr
from dashboard.pipelines.assistant import chat
from dashboard.ui import choices
from dashboard.ui.assistant import conversation, keeping

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(tr("Assistant"), anchor=False)
    version = choices.version_picker("assistant", "assistant-version", width=170)
    model = choices.model_picker(width=230)
    keeping.buttons(version)

conversation.conversation(chat.name(choices.person()), version, model)
