"""What is to be graded, and the buttons that grade it. The fields are the chosen judge's inputs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

import streamlit as st

from dashboard import connecting, progress
from dashboard.browser import drafts
from dashboard.widgets import errors, go, literal, show
from steadyscore.base.errors import InputError
from steadyscore.base.ids import place_of
from steadyscore.base.inputs import as_text
from steadyscore.base.length import length
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.records import Case, Json, Run, Version, now, run_of, trial_id
from steadyscore.base.words import title
from steadyscore.engine import jobs
from steadyscore.judges.judge import Judge
from steadyscore.judges.kinds import judge_of
from steadyscore.judges.samples import samples
from steadyscore.render import markup as m
from steadyscore.runs import erasing, grading, running
from steadyscore.store import open_store
from steadyscore.tables.text import decode
from steadyscore.text.copies import Passages

VERSION = "judge-version"
REPEATS = 10
_HINTS = {
    "article": tr_later("Paste an article, in Korean or English."),
    "summary": tr_later("Paste or write its summary."),
}


@dataclass
class Typed:
    """The form's texts. They live here and not in its widgets, which forget them once they are out of view."""

    texts: dict[str, str] = field(default_factory=dict)
    edition: int = 0
    """Part of each field's key. New fields replace even a text that the browser still holds."""
    settled: dict[str, str] = field(default_factory=dict)
    """The texts as last filled in or graded."""
    set_aside: dict[str, str] = field(default_factory=dict)
    """Ungraded texts that something else has replaced."""
    set_aside_from: dict[str, str] = field(default_factory=dict)
    """The settled texts of which those are an edit."""
    checked_at: datetime = field(default_factory=now)
    """When it last looked for texts that were erased."""
    started: tuple[object, Run] | None = None
    """What was last sent for grading, and its run."""

    @property
    def ungraded(self) -> bool:
        return filled(self.texts) not in ({}, filled(self.settled))

    def fill(self, inputs: Json) -> None:
        if self.ungraded:
            self.set_aside, self.set_aside_from = self.texts, self.settled
        self.settled = {name: as_text(value) for name, value in inputs.items()}
        self.texts, self.edition = dict(self.settled), self.edition + 1

    def drop_erased(self) -> None:
        """Let go of texts that were erased meanwhile, in any browser or terminal, and of edits of them."""
        since, self.checked_at = self.checked_at, now()
        held = (self.texts, self.settled, self.set_aside, self.set_aside_from)
        erased = erasing.erased_among(open_store(), [text for texts in held for text in texts.values()], since)
        passages = Passages(erased)

        def quote(texts: dict[str, str]) -> bool:
            return any(text in erased or passages.are_in(text) for text in texts.values())

        if erased and quote(self.texts):
            self.texts, self.edition = {}, self.edition + 1
            st.session_state["sample"] = None
        for texts in held[1:] if erased else ():
            if quote(texts):
                texts.clear()

    def differs_from(self, case: Case, judge: Judge) -> bool:
        return any(_case(judge).text(name) != case.text(name) for name in _names(judge))


def filled(texts: Mapping[str, str]) -> dict[str, str]:
    return {name: text.strip() for name, text in texts.items() if text.strip()}


def typed() -> Typed:
    """A new visit starts with what this browser left ungraded."""
    if "typed" not in st.session_state:
        left = drafts().get("typed", Typed())
        texts, settled = (dict(left.texts), left.settled) if left.ungraded else ({}, {})
        st.session_state["typed"] = replace(left, texts=texts, settled=settled, started=None)
    found: Typed = st.session_state["typed"]
    drafts()["typed"] = found
    return found


def _names(judge: Judge) -> list[str]:
    return [*judge.required, *judge.optional]


def _case(judge: Judge) -> Case:
    return grading.case_for(judge, {name: typed().texts.get(name, "") for name in _names(judge)})


def evaluate(article: str, summary: str = "") -> None:
    """Open Evaluate from another page, with these texts in the form."""
    typed().fill({"article": article, "summary": summary})
    st.session_state.pop("filled-from", None)
    go("evaluate")


