"""A version's campaigns: the answer, what a person has to do, and then the evidence."""

import streamlit as st

from dashboard import progress
from dashboard.improve import acting, planning
from dashboard.widgets import choose_in_url, errors, findings, fold, link, local, paged, show, with_trial
from steadyscore.base.messages import retell, tr, tr_later
from steadyscore.base.records import Version
from steadyscore.engine import jobs
from steadyscore.render import campaign_markup, report_markup
from steadyscore.render import markup as m
from steadyscore.store import open_store
from steadyscore.tuning.improve import wording
from steadyscore.tuning.improve.campaign import Campaign, find, started, still_open
from steadyscore.tuning.improve.results import Measurement

NEW = "new"
CASES_A_PAGE = 20
CAMPAIGNS_A_PAGE = 4


def improve(version: Version) -> None:
    store = open_store()
    own = {event.subject: event for event in started(store) if event.data["source"] == version.id}
    names = {
        name: tr("Campaign of {time} · {id}", time=local(event.created_at), id=name[-4:]) for name, event in own.items()
    }
    chosen = NEW
    if names:
        with st.container(width=340):
            chosen = choose_in_url(tr("Campaign"), {**names, NEW: tr("New campaign")}, "campaign", hide_label=True)
    if others := [other for other in still_open(store) if other.id != chosen]:
        heading = (
            tr_later("Open campaigns ({count:,})") if chosen == NEW else tr_later("Other open campaigns ({count:,})")
        )
        with st.expander(tr(heading, count=len(others)), chosen == NEW):
            _open_campaigns(others)
    if chosen == NEW:
        planning.plan(version)
    else:
        _campaign(chosen)


def _open_campaigns(campaigns: list[Campaign]) -> None:
    rows = st.container()
    for campaign in paged(campaigns, CAMPAIGNS_A_PAGE, "open-campaigns"):
        with rows, st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show(m.label(wording.about(campaign)), m.muted(f"{local(campaign.created_at)} · {_headline(campaign)}"))
            link(
                "versions",
                tr("Open"),
                "arrow_forward",
                version=campaign.plan.source,
                campaign=campaign.id,
                tab="Improve",
            )


def _headline(campaign: Campaign) -> str:
    job = jobs.find(campaign.id)
    return tr("The campaign is running.") if job and job.running else wording.headline(campaign)


def _campaign(campaign_id: str) -> None:
    # In this order, or work that ends in between would be shown as unfinished.
    running = (job := jobs.find(campaign_id)) and job.running
    campaign = find(open_store(), campaign_id)
    show(m.headline(_headline(campaign)), m.muted(wording.terms(campaign)))
    if running:
        if not progress.follow(campaign_id):
            st.rerun()
        return
    if job and (reason := job.control.stop_reason) and wording.untold(campaign, reason):
        show(m.notice(tr("Stopped. {reason}", reason=retell(reason)), "warning"))
    with errors():
        if campaign.next == "review":
            acting.first_review(campaign)
        else:
            show(*(m.notice(warning, "warning") for warning in wording.warnings(campaign)))
            acting.next_step(campaign)
    # The judge's verdicts would sway a review, so they wait until it is done.
    blind = not (campaign.reviewed or campaign.ending) and campaign.original.unreviewed
    findings(wording.findings(campaign))
    if campaign.intact and not blind and any(mark.trials for mark in campaign.original.marks):
        _evidence(campaign)
    with errors():
        acting.end_button(campaign)


def _evidence(campaign: Campaign) -> None:
    st.subheader(tr("Lineage"), anchor=False)
    show(campaign_markup.tree(campaign))
    if campaign.checks:
        show(m.label(tr("Standing checks")), m.block("scroll", m.bullets(campaign.checks)))
    st.subheader(tr("Cases by version"), anchor=False)
    rows = paged(range(len(campaign.original.marks)), CASES_A_PAGE, f"grid-{campaign.id}")
    show(campaign_markup.grids(campaign, rows))
    st.subheader(tr("Instructions and outputs"), anchor=False)
    offered = {campaign_markup.name(campaign, result): result for result in campaign.measurements}
    key = f"shown-{campaign.id}-{len(offered)}"
    shown = st.segmented_control(tr("Version"), offered, default=campaign.best.name, required=True, key=key)
    _version(campaign, offered[shown])
    if (
        campaign.next != "review"
        and campaign.agreement
        and (box := fold(tr("The judge against people"), "judge-check"))
    ):
        with box:
            show(m.muted(tr("On the first outputs.")), report_markup.verdict_figures(campaign.agreement))


def _version(campaign: Campaign, result: Measurement) -> None:
    show(campaign_markup.instructions(campaign, result))
    if box := fold(tr("The outputs of {name}, with the judge's reasons", name=result.name), "outputs", "list"):
        with box:
            for mark in paged(result.marks, CASES_A_PAGE, "outputs-page"):
                with_trial(campaign_markup.output(mark), mark.witness.id if mark.witness else None, tr("Trial"))
    if not (result.of_judge or result.unfinished) and (
        box := fold(tr("Review the outputs of {name}", name=result.name), "later-review", "rate_review")
    ):
        with box, errors():
            acting.review_form(result)
