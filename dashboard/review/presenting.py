"""The host's side of a meeting."""

import streamlit as st
from markupsafe import Markup

from dashboard import access
from dashboard.review.inviting import invitation
from dashboard.widgets import errors, link, show
from steadyscore.base.messages import tr, trn
from steadyscore.render import markup as m
from steadyscore.render.meeting_markup import SIDES, Item
from steadyscore.render.palette import ACCENT
from steadyscore.render.people_markup import comment
from steadyscore.reports.pairs import PREFERRED
from steadyscore.reports.ratings import ASPECTS, tally
from steadyscore.reviews import meetings
from steadyscore.reviews.meetings import Review
from steadyscore.store import open_store

LATEST_COMMENTS = 5


def controls(review: Review) -> None:
    store, at = open_store(), review.current
    with st.container(horizontal=True, vertical_alignment="center"):
        show(
            m.headline(tr("{title}: {number} of {total}", title=review.heading, number=at + 1, total=len(review.items)))
        )
        st.button(
            tr("Previous"), disabled=at == 0, on_click=meetings.present, args=(store, review, at - 1), shortcut="Left"
        )
        st.button(
            tr("Next"),
            disabled=at == len(review.items) - 1,
            on_click=meetings.present,
            args=(store, review, at + 1),
            shortcut="Right",
        )
        st.button(
            tr("Reveal the score"),
            type="primary",
            icon=":material/visibility:",
            disabled=at in review.revealed,
            on_click=meetings.reveal,
            args=(store, review, at),
        )
        link("review", tr("Leave"), "logout", tab="Meetings")


def results(review: Review) -> None:
    with errors():
        item = Item.of(open_store(), review, review.current)
        sides = (m.block("", item.result(side)) for side in range(len(item.trials)))
        show(m.block("large", item.inputs(), m.grid(*sides, least=22)))
        if item.paired and not (item.revealed or item.choosable):
            show(
                m.notice(
                    tr("A judge that gives only a score shows nothing to choose by. Reveal the scores to rate them.")
                )
            )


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
    show(
        m.notice(tr("This review is closed."))
        if review.closed
        else invitation(access.rating_link(review.token), tr("Scan to rate"))
    )
    parts = []
    for side, found in zip(SIDES, tallies, strict=False):
        prefix = f"{side}: " if len(tallies) > 1 else ""
        for aspect, name in ASPECTS.items():
            if (mean := found.mean(aspect)) is not None:
                words = f"{prefix}{tr(name)} {mean:.1f} ★ ({found.values[aspect].total()})"
                parts += [m.label(words), m.bar([(mean * 20, ACCENT, True)], thin=True)]
        parts += [m.muted(f"{prefix}“{comment(said)}”") for said in found.comments[-LATEST_COMMENTS:]]
    show(parts and m.block("large", *parts))
