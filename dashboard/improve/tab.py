"""A version's campaigns: the answer, what a person has to do, and then the evidence."""

from dataclasses import replace
from functools import partial

import streamlit as st

from dashboard import browser, choices, connecting, progress, widgets
from dashboard.browser import edit_key, edits
from dashboard.improve import planning
from dashboard.widgets import errors, fold, link, local, paged, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import retell, tr, tr_later, trn
from steadyscore.base.records import Version, run_of
from steadyscore.engine import jobs
from steadyscore.render import campaign_markup, report_markup
from steadyscore.render import markup as m
from steadyscore.reviews import labelling
from steadyscore.store import open_store
from steadyscore.tuning.improve import revising, steps, wording
from steadyscore.tuning.improve.campaign import Campaign, Ending, find, started, still_open
from steadyscore.tuning.improve.results import CaseResult, Measurement

NEW = "new"
CASES_A_PAGE = 20
CAMPAIGNS_A_PAGE = 4
OUTPUTS_A_PAGE = 10
PASSED: dict[object, bool] = {"pass": True, "fail": False}


def improve(version: Version) -> None:
    store = open_store()
    own = {event.subject: event for event in started(store) if event.data["source"] == version.id}
    begun = tr_later("Campaign of {time} · {id}")
    names = {name: tr(begun, time=local(event.created_at), id=name[-4:]) for name, event in own.items()}
    names[NEW] = tr("New campaign")
    chosen = widgets.choose_in_url(tr("Campaign"), names, "campaign", hide_label=True, width=340) if own else NEW
    if others := [other for other in still_open(store) if other.id != chosen]:
        heading = tr("Open campaigns ({count:,})", count=len(others))
        if chosen != NEW:
            heading = tr("Other open campaigns ({count:,})", count=len(others))
        box = st.expander(heading, chosen == NEW)
        with box, widgets.paging(others, CAMPAIGNS_A_PAGE, "open-campaigns") as shown:
            for other in shown:
                _open_campaign(other)
    if chosen == NEW:
        planning.plan(version)
    else:
        _campaign(chosen)


def _open_campaign(campaign: Campaign) -> None:
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        show(m.label(wording.about(campaign)), m.muted(f"{local(campaign.created_at)} · {_headline(campaign)}"))
        link("versions", tr("Open"), "arrow_forward", version=campaign.plan.source, campaign=campaign.id, tab="Improve")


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
            _first_review(campaign)
        else:
            show(m.warnings(wording.warnings(campaign)))
            _next_step(campaign)
    # The judge's verdicts would sway a review, so they wait until it is done.
    blind = not (campaign.reviewed or campaign.ending) and campaign.original.unreviewed
    widgets.findings(wording.findings(campaign))
    if campaign.intact and not blind and any(mark.trials for mark in campaign.original.marks):
        _evidence(campaign)
    if not isinstance(campaign.next, Ending):
        end = partial(steps.abandon, open_store(), campaign.id, person=choices.person())
        final = tr("Nothing is adopted, and it cannot be resumed. Its versions and results stay.")
        widgets.for_good(tr("End this campaign"), final, tr("End it for good"), end, campaign.id, type="tertiary")


def _evidence(campaign: Campaign) -> None:
    st.subheader(tr("Lineage"), anchor=False)
    show(campaign_markup.tree(campaign))
    if campaign.checks:
        show(m.label(tr("Standing checks")), m.block("scroll", m.bullets(campaign.checks)))
    st.subheader(tr("Cases by version"), anchor=False)
    rows = paged(range(len(campaign.original.marks)), CASES_A_PAGE, f"grid-{campaign.id}")
    show(campaign_markup.grids(campaign, rows))
    st.subheader(tr("Instructions and outputs"), anchor=False)
    offered = {campaign_markup.name(result): result for result in campaign.measurements}
    key = f"shown-{campaign.id}-{len(offered)}"
    shown = st.segmented_control(tr("Version"), offered, default=campaign.best.name, required=True, key=key)
    _version(campaign, offered[shown])
    found = campaign.agreement
    if campaign.next != "review" and found and (box := fold(tr("The judge against people"), "judge-check")):
        show(m.muted(tr("On the first outputs.")), report_markup.verdict_figures(found), into=box)


