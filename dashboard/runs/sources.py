"""A run's swing by source, and the words that a model wrote for its variants."""

from itertools import groupby

import streamlit as st

from dashboard.widgets import choose_in_url, link, paged, show
from steadyscore.base.messages import retell, tr, tr_name
from steadyscore.base.records import Json
from steadyscore.base.sources import Source
from steadyscore.base.words import title
from steadyscore.render import contrast_markup, report_markup
from steadyscore.render import markup as m
from steadyscore.render.palette import run_colours
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.sources import Swing
from steadyscore.runs.varying import Variants
from steadyscore.store import open_store

PAGE_SIZE = 12


def by_source(diagnosis: Diagnosis) -> None:
    swings = diagnosis.sources
    show(report_markup.sources_table(diagnosis.report, swings))
    if moving := {name: tr_name(name) for name, swing in swings.items() if swing.value}:
        with st.container(width=320):
            chosen = choose_in_url(tr("The two trials that differ most, by"), moving, "source")
        _widest(swings[chosen])


def _widest(swing: Swing) -> None:
    store, report, (name, *dots) = open_store(), swing.report, swing.widest
    low, high = (store.trial(dot.id) for dot in dots)
    if not low or not high:
        return
    left, right = st.columns(2, gap="large")
    with left:
        show(m.label(name), contrast_markup.side_by_side(low, high, report.judge, run_colours(report)))
        with st.container(horizontal=True):
            link("trial", tr("Open the lowest"), "arrow_forward", id=low.id)
            link("trial", tr("Open the highest"), "arrow_forward", id=high.id)
    with right:
        show(contrast_markup.changed_words(report.version, store.case(low.case_id), high, low))


def rewritten(diagnosis: Diagnosis) -> None:
    variants = diagnosis.variants
    assert variants
    show(
        m.muted(
            tr("Strike out a text that changes the meaning. Strike out a control if it fails to reverse the meaning.")
        )
    )
    listed = st.container()
    for variant, case, rows in paged(_by_variant(variants.rows()), PAGE_SIZE, f"rewritten-{variants.run.id}"):
        with listed, st.container(horizontal=True, vertical_alignment="center", wrap=False):
            show(*map(_rewriting, rows))
            if variant:
                _strike_button(variants, variant, case)


def _by_variant(rows: list[Json]) -> list[tuple[str, str, list[Json]]]:
    """Each variant with its case, if it has one. The rewordings of all the criteria make one variant together."""

    def key(row: Json) -> tuple[str, str]:
        return row["of"] if row["source"] == Source.PARAPHRASE else "", row["variant"] or ""

    return [(variant, case, list(own)) for (case, variant), own in groupby(sorted(rows, key=key), key)]


def _rewriting(row: Json) -> object:
    fate = m.chip(tr("Dropped. {why}", why=retell(row["dropped"])), "warning") if row["dropped"] else None
    name = title(row["of"]) if row["source"] == Source.WORDING else row["of"]
    chips = fate or m.chip(m.variant_name(row["variant"])), m.chip(tr("Struck out"), "bad") if row["struck"] else None
    return m.join([m.label(name, *chips), m.diff(row["original"], row["text"])])


def _strike_button(variants: Variants, variant: str, case: str) -> None:
    """A button that strikes a variant out, or restores it.

    Its key holds the state that was shown, so that a press on a stale page cannot undo another person's.
    """
    struck = variants.is_struck(variant, case)
    label = tr("Bring it back") if struck else tr("Strike out")
    if st.button(label, key=f"strike-{variants.run.id}-{variant}-{case}-{struck}"):
        variants.strike(variant, case, struck=not struck)
        st.rerun()
