"""What a campaign asks of a person: a review, a revision, a decision, or just to go on."""

from dataclasses import replace
from functools import partial

import streamlit as st

from dashboard import browser, choices, connecting, progress
from dashboard.browser import edit_key, edits
from dashboard.widgets import fold, link, paged, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, trn
from steadyscore.base.records import run_of
from steadyscore.engine import jobs
from steadyscore.engine.control import Control, Limits
from steadyscore.render import campaign_markup, report_markup
from steadyscore.render import markup as m
from steadyscore.reviews import labelling
from steadyscore.store import open_store
from steadyscore.tuning.improve import revising, steps, wording
from steadyscore.tuning.improve.campaign import Campaign, Ending
from steadyscore.tuning.improve.results import CaseResult, Measurement

OUTPUTS_A_PAGE = 10
CONCURRENCY = "campaign-concurrency"
PASSED: dict[object, bool] = {"pass": True, "fail": False}


def go_on(campaign_id: str) -> None:
    control = Control(Limits(concurrency=browser.held(CONCURRENCY, Limits().concurrency)))
    work = partial(steps.advance, open_store(), campaign_id, connecting.keys(), control)
    jobs.start([campaign_id], work, control).thread.join(progress.QUICK_SECONDS)


def first_review(campaign: Campaign) -> None:
    found = campaign.agreement
    if found:
        # Unless the judge beats chance, a warning has already said how far its labels go.
        figures = report_markup.verdict_figures(replace(found, too_few=found.too_few and found.beats_chance))
        show(*(m.notice(warning, "warning") for warning in wording.warnings(campaign)), figures)
    if campaign.original.unreviewed:
        show(m.muted(tr("The criteria: {criteria}", criteria=revising.criteria(campaign.original.version))))
        review_form(campaign.original)
    checked = bool(found or _unsaved(campaign.original))
    label = tr("Go on") if checked else tr("Go on with an unchecked judge")
    if st.button(label, "go-on", type="primary" if found else "tertiary", icon=":material/play_arrow:"):
        _save(campaign.original)
        steps.end_review(open_store(), campaign.id)
        go_on(campaign.id)
        st.rerun()


def review_form(result: Measurement) -> None:
    choices.person_field()
    for mark in paged([mark for mark in result.marks if mark.output], OUTPUTS_A_PAGE, "review-page"):
        key, (verdict, reason) = _saved(mark)
        left, right = st.columns([3, 2], vertical_alignment="center")
        with left:
            show(campaign_markup.work(mark))
        with right, st.container(horizontal=True, vertical_alignment="bottom"):
            verdicts = partial(
                st.segmented_control,
                options=list(PASSED),
                format_func=lambda verdict: tr("Pass") if PASSED[verdict] else tr("Fail"),
            )
            browser.kept(verdicts, tr("Verdict"), verdict, f"{key}-verdict")
            browser.kept(st.text_input, tr("Why it fails"), reason, f"{key}-reason")
    hint = tr("Each reason for a fail becomes a standing check on every later version.")
    with st.container(horizontal=True, vertical_alignment="center"):
        saving = st.button(tr("Save the reviews"), type="primary", icon=":material/save:", help=hint)
        if unsaved := _unsaved(result):
            show(m.muted(trn("{count} review not saved yet.", "{count} reviews not saved yet.", len(unsaved))))
    if saving:
        if not unsaved:
            raise InputError(tr("There is nothing new to save. Pass or fail an output first."))
        _save(result)
        st.rerun()


def _saved(mark: CaseResult) -> tuple[str, tuple[object, str]]:
    """The key of an output's fields, and this person's stored verdict and reason."""
    said = labelling.said_by(open_store(), mark.trials[0].id, choices.person()).get("verdict")
    saved = (said.value, said.reason) if said else (None, "")
    return edit_key(f"output-{mark.trials[0].id}", saved), saved


def _unsaved(result: Measurement) -> dict[str, tuple[bool | None, str]]:
    """The verdicts not yet saved, from every page of the form. A reason without a verdict can only be for a fail."""
    drafts, found = browser.drafts(), {}
    for mark in (mark for mark in result.marks if mark.output and edits(f"output-{mark.trials[0].id}-")):
        key, saved = _saved(mark)
        verdict, reason = drafts.get(f"{key}-verdict", saved[0]), drafts.get(f"{key}-reason", saved[1])
        if (verdict, reason) != saved:
            found[mark.name] = (PASSED.get(verdict, False if reason and not saved[0] else None), reason)
    return found


def _save(result: Measurement) -> None:
    if unsaved := _unsaved(result):
        steps.review(open_store(), result, unsaved, rater=choices.person())
        browser.discard(f"output-{run_of(result.marks[0].trials[0].id)}-")


def end_button(campaign: Campaign) -> None:
    if not isinstance(campaign.next, Ending):
        with st.popover(tr("End this campaign"), type="tertiary", key=f"ending-{campaign.id}"):
            show(m.text(tr("Nothing is adopted, and it cannot be resumed. Its versions and results stay.")))
            if st.button(tr("End it for good"), type="primary"):
                steps.abandon(open_store(), campaign.id, person=choices.person())
                st.rerun()


def next_step(campaign: Campaign) -> None:
    if campaign.ending and campaign.ending.adopted:
        link("versions", tr("Open the adopted version"), "arrow_forward", version=campaign.ending.adopted, tab="Read")
    elif campaign.next == "decide":
        _decide(campaign)
    elif campaign.next == "write":
        _write(campaign)
    elif isinstance(campaign.next, str):
        hint = tr("Finished calls are kept, and not paid for again.")
        with st.container(horizontal=True, vertical_alignment="bottom"):
            resumed = st.button(tr("Resume"), type="primary", icon=":material/replay:", help=hint)
            concurrency_field()
        if resumed:
            go_on(campaign.id)
            st.rerun()


def concurrency_field() -> None:
    field = partial(st.number_input, min_value=1, max_value=64, width=150)
    browser.kept(field, tr("Calls at once"), Limits().concurrency, CONCURRENCY)


def _write(campaign: Campaign) -> None:
    best = campaign.best
    if box := fold(tr("Where {name} fails", name=best.name), "failures", "list"):
        with box:
            show(*(campaign_markup.output(mark) for mark in revising.failures(best)))
    key, start = f"revision-{campaign.id}-{campaign.revisions}", best.version.prompts[campaign.plan.stage]
    instructions = browser.kept(st.text_area, tr("The revised instructions"), start, key, height=260)
    if st.button(tr("Measure this revision"), f"measure-{key}", type="primary", icon=":material/play_arrow:"):
        steps.write(open_store(), campaign.id, instructions, connecting.keys())
        browser.discard(key)
        go_on(campaign.id)
        st.rerun()


def _decide(campaign: Campaign) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        yes = st.button(tr("Yes, adopt it"), type="primary", icon=":material/check:")
        no = st.button(tr("No"), icon=":material/close:")
        show(
            m.muted(
                tr("An adopted version is added to the list. The original stays as it is, and nothing is published.")
            )
        )
    if yes or no:
        steps.decide(open_store(), campaign.id, adopt=yes, person=choices.person())
        st.rerun()
