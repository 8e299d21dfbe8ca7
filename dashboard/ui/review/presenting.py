"""The host's side of a meeting."""

import segno
import streamlit as st
from markupsafe import Markup

from dashboard.core.words import counted
from dashboard.pipelines import reviews
from dashboard.pipelines.reviews import Review
from dashboard.reports.ratings import ASPECTS, PREFERRED, tally
from dashboard.store import open_store
from dashboard.ui import access
from dashboard.ui import markup as m
from dashboard.ui.palette import ACCENT
from dashboard.ui.review.hosting import ONLY_HERE
from dashboard.ui.review.showing import SIDES, Item
from dashboard.ui.widgets import errors, link, literal, show

LATEST_COMMENTS = 5


def controls(review: Review) -> None:
    store, at = open_store(), review.current
    with st.container(horizontal=True, vertical_alignment="center"):
        show(m.headline(f"{review.title}: {at + 1} of {len(review.items)}"))
        st.button("Previous", disabled=at == 0, on_click=reviews.present, args=(store, review, at - 1), shortcut="Left")
        st.button(
            "Next",
            disabled=at == len(review.items) - 1,
            on_click=reviews.present,
            args=(store, review, at + 1),
            shortcut="Right",
        )
        st.button(
            "Reveal the score",
            type="primary",
            icon=":material/visibility:",
            disabled=at in review.revealed,
            on_click=reviews.reveal,
            args=(store, review, at),
        )
        link("review", "Leave", "logout", tab="Meetings")


def results(review: Review) -> None:
    with errors():
        item = Item.of(review, review.current)
        for name, text in item.context.items():
            with st.expander(f"The {literal(name)}"):
                show(m.block("large", m.quoted(text)))
        sides = (m.block("", item.result(side)) for side in range(len(item.trials)))
        show(m.block("large", item.summary(), m.grid(*sides, least=22)))


def invitation(review: Review) -> None:
    if review.closed:
        show(m.notice("This review is closed."))
        return
    url = access.rating_link(review.token)
    code = segno.make(url).png_data_uri(scale=8, border=3)
    image = Markup('<img class="qr" src="{}" alt="A QR code that opens the rating page">').format(code)
    show(m.label("Scan to rate"), image, m.muted(url if access.reachable_by_others() else ONLY_HERE))


@st.fragment(run_every=1.5)
def live_tally(review: Review) -> None:
    trial_ids = review.items[review.current]
    tallies = [tally(open_store(), review.id, trial_id) for trial_id in trial_ids]
    parts = [m.headline(counted(len(set().union(*(it.raters for it in tallies))), "rater"))]
    if len(tallies) > 1:
        votes = tallies[0].values[PREFERRED]
        parts.append(m.text(f"Better: A {votes[1]}, B {votes[0]}, neither {votes[0.5]}"))
    for side, found in zip(SIDES, tallies, strict=False):
        prefix = f"{side}: " if len(tallies) > 1 else ""
        for aspect, name in ASPECTS.items():
            if (mean := found.mean(aspect)) is not None:
                words = f"{prefix}{name} {mean:.1f} ★ ({found.values[aspect].total()})"
                parts += [m.label(words), m.bar([(mean * 20, ACCENT, True)], thin=True)]
        parts += [m.muted(f"{prefix}“{comment}”") for comment in found.comments[-LATEST_COMMENTS:]]
    show(*parts)
