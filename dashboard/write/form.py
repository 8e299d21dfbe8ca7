"""The material to write from, and the buttons that write."""

from collections.abc import Sequence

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
from steadyscore.writer import cases, drafts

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
        show(
            m.headline(tr("Writing needs a generative model, and none is chosen.")),
            m.text(
                tr("Use Connect a model. Without one, Check retention still works, and so do the example drafts below.")
            ),
        )
    else:
        show(m.headline(tr("Turn an interview into a draft, and see which facts each step loses.")))
        show(m.muted(f"{version.name}: {tr_name(version.description)}"))
    _samples()
    left, right = st.columns([3, 2])
    hint = tr("Q: What did you do?\nA: …")
    with left:
        TEXTS.field("answers", tr("Questions and answers"), height=260, placeholder=hint)
    hint = tr("Optional. The draft may use these notes, but does not have to.")
    with right:
        TEXTS.field("notes", tr("Background notes"), height=260, placeholder=hint)
    _buttons(version, model)


def _samples() -> None:
    offered = {entry.name: entry.case.inputs for entry in cases.sample_entries()}

    def load() -> None:
        if name := st.session_state["write-sample"]:
            fill(offered[name])

    st.pills(tr("Try a sample"), list(offered), key="write-sample", on_change=load)


def _buttons(version: Version, model: str) -> None:
    unable = is_builtin(model)
    with st.container(horizontal=True, vertical_alignment="center"):
        once = st.button(tr("Write"), type="primary", icon=":material/play_arrow:", disabled=unable)
        hint = tr("Write with direct, brief-relay and one-call, to compare them.")
        each = st.button(tr("Write with each version"), icon=":material/compare_arrows:", help=hint, disabled=unable)
        looks = {"format_func": title, "label_visibility": "collapsed"}
        browser.kept(
            st.segmented_control, tr("Form"), "post", "write-form", options=cases.FORMS, required=True, **looks
        )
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
            others = [other for other in writers if other != version]
            _write([version, *others] if each else [version], model, web=web)


def _research(model: str) -> bool:
    key = f"write-files-{st.session_state.get('write-edition', 0)}"

    def attach() -> None:
        try:
            _attach([cases.document(file.name, decode(file.getvalue(), file.name)) for file in st.session_state[key]])
        except InputError as error:
            st.session_state["write-problem"] = error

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

    def load(review: meetings.Review) -> None:
        try:
            fill({"answers": drafts.review_source(store, review), "form": "write-up"})
        except InputError as error:
            st.session_state["write-problem"] = error

    with st.popover(tr("From a review"), icon=":material/groups:", type="tertiary"):
        held = {review.id: review for review in meetings.listed(store)}
        if not held:
            show(m.text(tr("A review's comments can be the source, and there is no review yet.")))
            link("review", tr("Start one"), "arrow_forward")
            return
        chosen = st.selectbox(
            tr("Review"), held, format_func=lambda key: f"{held[key].title} · {local(held[key].created_at)}"
        )
        st.button(tr("Load its comments"), on_click=load, args=[held[chosen]])


def _write(chosen: Sequence[Version], model: str, *, web: bool) -> None:
    entry = cases.entry_for(TEXTS["answers"], TEXTS["notes"], browser.held("write-form"), _attached())
    runs = drafts.create(open_store(), chosen, entry, model=model, keys=connecting.keys(), web=web)
    TEXTS.settle()
    progress.start(runs)
    st.query_params["trial"] = trial_id(runs[0].id, 1, 1)
    st.rerun()
