"""The host's side of meetings: setting reviews up, presenting them and closing them."""

from collections import defaultdict
from functools import partial

import streamlit as st
from markupsafe import Markup

from dashboard import access, browser
from dashboard.browser import edits, picked
from dashboard.review.inviting import ONLY_HERE, close_button, invitation
from dashboard.widgets import errors, go, link, local, paging, show
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later, trn
from steadyscore.base.records import digest
from steadyscore.base.words import counted
from steadyscore.render import markup as m
from steadyscore.render.meeting_markup import SIDES, MeetingItem
from steadyscore.render.palette import ACCENT
from steadyscore.render.people_markup import comment
from steadyscore.reports import listing
from steadyscore.reports.listing import Showable
from steadyscore.reports.ratings import ASPECTS, PREFERRED, tally
from steadyscore.reviews import meetings
from steadyscore.reviews.meetings import Review
from steadyscore.store import open_store

PAGE_SIZE = 6
PICKED_AT_FIRST = 3
NEW = "new-review-"
SINGLE, PAIRED = tr_later("One result at a time"), tr_later("Two versions, blind")
LATEST_COMMENTS = 5


def hosting() -> None:
    store = open_store()
    listed = meetings.listed(store)
    show(m.headline(tr("Put results on the projector, and let the room rate them from their phones.")))
    if not access.reachable_by_others():
        show(m.notice(tr(ONLY_HERE)))
    # It is drawn only while open, or the results that it suggests would be settled on before anyone looks.
    begun = not listed or bool(edits(NEW))
    box = st.expander(tr("New review"), begun, icon=":material/add:", key=f"review-form-{begun}", on_change="rerun")
    with box, errors():
        if offered := box.open and listing.showable(store):
            _new(offered)
        elif box.open:
            link("evaluate", tr("Grade something first"), "fact_check")
    with paging(listed, PAGE_SIZE, "reviews") as reviews:
        for review in reviews:
            with st.container(border=True):
                _row(review)


def _new(results: list[Showable]) -> None:
    title = browser.kept(st.text_input, tr("Title"), "", f"{NEW}title", placeholder=tr("Review"))
    modes = {SINGLE: tr(SINGLE), PAIRED: tr(PAIRED)}
    mode = picked(st.segmented_control, tr("Show"), SINGLE, f"{NEW}mode", modes, required=True)
    rivals = _rivals(results) if mode == PAIRED else ()
    key = f"{NEW}items-{digest(rivals)}"
    # An item is its trials' ids. Those that were picked stay on offer, even once a newer trial has taken their place.
    held: list[str] = browser.drafts().get(key, [])
    known = {result.trial_id: result for result in listing.showable(open_store(), " ".join(held).split())}
    offered = _pairs(results, *rivals) if rivals else [result.trial_id for result in results]
    items = {item: known[item.split()[0]] for item in (*offered, *held) if known.keys() >= set(item.split())}
    names = {item: _name(result, alone=not rivals) for item, result in items.items()}
    suggested = [item for item, result in items.items() if result.may_be_suggested][:PICKED_AT_FIRST]
    chosen = picked(st.multiselect, tr("Results, in order"), suggested, key, names, placeholder=tr("Choose options"))
    hint = tr("For a link that people open later, when no host is there to reveal the score.")
    label = tr("Show the judge's scores from the start")
    revealed = mode == SINGLE and browser.kept(st.checkbox, label, False, f"{NEW}revealed", help=hint)
    if st.button(tr("Create and present"), type="primary", icon=":material/present_to_all:"):
        review = meetings.create(open_store(), title, [item.split() for item in chosen], revealed=revealed)
        browser.discard(NEW)
        go("present", review=review.id)


def _name(result: Showable, *, alone: bool) -> str:
    learner = result.by_learner and tr("A learner's text")
    parts = (learner, result.name, alone and result.judge, digest(result.trial_id)[:4])
    return " · ".join(part for part in parts if part)


