"""What stays with a browser through a reload, a change of page or language, and a restart of the server.

Each kind of state has one home. What is on view is in the URL, and what was saved is in the store. A person's name,
model, version and language are in cookies. Their drafts are in the browser's storage, where browser.js puts them as
they are typed, and a visit holds a copy. What may hold a secret stays in the server's memory instead.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import lru_cache
from inspect import signature
from itertools import count
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote, unquote

import streamlit as st

from dashboard import access
from steadyscore.base.records import digest, new_id, now
from steadyscore.runs import erasing
from steadyscore.store import open_store
from steadyscore.text.copies import Passages, strings

T = TypeVar("T")
Ids = TypeVar("Ids", str, list[str])

CHOICES = ("person", "chosen-model", "judge-version", "language")
"""Keys of the session state, each with a cookie."""
PRIVATE = "-private"
"""A draft whose key ends so is never given to the browser to store."""
PART = "|"
"""Drafts whose keys are the same up to this mark are one thing, and are erased together."""
MOST_BROWSERS = 200
YEAR_SECONDS = 365 * 24 * 3600
_LONGEST_CHOICE = 300
_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@dataclass
class _Visit:
    id: str = field(default_factory=new_id)
    waiting: bool = False
    """For the browser to hand over its drafts."""
    drafts: dict[str, Any] = field(default_factory=dict)
    since: dict[str, datetime] = field(default_factory=dict)
    """When each draft was last changed."""
    changes: dict[str, list[Any]] = field(default_factory=dict)
    """Each key's last change, in order, as [serial, key, edition, value]. A discarded draft has no value."""
    serials: Iterator[int] = field(default_factory=lambda: count(1))
    editions: dict[str, int] = field(default_factory=dict)
    """By the key of each field that was drawn. Only a new widget is sure to replace what the browser's one holds."""
    cookies: dict[str, str | None] = field(default_factory=dict)
    """The choices as the cookies had them, or None once changed here. Another tab may have set the others since."""

    def widget(self, key: str) -> str:
        """The key of a draft's widget. Streamlit makes it a class, from which the browser reads the draft's key."""
        return f"{'private' if key.endswith(PRIVATE) else 'kept'}-{self.editions.get(key, 0)}-{key.encode().hex()}"

    def put(self, key: str, *value: object, redraw: bool) -> None:
        """With no value, the draft is discarded."""
        home = memory() if key.endswith(PRIVATE) else self.drafts
        home.pop(key, None)
        home.update({key: value[0]} if value else {})
        self.since[key] = now()
        if redraw and key in self.editions:
            self.editions[key] += 1
        if home is self.drafts:
            self.changes.pop(key, None)
            self.changes[key] = [next(self.serials), key, self.editions.get(key, 0), *value]


def _visit() -> _Visit:
    state = st.session_state
    if "visit" not in state:
        sent = dict(st.context.cookies)
        cookies = {key: unquote(sent.get(f"steadyscore_{key}", "")) for key in CHOICES}
        state.update({key: value for key, value in cookies.items() if value and key not in state})
        state["visit"] = _Visit(waiting="steadyscore_drafts" in sent, cookies={**cookies})
    visit: _Visit = state["visit"]
    return visit


@lru_cache(MOST_BROWSERS)
def memory_of(browser: str) -> dict[str, Any]:
    return {}


def memory() -> dict[str, Any]:
    """What the server holds for this browser, until it stops."""
    return memory_of(access.guest())


def arrive() -> bool:
    """Begins each drawing of a page, and says whether the browser's drafts are here to draw it with."""
    visit = _visit()
    _tell("page", listening=True)
    if not visit.waiting:
        drop_erased()
    return not visit.waiting


@contextmanager
def telling(part: str) -> Iterator[None]:
    """Around a page, or a fragment or dialog that is redrawn alone, so that the browser hears of its drafts."""
    yield
    _tell(f"after-{part}")


