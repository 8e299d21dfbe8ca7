"""The form that fixes a campaign's plan, and the one that takes a prompt of someone's own."""

import re
from functools import partial

import streamlit as st

from dashboard import browser, choices, connecting, progress
from dashboard.browser import picked
from dashboard.texts import kept_file
from dashboard.widgets import errors, fold, go, link, literal, show
from steadyscore.base.messages import tr
from steadyscore.base.records import Case, Entry, Version
from steadyscore.base.words import title
from steadyscore.engine import jobs
from steadyscore.engine.control import Control, Limits
from steadyscore.engine.pipeline import family
from steadyscore.judges.judge import is_judge, judge_of
from steadyscore.render import markup as m
from steadyscore.runs import plans, versions
from steadyscore.store import open_store
from steadyscore.tables.cases import read_cases
from steadyscore.tuning.improve import revising, starting, steps, wording
from steadyscore.tuning.improve.results import MAX_REPEATS, MAX_REVISIONS, Terms

OWN, PLAN, CONCURRENCY = "own-generator-", "campaign-plan-", "campaign-concurrency"
USUAL = Terms(model="")


def plan(version: Version) -> None:
    store, example = open_store(), versions.builtin()[starting.EXAMPLE]
    if stages := starting.stages(store, version):
        show(m.headline(tr("Say which outputs pass or fail, and why. A revised prompt is adopted only on evidence.")))
        with errors():
            _campaign(version, stages)
    else:
        show(m.headline(starting.nothing_to_revise(version)))
    if version.id != example.id:
        link("versions", tr("Try the worked example: Korean titles"), "science", version=example.id, tab="Improve")
    if box := fold(tr("Improve a prompt of your own"), f"own-prompt-{version.id}", "add"):
        with box, errors():
            _own_prompt()


def _campaign(source: Version, stages: list[str]) -> None:
    store, keys = open_store(), connecting.keys()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        stage, titles = stages[0], {name: title(name) for name in stages}
        if len(stages) > 1:
            stage = picked(st.selectbox, tr("Prompt to improve"), stage, f"{PLAN}stage-{source.id}", titles, width=220)
        model = choices.model_picker()
    version, stage = starting.measured(store, source, stage)
    show(m.muted(tr("The criteria: {criteria}", criteria=revising.criteria(version))))
    entries = _cases(version)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = tr("So many must {aim}.", aim=tr(wording.GOALS[family(version.pipeline)]))
        chosen = _whole(tr("Goal, % of cases"), "goal", 100, help=hint)
        chosen |= _whole(tr("Revisions at most"), "revisions", MAX_REVISIONS)
        cap = progress.cap_field(PLAN, None, width=170)
    with st.expander(tr("Split, repeats and reviser")), st.container(horizontal=True, vertical_alignment="bottom"):
        chosen |= _whole(tr("Held out, % of texts"), "held_out", 99)
        chosen |= _whole(tr("Verdicts on each output"), "repeats", MAX_REPEATS)
        concurrency_field()
        revisers = {reviser.id: reviser for reviser in versions.available(store, "improve")}
        names = {reviser.id: tr("The model, as {name}", name=reviser.name) for reviser in revisers.values()}
        names[""] = tr("A person")
        who = picked(st.selectbox, tr("Who revises"), next(iter(names)), f"{PLAN}reviser", names, width=260)
    if not entries:
        return
    terms = starting.terms(model=model, max_cost=cap, **chosen)
    draft = starting.draft(store, source, entries, terms, keys, stage=stage, reviser=revisers.get(who))
    if who and not draft.plan.reviser:
        show(m.notice(tr(wording.NO_REVISER, model=model), "warning"))
    with st.container(horizontal=True, vertical_alignment="center"):
        started = st.button(tr("Start the campaign"), type="primary", icon=":material/play_arrow:")
        cost = tr("The first version takes {estimate}. The plan cannot change once it starts.", estimate=draft.estimate)
        show(m.text(f"{wording.sets(draft.plan)}. {cost}"))
    if started:
        campaign_id = draft.start(store, keys)
        go_on(campaign_id)
        browser.discard(PLAN)
        go("versions", version=source.id, campaign=campaign_id, tab="Improve")


def _whole(label: str, term: str, most: int, help: str | None = None) -> dict[str, int]:
    field = partial(st.number_input, min_value=1, max_value=most, width=180, help=help)
    return {term: int(browser.kept(field, label, getattr(USUAL, term), PLAN + term))}


def _cases(version: Version) -> list[Entry]:
    store, judging, columns = open_store(), is_judge(version), plans.columns([version])
    labelled = starting.labelled_cases(store, judge_of(version)) if judging else []
    # The samples were written for the built-in versions, and mean nothing to a pasted prompt.
    shipped = (
        judge_of(version).of_summaries if judging else versions.lineage(store, version)[0].name in versions.builtin()
    )
    sources = {"Labelled so far": tr("Labelled so far")} if labelled else {}
    sources |= {"Samples": tr("Samples")} if shipped else {}
    sources |= ({} if judging else {"Paste": tr("Paste")}) | {"A file": tr("A file")}
    first = next(iter(sources))
    source = picked(st.segmented_control, tr("Cases"), first, f"{PLAN}cases-{version.id}", sources, required=True)
    if source == "Paste":
        hint = tr("Leave an empty line between texts.")
        pasted = browser.kept(st.text_area, tr("The texts"), "", f"texts-{version.id}", height=180, placeholder=hint)
        texts = (text for text in re.split(r"\n\s*\n", pasted) if text.strip())
        return [Entry(f"text {n}", Case.of(text=text)) for n, text in enumerate(texts, 1)]
    if source == "A file":
        needed = ", ".join([*columns.inputs, "human_verdict"] if judging else columns.inputs)
        label = tr("CSV, TSV, XLSX or JSON Lines with these columns: {columns}", columns=literal(needed))
        upload = kept_file(label, f"{PLAN}file")
        return read_cases(upload.getvalue(), upload.name, columns) if upload else []
    return plans.sample_cases(store, [version]) if source == "Samples" else labelled


def _own_prompt() -> None:
    with st.container(horizontal=True):
        name = browser.kept(st.text_input, tr("Name"), "", f"{OWN}name", width=260)
        limits = partial(st.number_input, min_value=1, value=None, placeholder=tr("No limit"), width=170)
        hint = tr("Code counts them, with spaces.")
        longest = browser.kept(limits, tr("Most characters"), None, f"{OWN}limit", help=hint)
    hint = tr("Each text is put before the instructions, unless they say where with {slot}.", slot="{{ text }}")
    instructions = browser.kept(st.text_area, tr("Instructions"), "", f"{OWN}instructions", help=hint)
    hint = tr("What passes, and what is a critical error.")
    criteria = browser.kept(st.text_area, tr("Pass criteria"), "", f"{OWN}criteria", placeholder=hint)
    if st.button(tr("Save, then add the texts")):
        version = versions.save(open_store(), starting.own_generator(name, instructions, criteria, longest))
        browser.discard(OWN)
        go("versions", version=version.id, tab="Improve")


def concurrency_field() -> None:
    field = partial(st.number_input, min_value=1, max_value=64, width=150)
    browser.kept(field, tr("Calls at once"), Limits().concurrency, CONCURRENCY)


def go_on(campaign_id: str) -> None:
    control = Control(Limits(concurrency=browser.held(CONCURRENCY, Limits().concurrency)))
    work = partial(steps.advance, open_store(), campaign_id, connecting.keys(), control)
    jobs.start([campaign_id], work, control).thread.join(progress.QUICK_SECONDS)
