"""Starting, importing and resuming runs."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from dashboard import browser, choices, connecting, progress
from dashboard.browser import kept, picked
from dashboard.runs import upload
from dashboard.widgets import errors, go, show
from steadyscore.base.limits import MAX_REPEATS
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.records import ELSEWHERE, RESUMABLE, Entry, Json, Run, Version, digest
from steadyscore.base.sources import REWRITTEN, Source
from steadyscore.base.words import counted
from steadyscore.engine import jobs
from steadyscore.imports.examples import load_examples, load_week
from steadyscore.models.facts import is_generative, is_service
from steadyscore.render import markup as m
from steadyscore.render import report_markup
from steadyscore.reports.run import RunReport
from steadyscore.runs import case_sets, gathering, limiting, plans, resuming, unread, varying, versions
from steadyscore.store import open_store

NEW = "new-run-"
PREPARATION = {tr_later("As each version has it"): None, tr_later("Pinned"): True, tr_later("Fresh"): False}


def buttons() -> None:
    if st.button(tr("New run"), type="primary", icon=":material/add:"):
        _open_new_run()
    if st.button(tr("Import"), icon=":material/upload:"):
        st.dialog(tr("Import scores"), width="large")(_import)()


def gather_button() -> None:
    about = tr("Makes a run of what apps, links and Evaluate graded in the last 7 days. No model is asked.")
    with errors():
        if st.button(tr("Gather the week's gradings"), icon=":material/inventory_2:", help=about):
            go("runs", run=gathering.gather(open_store(), 7)[-1].id)


def again_button(
    run: Run, key: str, label: str = "", *, vary: Sequence[Source] = (), version: Version | None = None, model: str = ""
) -> None:
    """Opens New run on this run's cases, and by default with its version, its model and its variants."""
    if st.button(label or tr("Run again on these cases"), icon=":material/replay:", key=f"again-{key}"):
        if run.version_id and (model or run.purpose not in ELSEWHERE) and not is_service(model or run.model):
            choices.choose_model(model or run.model)
        _open_new_run(run, version, vary)


def first_steps() -> None:
    what = tr("No runs yet. A run grades the same cases many times, to show how much the score swings and why.")
    how = tr("See a real model's swing first, start a run of your own, or import your own judge's scores.")
    show(m.headline(what), report_markup.what_swing_is(), m.text(how))
    with st.container(horizontal=True):
        _examples_button()
        if st.button(tr("Load a made-up week's log"), icon=":material/calendar_month:"):
            go("runs", run=load_week(open_store()).id)
        gather_button()


def _examples_button() -> None:
    if st.button(tr("Load the example runs"), icon=":material/science:"):
        go("runs", run=load_examples(open_store())[-1].id)


def resume(report: RunReport) -> None:
    """Offer to resume a run, with those that were started with it, so that they can be compared."""
    store, run = open_store(), report.run
    runs = resuming.unfinished_with(store, run) if run.purpose in RESUMABLE else []
    if not runs or any((job := jobs.find(member.id)) and job.running for member in runs):
        return
    left = resuming.remaining(store, runs, connecting.keys())
    label = tr("Resume") if report.pending or runs != [run] else tr("Retry what failed")
    with st.popover(f"{label}: {counted(left.trials, 'trial')}", icon=":material/replay:"), errors():
        names = m.listed(member.version_name for member in runs)
        work = f"{left}." if runs == [run] else tr("{work}, for {versions}.", work=left, versions=names)
        show(m.text(" ".join([work, tr("Finished calls are kept, and not paid for again.")])))
        limits = progress.limits_fields(f"resume-{run.id}", limiting.kept(store, [run.id]))
        show(m.muted(tr("The cap counts what has been spent already.")))
        if st.button(label, icon=":material/replay:", key=f"resume-{run.id}"):
            progress.start(runs, limits)
            st.rerun()


def launch(plan: plans.Plan, key: str, label: str = "") -> list[Run]:
    """Show what the plan takes, with its limits and its button. Returns the runs once they have started."""
    with st.expander(tr("Spending cap and rate limit")), errors():
        limits = progress.limits_fields(key)
    estimate = plan.check(connecting.keys(), limits)
    with st.container(horizontal=True, vertical_alignment="center"):
        started = st.button(label or tr("Start"), type="primary", icon=":material/play_arrow:", key=f"{key}-start")
        show(m.text(tr("{work}, on {models}.", work=estimate, models=plan.answered_by)))
    runs = plan.create(open_store(), connecting.keys()) if started else []
    if runs:
        progress.start(runs, limits)
    return runs


def _open_new_run(like: Run | None = None, version: Version | None = None, vary: Sequence[Source] = ()) -> None:
    """Open the New run dialog. As a decorator, it would get its title before any visitor's language is known."""
    st.dialog(tr("New run"), width="large")(_new_run)(like, version, vary)


