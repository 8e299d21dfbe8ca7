"""The visitor's language: their own choice, or else their browser's."""

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from steadyscore.base import messages


def _of_visitor() -> str | None:
    """The language of the page that is being drawn, or None in a thread that draws none."""
    if get_script_run_ctx(suppress_warning=True) is None:
        return None
    if (chosen := st.session_state.get("language")) in messages.LANGUAGES:
        return str(chosen)
    own = (st.context.locale or "").partition("-")[0].lower()
    return own if own in messages.LANGUAGES else None


def attach() -> None:
    """Draw the switch, which names the other language in its own script."""
    messages.visitor.language = _of_visitor
    other = next(code for code in messages.LANGUAGES if code != messages.current_language())
    with st.container(key="language-switch", width="content"):
        st.button(
            messages.LANGUAGES[other],
            key="switch-language",
            icon=":material/language:",
            type="tertiary",
            on_click=st.session_state.update,
            args=[{"language": other}],
        )
