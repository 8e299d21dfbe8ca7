"""Retention as a picture: a bar for each step, and the fact x step grid."""

from collections.abc import Sequence
from functools import lru_cache

import streamlit as st
from markupsafe import Markup

from dashboard import choices
from dashboard.widgets import paged, show
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.words import percent
from steadyscore.render import markup as m
from steadyscore.render.palette import GOOD, GREY
from steadyscore.writer import retention
from steadyscore.writer.retention.result import Retention, Row

PAGE_SIZE = 30
_JUDGES = {
    retention.LEXICAL: tr_later(
        "Measured by shared words, so a fact retold in wholly different words can show as lost."
    ),
    "builtin:semantic": tr_later("Measured by shared words and an entailment model."),
}


def measured(source: str, steps: Sequence[tuple[str, str]]) -> tuple[Retention, str]:
    """With the visitor's built-in judge, which is named too."""
    judge = retention.judge_for(choices.model())
    with st.spinner(tr("Following the facts…")):
        return _measured(source, tuple(steps), judge), judge


@lru_cache(maxsize=8)
def _measured(source: str, steps: tuple[tuple[str, str], ...], judge: str) -> Retention:
    return retention.retention(source, steps, model=judge)


def step_cards(found: Retention) -> Markup:
    def card(step: int, name: str) -> Markup:
        kept, lost, added = found.kept(step), len(found.lost_at(step)), len(found.added_at(step))
        return m.block(
            "card",
            m.label(tr_name(name), m.chip(tr("{share} kept", share=percent(kept)))),
            m.bar([(100 * kept, GOOD, True), (100 - 100 * kept, GREY, False)], thin=True),
            m.muted(
                tr("{lost:,} first lost here, {added:,} added", lost=lost, added=added)
                if added
                else tr("{lost:,} first lost here", lost=lost)
            ),
        )

    return m.grid(*(card(step, name) for step, name in enumerate(found.steps)), least=11)


def fact_grid(found: Retention, key: str, judge: str = retention.LEXICAL) -> None:
    rows = found.rows
    hurt = [row for row in rows if row.first_lost is not None]
    if 0 < len(hurt) < len(rows) and st.toggle(
        tr("Only what was lost or altered"), len(rows) > PAGE_SIZE, f"{key}-only"
    ):
        rows = hurt
    table = st.container()
    cells = [(_fact(row), *(_cell(row, n) for n in range(len(row.fates)))) for row in paged(rows, PAGE_SIZE, key)]
    signs = [m.cell("✓", "good", ""), tr("kept"), m.cell("≠", "warning", ""), tr("altered"), m.cell("✗", "bad", "")]
    with table:
        show(
            m.table((tr("Fact"), *(f"\u2002{tr_name(name)}\u2002" for name in found.steps)), cells, "tight"),
            m.muted(
                m.join(
                    [*signs, tr("lost here"), m.cell("·", "note", ""), tr("still lost") + ".", tr(_JUDGES[judge])], " "
                )
            ),
        )
    if found.additions:
        show(m.label(tr("With no basis in the source")))
        table = st.container()
        added = paged(found.additions, PAGE_SIZE, f"{key}-added")
        with table:
            listed = [(m.join([m.chip(tr_name(it.kind)), it.text], " "), found.steps[it.step]) for it in added]
            show(m.table((tr("Addition"), tr("First in")), listed, "tight"))


def _fact(row: Row) -> Markup:
    now = next((fate.now for fate in row.fates if fate.now), "")
    became = f"→ {now}" if row.detail else m.block("muted", f"→ {now}")
    indent = "\u2003" if row.detail else None
    kind = m.chip(tr_name(row.kind)) if row.kind != "statement" else None
    return m.join([indent, kind, row.text, became if now else None], " ")


def _cell(row: Row, step: int) -> Markup:
    state = row.fates[step].state
    if state == "kept":
        return m.cell("✓", "good", tr("kept"))
    if state == "altered":
        return m.cell("≠", "warning", tr("altered"))
    if step and row.fates[step - 1].state == "lost":
        return m.cell("·", "note", tr("still lost"))
    return m.cell("✗", "bad", tr("lost here"))
