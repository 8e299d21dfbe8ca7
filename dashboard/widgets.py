"""The Streamlit pieces that every page uses.

Streamlit reads Markdown in nearly every label and message, and fetches the images in it. So people's and models' text
goes on a page only through `show`, `literal`, `st.code`, a text field or the options of a select box.
"""

import math
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import streamlit as st
from babel.dates import format_datetime, get_timezone
from markupsafe import Markup
from streamlit.delta_generator import DeltaGenerator

from steadyscore.base.errors import SteadyscoreError
from steadyscore.base.finding import Finding
from steadyscore.base.levers import Lever
from steadyscore.base.messages import current_language, retell, tr, trn
from steadyscore.base.paths import PAGES
from steadyscore.base.records import Json, digest
from steadyscore.render import charts
from steadyscore.render import markup as m
from steadyscore.tables.export import TABLE_FORMATS, table_bytes

T = TypeVar("T")

FIRST_FINDINGS = 3


def show(*parts: object, into: DeltaGenerator | None = None) -> None:
    if any(parts):
        (into or st).html(str(m.block("ss", *parts)))


def literal(text: str) -> str:
    """A name from a judge file, for a label. A word joiner after each mark keeps Markdown from reading it."""
    return re.sub(r"[!-/:-@\[-`{-~]", lambda mark: f"\\{mark[0]}\u2060", " ".join(text.split()))


def explain(error: Exception) -> bool:
    """Show an error that a person can act on, and say whether it was one."""
    if isinstance(error, SteadyscoreError):
        show(m.notice(retell(str(error)), "bad"))
    return isinstance(error, SteadyscoreError)


@contextmanager
def errors() -> Iterator[None]:
    """Show such an error in place, and go on with the rest of the page."""
    try:
        yield
    except SteadyscoreError as error:
        explain(error)


def page_file(name: str) -> Path:
    return PAGES / f"{name}.py"


def link(page: str, label: str, icon: str | None = None, **query: str) -> None:
    """Link to a page. Unlike a link in HTML this keeps the visit, and with it a key that was typed in."""
    st.page_link(page_file(page), label=label, icon=icon and f":material/{icon}:", query_params=query)


def go(page: str, **query: str) -> None:
    st.switch_page(page_file(page), query_params=query)


def with_trial(content: object, trial_id: str | None, label: str = "", also: Callable[[], None] | None = None) -> None:
    """A row that ends in a link to its trial."""
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        show(content)
        if also:
            also()
        if trial_id:
            link("trial", label or tr("Open"), "arrow_forward", id=trial_id)


def findings(
    found: Sequence[Finding], below: Collection[str] = (), levers: Mapping[Lever, Callable[[], None]] = {}
) -> None:
    """Show the first few findings, with the rest in a fold.

    `below` holds the topics that have an anchor on this page. `levers` draw links that try a finding's advice.
    """

    def row(finding: Finding) -> None:
        jump = Markup(' <a href="#{}">{}</a>').format(finding.topic, tr("See below"))
        words = m.notice(m.join([finding.text, jump if finding.topic in below else None]), finding.tone)
        with_trial(words, finding.trial_id, tr("Trial"), levers.get(finding.lever) if finding.lever else None)

    with st.container(gap="xsmall"):
        for finding in found[:FIRST_FINDINGS]:
            row(finding)
        if rest := found[FIRST_FINDINGS:]:
            label = trn("{count} more finding", "{count} more findings", len(rest))
            if warnings := sum(finding.tone == "warning" for finding in rest):
                label = trn(
                    "{findings}, with {count} warning", "{findings}, with {count} warnings", warnings, findings=label
                )
            with st.expander(label, type="compact"), st.container(gap="xsmall"):
                for finding in rest:
                    row(finding)


def chart(figure: charts.Figure, key: str) -> str | None:
    """Draw a figure. Returns the id of the trial whose dot was just clicked."""

    def pick() -> None:
        points = st.session_state[key]["selection"]["points"]
        trial_ids = (point["customdata"][0] for point in points if point.get("customdata"))
        st.session_state[f"{key}-picked"] = next(trial_ids, None)

    st.plotly_chart(figure, key=key, on_select=pick, selection_mode="points", config=charts.CONFIG)
    picked: str | None = st.session_state.pop(f"{key}-picked", None)
    return picked


def trials_chart(figure: charts.Figure, key: str) -> None:
    """A figure whose dots open their trials."""
    if picked := chart(figure, key):
        go("trial", id=picked)


