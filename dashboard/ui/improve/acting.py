"""What a campaign asks of a person: a review, a revision, a decision, or just to go on."""

from dataclasses import replace
from functools import partial

import streamlit as st

from dashboard.core.errors import InputError
from dashboard.engine import jobs
from dashboard.engine.control import Control, Limits
from dashboard.pipelines import labelling
from dashboard.pipelines.improve import revising, steps, telling
from dashboard.pipelines.improve.campaign import Campaign
from dashboard.pipelines.improve.results import Result
from dashboard.store import open_store
from dashboard.ui import choices, progress, report_markup
from dashboard.ui import markup as m
from dashboard.ui.improve import campaign_markup
from dashboard.ui.widgets import fold, link, paged, show

OUTPUTS_A_PAGE = 10
CONCURRENCY = "campaign-concurrency"


def go_on(campaign_id: str) -> None:
    control = Control(Limits(concurrency=st.session_state.get(CONCURRENCY, Limits().concurrency)))
    work = partial(steps.advance, open_store(), campaign_id, choices.keys(), control)
    jobs.start([campaign_id], work, control).thread.join(progress.QUICK_SECONDS)


def first_review(campaign: Campaign) -> None:
    found = campaign.agreement
    if found:
        # Unless the judge beats chance, a warning has already said how far its labels go.
        figures = report_markup.verdict_figures(replace(found, too_few=found.too_few and found.beats_chance))
        show(*(m.notice(warning, "warning") for warning in telling.warnings(campaign)), figures)
    if campaign.original.unreviewed:
        show(m.muted(f"The criteria: {revising.criteria(campaign.original.version)}"))
        review_form(campaign.original)
    label = "Go on" if found else "Go on with an unchecked judge"
    if st.button(label, type="primary" if found else "tertiary", icon=":material/play_arrow:"):
        steps.end_review(open_store(), campaign.id)
        go_on(campaign.id)
        st.rerun()


def review_form(result: Result) -> None:
    store, given = open_store(), {}
    choices.person_field()
    marks = paged([mark for mark in result.marks if mark.output], OUTPUTS_A_PAGE, "review-page")
    with st.form(f"review-{result.version.id}", border=False, enter_to_submit=False):
        for mark in marks:
            said = labelling.said_by(store, mark.trials[0].id, choices.person()).get("verdict")
            key = f"{mark.trials[0].id}-{choices.person()}"
            left, right = st.columns([3, 2], vertical_alignment="center")
            with left:
                show(campaign_markup.work(mark))
            with right, st.container(horizontal=True, vertical_alignment="bottom"):
                verdict = st.segmented_control(
                    "Verdict",
                    ("pass", "fail"),
                    default=str(said.value) if said else None,
                    format_func=str.capitalize,
                    key=f"verdict-{key}",
                )
                reason = st.text_input("Why it fails", said.reason if said else "", key=f"reason-{key}")
            if verdict:
                given[mark.name] = (verdict == "pass", reason)
        hint = "Each reason for a fail becomes a standing check on every later version."
        saved = st.form_submit_button("Save the reviews", type="primary", icon=":material/save:", help=hint)
    if saved:
        if not given:
            raise InputError("Pass or fail at least one output.")
        steps.review(store, result, given, rater=choices.person())
        st.rerun()


def next_step(campaign: Campaign) -> None:
    if campaign.ending and campaign.ending.adopted:
        link("versions", "Open the adopted version", "arrow_forward", version=campaign.ending.adopted)
    elif campaign.next == "decide":
        _decide(campaign)
    elif campaign.next == "write":
        _write(campaign)
    elif isinstance(campaign.next, str):
        hint = "Finished calls are kept, and not paid for again."
        with st.container(horizontal=True, vertical_alignment="bottom"):
            resumed = st.button("Resume", type="primary", icon=":material/replay:", help=hint)
            concurrency_field()
        if resumed:
            go_on(campaign.id)
            st.rerun()


def concurrency_field() -> None:
    st.number_input("Calls at once", 1, 64, Limits().concurrency, key=CONCURRENCY, persist_state="session", width=150)


def _write(campaign: Campaign) -> None:
    best = campaign.best
    if box := fold(f"Where {best.name} fails", "failures", "list"):
        with box:
            show(*(campaign_markup.output(mark) for mark in revising.failures(best)))
    with st.form(f"revision-{campaign.id}-{campaign.revisions}", border=False):
        instructions = st.text_area("The revised instructions", best.version.prompts[campaign.plan.stage], 260)
        written = st.form_submit_button("Measure this revision", type="primary", icon=":material/play_arrow:")
    if written:
        steps.write(open_store(), campaign.id, instructions, choices.keys())
        go_on(campaign.id)
        st.rerun()


def _decide(campaign: Campaign) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        yes = st.button("Yes, adopt it", type="primary", icon=":material/check:")
        no = st.button("No", icon=":material/close:")
        show(m.muted("An adopted version is added to the list. The original stays as it is, and nothing is published."))
    if yes or no:
        steps.decide(open_store(), campaign.id, adopt=yes, person=choices.person())
        st.rerun()
