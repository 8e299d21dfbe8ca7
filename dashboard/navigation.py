"""Which pages a visitor may open. This is the one gate: a page that is not registered here cannot run."""

import streamlit as st

from dashboard import access, browser, language
from dashboard.widgets import errors, page_file, show
from steadyscore.base.messages import tr, tr_later
from steadyscore.render import markup as m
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
FOR_GUESTS = ("rate", "try")
TITLES = {
    "evaluate": tr_later("Evaluate"),
    "runs": tr_later("Runs"),
    "versions": tr_later("Versions"),
    "review": tr_later("Review"),
    "write": tr_later("Write"),
    "assistant": tr_later("Assistant"),
    "trial": tr_later("Trial"),
    "present": tr_later("Present"),
    "rate": tr_later("Rate"),
    "try": tr_later("Try it"),
}


def open_page() -> None:
    st.set_page_config(page_icon="🎯", layout="wide")
    st.html(f"<style>{stylesheet()}</style>")
    browser.attach()
    language.attach()
    host = access.is_host()

    def page(name: str) -> st.Page:
        return st.Page(
            page_file(name) if host or name in FOR_GUESTS else _no_entry,
            title=tr(TITLES[name]),
            icon=f":material/{MENU[name]}:" if name in MENU else None,
            url_path=name,
            default=name == "evaluate",
            visibility="visible" if name in MENU else "hidden",
        )

    sections = {"": [page(it) for it in TITLES if it not in GROUPED], tr("More"): [*map(page, GROUPED)]}
    chosen = st.navigation(sections, position="top" if host else "hidden")
    st.set_page_config(page_title=f"{chosen.title} · Steadyscore")
    with errors():
        chosen.run()


def _no_entry() -> None:
    show(
        m.headline(tr("This page needs a link.")), m.text(tr("Scan the code, or open the link that the host gave you."))
    )
