"""Whether a run's judge is right, for whom, and what to do about it."""

from functools import partial

import streamlit as st

from dashboard.browser import kept
from dashboard.review import drawn
from dashboard.review.agreement import agreement
from dashboard.widgets import choose_in_url, errors, fold, link, show, table_downloads
from steadyscore.base.messages import in_this_language, tr, tr_later
from steadyscore.base.purposes import BATCHES
from steadyscore.base.words import excerpt
from steadyscore.render import markup as m
from steadyscore.render import right_markup
from steadyscore.render.html_report import html_report
from steadyscore.reports import agreement as checks
from steadyscore.reports import slices
from steadyscore.reports.calibration import Calibrated
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.rightness import Rightness
from steadyscore.store import open_store

TAB = tr_later("Right?")


def applies(diagnosis: Diagnosis) -> bool:
    return diagnosis.right.applies or (bool(diagnosis.check) and diagnosis.report.run.purpose not in BATCHES)


def right(diagnosis: Diagnosis) -> None:
    own = diagnosis.right
    unknown = tr("Too few cases have a label to say whether the judge is right. Have people label some, blind.")
    show(m.headline(own.headline or unknown))
    with st.container(horizontal=True):
        drawn.next_button(diagnosis)
        meeting_button(diagnosis)
    if picture := right_markup.against_people(own, own.calibrated):
        left, beside = st.columns(2, gap="large")
        with left:
            show(picture)
        with beside:
            show(
                m.grid(*right_markup.corrected_figures(own), least=12),
                m.table(*own.criteria_table) if own.criteria else None,
            )
            show(*(m.notice(found.text, found.tone) for found in diagnosis.findings if found.topic == checks.TOPIC))
    elif own.criteria:
        show(m.table(*own.criteria_table))
    if own.slices.offered or own.slices.following[1]:
        st.subheader(tr("For whom"), anchor=slices.TOPIC)
        show(*(m.notice(found.text, found.tone) for found in diagnosis.findings if found.topic == slices.TOPIC))
        _slices(own)
    if own.calibrated:
        st.subheader(tr("Calibrate"), anchor="calibrate")
        with errors():
            _calibrate(own, own.calibrated.agreement)
    if diagnosis.check and (box := fold(tr("Every figure, and where they disagree"), "agreement-figures")):
        with box:
            agreement(diagnosis)


def meeting_button(diagnosis: Diagnosis) -> None:
    run = diagnosis.report.run
    content = in_this_language(partial(html_report, open_store(), run))
    name, label = f"steadyscore-{run.id}.html", tr("One page for the meeting")
    st.download_button(label, content, name, "text/html", icon=":material/print:", on_click="ignore")


def _slices(own: Rightness) -> None:
    if not own.slices.offered:
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        with st.container(width=260):
            names = {
                tag: tr("{tag}, by week", tag=tag) if tag in own.slices.dated else tag for tag in own.slices.offered
            }
            tag = choose_in_url(tr("Slice by"), names, "by")
        with st.popover(tr("Save a slice as a set"), icon=":material/bookmark_add:"), errors():
            values = {each.value: excerpt(each.value) for each in own.slices.most_telling(tag)}
            value = choose_in_url(tr("Slice"), values, "slice")
            if st.button(tr("Save the set"), type="primary", key="save-slice"):
                name = own.slices.save(open_store(), tag, value)
                show(m.notice(tr("Saved as “{name}”. “New run” offers it under “Cases”.", name=name), "good"))
    show(m.grid(right_markup.by_slice(own, tag), m.table(*own.slices.table(tag)), least=24))


def _calibrate(own: Rightness, agreement: float) -> None:
    report, key = own.report, f"calibrate-{own.report.run.id}"
    answer, fields = st.columns(2, gap="large")
    with fields:
        label = tr("How often a verdict must agree with people, in percent")
        wanted = kept(partial(st.slider, min_value=50, max_value=99), label, round(100 * agreement), f"{key}-agreement")
        mark = partial(st.number_input, value=None, format="%g", width=260, placeholder=tr("As the run's"))
        pass_mark = kept(mark, tr("Pass mark on people's scale"), None, f"{key}-mark")
    found = Calibrated(own.labelled, wanted / 100, pass_mark).checked()
    with answer:
        show(right_markup.calibration(found))
    with fields:
        if found.kept and report.judge:
            if saved := found.saved(open_store()):
                link("versions", tr("Saved. Open it"), "account_tree", version=saved.id)
            elif st.button(tr("Save as a version"), type="primary", icon=":material/save:", key=f"{key}-save"):
                found.save(open_store())
                st.rerun()
        elif found.kept:
            show(m.muted(tr("An imported run has no version to save. Take each case's calibrated score:")))
            table_downloads(f"calibrated-{report.run.id}", lambda: found.document(None)["cases"])
