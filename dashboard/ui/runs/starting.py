"""Starting, importing and resuming runs."""

from collections.abc import Sequence

import streamlit as st

from dashboard.backends.models import is_service
from dashboard.core.entries import Entry
from dashboard.core.limits import MAX_REPEATS
from dashboard.core.purposes import ELSEWHERE, RESUMABLE
from dashboard.core.records import Json, Run, Version
from dashboard.core.words import counted
from dashboard.engine import jobs
from dashboard.pipelines import case_sets, plans, resuming, unread, versions
from dashboard.pipelines.examples import load_examples
from dashboard.reports.run import RunReport
from dashboard.store import open_store
from dashboard.ui import choices, progress
from dashboard.ui import markup as m
from dashboard.ui.runs import upload
from dashboard.ui.widgets import errors, go, show

PREPARATION = {"As each version has it": None, "Pinned": True, "Fresh": False}


def buttons() -> None:
    if st.button("New run", type="primary", icon=":material/add:"):
        _new_run()
    if st.button("Import", icon=":material/upload:"):
        _import()


def again_button(run: Run, key: str) -> None:
    if st.button("Run again on these cases", icon=":material/replay:", key=f"again-{key}"):
        if run.version_id and run.purpose not in ELSEWHERE and not is_service(run.model):
            st.session_state["chosen-model"] = run.model
        _new_run(run)


def first_steps() -> None:
    show(
        m.headline("No runs yet. A run grades the same cases many times, to show how much the score swings and why."),
        m.text("See a real model's swing first, start a run of your own, or import your own judge's scores."),
    )
    _examples_button()


def _examples_button() -> None:
    if st.button("Load the example runs", icon=":material/science:"):
        go("runs", run=load_examples(open_store())[-1].id)


def resume(report: RunReport) -> None:
    """Runs that were started together are finished together, so that they can be compared."""
    store, run = open_store(), report.run
    runs = resuming.unfinished_with(store, run) if run.purpose in RESUMABLE else []
    if not runs or any((job := jobs.find(it.id)) and job.running for it in runs):
        return
    left, label = resuming.remaining(store, runs), "Resume" if report.pending or runs != [run] else "Retry what failed"
    with st.popover(f"{label}: {counted(left.trials, 'trial')}", icon=":material/replay:"), errors():
        names = "" if runs == [run] else f", for {' and '.join(it.version_name for it in runs)}"
        show(m.text(f"{left}{names}. Finished calls are kept, and not paid for again."))
        limits = progress.limits_fields("resume")
        if st.button(label, icon=":material/replay:", key=f"resume-{run.id}"):
            progress.start(runs, limits)
            st.rerun()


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
def _new_run(like: Run | None = None) -> None:
    store = open_store()
    offered = {version.id: version for version in versions.available(store)}
    if like and (own := store.version(like.version_id)):
        offered = {own.id: own, **offered}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        ids = st.multiselect(
            "Versions, one run each", offered, list(offered)[:1], format_func=lambda it: offered[it].name
        )
        model = choices.model_for(*(offered[it] for it in ids))
    others = [it for it in choices.known_models() if it != model]
    more = st.multiselect("More models, one run each", others, accept_new_options=True, placeholder="None")
    if like and like.version_id and like.model not in (model, *more):
        show(m.notice(f"That run was made on {like.model}."))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = "Trials of each case. A swing needs two or more."
        repeats = st.number_input("Repeats", 1, MAX_REPEATS, min(like.repeats, MAX_REPEATS) if like else 5, help=hint)
        votes = st.selectbox(
            "Votes",
            [None, 1, 3, 5],
            format_func=lambda it: str(it or "As each version has it"),
            help="Ask each criterion this often. The marks are averaged; the first judges keep the median.",
        )
        hint = "Ask the later votes only when the first score is within so many points of the pass mark."
        near = st.number_input("Only near the pass mark", 0.0, value=None, help=hint) if (votes or 0) > 1 else None
        preparation = st.selectbox(
            "Preparation",
            PREPARATION,
            help="Pinned: the reference and key points are made once per article. Fresh: anew for each trial.",
        )
        brief = st.checkbox("Skip feedback", help="It takes a call in each trial, and is no part of the score.")
    with errors():
        changes: Json = {"votes": votes, "pinned": PREPARATION[preparation], "skip_feedback": brief}
        chosen = [versions.adjusted(offered[it], **changes, votes_within=near) for it in ids]
        if entries := _cases(chosen, like):
            plan = plans.Plan(versions=chosen, entries=entries, model=model, repeats=repeats, more_models=more)
            for name in plan.models:
                choices.model_note(name)
            show(*(m.notice(it, "warning") for version in chosen for it in unread.warnings(version)))
            if runs := launch(plan, "new"):
                go("runs", run=runs[0].id, ticked=",".join(run.id for run in runs))


def _cases(chosen: Sequence[Version], like: Run | None) -> list[Entry]:
    store, columns = open_store(), plans.columns(chosen)
    if like:
        return plans.run_cases(store, like)
    sets = case_sets.names(store)
    sources = ["Samples", "History", *["A set"] * bool(sets), "A file"]
    match st.segmented_control("Cases", sources, default="Samples", required=True):
        case "A file":
            return upload.cases(columns)
        case "A set":
            with st.container(horizontal=True, vertical_alignment="bottom"):
                name = st.selectbox("Set", sets)
                st.button("Remove this set", type="tertiary", on_click=case_sets.remove, args=[store, name])
            return case_sets.entries(store, name)
        case source:
            return (plans.history_cases if source == "History" else plans.sample_cases)(store, chosen)


@st.dialog("Import scores", width="large")
def _import() -> None:
    with errors():
        upload.scores()
    _examples_button()
