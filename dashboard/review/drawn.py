"""Drawing the next cases, and the three ways to have them labelled."""

from functools import partial

import streamlit as st

from dashboard import access
from dashboard.browser import kept
from dashboard.review.inviting import invitation
from dashboard.widgets import errors, go, link, show, table_downloads
from steadyscore.base.messages import tr
from steadyscore.base.words import counted
from steadyscore.render import markup as m
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.rightness import NEXT
from steadyscore.reviews import drawing
from steadyscore.store import open_store

REVIEW_TAB = "Is the judge right?"


def next_button(diagnosis: Diagnosis, key: str) -> None:
    """A button that draws the next cases to label, unless some still wait, and opens Review, where no score shows."""
    report = diagnosis.report
    if waiting := drawing.waiting(report):
        link(
            "review",
            tr("{cases} still to label", cases=counted(len(waiting), "case")),
            "rule",
            run=report.run.id,
            tab=REVIEW_TAB,
        )
    elif count := min(NEXT, len(report.cases) - diagnosis.right.labels):
        with errors():
            if st.button(tr("Label the next {count}", count=count), f"label-next-{key}", icon=":material/rule:"):
                drawing.next_cases(open_store(), report, count)
                go("review", run=report.run.id, tab=REVIEW_TAB)


def ways(diagnosis: Diagnosis) -> None:
    """Offer the other ways to get labels: drawing more cases, a link for other people, and a sheet."""
    store, report = open_store(), diagnosis.report
    run_id, waiting = report.run.id, drawing.waiting(report)
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.popover(tr("Draw cases"), icon=":material/casino:", key=f"draw-{run_id}-{len(report.draws)}"), errors():
            reach = kept(partial(st.slider, min_value=1, max_value=20), tr("Precision, in points"), 5, "draw-precision")
            show(m.muted(diagnosis.right.needs(reach / 100)))
            counts = partial(st.number_input, min_value=1, max_value=drawing.MOST_DRAWN)
            count = kept(counts, tr("Cases to have waiting"), NEXT, "draw-count")
            if st.button(tr("Draw"), type="primary"):
                drawing.next_cases(store, report, count)
                st.rerun()
        if not report.draws:
            return
        with st.popover(tr("A link for others"), icon=":material/qr_code:"):
            if token := drawing.link_of(store, run_id):
                show(invitation(url := access.label_link(token), tr("Anyone with this link can label the drawn cases")))
                st.code(url, language=None, wrap_lines=True)
                st.button(tr("Close the link"), on_click=drawing.close_link, args=(store, run_id))
            else:
                st.button(tr("Make a link"), type="primary", on_click=drawing.open_link, args=(store, run_id))
        with st.popover(tr("A spreadsheet"), icon=":material/table:"), errors():
            if waiting:
                show(m.text(tr("Fill in human_score, human_verdict (pass or fail) or both, and bring it back here.")))
                table_downloads(f"labels-{run_id}", partial(drawing.sheet, store, report, waiting))
            filled = st.file_uploader(tr("A filled sheet"), key=f"sheet-{run_id}")
            if filled and st.button(tr("Read its labels"), type="primary"):
                read = drawing.read_back(store, report, filled.getvalue(), filled.name)
                show(m.notice(tr("Read labels for {cases}.", cases=counted(read, "case")), "good"))
                return
        if waiting:
            show(m.muted(tr("{cases} still to label", cases=counted(len(waiting), "case"))))
