"""Ask the workspace a question."""

import streamlit as st

from dashboard import assistant, choices
from steadyscore.assistant import chat
from steadyscore.base.messages import tr

with st.container(horizontal=True, vertical_alignment="bottom"):
    st.title(tr("Assistant"), anchor=False)
    version = choices.version_picker("assistant", "assistant-version", width=170)
    model = choices.model_picker(width=230)
    assistant.buttons(version)

assistant.conversation(chat.name(choices.person()), version, model)
