"""Retention of texts that were made anywhere."""

from collections.abc import Sequence

import streamlit as st

from dashboard import browser
from dashboard.texts import Texts
from dashboard.widgets import errors, show
from dashboard.write import grid
from steadyscore.base.messages import tr
from steadyscore.judges.samples import samples
from steadyscore.render import markup as m
from steadyscore.writer.retention import MAX_STEPS

TEXTS = Texts("retention")
_COUNT = "retention-steps"
_IN_A_ROW = 3


def pasted() -> None:
    answer = st.container()
    source, *texts = _fields()
    steps = [(tr("Step {n}", n=n), text) for n, text in enumerate(texts, 1) if text.strip()]
    if not (source.strip() and steps):
        with answer:
            show(m.headline(tr("Paste a source and the text after each step, to see where each fact is lost.")))
        return
    found = None
    with answer, errors():
        found, judge = grid.measured(source, steps)
        show(m.headline(found.headline), grid.step_cards(found))
    if found:
        grid.fact_grid(found, "pasted-facts", judge)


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