@browser.telling("new-run")
def _new_run(like: Run | None, first: Version | None, varied: Sequence[Source]) -> None:
    store, key = open_store(), f"{NEW}{digest([like and like.id, first and first.id, varied])}-"
    offered = choices.in_order(versions.available(store))
    if like and (own := first or store.version(like.version_id)):
        offered = {own.id: own, **offered}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        listed = choices.several_versions(tr("Versions, one run each"), offered, f"{key}versions")
        model = choices.model_for(*listed)
    turns = varying.turns_of(store, like) if like else varying.Turns()
    others = [name for name in choices.known_models() if name != model]
    models = partial(st.multiselect, options=others, accept_new_options=True, placeholder=tr("None"))
    more = [name for name in kept(models, tr("More models, one run each"), [], f"{key}models") if name != model]
    if like and like.version_id and like.model not in (model, *more):
        show(m.notice(tr("That run was made on {model}.", model=like.model)))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = tr("Trials of each case. A swing needs two or more.")
        counts = partial(st.number_input, min_value=1, max_value=MAX_REPEATS, help=hint)
        before = min(like.repeats // len(turns.names) or 1, MAX_REPEATS) if like else 5
        repeats = kept(counts, tr("Repeats"), 1 if varied else before, f"{key}repeats")
        hint = tr("How often each criterion is asked. The marks are averaged. The earlier designs take their median.")
        counted_votes = {"": tr("As each version has it"), "1": "1", "3": "3", "5": "5"}
        votes = int(picked(st.selectbox, tr("Votes"), "", f"{key}votes", counted_votes, help=hint) or 0) or None
        hint = tr("Ask for more votes only when the first score is within this many points of the pass mark.")
        points = partial(st.number_input, min_value=0.0, value=None, help=hint)
        near = kept(points, tr("Only near the pass mark"), None, f"{key}near") if (votes or 0) > 1 else None
        hint = tr("Pinned: the reference and key points are made once per article. Fresh: anew for each trial.")
        ways = {way: tr(way) for way in PREPARATION}
        preparation = picked(st.selectbox, tr("Preparation"), next(iter(ways)), f"{key}preparation", ways, help=hint)
        hint = tr("It takes a call in each trial, and is no part of the score.")
        brief = kept(st.checkbox, tr("Skip feedback"), False, f"{key}brief", help=hint)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = tr("Each of these adds up to three variants of every case. Each variant is repeated like the original.")
        sources, start = {source.value: tr_name(source) for source in Source}, [*map(str, varied or turns.sources)]
        field = partial(st.multiselect, help=hint, placeholder=tr("Nothing"))
        vary = [Source(name) for name in picked(field, tr("Also vary"), start, f"{key}vary", sources)]
        writers = {"": tr("The judge's model")} | {name: name for name in filter(is_generative, choices.known_models())}
        hint = tr("It writes the rewordings and paraphrases, once. You can read them and strike them out.")
        rewriting = set(vary) & set(REWRITTEN)
        rewriter = picked(st.selectbox, tr("Rewriter"), "", f"{key}rewriter", writers, help=hint) if rewriting else ""
    pinned = tr(
        "Pinned means that an article's reference summary and key points are made once and reused, "
        "so every repeat is graded against the same ones."
    )
    show(m.muted(pinned))
    with errors():
        changes: Json = {"votes": votes, "pinned": PREPARATION[preparation], "skip_feedback": brief}
        chosen = [versions.adjusted(version, **changes, votes_within=near) for version in listed]
        if entries := _cases(chosen, like, key):
            plan = plans.Plan(
                versions=chosen,
                entries=entries,
                model=model,
                repeats=repeats,
                more_models=more,
                vary=vary,
                rewriter=rewriter,
            )
            for name in plan.models:
                choices.model_note(name)
            show(*(m.warnings(unread.warnings(version)) for version in chosen))
            if runs := launch(plan, f"{key}limits"):
                browser.discard(key)
                go("runs", run=runs[0].id, ticked=",".join(run.id for run in runs))


def _cases(chosen: Sequence[Version], like: Run | None, key: str) -> list[Entry]:
    store, columns = open_store(), plans.columns(chosen)
    if like:
        return plans.run_cases(store, like)
    sets = case_sets.names(store)
    sources = [tr_later("Samples"), tr_later("History"), tr_later("A set"), tr_later("A file")]
    named = {source: tr(source) for source in sources if sets or source != "A set"}
    match picked(st.segmented_control, tr("Cases"), "Samples", f"{key}cases", named, required=True):
        case "A file":
            return upload.cases(columns, f"{key}file")
        case "A set":
            with st.container(horizontal=True, vertical_alignment="bottom"):
                name = picked(st.selectbox, tr("Set"), sets[0], f"{key}set", {name: name for name in sets})
                with st.popover(tr("Remove this set"), type="tertiary", key=f"remove-set-{digest(name)}"):
                    show(m.text(tr("The set “{name}” goes for good. Its cases and runs stay.", name=name)))
                    st.button(tr("Remove it"), on_click=case_sets.remove, args=[store, name])
            return case_sets.entries(store, name)
        case "History":
            return plans.history_cases(store, chosen)
        case _:
            return plans.sample_cases(store, chosen)


@browser.telling("import")
def _import() -> None:
    with errors():
        upload.scores()
    _examples_button()
