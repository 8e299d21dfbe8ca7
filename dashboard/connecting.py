"""Connect a model: a server's address and key, kept in memory for the host's browser and nowhere else."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import streamlit as st

from dashboard import access, browser
from dashboard.widgets import errors, literal, show
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.words import counted
from steadyscore.models import facts
from steadyscore.models.connecting import Keys, Server, check_model, listed_models
from steadyscore.models.transport import DEFAULT_TIMEOUT_SECONDS
from steadyscore.render import markup as m

GEMINI, STARTED_WITH, OTHER = "Gemini", tr_later("The server given at start-up"), tr_later("Another server")
_TIMEOUT = f"connect-timeout{browser.PRIVATE}"
_KEPT = tr_later(
    "It stays in the dashboard's memory, for this browser, until you disconnect or stop it. It is never stored."
)


@dataclass
class _Key:
    """A key that was typed for a server."""

    value: str = field(default="", repr=False)
    answered_at: str = ""
    """The origin that has taken it. Until one has, it follows the address, which may still be mistyped."""


@dataclass
class _Connection:
    gemini: str = field(default="", repr=False)
    server: Server | None = None
    offered: dict[str, list[str]] = field(default_factory=dict)
    """Models by provider."""
    server_keys: dict[str, _Key] = field(default_factory=dict)
    """By the server's name in the form."""


def _connection() -> _Connection:
    held: _Connection = browser.memory().setdefault("connection", _Connection())
    return held


def keys() -> Keys:
    return keys_of(access.guest())


def keys_of(host: str) -> Keys:
    """The keys in a host's browser, which serve the visitors to that host's links too.

    Gemini's is the one that was typed, else the one in Streamlit's secrets, else the environment's.
    """
    memory = browser.memory_of(host)
    typed = memory.get("connection") or _Connection()
    secret = st.secrets.get("GEMINI_API_KEY") if st.secrets.load_if_toml_exists() else None
    found = Keys(server=typed.server, timeout=memory.get(_TIMEOUT))
    return replace(found, gemini=str(typed.gemini or secret or found.gemini))


def offered_models() -> list[str]:
    """The models of whatever is connected, for a picker."""
    known = [f"gemini:{name}" for name, model in facts.table().models.items() if not model.note]
    listed = (name for names in _connection().offered.values() for name in names)
    return list(dict.fromkeys([*listed, *(known if keys().gemini else ())]))


def connect_button() -> None:
    typed, presets = _connection(), facts.table().servers
    with st.popover(tr("Connect a model"), icon=":material/key:"), st.container(width=420):
        started_with = [STARTED_WITH] if os.environ.get("OPENAI_BASE_URL") else []
        names = [GEMINI, *started_with, *presets, OTHER]
        first = STARTED_WITH if started_with and not keys().gemini else GEMINI
        name = str(browser.kept(st.selectbox, tr("Server"), first, "connect-server", options=names, format_func=tr))
        if name == GEMINI:
            _gemini(typed)
        elif name == STARTED_WITH:
            _choose_and_test("openai", replace(keys(), server=None), "connect-started")
        else:
            _compatible(name, presets.get(name, ""))
        usual = os.environ.get("STEADYSCORE_TIMEOUT") or DEFAULT_TIMEOUT_SECONDS
        hint = tr("{seconds} seconds a call", seconds=usual)
        seconds = partial(st.number_input, min_value=1, max_value=3600, value=None, placeholder=hint)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            browser.kept(seconds, tr("Timeout"), None, _TIMEOUT)
            st.button(tr("Disconnect"), on_click=_disconnect, disabled=not (typed.gemini or typed.server))


def _gemini(typed: _Connection) -> None:
    def take() -> None:
        typed.gemini, st.session_state["typed-key"] = st.session_state["typed-key"].strip(), ""
        if typed.gemini:
            st.session_state["chosen-model"] = f"gemini:{facts.table().default}"

    _key_field(tr("Gemini API key"), "typed-key", bool(keys().gemini), take)
    _choose_and_test("gemini", keys(), "connect-gemini")


def _compatible(name: str, usual: str) -> None:
    typed, field_key = _connection(), f"typed-key-{name}"
    address = browser.kept(st.text_input, tr("Server's address"), usual, f"connect-address-{name}").strip()
    key = typed.server_keys.setdefault(name, _Key())

    def take() -> None:
        key.value, key.answered_at, st.session_state[field_key] = st.session_state[field_key].strip(), "", ""
        if typed.server and typed.server.address == browser.held(f"connect-address-{name}", usual).strip():
            typed.server, key.answered_at = replace(typed.server, key=key.value), _origin(typed.server.address)

    _key_field(tr("Server's API key"), field_key, bool(key.value), take)
    sent = key.value
    if key.value and key.answered_at not in ("", _origin(address)):
        label = tr("Send this server the key that you entered for {origin}", origin=literal(key.answered_at))
        if not st.checkbox(label, key=f"connect-also-{_origin(address)}"):
            sent = ""

    def answered() -> None:
        if sent:
            key.answered_at = _origin(address)

    _choose_and_test("openai", replace(keys(), server=Server(address, sent)), f"connect-{name}", answered)


def _origin(address: str) -> str:
    return "/".join(address.split("/")[:3])


def _key_field(label: str, key: str, is_set: bool, take: Callable[[], None]) -> None:
    """Ask for a key. The field is emptied once it is read, so that a key is never sent back to a browser."""
    if not access.is_private():
        advice = tr(
            "A key typed here would cross the network unencrypted. Enter it on the computer that runs Steadyscore, "
            "or reach it over HTTPS."
        )
        show(m.notice(advice, "warning"))
        return
    hint = tr("A key is set. Paste another to replace it.") if is_set else tr("Paste it here, if the server wants one.")
    st.text_input(label, type="password", key=key, autocomplete="off", placeholder=hint, on_change=take, help=tr(_KEPT))


def _choose_and_test(provider: str, trying: Keys, key: str, answered: Callable[[], None] = lambda: None) -> None:
    """Let the person list a server's models, and test one.

    Nothing is sent until a button is pressed, and a server replaces the connected one only once it has answered.
    """
    typed, listing_key = _connection(), f"{key}-listed-{trying.compatible.address}{browser.PRIVATE}"
    listed = browser.held(listing_key, [])
    known = listed or [model for model in offered_models() if model.startswith("gemini:") and provider == "gemini"]
    names = [model.partition(":")[2] for model in known]
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        hint = tr("List them, or type a name")
        choice = partial(st.selectbox, options=names, index=None, accept_new_options=True, placeholder=hint)
        name = browser.kept(choice, tr("Its models"), next(iter(names), None), f"{key}-model")
        listing = st.button(tr("List models"))
    testing = st.button(tr("Test and use"), type="primary", disabled=not name, help=tr("It makes one short call."))
    show(st.session_state.pop("connect-said", None))
    if not (listing or testing):
        return
    with errors():
        with st.spinner(tr("Asking the server…")):
            if listing:
                found = listed_models(provider, trying)
                browser.fill({listing_key: found})
                said = m.notice(tr("The server lists {models}.", models=counted(len(found), "model")))
            else:
                check_model(model := f"{provider}:{name}", trying)
                typed.server, typed.offered[provider] = trying.server, [model, *listed]
                st.session_state["chosen-model"] = model
                said = m.notice(tr("{model} answered, and is now the chosen model.", model=model), "good")
        answered()
        st.session_state["connect-said"] = said
        st.rerun()


def _disconnect() -> None:
    browser.discard("connect")
    browser.memory().pop("connection", None)
    st.session_state.pop("chosen-model", None)
