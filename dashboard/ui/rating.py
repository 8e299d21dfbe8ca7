"""The form in which a person rates a result."""

from collections.abc import Callable, Mapping, Sequence

import streamlit as st

from dashboard.core.records import Trial
from dashboard.pipelines import labelling
from dashboard.reports.ratings import ASPECTS
from dashboard.store import open_store
from dashboard.ui import choices
from dashboard.ui import markup as m
from dashboard.ui.widgets import errors, show

REASONS = ("Inaccurate", "Misses the point", "Too vague", "Too harsh", "Too generous", "Too long", "Clear and useful")

Save = Callable[[Mapping[str, int], str, str], None]


def rating_form(trial_id: str, aspects: Sequence[str], rater: str, save: Save, key: str) -> None:
    """Opens on what this rater said before. `save` gets the stars by aspect, the reason and the comment."""
    earlier = labelling.said_by(open_store(), trial_id, rater)
    last = max(earlier.values(), key=lambda label: (label.kind in ASPECTS, label.created_at), default=None)
    with st.form(key):
        stars = {}
        with st.container(horizontal=True):
            for aspect in aspects:
                with st.container(width=240, gap=None):
                    show(m.label(f"Rate the {ASPECTS[aspect].lower()}"))
                    before = int(float(earlier[aspect].value or 1)) - 1 if aspect in earlier else None
                    if (given := st.feedback("stars", key=f"{key}-{aspect}", default=before)) is not None:
                        stars[aspect] = given + 1
        with st.container(horizontal=True, vertical_alignment="bottom"):
            index = REASONS.index(last.reason) if last and last.reason in REASONS else None
            reason = st.selectbox("Reason", REASONS, index, placeholder="Optional", key=f"{key}-reason", width=200)
            comment = st.text_input(
                "Comment", last.comment if last else "", placeholder="Optional", key=f"{key}-comment"
            )
            sent = st.form_submit_button("Save rating", icon=":material/star:")
        if sent:
            with errors():
                save(stars, reason or "", comment)
                show(m.notice("Saved. Thank you. You can change it at any time.", "good"))


@st.fragment
def rate_result(trial: Trial, aspects: Sequence[str]) -> None:
    """Under a result on one of the host's pages."""
    rater = choices.person()

    def save(stars: Mapping[str, int], reason: str, comment: str) -> None:
        labelling.rate(open_store(), trial.id, stars, rater=rater, reason=reason, comment=comment)

    if aspects:
        rating_form(trial.id, aspects, rater, save, f"rate-{trial.id}")
