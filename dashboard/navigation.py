"""The host's pages, in the visitor's language. Nobody else gets past the server's gate to them."""

from functools import partial

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from dashboard import browser
from dashboard.widgets import errors, page_file
from steadyscore.base import messages
from steadyscore.base.messages import tr, tr_later
from steadyscore.render.palette import stylesheet

MENU = {
    "evaluate": (tr_later("Evaluate"), ":material/fact_check:"),
    "runs": (tr_later("Runs"), ":material/scatter_plot:"),
    "versions": (tr_later("Versions"), ":material/account_tree:"),
    "review": (tr_later("Review"), ":material/groups:"),
    "write": (tr_later("Write"), ":material/edit_note:"),
    "assistant": (tr_later("Assistant"), ":material/forum:"),
}
"""By name, each page's title and icon."""
GROUPED = ("write", "assistant")
_PAGES = {**MENU, "trial": (tr_later("Trial"), None), "present": (tr_later("Present"), None)}


def open_page() -> None:
    st.set_page_config(page_icon="🎯", layout="wide")
    st.html(f"<style>{stylesheet()}</style>")
    ready = browser.arrive()
    language_switch()

    def page(name: str) -> st.Page:
        return st.Page(
            page_file(name),
            title=tr(_PAGES[name][0]),
            icon=_PAGES[name][1],
            url_path=name,
            default=name == "evaluate",
            visibility="visible" if name in MENU else "hidden",
        )

    sections = {"": [page(key) for key in _PAGES if key not in GROUPED], tr("More"): [*map(page, GROUPED)]}
    chosen = st.navigation(sections, position="top")
    st.set_page_config(page_title=f"{chosen.title} · Steadyscore")
    if ready:
        with browser.telling("page"), errors():
            chosen.run()


def _language() -> str | None:
    """The visitor's own choice of language, or else their browser's. None in a thread that draws no page."""
    if get_script_run_ctx(suppress_warning=True) is None:
        return None
    if (chosen := st.session_state.get("language")) in messages.LANGUAGES:
        return str(chosen)
    own = (st.context.locale or "").partition("-")[0].lower()
    return own if own in messages.LANGUAGES else None


def language_switch() -> None:
    """Draw the switch, which names the other language in its own script."""
    messages.visitor.language = _language
    other = next(code for code in messages.LANGUAGES if code != messages.current_language())
    with st.container(key="language-switch", width="content"):
        name, switch = messages.LANGUAGES[other], partial(st.session_state.update, language=other)
        st.button(name, "switch-language", on_click=switch, icon=":material/language:", type="tertiary")