def offset(total: int, size: int, key: str) -> int:
    """Where the chosen page of a long list starts."""
    pages = math.ceil(total / size)
    return (st.pagination(pages, key=f"{key}-of-{pages}") - 1) * size if pages > 1 else 0


def paged(items: Sequence[T], size: int, key: str) -> Sequence[T]:
    start = offset(len(items), size, key)
    return items[start : start + size]


@contextmanager
def paging(items: Sequence[T], size: int, key: str, **layout: Any) -> Iterator[Sequence[T]]:
    """As `paged`, for a list that is drawn above its page numbers."""
    above, page = st.container(**layout), paged(items, size, key)
    with above:
        yield page


def bound(widget: Callable[..., T], label: Any, value: object, change: Callable[[Any], object], **options: Any) -> T:
    """Draw a field for a value that lives elsewhere. It needs a `key`, and `change` gets what the person made of it."""
    st.session_state[key := options["key"]] = value
    return widget(label, on_change=lambda: change(st.session_state[key]), **options)


def choose_in_url(
    label: str, options: Mapping[str, str], parameter: str, *, hide_label: bool = False, **layout: Any
) -> str:
    """A select box of ids, shown by name, whose choice lives in the URL."""
    key, wanted = f"url-{parameter}", st.query_params.get(parameter)
    st.session_state[key] = wanted if wanted in options else next(iter(options))
    chosen: str = st.selectbox(
        label,
        list(options),
        format_func=options.__getitem__,
        key=key,
        on_change=lambda: st.query_params.update({parameter: st.session_state[key]}),
        label_visibility="collapsed" if hide_label else "visible",
        **layout,
    )
    return chosen


def tabs_in_url(labels: Mapping[str, str], parameter: str) -> dict[str, Any]:
    """Tabs by id. The URL holds the open one's id, so that a link opens the same tab in any language."""
    ids, wanted = {label: name for name, label in labels.items()}, st.query_params.get(parameter, "")
    # Under one key, the browser would keep the open tab's place among other labels, and show an empty tab.
    key, shown = f"url-{parameter}-{digest(list(ids))}", labels.get(wanted) or next(iter(ids))
    drawn = bound(
        st.tabs, [*labels.values()], shown, lambda tab: st.query_params.update({parameter: ids[tab]}), key=key
    )
    return dict(zip(labels, drawn, strict=True))


def tabs(panels: Mapping[str, Callable[[], object]], parameter: str = "tab") -> None:
    """Tabs of which only the open one is drawn. Each one's id is its label in English."""
    for name, tab in tabs_in_url({name: tr(name) for name in panels}, parameter).items():
        if tab.open:
            with tab:
                panels[name]()


def fold(label: str, key: str, icon: str | None = None, *, opened: bool = False) -> DeltaGenerator | None:
    """An expander to fill, or None while it is shut, so that what is rarely used costs nothing."""
    st.session_state[key] = st.session_state.get(key, opened)
    box = st.expander(label, key=key, icon=icon and f":material/{icon}:", on_change="rerun")
    return box if box.open else None


def for_good(label: str, warning: str, consent: str, act: Callable[[], object], key: str, **style: Any) -> None:
    """A button for what cannot be undone, which says so and asks again."""
    with st.popover(label, key=f"asking-{key}", **style), errors():
        show(m.text(warning))
        if st.button(consent, key, type="primary"):
            act()
            st.rerun()


def table_downloads(name: str, rows: Callable[[], Sequence[Json]], columns: Sequence[str] | None = None) -> None:
    """A button for each table format. The file is made when its button is clicked."""

    def content(suffix: str) -> bytes:
        return table_bytes(rows(), suffix, columns)

    row = st.container(horizontal=True)
    for suffix, mime in TABLE_FORMATS.items():
        file = name + suffix
        row.download_button(suffix[1:].upper(), partial(content, suffix), file, mime, on_click="ignore", key=file)


def on_own_clock(moment: datetime) -> datetime:
    """A stored time in the visitor's zone, as it was on that day."""
    try:
        zone = get_timezone(st.context.timezone or "UTC")
    except LookupError:
        return moment - timedelta(minutes=st.context.timezone_offset or 0)
    return moment.replace(tzinfo=UTC).astimezone(zone).replace(tzinfo=None)


def local(moment: datetime) -> str:
    return format_datetime(on_own_clock(moment), tr("MMM dd, HH:mm"), locale=current_language())
