"""The versions that a picker offers: the default and a person's own first, and the earlier designs folded away."""

from collections.abc import Iterable, Mapping
from typing import Any

import streamlit as st

from dashboard import browser
from dashboard.picking import picked
from steadyscore.base.messages import tr
from steadyscore.base.records import Version
from steadyscore.runs import versions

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
    listed = list(listed)
    rest = sorted(listed[1:], key=lambda version: (versions.is_builtin(version), _rung(version)))
    return {version.id: version for version in (*listed[:1], *rest)}


def _rung(version: Version) -> int:
    return LADDER.index(version.name) if is_earlier(version) else -1


def several(label: str, offered: Mapping[str, Version], key: str, **options: Any) -> list[Version]:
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
