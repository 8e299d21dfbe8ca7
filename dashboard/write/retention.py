"""Retention as a picture, with a bar for each step and the fact x step grid, and the tab that checks pasted texts."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import streamlit as st
from markupsafe import Markup

from dashboard import browser, choices, progress
from dashboard.texts import Texts
from dashboard.widgets import errors, paging, show
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.words import percent
from steadyscore.judges.samples import samples
from steadyscore.models.facts import LEXICAL, SEMANTIC
from steadyscore.render import markup as m
from steadyscore.render.palette import GOOD, GREY
from steadyscore.writer.retention import MAX_STEPS, judge_for, retention
from steadyscore.writer.retention.result import FactRow, Retention

PAGE_SIZE = 30
TEXTS = Texts("retention")
_COUNT = "retention-steps"
_IN_A_ROW = 3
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
_measured = lru_cache(maxsize=8)(retention)


def measured(source: str, steps: Sequence[tuple[str, str]]) -> tuple[Retention, str]:
    """Measure retention, and name the judge that did it. Shared words stand in until the entailment model is ready."""
    judge = judge_for(choices.model())
    if judge == SEMANTIC and not progress.entailment_ready():
        judge = LEXICAL
    with st.spinner(tr("Following the facts…")):
        return _measured(source, tuple(steps), model=judge), judge


def step_cards(found: Retention) -> Markup:
    cards = []
    for step, name in enumerate(found.steps):
        kept, unsure, added = found.kept(step), len(found.unsure_at(step)), len(found.added_at(step))
        notes = [tr("{lost:,} first lost here", lost=len(found.lost_at(step)))]
        notes += [tr("{unsure:,} unsure", unsure=unsure)] if unsure else []
        notes += [tr("{added:,} added", added=added)] if added else []
        maybe = unsure / len(found.rows)
        shares = [(100 * kept, GOOD, True), (100 * maybe, GREY, True), (100 * (1 - kept - maybe), GREY, False)]
        heading = m.label(tr_name(name), m.chip(tr("{share} kept", share=percent(kept))))
        cards.append(m.block("card", heading, m.bar(shares, thin=True), m.muted(", ".join(notes))))
    return m.grid(*cards, least=11)


def fact_grid(found: Retention, key: str, judge: str = LEXICAL) -> None:
    rows, numbers = found.rows, range(1, len(found.steps) + 1)
    hurt = [row for row in rows if any(fate.state != "kept" for fate in row.fates)]
    if 0 < len(hurt) < len(rows):
        rows = hurt if st.toggle(tr("Hide the facts that were kept"), len(rows) > PAGE_SIZE, f"{key}-only") else rows
    # Steps are numbered, since their names would not fit side by side on a phone.
    names = " · ".join(f"{n}: {tr_name(name)}" for n, name in enumerate(found.steps, 1))
    legend = (part for sign, tone, words in _CELLS.values() for part in (m.cell(sign, tone, ""), tr(words)))
    with paging(rows, PAGE_SIZE, key) as page:
        table = m.table((tr("Fact"), *numbers), map(_row, page), "tight facts")
        show(m.muted(names), table, m.muted(m.join(legend, " ")), m.muted(tr(_JUDGES[judge])))
    if found.additions:
        show(m.label(tr("With no basis in the source")))
        with paging(found.additions, PAGE_SIZE, f"{key}-added") as added:
            listed = [(m.join([m.chip(tr_name(new.kind)), new.text], " "), found.steps[new.step]) for new in added]
            show(m.table((tr("Addition"), tr("First in")), listed, "tight"))


def _row(row: FactRow) -> list[Markup]:
    now = next((fate.now for fate in row.fates if fate.now), "")
    became = f"→ {now}" if row.detail else m.block("muted", f"→ {now}")
    kind = m.chip(tr_name(row.kind)) if row.kind != "statement" else None
    cells = [m.join(["\u2003" if row.detail else None, kind, row.text, became if now else None], " ")]
    for before, state in pairwise(["", *(fate.state for fate in row.fates)]):
        sign, tone, words = _CELLS["still lost" if before == state == "lost" else state]
        cells.append(m.cell(sign, tone, tr(words)))
    return cells


def pasted() -> None:
    answer = st.container()
    source, *texts = _fields()
    steps = [(tr("Step {n}", n=n), text) for n, text in enumerate(texts, 1) if text.strip()]
    if not (source.strip() and steps):
        words = tr("Paste a source and the text after each step, to see where each fact is lost.")
        show(m.headline(words), into=answer)
        return
    found = None
    with answer, errors():
        found, judge = measured(source, steps)
        show(m.headline(found.headline), step_cards(found))
    if found:
        fact_grid(found, "pasted-facts", judge)


def _fields() -> list[str]:
    count = max([browser.held(_COUNT, 2), *map(int, TEXTS.filled)])
    texts = []
    for n in range(count + 1):
        if n % _IN_A_ROW == 0:
            columns = st.columns(_IN_A_ROW)
        with columns[n % _IN_A_ROW]:
            texts.append(TEXTS.field(str(n), tr("After step {n}", n=n) if n else tr("Source"), height=170))
            if n and count > 1:
                label = tr("Remove step {n}", n=n)
                st.button(label, icon=":material/close:", type="tertiary", on_click=_remove, args=[n, count])
    with st.container(horizontal=True, vertical_alignment="center"):
        # Leaving a field is what measures. The button gives people somewhere to go.
        st.button(tr("Check"), type="primary", icon=":material/play_arrow:")
        more, full = {_COUNT: count + 1}, count >= MAX_STEPS
        st.button(tr("Add a step"), icon=":material/add:", on_click=browser.fill, args=[more], disabled=full)
        for label, sample in ((tr("Korean sample"), samples()[0]), (tr("English sample"), samples()[-1])):
            chain = [sample.article, sample.summaries["good"], sample.summaries["partial"]]
            st.button(label, type="tertiary", on_click=_fill, args=[chain])
        TEXTS.bring_back_button(tr("Bring back my text"))
    return texts


def _fill(texts: Sequence[str]) -> None:
    TEXTS.replace({str(n): text for n, text in enumerate(texts)})
    browser.fill({_COUNT: len(texts) - 1})


def _remove(step: int, count: int) -> None:
    later = [*(TEXTS[str(n)] for n in range(step + 1, count + 1)), ""]
    TEXTS.put(str(step), later[0])
    browser.fill({TEXTS.key(str(n)): text for n, text in enumerate(later, step)} | {_COUNT: count - 1})
