"""The host's pages. Nobody else gets past the server's gate to them."""

import streamlit as st

from dashboard import browser, language
from dashboard.widgets import errors, page_file
from steadyscore.base.messages import tr, tr_later
from steadyscore.render.palette import stylesheet

MENU = {
    "evaluate": "fact_check",
    "runs": "scatter_plot",
    "versions": "account_tree",
    "review": "groups",
    "write": "edit_note",
    "assistant": "forum",
}
"""Page names with their icons."""
GROUPED = ("write", "assistant")
TITLES = {
    "evaluate": tr_later("Evaluate"),
    "runs": tr_later("Runs"),
    "versions": tr_later("Versions"),
    "review": tr_later("Review"),
    "write": tr_later("Write"),
    "assistant": tr_later("Assistant"),
    "trial": tr_later("Trial"),
    "present": tr_later("Present"),
}


def open_page() -> None:
    st.set_page_config(page_icon="🎯", layout="wide")
    st.html(f"<style>{stylesheet()}</style>")
    ready = browser.arrive()
    language.attach()

    def page(name: str) -> st.Page:
        return st.Page(
            page_file(name),
            title=tr(TITLES[name]),
            icon=f":material/{MENU[name]}:" if name in MENU else None,
            url_path=name,
            default=name == "evaluate",
            visibility="visible" if name in MENU else "hidden",
        )

    sections = {"": [page(key) for key in TITLES if key not in GROUPED], tr("More"): [*map(page, GROUPED)]}
    chosen = st.navigation(sections, position="top")
    st.set_page_config(page_title=f"{chosen.title} · Steadyscore")
    if ready:
        with browser.telling("page"), errors():
            chosen.run()
