"""The model, keys, version and name that a visitor works with."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

import streamlit as st

from dashboard import browser
from dashboard.browser import picked
from dashboard.connecting import connect_button, keys, offered_models
from dashboard.widgets import bound, show
from steadyscore.base.messages import tr, tr_name
from steadyscore.base.records import Version
from steadyscore.judges.judge import endpoint_of
from steadyscore.models import facts
from steadyscore.models.connecting import default_model
from steadyscore.render import markup as m
from steadyscore.runs import trust, versions
from steadyscore.runs.answering import answering, run_model
from steadyscore.store import open_store

LADDER = (
    "single-prompt",
    "grades",
    "grades-cot",
    "parallel",
    "multi-turn",
    "article-rubric",
    "grounded",
    "grounded-small",
)
"""The built-in judges that led up to the default."""


def is_earlier(version: Version) -> bool:
    return version.name in LADDER and versions.is_builtin(version)


def in_order(listed: Iterable[Version]) -> dict[str, Version]:
    """By id: the first, which is the default, then a person's own, the other built-in ones, and the ladder."""
    ordered = list(listed)
    ordered[1:] = sorted(ordered[1:], key=_place)
    return {version.id: version for version in ordered}


def _place(version: Version) -> tuple[bool, int]:
    return versions.is_builtin(version), LADDER.index(version.name) if is_earlier(version) else -1


def several_versions(label: str, offered: Mapping[str, Version], key: str, **options: Any) -> list[Version]:
    """A choice of versions that starts with the first, and a box to tick for the earlier designs."""
    start, unfolded = [*offered][:1], f"{key}-earlier"
    shown = {*start, *browser.held(key, start)}
    names = {
        version.id: version.name
        for version in offered.values()
        if browser.held(unfolded) or version.id in shown or not is_earlier(version)
    }
    ids = picked(st.multiselect, label, start, key, names, placeholder=tr("Choose versions"), **options)
    hint = tr("Also offer the built-in judges that led up to the default, such as single-prompt.")
    browser.kept(st.checkbox, tr("Earlier designs"), False, unfolded, help=hint)
    return [offered[version_id] for version_id in ids]


def model() -> str:
    """The model that was last chosen on any page."""
    return str(st.session_state.get("chosen-model") or default_model(keys()))


def choose_model(name: str) -> None:
    st.session_state["chosen-model"] = name


def known_models() -> list[str]:
    own = [model(), default_model(keys()), facts.SEMANTIC, facts.LEXICAL]
    return list(dict.fromkeys([*own, *offered_models()]))


def model_picker(width: int = 290) -> str:
    """Draw the choice of model, and the way to connect one, side by side."""
    hint = tr("Choose one, or type any gemini:ID or openai:ID.")
    field = partial(st.selectbox, options=known_models(), accept_new_options=True, help=hint, width=width)
    bound(field, tr("Model"), model(), choose_model, key="model")
    connect_button()
    return model()


def model_for(*chosen: Version) -> str:
    """The choice of model, or the host that a service's texts will go to."""
    store, endpoints = open_store(), [endpoint_of(version) for version in chosen]
    asked = {consent.origin: consent for version in chosen if (consent := trust.wanted(store, version))}
    for origin, consent in asked.items():
        _aside(m.notice(str(consent), "warning"))
        key = f"trust-{origin}-{consent.secrets}"
        st.button(tr("Trust this host"), key, on_click=trust.give, args=(store, consent))
    if not asked and (hosts := ", ".join(dict.fromkeys(endpoint.host for endpoint in endpoints if endpoint))):
        _aside(m.notice(tr("The texts are sent to the service at {hosts}.", hosts=hosts)))
    if endpoints and all(endpoints):
        return run_model(chosen[0], "")
    name = model_picker()
    for version in (version for version in chosen if not endpoint_of(version)):
        if own := [other for other in answering(version, name) if other != name]:
            words = tr("{version} asks {models}.", version=version.name, models=", ".join(own))
            warning = m.notice(f"{words} {tr('The texts go there, whichever model is chosen here.')}", "warning")
            _aside(warning if trust.other_providers(version, name) else m.muted(words))
    return name


def _aside(remark: object) -> None:
    show(remark, into=st.container(width="content"))


def model_note(name: str) -> None:
    """What someone should know about the chosen model before they rely on it."""
    known = facts.facts(name)
    if name == facts.LEXICAL:
        words = tr(
            "This judge only compares words. It estimates at once how much a summary covers, but it cannot tell true "
            "from false, so it passes nothing. For a verdict, choose builtin:semantic or use Connect a model."
        )
    elif facts.is_builtin(name):
        words = tr(
            "This judge needs no key: a small model checks each sentence on this machine, and says when it is unsure. "
            "Its first use downloads 570 MB. It never swings. For an LLM judge, use Connect a model."
        )
    else:
        words = f"{name}: {tr_name(known.note)}" if known and known.note else ""
    if words:
        show(m.muted(words))


def words_instead() -> bool:
    """Offer the lexical judge when the entailment model cannot be had, and say whether it was taken."""
    return st.button(tr("Use the word-based judge"), type="primary", on_click=choose_model, args=[facts.LEXICAL])


def version_picker(of_family: str, key: str, width: int = 220) -> Version:
    """Let the person choose a version.

    `st.session_state[key]` holds the chosen version's id. The earlier designs share one option, and a second box.
    """
    offered = in_order(versions.available(open_store(), of_family))
    if key not in st.session_state and key in browser.drafts():
        st.session_state[key] = browser.drafts()[key]
    if st.session_state.get(key) not in offered:
        st.session_state.pop(key, None)
    chosen = offered[st.session_state.get(key, next(iter(offered)))]
    earlier = {version.id: version.name for version in offered.values() if is_earlier(version)}
    usual = {version.id: version.name for version in offered.values() if version.id not in earlier}
    folded = dict.fromkeys([*earlier][:1], tr("Earlier designs…"))

    def choose(version_id: str) -> None:
        st.session_state[key] = version_id
        if key not in browser.CHOICES:
            browser.fill({key: version_id})

    def box(label: str, names: dict[str, str], shown: str, field: str) -> None:
        bound(st.selectbox, label, shown, choose, key=field, options=[*names], format_func=names.get, width=width)

    box(tr("Version"), usual | folded, chosen.id if chosen.id in usual else next(iter(folded)), f"{key}-field")
    if chosen.id in earlier:
        box(tr("Earlier design"), earlier, chosen.id, f"{key}-earlier-field")
    return chosen


def person() -> str:
    """Who ratings and labels on the host's pages are from."""
    return str(st.session_state.get("person", "")).strip() or "host"


def person_field() -> None:
    hint = tr("Your ratings and labels replace only your own. Give each person a name to see how far people agree.")
    field = partial(st.text_input, placeholder="host", help=hint, width=220)
    name = st.session_state.get("person", "")
    bound(field, tr("Your name"), name, lambda typed: st.session_state.update(person=typed), key="person-field")
