"""A version's campaigns: the answer, what a person has to do, and then the evidence."""

import streamlit as st

from dashboard.core.records import Version
from dashboard.pipelines.improve import telling
from dashboard.pipelines.improve.campaign import Campaign, find, started
from dashboard.pipelines.improve.results import Result
from dashboard.store import open_store
from dashboard.ui import markup as m
from dashboard.ui import progress, report_markup
from dashboard.ui.improve import acting, campaign_markup, planning
from dashboard.ui.widgets import choose_in_url, errors, findings, fold, local, paged, show, with_trial

NEW = "new"
CASES_A_PAGE = 20


def improve(version: Version) -> None:
    store = open_store()
    own = {it.subject: it for it in started(store) if it.data["source"] == version.id}
    names = {name: f"Campaign of {local(it.created_at)} · {name[-4:]}" for name, it in own.items()}
    chosen = NEW
    if names:
        with st.container(width=340):
            chosen = choose_in_url("Campaign", {**names, NEW: "New campaign"}, "campaign", hide_label=True)
    if chosen == NEW:
        planning.plan(version)
    else:
        _campaign(chosen)


def _campaign(campaign_id: str) -> None:
    top = st.container()
    # In this order, or work that ends in between would be shown as unfinished.
    running, campaign = progress.follow(campaign_id), find(open_store(), campaign_id)
    with top:
        show(m.headline("The campaign is running." if running else telling.headline(campaign)))
        show(m.muted(telling.terms(campaign)))
    if running:
        return
    if campaign.next == "review":
        with errors():
            acting.first_review(campaign)
        # The judge's verdicts would sway a review, so they wait until it is done.
        if campaign.original.unreviewed:
            return
    else:
        show(*(m.notice(warning, "warning") for warning in telling.warnings(campaign)))
        with errors():
            acting.next_step(campaign)
    findings(telling.findings(campaign))
    if campaign.intact and any(mark.trials for mark in campaign.original.marks):
        _evidence(campaign)


def _evidence(campaign: Campaign) -> None:
    st.subheader("Lineage", anchor=False)
    show(campaign_markup.tree(campaign))
    if campaign.checks:
        show(m.label("Standing checks"), m.block("scroll", m.bullets(campaign.checks)))
    st.subheader("Cases by version", anchor=False)
    rows = paged(range(len(campaign.original.marks)), CASES_A_PAGE, f"grid-{campaign.id}")
    show(campaign_markup.grids(campaign, rows))
    st.subheader("Instructions and outputs", anchor=False)
    offered = {campaign_markup.name(campaign, result): result for result in campaign.measurements}
    key = f"shown-{campaign.id}-{len(offered)}"
    shown = st.segmented_control("Version", offered, default=campaign.best.name, required=True, key=key)
    _version(campaign, offered[shown])
    if campaign.next != "review" and campaign.agreement and (box := fold("The judge against people", "judge-check")):
        with box:
            show(m.muted("On the first outputs."), report_markup.verdict_figures(campaign.agreement))


def _version(campaign: Campaign, result: Result) -> None:
    show(campaign_markup.instructions(campaign, result))
    if box := fold(f"The outputs of {result.name}, with the judge's reasons", "outputs", "list"):
        with box:
            for mark in paged(result.marks, CASES_A_PAGE, "outputs-page"):
                with_trial(campaign_markup.output(mark), mark.trials[0].id if mark.trials else None, "Trial")
    if not (result.of_judge or result.unfinished) and (
        box := fold(f"Review the outputs of {result.name}", "later-review", "rate_review")
    ):
        with box, errors():
            acting.review_form(result)
