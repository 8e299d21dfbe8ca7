"""What is to be graded, and the buttons that grade it. The fields are the chosen judge's inputs."""

import streamlit as st

from dashboard import browser, connecting, progress
from dashboard.texts import Texts, as_typed, to_type
from dashboard.widgets import errors, go, literal, show
from steadyscore.base.errors import InputError
from steadyscore.base.ids import place_of
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.records import Case, Json, Version, run_of, trial_id
from steadyscore.base.texts import length
from steadyscore.base.words import title
from steadyscore.engine import jobs
from steadyscore.judges.judge import Judge, judge_of
from steadyscore.judges.samples import samples
from steadyscore.render import markup as m
from steadyscore.runs import grading, running
from steadyscore.store import open_store
from steadyscore.tables.text import decode

VERSION = "judge-version"
REPEATS = 10
_UNDER = "evaluate-under"
"""The result whose texts the form last took."""
_HINTS = {
    "article": tr_later("Paste an article, in Korean or English."),
    "summary": tr_later("Paste or write its summary."),
}
TEXTS = Texts("evaluate")


def begin() -> None:
    """Clear the form for a new visit, unless this browser left a text ungraded."""
    if "evaluating" not in st.session_state and not TEXTS.unused:
        TEXTS.replace({})
    st.session_state["evaluating"] = True


def _fill(inputs: Json) -> None:
    st.session_state["evaluating"] = True
    browser.discard(_UNDER)
    TEXTS.replace({name: to_type(value) for name, value in inputs.items()})


def differs_from(case: Case, judge: Judge) -> bool:
    return any(_case(judge).text(name) != case.text(name) for name in _names(judge))


def _names(judge: Judge) -> list[str]:
    return [*judge.required, *judge.optional]


def _case(judge: Judge) -> Case:
    return grading.case_for(judge, {name: as_typed(TEXTS[name]) for name in _names(judge)})


def evaluate(article: str, summary: str = "") -> None:
    """Open Evaluate from another page, with these texts in the form."""
    _fill({"article": article, "summary": summary})
    st.session_state.pop("filled-from", None)
    go("evaluate")


def fill_from(shown: str | None) -> None:
    """Fill the form, once, with the inputs of a result that was opened by its URL."""
    if not shown or st.session_state.get("filled-from") == place_of(shown):
        return
    st.session_state["filled-from"] = place_of(shown)
    store = open_store()
    if case := grading.case_of(store, shown):
        # After a reload, edits that were made under this very result are still the person's.
        if not (TEXTS.unused and browser.held(_UNDER) == place_of(shown)):
            _fill(case.inputs)
        browser.fill({_UNDER: place_of(shown)})
        st.session_state.update({VERSION: store.run(run_of(shown)).version_id, "sample": None})


def start_over(inputs: Json) -> None:
    _fill(inputs)
    st.session_state.pop("filled-from", None)
    st.query_params.pop("trial", None)


def _leave_result() -> None:
    st.session_state.update({"filled-from": None, "sample": None})
    st.query_params.pop("trial", None)


def _load_sample(judge: Judge) -> None:
    if sample := {sample.id: sample for sample in samples()}.get(st.session_state["sample"]):
        summary = sample.every_summary[st.session_state.get("quality") or "good"]
        start_over({judge.source_input: sample.article, judge.graded_input: summary})


def samples_row(judge: Judge, *, compact: bool) -> None:
    titles = {sample.id: sample.title for sample in samples()}
    if judge.of_summaries:
        st.pills(
            tr("Try a sample"),
            titles,
            format_func=titles.__getitem__,
            key="sample",
            on_change=_load_sample,
            args=[judge],
            label_visibility="collapsed" if compact else "visible",
        )


def _sample_quality(judge: Judge) -> None:
    st.segmented_control(
        tr("The sample's summary"),
        samples()[0].every_summary,
        default="good",
        required=True,
        format_func=title,
        key="quality",
        on_change=_load_sample,
        args=[judge],
        label_visibility="collapsed",
    )


def _load_upload(name: str) -> None:
    with errors():
        if upload := st.session_state["source-file"]:
            TEXTS.put(name, decode(upload.getvalue(), upload.name))
            st.session_state["sample"] = None


