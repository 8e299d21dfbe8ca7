"""What is to be graded, and the buttons that grade it."""

import streamlit as st

from dashboard.core.errors import InputError
from dashboard.core.length import length
from dashboard.core.records import Case, Version, run_of, trial_id
from dashboard.files.samples import BANDS, samples
from dashboard.files.text import decode
from dashboard.pipelines import grading, running
from dashboard.store import open_store
from dashboard.ui import choices, progress
from dashboard.ui import markup as m
from dashboard.ui.widgets import errors, go, show

VERSION = "judge-version"
REPEATS = 10
FIELDS = ("article", "summary", "weakness", "opposing_view", "key_points")


def evaluate(article: str, summary: str = "") -> None:
    """Open Evaluate from another page, with these texts in the form."""
    _fill({"article": article, "summary": summary})
    go("evaluate")


def _fill(inputs: dict[str, str]) -> None:
    st.session_state.update({field: inputs.get(field, "") for field in FIELDS})


def fill_from(shown: str | None) -> None:
    """A result that was opened by its URL brings its inputs into the form, once."""
    if not shown or st.session_state.get("filled-from") == shown.rpartition("-")[0]:
        return
    st.session_state["filled-from"] = shown.rpartition("-")[0]
    store = open_store()
    if case := grading.case_of(store, shown):
        _fill({**case.inputs, "key_points": "\n".join(case.inputs.get("key_points", ()))})
        st.session_state.update({VERSION: store.run(run_of(shown)).version_id, "sample": None})


def _load_sample() -> None:
    if (sample := next((it for it in samples() if it.id == st.session_state["sample"]), None)) is not None:
        _fill({"article": sample.article, "summary": sample.summaries[st.session_state.get("quality") or "good"]})
        st.session_state.pop("filled-from", None)
        st.query_params.clear()


def samples_row() -> None:
    titles = {sample.id: sample.title for sample in samples()}
    st.pills("Try a sample", titles, format_func=titles.__getitem__, key="sample", on_change=_load_sample)


def _sample_quality() -> None:
    st.segmented_control(
        "The sample's summary",
        BANDS,
        default="good",
        required=True,
        format_func=str.capitalize,
        key="quality",
        on_change=_load_sample,
        label_visibility="collapsed",
    )


def _load_upload() -> None:
    with errors():
        if upload := st.session_state["article-file"]:
            st.session_state.update(article=decode(upload.getvalue(), upload.name), sample=None)


def texts(version: Version, model: str) -> None:
    left, right = st.columns([3, 2])
    hints = {"article": "Paste an article, in Korean or English.", "summary": "Paste or write its summary."}
    article, summary = (
        column.text_area(name.capitalize(), key=name, height=190, placeholder=hint, persist_state="session")
        for column, (name, hint) in zip((left, right), hints.items(), strict=True)
    )
    size, limit = length(summary), version.rubric.limit(length(article))
    with right, st.container(horizontal=True, vertical_alignment="center"):
        over = m.chip("Over the limit", "warning") if size > limit else None
        show(m.muted(m.join([f"{size:,} / {limit} characters", over], " ")))
        if st.session_state.get("sample"):
            _sample_quality()
    with left:
        _buttons(version, model)


def _extras() -> None:
    with st.popover("Upload", icon=":material/upload:", type="tertiary"):
        st.file_uploader("The article, as a plain text file", ["txt", "md"], key="article-file", on_change=_load_upload)
    given = sum(bool(st.session_state.get(field, "").strip()) for field in FIELDS[2:])
    label = "More inputs" + (f" ({given} given)" if given else "")
    with st.popover(label, icon=":material/tune:", type="tertiary", key="extras"):
        hint = "With either, critical thinking becomes a fourth criterion."
        st.text_area("A weakness of the article", key="weakness", help=hint, persist_state="session", width=520)
        st.text_area("An opposing view", key="opposing_view", help=hint, persist_state="session", width=520)
        st.text_area("Your own key points, one a line", key="key_points", persist_state="session", width=520)


def _buttons(version: Version, model: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        once = st.button("Grade", type="primary", icon=":material/play_arrow:")
        repeatedly = st.button(
            f"Grade {REPEATS} times", icon=":material/repeat:", help="See how much the score swings."
        )
        _extras()
    with errors():
        if once or repeatedly:
            grade(version, _case(), model, repeats=REPEATS if repeatedly else 1, fresh=repeatedly)


def _case() -> Case:
    typed = {field: st.session_state.get(field, "") for field in FIELDS}
    case = Case.of(**{**typed, "key_points": typed["key_points"].splitlines()})
    if missing := [name for name in FIELDS[:2] if name not in case.inputs]:
        raise InputError(f"The {missing[0]} is empty. Paste one, or pick a sample.")
    return case


def grade(version: Version, case: Case, model: str, *, repeats: int, fresh: bool) -> None:
    store = open_store()
    if not fresh and (stored := grading.stored_result(store, version, case, model)):
        shown = st.session_state["from-store"] = stored.id
    else:
        entries = [grading.entry_for(case)]
        run = running.create(
            store, version, entries, model=model, keys=choices.keys(), repeats=repeats, purpose=grading.PURPOSE
        )
        shown = trial_id(run.id, 1, 1)
        progress.start([run])
    st.session_state["filled-from"] = shown.rpartition("-")[0]
    st.query_params["trial"] = shown
    st.rerun()
