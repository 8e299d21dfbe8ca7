"""A form's long texts and files. A sample, an upload or an earlier result may replace a text, but never for good."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from dashboard import browser
from dashboard.widgets import show
from steadyscore.base.messages import tr
from steadyscore.base.records import digest
from steadyscore.base.texts import as_text, turns
from steadyscore.render import markup as m
from steadyscore.tables.rows import written


@dataclass(frozen=True)
class Texts:
    name: str

    def key(self, field: str) -> str:
        return f"{self.name}{browser.PART}{field}"

    def __getitem__(self, field: str) -> str:
        return str(browser.held(self.key(field), ""))

    def field(self, field: str, label: str, **options: Any) -> str:
        return browser.kept(st.text_area, label, "", self.key(field), **options)

    @property
    def filled(self) -> dict[str, str]:
        start = self.key("")
        fields = (key.removeprefix(start) for key in browser.keys(start))
        return {field: self[field] for field in fields if self[field].strip()}

    @property
    def unused(self) -> bool:
        """Whether it holds a person's work that is nowhere else."""
        return self.filled not in ({}, browser.held(f"{self.name}-settled", {}))

    def settle(self) -> None:
        """The texts as they stand are stored now, or can be had again."""
        browser.fill({f"{self.name}-settled": self.filled})

    def replace(self, texts: Mapping[str, str]) -> None:
        """All of them, with ones that can be had again."""
        if self.filled != texts:
            self._set_aside()
        browser.discard(self.key(""))
        browser.fill({self.key(field): text for field, text in texts.items()})
        self.settle()

    def put(self, field: str, text: str) -> None:
        """One of them, with a person's own."""
        if self[field].strip():
            self._set_aside()
        browser.fill({self.key(field): text})

    def _set_aside(self) -> None:
        if self.unused:
            aside = {"texts": self.filled, "settled": browser.held(f"{self.name}-settled", {})}
            browser.fill({f"{self.name}-aside-{digest(self.filled)}": aside})

    def bring_back_button(self, label: str, then: Callable[[], object] = lambda: None) -> None:
        """Offered while something is set aside. Pressing it again goes further back."""
        prefix = f"{self.name}-aside-"

        def bring_back() -> None:
            browser.drop_erased()
            if waiting := {key: browser.held(key) for key in browser.keys(prefix)}:
                _, last = waiting.popitem()
                browser.discard(prefix)
                self.replace(last["texts"])
                browser.fill(waiting | {f"{self.name}-settled": last["settled"]})
                then()

        if browser.keys(prefix):
            st.button(label, f"{self.name}-back", icon=":material/undo:", type="tertiary", on_click=bring_back)


def as_typed(text: str) -> object:
    """An input from its field, in which a conversation stands as JSON."""
    return written(text) if turns(written(text)) else text


def to_type(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if turns(value) else as_text(value)


def kept_file(label: str, key: str) -> UploadedFile | None:
    """A file field whose file stays, in the server's memory, once the field has been out of view."""

    def take() -> None:
        browser.fill({draft: st.session_state[key]})

    draft = key + browser.PRIVATE
    in_view = st.file_uploader(label, key=key, on_change=take)
    upload: UploadedFile | None = in_view or browser.held(draft)
    if upload and not in_view:
        with st.container(horizontal=True, vertical_alignment="center"):
            show(m.text(tr("Using {name}, which you uploaded before.", name=upload.name)))
            st.button(tr("Remove it"), f"{key}-remove", type="tertiary", on_click=browser.discard, args=[draft])
    return upload