def _version(campaign: Campaign, result: Measurement) -> None:
    show(campaign_markup.instructions(campaign, result))
    if box := fold(tr("The outputs of {name}, with the judge's reasons", name=result.name), "outputs", "list"):
        with box:
            for mark in paged(result.marks, CASES_A_PAGE, "outputs-page"):
                widgets.with_trial(campaign_markup.output(mark), mark.witness.id if mark.witness else None, tr("Trial"))
    label = tr("Review the outputs of {name}", name=result.name)
    if not (result.of_judge or result.unfinished) and (box := fold(label, "later-review", "rate_review")):
        with box, errors():
            _review_form(result)


def _first_review(campaign: Campaign) -> None:
    found = campaign.agreement
    if found:
        # Unless the judge beats chance, a warning has already said how far its labels go.
        figures = report_markup.verdict_figures(replace(found, too_few=found.too_few and found.beats_chance))
        show(m.warnings(wording.warnings(campaign)), figures)
    if campaign.original.unreviewed:
        show(m.muted(tr("The criteria: {criteria}", criteria=revising.criteria(campaign.original.version))))
        _review_form(campaign.original)
    checked = bool(found or _unsaved(campaign.original))
    label = tr("Go on") if checked else tr("Go on with an unchecked judge")
    if st.button(label, "go-on", type="primary" if found else "tertiary", icon=":material/play_arrow:"):
        _save(campaign.original)
        steps.end_review(open_store(), campaign.id)
        planning.go_on(campaign.id)
        st.rerun()


def _review_form(result: Measurement) -> None:
    choices.person_field()
    names = {"pass": tr("Pass"), "fail": tr("Fail")}
    verdicts = partial(st.segmented_control, options=list(names), format_func=names.__getitem__)
    for mark in paged([mark for mark in result.marks if mark.output], OUTPUTS_A_PAGE, "review-page"):
        key, (verdict, reason) = _saved(mark)
        left, right = st.columns([3, 2], vertical_alignment="center")
        show(campaign_markup.work(mark), into=left)
        with right, st.container(horizontal=True, vertical_alignment="bottom"):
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
    said = labelling.said_in(open_store(), None, mark.trials[0].id, choices.person())
    saved = next(((label.value, label.reason) for label in said if label.kind == "verdict"), (None, ""))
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


def _next_step(campaign: Campaign) -> None:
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
            planning.concurrency_field()
        if resumed:
            planning.go_on(campaign.id)
            st.rerun()


def _write(campaign: Campaign) -> None:
    best = campaign.best
    if box := fold(tr("Where {name} fails", name=best.name), "failures", "list"):
        show(*map(campaign_markup.output, revising.failures(best)), into=box)
    key, start = f"revision-{campaign.id}-{campaign.revisions}", best.version.prompts[campaign.plan.stage]
    instructions = browser.kept(st.text_area, tr("The revised instructions"), start, key, height=260)
    if st.button(tr("Measure this revision"), f"measure-{key}", type="primary", icon=":material/play_arrow:"):
        steps.write(open_store(), campaign.id, instructions, connecting.keys())
        browser.discard(key)
        planning.go_on(campaign.id)
        st.rerun()


def _decide(campaign: Campaign) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        yes = st.button(tr("Yes, adopt it"), type="primary", icon=":material/check:")
        no = st.button(tr("No"), icon=":material/close:")
        added = tr("An adopted version is added to the list. The original stays as it is, and nothing is published.")
        show(m.muted(added))
    if yes or no:
        steps.decide(open_store(), campaign.id, adopt=yes, person=choices.person())
        st.rerun()
