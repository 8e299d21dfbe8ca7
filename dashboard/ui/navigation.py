"""Which pages a visitor may open. This is the one gate: a page that is not registered here cannot run."""

import streamlit as st

from dashboard.ui import access, browser
from dashboard.ui import markup as m
from dashboard.ui.palette import stylesheet
from dashboard.ui.widgets import errors, page_file, show

MENU = {
    "evaluate": "fact_check",
    "runs": "scatter_plot",
    "versions": "account_tree",
    "review": "groups",
    "write": "edit_note",
    "assistant": "forum",
}
"""Page names with their icons."""
BY_LINK = ("trial", "present")
FOR_RATERS = "rate"


def open_page() -> None:
    st.set_page_config(page_icon="🎯", layout="wide")
    st.html(f"<style>{stylesheet()}</style>")
    browser.attach()
    host = access.is_host()

    def page(name: str) -> st.Page:
        return st.Page(
            page_file(name) if host or name == FOR_RATERS else _no_entry,
            title=name.capitalize(),
            icon=f":material/{MENU[name]}:" if name in MENU else None,
            url_path=name,
            default=name == "evaluate",
            visibility="visible" if name in MENU else "hidden",
        )

    chosen = st.navigation([*map(page, [*MENU, *BY_LINK, FOR_RATERS])], position="top" if host else "hidden")
    st.set_page_config(page_title=f"{chosen.title} · Steadyscore")
    with errors():
        chosen.run()


def _no_entry() -> None:
    show(
        m.headline("This page needs a link."), m.text("To rate, scan the code or open the link that the host gave you.")
    )