def _tell(name: str, *, listening: bool = False) -> None:
    """Everything is told each time, since a drawing that is interrupted never arrives."""
    visit, key = _visit(), f"bridge-{name}"

    def hear() -> None:
        visit.waiting = False
        for draft, value, age in st.session_state[key].drafts or []:
            visit.drafts[draft], visit.since[draft] = value, now() - timedelta(milliseconds=age)
            if draft in visit.editions:
                visit.editions[draft] += 1

    chosen = {name: str(st.session_state.get(name) or "")[:_LONGEST_CHOICE] for name in CHOICES}
    visit.cookies = {name: value if value == chosen[name] else None for name, value in visit.cookies.items()}
    data = {
        "visit": visit.id,
        "listening": listening,
        "waiting": visit.waiting,
        "changes": list(visit.changes.values()),
        "cookies": [
            f"steadyscore_{name}={quote(chosen[name], safe='')}; path=/; max-age={YEAR_SECONDS}; samesite=lax"
            for name, value in visit.cookies.items()
            if value is None
        ],
    }
    st.components.v2.component("bridge", js=_SCRIPT)(key=key, data=data, on_drafts_change=hear)


def drafts() -> Mapping[str, Any]:
    """This browser's unsaved work, by key."""
    return {**_visit().drafts, **{key: value for key, value in memory().items() if key.endswith(PRIVATE)}}


def keys(prefix: str) -> list[str]:
    """Of the drafts and the fields that start so."""
    return [key for key in dict.fromkeys([*drafts(), *_visit().editions]) if key.startswith(prefix)]


def held(key: str, start: Any = None) -> Any:
    """What a `kept` field holds, whether or not it is in view."""
    return st.session_state.get(_visit().widget(key), drafts().get(key, start))


def kept(widget: Callable[..., T], label: str, start: object, key: str, **options: Any) -> T:
    """Draw a field that holds `start` at first, and then what was typed or chosen in it."""
    visit, parameters = _visit(), signature(widget).parameters
    visit.editions.setdefault(key, 0)
    name, value, then = visit.widget(key), drafts().get(key, start), options.pop("on_change", None)

    def keep() -> None:
        # After an interrupted drawing, Streamlit also reports fields that nobody touched.
        if name == visit.widget(key) and st.session_state[name] != drafts().get(key, start):
            visit.put(key, st.session_state[name], redraw=False)
            if then:
                then()

    if "max_chars" in parameters:
        # A field in a closed popover is not in the browser yet, and will open with its default.
        options["value"] = value
    else:
        # The browser knows an option by its name, which a change of language alters, so it is told each time.
        offered = {**getattr(widget, "keywords", {}), **options}
        if "options" in offered and not offered.get("accept_new_options"):
            value = _on_offer(value, start, list(offered["options"]))
        st.session_state[name] = value
    return widget(label, key=name, on_change=keep, **options)


def _on_offer(chosen: object, start: object, offered: list[object]) -> object:
    if isinstance(chosen, list):
        return [each for each in chosen if each in offered]
    return chosen if chosen is None or chosen in offered else start


def picked(
    widget: Callable[..., Any], label: str, start: Ids, key: str, names: Mapping[str, str], **options: Any
) -> Ids:
    """Draw a choice of one id or of several, shown by name. Even `start` stays once it has been shown."""
    fill({key: (shown := _on_offer(drafts().get(key, start), start, list(names)))})
    chosen: Ids = kept(widget, label, shown, key, options=list(names), format_func=names.__getitem__, **options)
    return chosen


def edit_key(key: str, saved: object) -> str:
    """A key for `kept` fields that edit something stored. They start afresh when that changes."""
    return f"{key}-{digest(saved)}"


def edits(prefix: str) -> list[str]:
    """The keys of this browser's drafts that start so."""
    return [key for key in drafts() if key.startswith(prefix)]


def fill(values: Mapping[str, Any]) -> None:
    """Make these the drafts, which must be JSON. Call it from a callback, or before their fields are drawn."""
    for key, value in values.items():
        if key not in drafts() or drafts()[key] != value or held(key) != value:
            _visit().put(key, value, redraw=held(key) != value)


def discard(prefix: str) -> None:
    """Drop the drafts whose keys start so. Their fields start afresh."""
    for key in keys(prefix):
        _visit().put(key, redraw=True)


def drop_erased() -> None:
    """Let go of texts that were erased meanwhile, in any browser or terminal, and of edits of them."""
    visit, texts = _visit(), {key: list(strings(value)) for key, value in drafts().items()}
    dated = [(text, visit.since.get(key, datetime.min)) for key, own in texts.items() for text in own]
    if not (erased := erasing.erased_among(open_store(), dated)):
        return
    passages = Passages(erased)
    for key, own in texts.items():
        if any(text in erased or passages.are_in(text) for text in own):
            for part in keys(key.partition(PART)[0] + PART) or [key]:
                visit.put(part, redraw=True)
