"""Connecting a model: where its keys come from."""

import streamlit as st

from dashboard.backends import Keys

_CONNECT = """\
**Gemini.** Paste a key above, or set `GEMINI_API_KEY` in the environment or in Streamlit's secrets.

**Ollama, llama.cpp or vLLM.** Start the dashboard with `OPENAI_BASE_URL=http://127.0.0.1:11434/v1`, \
then type `openai:` and the model's name under Model.

**No key.** `make run-semantic` adds a built-in judge that also understands rewording.
"""


def keys() -> Keys:
    """A typed key, else the one in Streamlit's secrets, else the environment's."""
    secret = st.secrets.get("GEMINI_API_KEY") if st.secrets.load_if_toml_exists() else None
    gemini = st.session_state.get("typed-key") or secret
    return Keys(gemini=str(gemini)) if gemini else Keys()


def connect_button() -> None:
    with st.popover("Connect a model", icon=":material/key:"):
        st.text_input(
            "Gemini API key",
            type="password",
            key="typed-key",
            autocomplete="off",
            persist_state="session",
            on_change=lambda: st.session_state.pop("chosen-model", None),
            help="Kept in memory until you close or reload this tab. It is never stored.",
        )
        st.markdown(_CONNECT)
