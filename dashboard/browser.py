"""What stays with a browser through a reload.

Each kind of state has one home. What is on view is in the URL, and what was saved is in the store. A person's choices
are in cookies. Their unsaved text is too long for one, and waits in the server's memory under the browser's name.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar
from urllib.parse import quote, unquote

import streamlit as st

from dashboard import access

T = TypeVar("T")

CHOICES = ("person", "chosen-model", "judge-version", "language")
"""Keys of the session state, each with a cookie."""
MOST_BROWSERS = 200
YEAR_SECONDS = 365 * 24 * 3600
_LONGEST_CHOICE = 300

_SCRIPT = """
if (!window.steadyscore) {
    window.steadyscore = true;
    // By its second click the page may have moved on, so a double click would pay twice or answer for the next case.
    document.addEventListener("click", event => {
        const pressed = event.target.closest('[data-testid="stButton"], [data-testid="stFormSubmitButton"]');
        if (pressed && event.detail > 1) { event.stopPropagation(); event.preventDefault(); }
    }, true);
    // Streamlit changes the query and then the page, and Back would stop between the two. One action is one step.
    const push = history.pushState;
    let acted = false;
    for (const action of ["pointerdown", "click", "keydown"]) addEventListener(action, () => acted = true, true);
    history.pushState = (...entry) => { (acted ? push : history.replaceState).apply(history, entry); acted = false; };
}
"""
_HIDDEN = "<style>div:has(> .st-key-script) {display: none}</style>"
_COOKIE = 'document.cookie = "steadyscore_{}={}; path=/; max-age={}; samesite=lax";'


def attach() -> None:
    """On every run: a new visit takes its choices from the cookies, and the cookies follow each change."""
    state = st.session_state
    if "in-cookies" not in state:
        found = {key: unquote(str(st.context.cookies.get(f"steadyscore_{key}", ""))) for key in CHOICES}
        state["in-cookies"] = found
        state.update({key: value for key, value in found.items() if value and key not in state})
    now = {key: str(state.get(key) or "")[:_LONGEST_CHOICE] for key in CHOICES}
    # Another tab may have set a cookie since, so only what was changed in this one is written.
    state["in-cookies"] = {key: it if it == now[key] else None for key, it in state["in-cookies"].items()}
    changed = (key for key, it in state["in-cookies"].items() if it is None)
    cookies = "".join(_COOKIE.format(key, quote(now[key], safe=""), YEAR_SECONDS) for key in changed)
    with st.container(key="script"):
        st.html(f"{_HIDDEN}<script>{_SCRIPT}{cookies}</script>", unsafe_allow_javascript=True)


@lru_cache(MOST_BROWSERS)
def host_drafts(browser: str) -> dict[str, Any]:
    return {}


def drafts() -> dict[str, Any]:
    """This browser's unsaved work, by key. It lasts until the server stops."""
    return host_drafts(access.guest())


def kept(field: Callable[..., T], label: str, start: object, key: str, **options: Any) -> T:
    """Draw a field that holds `start` at first, and keeps what is typed through page changes and reloads."""

    def keep() -> None:
        # A change can arrive just after its form was saved, which has discarded the field.
        if key in st.session_state:
            drafts()[key] = st.session_state[key]

    st.session_state.setdefault(key, drafts().get(key, start))
    return field(label, key=key, on_change=keep, **options)


def fill(values: dict[str, Any]) -> None:
    """Put these into their `kept` fields. Call it from a callback, or before the fields are drawn."""
    st.session_state.update(values)
    drafts().update(values)


def discard(prefix: str) -> None:
    """Empty the `kept` fields whose keys start so."""
    for held in (drafts(), st.session_state):
        for key in [key for key in held if str(key).startswith(prefix)]:
            del held[str(key)]
