"""Choices that stay as they are, whatever happens to what is on offer."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from dashboard import browser
from dashboard.widgets import show
from steadyscore.base.messages import tr
from steadyscore.render import markup as m

T = TypeVar("T", str, list[str])


def picked(field: Callable[..., Any], label: str, start: T, key: str, names: Mapping[str, str], **options: Any) -> T:
    """Draw a choice of one id or of several, shown by name. Even `start` stays once it has been shown."""
    held = browser.drafts().get(key, start)
    if isinstance(held, list):
        held = [each for each in held if each in names]
    elif held not in names:
        held = start
    browser.fill({key: held})
    chosen: T = browser.kept(field, label, held, key, options=list(names), format_func=names.__getitem__, **options)
    return chosen


def kept_file(label: str, key: str) -> UploadedFile | None:
    """A file field whose file stays, in the server's memory, once the field has been out of view."""

    def take() -> None:
        browser.fill({draft: st.session_state[key]})

    draft = key + browser.PRIVATE
    in_view = st.file_uploader(label, key=key, on_change=take)
    upload: UploadedFile | None = browser.held(draft)
    if upload and not in_view:
        with st.container(horizontal=True, vertical_alignment="center"):
            show(m.text(tr("Using {name}, which you uploaded before.", name=upload.name)))
            st.button(tr("Remove it"), f"{key}-remove", type="tertiary", on_click=browser.discard, args=[draft])
    return upload
