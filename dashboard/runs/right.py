"""Whether a run's judge is right, for whom, and how a calibration would mend it."""

from functools import partial

import streamlit as st

from dashboard.browser import kept
from dashboard.widgets import choose_in_url, errors, link, show, table_downloads
from steadyscore.base.messages import tr
from steadyscore.base.records import BATCHES
from steadyscore.base.words import excerpt
from steadyscore.render import markup as m
from steadyscore.render import people_markup, plots
from steadyscore.reports.calibration import Calibrated
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.store import open_store


def applies(diagnosis: Diagnosis) -> bool:
    return diagnosis.right.applies or (bool(diagnosis.check) and diagnosis.report.run.purpose not in BATCHES)


def pictures(diagnosis: Diagnosis) -> None:
    own = diagnosis.right
    if not own.headline:
        words = tr(
            "Too few cases have a label to say whether the judge is right. Ask people to label some. "
            "They will not see the judge's scores."
        )
        show(m.text(words))
    tags = [*(odd.tag for odd in own.slices.standing_out), *own.slices.offered]
    beside = [
        m.grid(*figures, least=12) if (figures := people_markup.corrected_figures(own)) else None,
        m.table(*own.criteria_table) if own.criteria else None,
        plots.by_slice(own, tags[0]) if tags else None,
    ]
    halves = [half for half in (plots.against_people(own, own.calibrated), m.join(beside)) if half]
    for half, column in zip(halves, st.columns(2, gap="large") if halves else (), strict=False):
        show(half, into=column)


def by_slice(diagnosis: Diagnosis) -> None:
    own = diagnosis.right
    show(m.notices(own.slices.findings()))
    names = {tag: tr("{tag}, by week", tag=tag) if tag in own.slices.dated else tag for tag in own.slices.offered}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        tag = choose_in_url(tr("Slice by"), names, "by", width=260)
        with st.popover(tr("Save a slice as a set"), icon=":material/bookmark_add:"), errors():
            values = {each.value: excerpt(each.value) for each in own.slices.most_telling(tag)}
            value = choose_in_url(tr("Slice"), values, "slice")
            if st.button(tr("Save the set"), type="primary", key="save-slice"):
                name = own.slices.save(open_store(), tag, value)
                show(m.notice(tr("Saved as “{name}”. “New run” offers it under “Cases”.", name=name), "good"))
    show(m.grid(plots.by_slice(own, tag), m.table(*own.slices.table(tag)), least=24))


def calibrate(diagnosis: Diagnosis) -> None:
    own, report = diagnosis.right, diagnosis.report
    assert own.calibrated
    agreement, key = own.calibrated.agreement, f"calibrate-{report.run.id}"
    answer, fields = st.columns(2, gap="large")
    with fields:
        label = report.told(tr("How often a verdict must agree with people, in percent"))
        wanted = kept(partial(st.slider, min_value=50, max_value=99), label, round(100 * agreement), f"{key}-agreement")
        mark = partial(st.number_input, value=None, format="%g", width=260, placeholder=tr("As the run's"))
        pass_mark = kept(mark, report.told(tr("Pass mark on people's scale")), None, f"{key}-mark")
    found = Calibrated(own.labelled, wanted / 100, pass_mark).checked()
    show(people_markup.calibration(found), plots.against_people(own, found), into=answer)
    with fields:
        if found.kept and report.judge:
            if saved := found.saved(open_store()):
                link("versions", tr("Saved. Open it"), "account_tree", version=saved.id)
            elif st.button(tr("Save as a version"), type="primary", icon=":material/save:", key=f"{key}-save"):
                found.save(open_store())
                st.rerun()
        elif found.kept:
            words = tr("An imported run has no version to save, but you can download each case's calibrated score:")
            show(m.muted(words))
            table_downloads(f"calibrated-{report.run.id}", lambda: found.document(None)["cases"])
