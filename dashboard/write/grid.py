"""Retention as a picture: a bar for each step, and the fact x step grid."""

from collections.abc import Sequence
from functools import lru_cache

import streamlit as st
from markupsafe import Markup

from dashboard import choices, progress
from dashboard.widgets import paged, show
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.words import percent
from steadyscore.models.facts import LEXICAL, SEMANTIC
from steadyscore.render import markup as m
from steadyscore.render.palette import GOOD, GREY
from steadyscore.writer import retention
from steadyscore.writer.retention.result import Retention, Row

PAGE_SIZE = 30
_JUDGES = {
    LEXICAL: tr_later("Measured by shared words, so a fact that is retold in other words shows as unsure."),
    SEMANTIC: tr_later("Measured by shared words and an entailment model."),
}
_CELLS: dict[str, tuple[str, m.Tone, str]] = {
    "kept": ("✓", "good", tr_later("kept")),
    "unsure": ("?", "note", tr_later("unsure")),
    "altered": ("≠", "warning", tr_later("altered")),
    "lost": ("✗", "bad", tr_later("lost here")),
    "still lost": ("·", "note", tr_later("still lost")),
}


def measured(source: str, steps: Sequence[tuple[str, str]]) -> tuple[Retention, str]:
    """Measure retention, and name the built-in judge that did it.

    Shared words stand in until the entailment model is ready.
    """
    judge = retention.judge_for(choices.model())
    if judge == SEMANTIC and not progress.entailment_ready():
        judge = LEXICAL
    with st.spinner(tr("Following the facts…")):
        return _measured(source, tuple(steps), judge), judge


@lru_cache(maxsize=8)
def _measured(source: str, steps: tuple[tuple[str, str], ...], judge: str) -> Retention:
    return retention.retention(source, steps, model=judge)


def step_cards(found: Retention) -> Markup:
    def card(step: int, name: str) -> Markup:
        kept, lost, added = found.kept(step), len(found.lost_at(step)), len(found.added_at(step))
        unsure = len(found.unsure_at(step))
        notes = (
            tr("{lost:,} first lost here", lost=lost),
            unsure and tr("{unsure:,} unsure", unsure=unsure),
            added and tr("{added:,} added", added=added),
        )
        maybe = unsure / len(found.rows)
        return m.block(
            "card",
            m.label(tr_name(name), m.chip(tr("{share} kept", share=percent(kept)))),
            m.bar(
                [(100 * kept, GOOD, True), (100 * maybe, GREY, True), (100 * (1 - kept - maybe), GREY, False)],
                thin=True,
            ),
            m.muted(", ".join(note for note in notes if note)),
        )

    return m.grid(*(card(step, name) for step, name in enumerate(found.steps)), least=11)


def fact_grid(found: Retention, key: str, judge: str = LEXICAL) -> None:
    rows = found.rows
    hurt = [row for row in rows if any(fate.state != "kept" for fate in row.fates)]
    if 0 < len(hurt) < len(rows) and st.toggle(
        tr("Hide the facts that were kept"), len(rows) > PAGE_SIZE, f"{key}-only"
    ):
        rows = hurt
    table = st.container()
    cells = [(_fact(row), *(_cell(row, n) for n in range(len(row.fates)))) for row in paged(rows, PAGE_SIZE, key)]
    # Steps are numbered, since their names would not fit side by side on a phone.
    names = " · ".join(f"{n}: {tr_name(name)}" for n, name in enumerate(found.steps, 1))
    legend = (part for sign, tone, words in _CELLS.values() for part in (m.cell(sign, tone, ""), tr(words)))
    with table:
        show(
            m.muted(names),
            m.table((tr("Fact"), *range(1, len(found.steps) + 1)), cells, "tight facts"),
            m.muted(m.join(legend, " ")),
            m.muted(tr(_JUDGES[judge])),
        )
    if found.additions:
        show(m.label(tr("With no basis in the source")))
        table = st.container()
        added = paged(found.additions, PAGE_SIZE, f"{key}-added")
        with table:
            listed = [(m.join([m.chip(tr_name(new.kind)), new.text], " "), found.steps[new.step]) for new in added]
            show(m.table((tr("Addition"), tr("First in")), listed, "tight"))


def _fact(row: Row) -> Markup:
    now = next((fate.now for fate in row.fates if fate.now), "")
    became = f"→ {now}" if row.detail else m.block("muted", f"→ {now}")
    indent = "\u2003" if row.detail else None
    kind = m.chip(tr_name(row.kind)) if row.kind != "statement" else None
    return m.join([indent, kind, row.text, became if now else None], " ")


def _cell(row: Row, step: int) -> Markup:
    state = row.fates[step].state
    still = step and state == row.fates[step - 1].state == "lost"
    sign, tone, words = _CELLS["still lost" if still else state]
    return m.cell(sign, tone, tr(words))
