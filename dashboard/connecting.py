"""Connect a model: a server's address and key, kept in memory for the host's browser and nowhere else."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import streamlit as st

from dashboard import access, browser
from dashboard.widgets import errors, show
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.words import counted
from steadyscore.models import facts
from steadyscore.models.checking import check_model, listed_models
from steadyscore.models.connecting import Keys, Server
from steadyscore.models.transport import DEFAULT_TIMEOUT_SECONDS
from steadyscore.render import markup as m

GEMINI, STARTED_WITH, OTHER = "Gemini", tr_later("The server given at start-up"), tr_later("Another server")
_KEPT = tr_later(
    "It stays in the dashboard's memory, for this browser, until you disconnect or stop it. It is never stored."
)


@dataclass
class _Connection:
    gemini: str = field(default="", repr=False)
    server: Server | None = None
    timeout: float | None = None
    offered: dict[str, list[str]] = field(default_factory=dict)
    """Models by provider."""


def _connection() -> _Connection:
    held: _Connection = browser.drafts().setdefault("connection", _Connection())
    return held


def keys() -> Keys:
    return _keys(_connection())


def keys_of(host: str) -> Keys:
    """For a visitor to a link that this host's browser made."""
    return _keys(browser.host_drafts(host).get("connection") or _Connection())


def _keys(typed: _Connection) -> Keys:
    """What was typed, else a Gemini key in Streamlit's secrets, else the environment's."""
    secret = st.secrets.get("GEMINI_API_KEY") if st.secrets.load_if_toml_exists() else None
    found = Keys(server=typed.server, timeout=typed.timeout)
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
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.number_input(
                tr("Timeout"),
                1,
                3600,
                int(typed.timeout) if typed.timeout else None,
                placeholder=tr(
                    "{seconds} seconds a call", seconds=os.environ.get("STEADYSCORE_TIMEOUT") or DEFAULT_TIMEOUT_SECONDS
                ),
                key="connect-timeout",
                on_change=lambda: setattr(typed, "timeout", st.session_state["connect-timeout"]),
            )
            st.button(tr("Disconnect"), on_click=_disconnect, disabled=not (typed.gemini or typed.server))


def _gemini(typed: _Connection) -> None:
    def take() -> None:
        typed.gemini, st.session_state["typed-key"] = st.session_state["typed-key"].strip(), ""
        if typed.gemini:
            st.session_state["chosen-model"] = f"gemini:{facts.table().default}"

    _key_field(tr("Gemini API key"), "typed-key", bool(keys().gemini), take)
    _choose_and_test("gemini", keys(), "connect-gemini")


def _compatible(name: str, usual: str) -> None:
    address = browser.kept(st.text_input, tr("Server's address"), usual, f"connect-address-{name}").strip()
    # A key belongs to the address that it was typed for, so another address starts without one.
    given: dict[str, Server] = browser.drafts().setdefault("connect-keys", {})
    field_key = f"connect-key-{address}"

    def take() -> None:
        given[address], st.session_state[field_key] = Server(address, st.session_state[field_key].strip()), ""

    trying = replace(keys(), server=given.get(address, Server(address)))
    _key_field(tr("Server's API key"), field_key, bool(trying.compatible.key), take)
    _choose_and_test("openai", trying, f"connect-openai-{address}")


def _key_field(label: str, key: str, is_set: bool, take: Callable[[], None]) -> None:
    """The field is emptied once it is read, so that a key is never sent back to a browser."""
    if not access.is_private():
        advice = tr(
            "A key typed here would cross the network unencrypted. Enter it on the computer that runs Steadyscore, "
            "or reach it over HTTPS."
        )
        show(m.notice(advice, "warning"))
        return
    hint = tr("A key is set. Paste another to replace it.") if is_set else tr("Paste it here, if the server wants one.")
    st.text_input(label, type="password", key=key, autocomplete="off", placeholder=hint, on_change=take, help=tr(_KEPT))


def _choose_and_test(provider: str, trying: Keys, key: str) -> None:
    """Nothing is sent until a button is pressed, and a server replaces the connected one only once it has answered."""
    typed, listed = _connection(), st.session_state.get(f"{key}-listed", [])
    known = listed or [it for it in offered_models() if it.startswith("gemini:") and provider == "gemini"]
    names = [it.partition(":")[2] for it in known]
    with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
        hint = tr("List them, or type a name")
        name = st.selectbox(
            tr("Its models"), names, key=f"{key}-{len(names)}", accept_new_options=True, placeholder=hint
        )
        listing = st.button(tr("List models"))
    testing = st.button(tr("Test and use"), type="primary", disabled=not name, help=tr("It makes one short call."))
    show(st.session_state.pop("connect-said", None))
    if not (listing or testing):
        return
    with errors():
        with st.spinner(tr("Asking the server…")):
            if listing:
                found = st.session_state[f"{key}-listed"] = listed_models(provider, trying)
                said = m.notice(tr("The server lists {models}.", models=counted(len(found), "model")))
            else:
                check_model(model := f"{provider}:{name}", trying)
                typed.server, typed.offered[provider] = trying.server, [model, *listed]
                st.session_state["chosen-model"] = model
                said = m.notice(tr("{model} answered, and is now the chosen model.", model=model), "good")
        st.session_state["connect-said"] = said
        st.rerun()


def _disconnect() -> None:
    browser.discard("connect")
    st.session_state.pop("chosen-model", None)
