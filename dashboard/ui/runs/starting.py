"""Starting, importing and resuming runs."""

from collections.abc import Sequence

import streamlit as st

from dashboard.core.entries import Entry
from dashboard.core.limits import MAX_REPEATS
from dashboard.core.purposes import RESUMABLE
from dashboard.core.records import Json, Run, Version
from dashboard.core.words import counted
from dashboard.files.cases import read_cases
from dashboard.pipelines import plans, unread, versions
from dashboard.pipelines.examples import load_examples
from dashboard.pipelines.importing import import_results
from dashboard.reports.run import RunReport
from dashboard.store import open_store
from dashboard.ui import choices, progress
from dashboard.ui import markup as m
from dashboard.ui.widgets import errors, go, literal, show

PREPARATION = {"As each version has it": None, "Pinned": True, "Fresh": False}


def buttons() -> None:
    if st.button("New run", type="primary", icon=":material/add:"):
        _new_run()
    if st.button("Import", icon=":material/upload:"):
        _import()


def first_steps() -> None:
    show(
        m.headline("No runs yet. A run grades the same cases many times, to show how much the score swings and why."),
        m.text("See a real model's swing first, start a run of your own, or import scores from promptfoo or Inspect."),
    )
    _examples_button()


def _examples_button() -> None:
    if st.button("Load the example runs", icon=":material/science:"):
        go("runs", run=load_examples(open_store())[-1].id)


def resume(report: RunReport) -> None:
    if report.unfinished and report.run.purpose in RESUMABLE:
        label = "Resume" if report.pending else "Retry what failed"
        with st.popover(f"{label}: {counted(report.unfinished, 'trial')}", icon=":material/replay:"), errors():
            progress.resume_button(report.run, label, progress.limits_fields("resume"))


def launch(plan: plans.Plan, key: str, label: str = "Start") -> list[Run]:
    """Show what the plan takes, with its limits and its button. Returns the runs once they have started."""
    with st.expander("Spending cap and rate limit"), errors():
        limits = progress.limits_fields(key)
    estimate = plan.check(choices.keys(), limits)
    with st.container(horizontal=True, vertical_alignment="center"):
        started = st.button(label, type="primary", icon=":material/play_arrow:", key=f"{key}-start")
        show(m.text(f"{estimate}, on {plan.answered_by}."))
    runs = plan.create(open_store(), choices.keys()) if started else []
    if runs:
        progress.start(runs, limits)
    return runs


@st.dialog("New run", width="large")
def _new_run() -> None:
    store = open_store()
    offered = {version.id: version for version in versions.available(store)}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        ids = st.multiselect(
            "Versions, one run each", offered, list(offered)[:1], format_func=lambda it: offered[it].name
        )
        model = choices.model_for(*(offered[it] for it in ids))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        repeats = st.number_input("Repeats", 1, MAX_REPEATS, 5, help="Trials of each case. A swing needs two or more.")
        votes = st.selectbox(
            "Votes",
            [None, 1, 3, 5],
            format_func=lambda it: str(it or "As each version has it"),
            help="Ask each criterion this often. The marks are averaged; the first judges keep the median.",
        )
        preparation = st.selectbox(
            "Preparation",
            PREPARATION,
            help="Pinned: the reference and key points are made once per article. Fresh: anew for each trial.",
        )
        brief = st.checkbox("Skip feedback", help="It takes a call in each trial, and is no part of the score.")
    with errors():
        changes: Json = {"votes": votes, "pinned": PREPARATION[preparation], "skip_feedback": brief}
        chosen = [versions.adjusted(offered[it], **changes) for it in ids]
        if entries := _cases(chosen):
            choices.model_note(model)
            show(*(m.notice(it, "warning") for version in chosen for it in unread.warnings(version)))
            if runs := launch(plans.Plan(versions=chosen, entries=entries, model=model, repeats=repeats), "new"):
                go("runs", run=runs[0].id)


def _cases(chosen: Sequence[Version]) -> list[Entry]:
    columns = plans.columns(chosen)
    source = st.segmented_control("Cases", ["Samples", "History", "A file"], default="Samples", required=True)
    if source != "A file":
        return (plans.sample_cases if source == "Samples" else plans.history_cases)(open_store(), chosen)
    hint = f"It may also have {literal(', '.join(('id', *columns.optional, *columns.labels)))}."
    upload = st.file_uploader(f"CSV, TSV, XLSX or JSON Lines with {literal(' and '.join(columns.inputs))}", help=hint)
    return read_cases(upload.getvalue(), upload.name, columns) if upload else []


@st.dialog("Import scores", width="medium")
def _import() -> None:
    upload = st.file_uploader("A scores file (case and score columns), promptfoo JSON or an Inspect log")
    with st.container(horizontal=True):
        score = st.text_input("Which score", placeholder="Only if there are several")
        pass_mark = st.number_input("Pass mark", value=None, placeholder="Only if there are no verdicts")
    with st.container(horizontal=True):
        wanted = st.button("Import the file", type="primary", disabled=not upload)
        _examples_button()
    with errors():
        if wanted and upload:
            found = import_results(
                open_store(), upload.getvalue(), upload.name, score=score.strip() or None, pass_mark=pass_mark
            )
            st.toast(f"Imported {counted(found.new, 'run')}." if found.new else "Imported before: nothing was added.")
            go("runs", run=found.runs[0].id)
