"""The material to write from, and the buttons that write."""

from collections.abc import Iterator
from contextlib import contextmanager

import streamlit as st

from dashboard import browser, choices, connecting, progress
from dashboard.texts import Texts
from dashboard.widgets import errors, link, local, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_name
from steadyscore.base.records import Json, Version, trial_id
from steadyscore.base.words import excerpt, title
from steadyscore.models.facts import is_builtin
from steadyscore.render import markup as m
from steadyscore.reviews import meetings
from steadyscore.runs import versions
from steadyscore.store import open_store
from steadyscore.tables.text import decode
from steadyscore.writer import drafts

VERSION = "writer-version"
TEXTS = Texts("write")
_ATTACHED = f"write-documents{browser.PRIVATE}"
"""Files may be more than a browser stores."""


def version_picker() -> Version:
    st.session_state.setdefault(VERSION, browser.held(VERSION, versions.builtin()[drafts.DEFAULT].id))
    return choices.version_picker("writer", VERSION)


def fill(inputs: Json) -> None:
    """Replace all of the material. New uploads need a new field, since one cannot be emptied."""
    TEXTS.replace({name: inputs[name] for name in ("answers", "notes") if inputs.get(name)})
    browser.fill({"write-form": inputs.get("form", "post")})
    _attach(inputs.get("documents", []), inputs.get("answers", ""))
    st.session_state["write-edition"] = st.session_state.get("write-edition", 0) + 1


def _attach(documents: list[str], came_with: str = "") -> None:
    browser.fill({_ATTACHED: [documents, came_with]})


def _attached() -> list[str]:
    """The attached documents. Those that came with an interview go once most of its lines are replaced."""
    documents, came_with = browser.held(_ATTACHED, ([], ""))
    lines = [line for line in came_with.splitlines() if line.strip()]
    return documents if 2 * sum(line in TEXTS["answers"] for line in lines) >= len(lines) else []


def material(version: Version, model: str) -> None:
    if is_builtin(model):
        hint = tr("Use Connect a model. Without one, Check retention still works, and so do the example drafts below.")
        show(m.headline(tr("Writing needs a generative model, and none is chosen.")), m.text(hint))
    else:
        show(m.headline(tr("Turn an interview into a draft, and see which facts each step loses.")))
        show(m.muted(f"{version.name}: {tr_name(version.description)}"))
    offered = {entry.name: entry.case.inputs for entry in drafts.sample_entries()}

    def load() -> None:
        if name := st.session_state["write-sample"]:
            fill(offered[name])

    st.pills(tr("Try a sample"), list(offered), key="write-sample", on_change=load)
    left, right = st.columns([3, 2])
    with left:
        TEXTS.field("answers", tr("Questions and answers"), height=260, placeholder=tr("Q: What did you do?\nA: …"))
    with right:
        hint = tr("Optional. The draft may use these notes, but does not have to.")
        TEXTS.field("notes", tr("Background notes"), height=260, placeholder=hint)
    _buttons(version, model)


def _buttons(version: Version, model: str) -> None:
    unable = is_builtin(model)
    with st.container(horizontal=True, vertical_alignment="center"):
        once = st.button(tr("Write"), type="primary", icon=":material/play_arrow:", disabled=unable)
        hint = tr("Write with direct, brief-relay and one-call, to compare them.")
        each = st.button(tr("Write with each version"), icon=":material/compare_arrows:", help=hint, disabled=unable)
        forms = {"options": drafts.FORMS, "format_func": title, "label_visibility": "collapsed", "required": True}
        form = browser.kept(st.segmented_control, tr("Form"), "post", "write-form", **forms)
        web = _research(model)
        _review()
        TEXTS.bring_back_button(tr("Bring back my text"))
    if attached := _attached():
        names = ", ".join(excerpt(text.partition("\n")[0]) for text in attached)
        show(m.muted(tr("Attached for research: {names}", names=names)))
    with errors():
        if problem := st.session_state.pop("write-problem", None):
            raise problem
        if once or each:
            writers = (other for other in versions.builtin().values() if other.pipeline.startswith("writer."))
            chosen = [version, *(other for other in writers if each and other != version)]
            entry = drafts.entry_for(TEXTS["answers"], TEXTS["notes"], form, attached)
            runs = drafts.create(open_store(), chosen, entry, model=model, keys=connecting.keys(), web=web)
            TEXTS.settle()
            progress.start(runs)
            st.query_params["trial"] = trial_id(runs[0].id, 1, 1)
            st.rerun()


@contextmanager
def _told_later() -> Iterator[None]:
    """A callback draws above the whole page, so its error is kept until the buttons are drawn."""
    try:
        yield
    except InputError as error:
        st.session_state["write-problem"] = error


def _research(model: str) -> bool:
    key = f"write-files-{st.session_state.get('write-edition', 0)}"

    @_told_later()
    def attach() -> None:
        _attach([drafts.document(file.name, decode(file.getvalue(), file.name)) for file in st.session_state[key]])

    with st.popover(tr("Research"), icon=":material/travel_explore:", type="tertiary"):
        show(m.muted(tr("Claims are checked against the stored articles and whatever you attach.")))
        st.file_uploader(tr("Documents"), ["txt", "md"], accept_multiple_files=True, key=key, on_change=attach)
        if _attached():
            st.button(tr("Detach all"), on_click=_attach, args=[[]])
        hint = tr(
            "With this on, the Researcher sees only the public claims that need checking, and none of your other text."
        )
        able = model.startswith("gemini:")
        return st.toggle(tr("Search the web (Gemini only)"), key="write-web", help=hint, disabled=not able) and able


def _review() -> None:
    store = open_store()

    @_told_later()
    def load(review: meetings.Review) -> None:
        fill({"answers": drafts.review_source(store, review), "form": "write-up"})

    with st.popover(tr("From a review"), icon=":material/groups:", type="tertiary"):
        held = {review.id: review for review in meetings.listed(store)}
        if not held:
            show(m.text(tr("A review's comments can be the source, and there is no review yet.")))
            link("review", tr("Start one"), "arrow_forward")
            return
        names = {key: f"{review.heading} · {local(review.created_at)}" for key, review in held.items()}
        chosen = st.selectbox(tr("Review"), names, format_func=names.__getitem__)
        st.button(tr("Load its comments"), on_click=load, args=[held[chosen]])