def _field(name: str, judge: Judge, height: int, hint: str | None = None) -> None:
    label = tr("{name}, one a line", name=literal(title(name))) if name in judge.lists else literal(title(name))
    TEXTS.field(name, label, height=height, placeholder=tr(_HINTS[name]) if name in _HINTS else None, help=hint)


def texts(version: Version, model: str, *, compact: bool) -> None:
    """Draw the judge's input fields and the buttons that grade them. `compact` leaves room for a result."""
    judge = judge_of(version)
    for names in (judge.required[n : n + 3] for n in range(0, len(judge.required), 3)):
        widths = [3 if name == judge.source_input and judge.of_summaries else 2 for name in names]
        for column, name in zip(st.columns(widths), names, strict=True):
            with column:
                _field(name, judge, 110 if compact else 190)
    with st.container(horizontal=True, vertical_alignment="center"):
        once = st.button(tr("Grade"), type="primary", icon=":material/play_arrow:")
        hint = tr("See the swing: how much the score moves when the same text is graded again.")
        repeatedly = st.button(tr("Grade {repeats} times", repeats=REPEATS), icon=":material/repeat:", help=hint)
        _extras(judge)
        st.space("stretch")
        if judge.of_summaries and st.session_state.get("sample"):
            _sample_quality(judge)
        if judge.reference:
            _count(judge)
    with errors():
        if once or repeatedly:
            case = _case(judge)
            if missing := [name for name in judge.required if name not in case.inputs]:
                empty = tr_name(missing[0])
                if judge.of_summaries:
                    raise InputError(tr("The {name} is empty. Paste one, or pick a sample.", name=empty))
                raise InputError(tr("The {name} is empty. Paste one.", name=empty))
            grade(version, case, model, repeats=REPEATS if repeatedly else 1, fresh=repeatedly)


def _count(judge: Judge) -> None:
    size, limit = length(TEXTS[judge.graded_input]), judge.limit(length(TEXTS[judge.source_input]))
    over = m.chip(tr("Over the limit"), "warning") if size > limit else None
    words = tr("{size:,} / {limit} characters", size=size, limit=limit)
    show(m.muted(m.join([words, over], " ")), into=st.container(width="content"))


def _extras(judge: Judge) -> None:
    with st.popover(tr("Upload"), icon=":material/upload:", type="tertiary"):
        label = tr("The {name}, as a plain text file", name=literal(tr_name(judge.source_input)))
        st.file_uploader(label, ["txt", "md"], key="source-file", on_change=_load_upload, args=[judge.source_input])
    if judge.optional:
        given = TEXTS.filled.keys() & judge.optional
        label = tr("More inputs ({count} given)", count=len(given)) if given else tr("More inputs")
        with st.popover(label, icon=":material/tune:", type="tertiary", key="extras"), st.container(width=520):
            for name in judge.optional:
                hint = tr("If you fill this in, the judge uses it instead of preparing its own.")
                if added := [literal(title(criterion.name)) for criterion in judge.criteria if name in criterion.when]:
                    hint = tr("If you fill this in, {added} is graded too.", added=", ".join(added))
                _field(name, judge, 100, hint)
    TEXTS.bring_back_button(tr("Bring back my ungraded text"), _leave_result)


def grade(version: Version, case: Case, model: str, *, repeats: int, fresh: bool) -> None:
    store, keys, asked = open_store(), connecting.keys(), (version.id, case.id, model, repeats)
    started: dict[object, str] = st.session_state.setdefault("started", {})
    if not fresh and (stored := grading.stored_result(store, version, case, model, keys)):
        shown = st.session_state["from-store"] = stored.id
    elif asked in started and (job := jobs.find(started[asked])) and job.running:
        shown = trial_id(started[asked], 1, 1)
    else:
        entries = [grading.entry_for(case, judge_of(version))]
        run = running.create(store, version, entries, model=model, keys=keys, repeats=repeats, purpose=grading.PURPOSE)
        shown, started[asked] = trial_id(run.id, 1, 1), run.id
        progress.start([run])
    TEXTS.settle()
    st.session_state["filled-from"] = place_of(shown)
    browser.fill({_UNDER: place_of(shown)})
    st.query_params["trial"] = shown
    st.rerun()