def _rivals(results: list[Showable]) -> tuple[str, ...]:
    """The two judges that the host chooses, out of those that have graded the same cases."""
    cases: dict[str, set[str]] = defaultdict(set)
    for result in results:
        cases[result.judge].add(result.case_id)
    rivals = {name: {other: other for other in cases if other != name and cases[other] & cases[name]} for name in cases}
    if not (names := {name: name for name in rivals if rivals[name]}):
        raise InputError(tr("No two versions or models have graded the same cases. Run two on Runs first."))
    with st.container(horizontal=True):
        first = picked(st.selectbox, tr("One version"), next(iter(names)), f"{NEW}first", names)
        others = rivals[first]
        return first, picked(st.selectbox, tr("The other"), next(iter(others)), f"{NEW}against-{first}", others)


def _pairs(results: list[Showable], first: str, second: str) -> list[str]:
    newest: dict[str, dict[str, str]] = {first: {}, second: {}}
    for result in (result for result in results if result.judge in newest):
        newest[result.judge].setdefault(result.case_id, result.trial_id)
    return [f"{trial} {newest[second][case]}" for case, trial in newest[first].items() if case in newest[second]]


def _row(review: Review) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        state = m.chip(tr("Closed")) if review.closed else m.chip(tr("Open for ratings"), "good")
        facts = f"{counted(len(review.items), 'item')} · {local(review.created_at)}"
        show(m.label(review.heading, state), m.muted(facts))
        link("present", tr("Look back") if review.closed else tr("Present"), "present_to_all", review=review.id)
        if not review.closed:
            close_button(partial(meetings.close, open_store(), review), review.id)
    if not review.closed:
        st.code(access.rating_link(review.token), language=None, wrap_lines=True)


def controls(review: Review) -> None:
    at, total = review.current, len(review.items)
    turn_to, reveal = (
        partial(meetings.present, open_store(), review),
        partial(meetings.reveal, open_store(), review, at),
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        show(m.headline(tr("{title}: {number} of {total}", title=review.heading, number=at + 1, total=total)))
        st.button(tr("Previous"), disabled=at == 0, on_click=turn_to, args=[at - 1], shortcut="Left")
        st.button(tr("Next"), disabled=at == total - 1, on_click=turn_to, args=[at + 1], shortcut="Right")
        revealed, icon = at in review.revealed, ":material/visibility:"
        st.button(tr("Reveal the score"), type="primary", icon=icon, disabled=revealed, on_click=reveal)
        link("review", tr("Leave"), "logout", tab="Meetings")


def current_item(review: Review) -> None:
    with errors():
        item = MeetingItem(open_store(), review, review.current)
        sides = (m.block("", item.result(side)) for side in range(len(item.trials)))
        show(m.block("large", item.inputs(), m.grid(*sides, least=22)))
        if item.paired and not (item.revealed or item.choosable):
            bare = tr("A judge that gives only a score shows nothing to choose by. Reveal the scores to rate them.")
            show(m.notice(bare))


@st.fragment(run_every=1.5)
def live_tally(review: Review) -> None:
    """Show the votes so far. The details come last, so that the count and the code stay put as votes come in."""
    if meetings.find(open_store(), review.id) != review:
        st.rerun()  # Another window has closed it, or moved on.
    tallies = [tally(open_store(), review.id, trial_id) for trial_id in review.items[review.current]]
    raters = len(set().union(*(tally.raters for tally in tallies)))
    who = Markup(trn("<b>{count}</b> rater", "<b>{count}</b> raters", raters))
    count = [m.block("score", Markup("<span>{}</span>").format(who))]
    if len(tallies) > 1:
        votes = tallies[0].values[PREFERRED]
        count.append(m.label(tr("Better: A {a}, B {b}, neither {neither}", a=votes[1], b=votes[0], neither=votes[0.5])))
    show(m.block("large", *count))
    url = access.rating_link(review.token)
    show(m.notice(tr("This review is closed.")) if review.closed else invitation(url, tr("Scan to rate")))
    parts = []
    for side, found in zip(SIDES, tallies, strict=False):
        prefix = f"{side}: " if len(tallies) > 1 else ""
        for aspect, name in ASPECTS.items():
            if (mean := found.mean(aspect)) is not None:
                words = f"{prefix}{tr(name)} {mean:.1f} ★ ({found.values[aspect].total()})"
                parts += [m.label(words), m.bar([(mean * 20, ACCENT, True)], thin=True)]
        parts += [m.muted(f"{prefix}“{comment(said)}”") for said in found.comments[-LATEST_COMMENTS:]]
    show(parts and m.block("large", *parts))