def fill_from(shown: str | None) -> None:
    """A result that was opened by its URL brings its inputs into the form, once."""
    if not shown or st.session_state.get("filled-from") == place_of(shown):
        return
    st.session_state["filled-from"] = place_of(shown)
    store = open_store()
    if case := grading.case_of(store, shown):
        typed().fill(case.inputs)
        st.session_state.update({VERSION: store.run(run_of(shown)).version_id, "sample": None})


def start_over(inputs: Json) -> None:
    typed().fill(inputs)
    st.session_state.pop("filled-from", None)
    st.query_params.pop("trial", None)


def _load_sample(judge: Judge) -> None:
    if (sample := next((it for it in samples() if it.id == st.session_state["sample"]), None)) is not None:
        summary = sample.every_summary[st.session_state.get("quality") or "good"]
        start_over({judge.source_input: sample.article, judge.graded_input: summary})


def _bring_back() -> None:
    form = typed()
    form.drop_erased()
    if not form.set_aside:
        return
    texts, settled, form.set_aside = form.set_aside, form.set_aside_from, {}
    start_over(texts)
    form.settled = settled
    st.session_state["sample"] = None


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
            text = decode(upload.getvalue(), upload.name)
            typed().texts, typed().edition = typed().texts | {name: text}, typed().edition + 1
            st.session_state["sample"] = None


def _field(name: str, judge: Judge, height: int, hint: str | None = None) -> None:
    form = typed()
    key = f"input-{name}-{form.edition}"
    st.session_state.setdefault(key, form.texts.get(name, ""))
    label = tr("{name}, one a line", name=literal(title(name))) if name in judge.lists else literal(title(name))
    form.texts[name] = st.text_area(
        label, key=key, height=height, placeholder=tr(_HINTS[name]) if name in _HINTS else None, help=hint
    )


def texts(version: Version, model: str, *, compact: bool) -> None:
    """`compact` leaves room for a result."""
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
    size, source = (length(typed().texts[name]) for name in (judge.graded_input, judge.source_input))
    over = m.chip(tr("Over the limit"), "warning") if size > judge.limit(source) else None
    with st.container(width="content"):
        show(m.muted(m.join([tr("{size:,} / {limit} characters", size=size, limit=judge.limit(source)), over], " ")))


def _extras(judge: Judge) -> None:
    with st.popover(tr("Upload"), icon=":material/upload:", type="tertiary"):
        label = tr("The {name}, as a plain text file", name=literal(tr_name(judge.source_input)))
        st.file_uploader(label, ["txt", "md"], key="source-file", on_change=_load_upload, args=[judge.source_input])
    if judge.optional:
        keys = {name: f"input-{name}-{typed().edition}" for name in judge.optional}
        given = filled({name: st.session_state.get(key, typed().texts.get(name, "")) for name, key in keys.items()})
        label = tr("More inputs ({count} given)", count=len(given)) if given else tr("More inputs")
        with st.popover(label, icon=":material/tune:", type="tertiary", key="extras"), st.container(width=520):
            for name in judge.optional:
                added = ", ".join(literal(title(it.name)) for it in judge.criteria if name in it.when)
                _field(
                    name,
                    judge,
                    100,
                    tr("With this, {added} is graded too.", added=added) if added else tr("In place of prepared ones."),
                )
    if typed().set_aside:
        st.button(tr("Bring back my ungraded text"), icon=":material/undo:", type="tertiary", on_click=_bring_back)


def grade(version: Version, case: Case, model: str, *, repeats: int, fresh: bool) -> None:
    store, form, keys, asked = open_store(), typed(), connecting.keys(), (version.id, case.id, model, repeats)
    if not fresh and (stored := grading.stored_result(store, version, case, model, connecting.keys())):
        shown = st.session_state["from-store"] = stored.id
    elif form.started and form.started[0] == asked and (job := jobs.find(form.started[1].id)) and job.running:
        shown = trial_id(form.started[1].id, 1, 1)
    else:
        entries = [grading.entry_for(case, judge_of(version))]
        run = running.create(store, version, entries, model=model, keys=keys, repeats=repeats, purpose=grading.PURPOSE)
        shown, form.started = trial_id(run.id, 1, 1), (asked, run)
        progress.start([run])
    typed().settled = dict(typed().texts)
    st.session_state["filled-from"] = place_of(shown)
    st.query_params["trial"] = shown
    st.rerun()
