"""The form that fixes a campaign's plan, and the one that takes a prompt of someone's own."""

import re
from functools import partial

import streamlit as st

from dashboard import browser, choices, connecting
from dashboard.improve import acting
from dashboard.widgets import errors, fold, go, link, literal, show
from steadyscore.base.entries import Entry
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Case, Version
from steadyscore.base.words import title
from steadyscore.engine.pipeline import family
from steadyscore.judges.kinds import is_judge, judge_of
from steadyscore.render import markup as m
from steadyscore.runs import plans, versions
from steadyscore.store import open_store
from steadyscore.tables.cases import read_cases
from steadyscore.tuning.improve import revising, starting, wording
from steadyscore.tuning.improve.plan import MAX_REPEATS, MAX_REVISIONS, Terms

OWN = "own-generator-"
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
        stage = st.selectbox(tr("Prompt to improve"), stages, format_func=title, width=220) if stages[1:] else stages[0]
        model = choices.model_picker()
    version, stage = starting.measured(store, source, stage)
    show(m.muted(tr("The criteria: {criteria}", criteria=revising.criteria(version))))
    entries = _cases(version)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = tr("So many must {aim}.", aim=tr(wording.GOALS[family(version.pipeline)]))
        goal = st.number_input(tr("Goal, % of cases"), 1, 100, USUAL.goal, help=hint, width=170)
        revisions = st.number_input(tr("Revisions at most"), 1, MAX_REVISIONS, USUAL.revisions, width=170)
        cap = st.number_input(tr("Spending cap, $"), 0.0, value=None, step=0.1, placeholder=tr("None"), width=170)
    with st.expander(tr("Split, repeats and reviser")), st.container(horizontal=True, vertical_alignment="bottom"):
        held_out = st.number_input(tr("Held out, % of texts"), 1, 99, USUAL.held_out, width=170)
        repeats = st.number_input(tr("Verdicts on each output"), 1, MAX_REPEATS, USUAL.repeats, width=190)
        acting.concurrency_field()
        revisers = {it.id: it for it in versions.available(store, "improve")}
        names = {**{it.id: tr("The model, as {name}", name=it.name) for it in revisers.values()}, "": tr("A person")}
        reviser = revisers.get(st.selectbox(tr("Who revises"), names, format_func=names.__getitem__, width=260))
    if not entries:
        return
    terms = starting.terms(
        model=model, goal=goal, revisions=revisions, repeats=repeats, held_out=held_out, max_cost=cap
    )
    draft = starting.draft(store, source, entries, terms, keys, stage=stage, reviser=reviser)
    if reviser and not draft.reviser:
        show(m.notice(tr(wording.NO_REVISER, model=model), "warning"))
    with st.container(horizontal=True, vertical_alignment="center"):
        started = st.button(tr("Start the campaign"), type="primary", icon=":material/play_arrow:")
        sets = wording.sets(len(draft.development), len(draft.held_out))
        cost = tr("The first version takes {estimate}. The plan cannot change once it starts.", estimate=draft.estimate)
        show(m.text(f"{sets}. {cost}"))
    if started:
        campaign_id = starting.start(store, draft, keys)
        acting.go_on(campaign_id)
        go("versions", version=source.id, campaign=campaign_id, tab="Improve")


def _cases(version: Version) -> list[Entry]:
    store, judging, columns = open_store(), is_judge(version), plans.columns([version])
    labelled = starting.labelled_cases(store, judge_of(version)) if judging else []
    # The samples were written for the built-in versions, and mean nothing to a pasted prompt.
    shipped = (
        judge_of(version).of_summaries if judging else versions.lineage(store, version)[0].name in versions.builtin()
    )
    offered = {
        tr_later("Labelled so far"): bool(labelled),
        tr_later("Samples"): shipped,
        tr_later("Paste"): not judging,
        tr_later("A file"): True,
    }
    sources = [name for name, there in offered.items() if there]
    source = st.segmented_control(tr("Cases"), sources, format_func=tr, default=sources[0], required=True)
    if source == "Paste":
        hint = tr("Leave an empty line between texts.")
        pasted = browser.kept(st.text_area, tr("The texts"), "", f"texts-{version.id}", height=180, placeholder=hint)
        texts = (text for text in re.split(r"\n\s*\n", pasted) if text.strip())
        return [Entry(f"text {n}", Case.of(text=text)) for n, text in enumerate(texts, 1)]
    if source == "A file":
        needed = ", ".join([*columns.inputs, *["human_verdict"] * judging])
        upload = st.file_uploader(
            tr("CSV, TSV, XLSX or JSON Lines with these columns: {columns}", columns=literal(needed))
        )
        return read_cases(upload.getvalue(), upload.name, columns) if upload else []
    return plans.sample_cases(store, [version]) if source == "Samples" else labelled


def _own_prompt() -> None:
    with st.container(horizontal=True):
        name = browser.kept(st.text_input, tr("Name"), "", f"{OWN}name", width=260)
        limits = partial(st.number_input, min_value=1, value=None, placeholder=tr("No limit"), width=170)
        longest = browser.kept(
            limits, tr("Most characters"), None, f"{OWN}limit", help=tr("Code counts them, with spaces.")
        )
    hint = tr("Each text is put before the instructions, unless they say where with {slot}.", slot="{{ text }}")
    instructions = browser.kept(st.text_area, tr("Instructions"), "", f"{OWN}instructions", help=hint)
    hint = tr("What passes, and what is a critical error.")
    criteria = browser.kept(st.text_area, tr("Pass criteria"), "", f"{OWN}criteria", placeholder=hint)
    if st.button(tr("Save, then add the texts")):
        version = versions.save(open_store(), starting.own_generator(name, instructions, criteria, longest))
        browser.discard(OWN)
        go("versions", version=version.id, tab="Improve")
