"""The visitor's side of a try-it link, made for a phone."""

from collections.abc import Mapping

import streamlit as st

from dashboard import access, browser, connecting
from dashboard.rating import rating_form
from dashboard.widgets import choose_in_url, errors, show
from steadyscore.base.errors import InputError
from steadyscore.base.length import clean, length
from steadyscore.base.messages import tr, trn
from steadyscore.base.records import Trial
from steadyscore.base.words import excerpt
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import Judge
from steadyscore.render import grading_markup
from steadyscore.render import markup as m
from steadyscore.reviews import labelling, links, visiting
from steadyscore.reviews.links import Link
from steadyscore.store import open_store


def article(link: Link) -> tuple[str, str]:
    """Its text, and a key for the summary of it."""
    if not link.article_ids:
        hint = tr("Paste an article, in Korean or English.")
        return browser.kept(
            st.text_area, tr("Article"), "", f"try-{link.id}", height=180, placeholder=hint
        ) or "", link.id
    texts = links.articles_of(open_store(), link)
    if not texts:
        raise InputError(tr("This link does not open anything. It may have been closed."))
    names = {key: excerpt(text, 40) for key, text in texts.items()}
    chosen = choose_in_url(tr("Article"), names, "article") if len(texts) > 1 else next(iter(texts))
    show(m.block("box text", texts[chosen]))
    return texts[chosen], f"{link.id}-{chosen}"


def summary_form(link: Link, judge: Judge, text: str, key: str) -> None:
    with st.container(key="counted", gap="xsmall"):
        summary = browser.kept(st.text_area, tr("Your summary"), "", f"try-summary-{key}", height=170) or ""
        show(judge.reference and m.live_count(length(summary), judge.limit(length(text))))
    store, visitor = open_store(), access.guest()
    if st.button(tr("Grade my summary"), type="primary", width="stretch"):
        with errors(), st.spinner(tr("Grading…")):
            trial = visiting.submit(store, link.token, visitor, text, summary, connecting.keys_of(link.host))
            st.query_params["result"] = trial.id
    left = max(link.caps.gradings_each - len(links.find(store, link.id).counted_for(visitor)), 0)
    kept = tr("The host can read what you submit.")
    show(m.muted(f"{trn('{count} grading left.', '{count} gradings left.', left)} {kept}"))


def own_result(link: Link, judge: Judge, text: str) -> None:
    """The one in the URL, or else the latest of this article. Never another visitor's."""
    store = open_store()
    own = visiting.results(store, links.find(store, link.id), access.guest())
    cases = store.cases([it.case_id for it in own])
    own = [it for it in own if cases[it.case_id].inputs[judge.source_input] == clean(text) or not text]
    if own:
        trial = next((it for it in own if it.id == st.query_params.get("result")), own[-1])
        _result(link, judge, trial, cases[trial.case_id].inputs[judge.graded_input])


def _result(link: Link, judge: Judge, trial: Trial, summary: str) -> None:
    result, visitor = Grading.model_validate(trial.output), access.guest()
    lexical = [tr("an estimate from shared words")] * (link.model == "builtin:lexical" and not judge.endpoint)
    show(grading_markup.score_line(trial, result, judge, *lexical), grading_markup.marked_text(summary, result, judge))
    if result.feedback:
        show(grading_markup.feedback_panel(result))
    elif notes := [it for it in (trial.output.get("explanation"), *(mark.analysis for mark in result.marks)) if it]:
        show(m.card(tr("Feedback"), *map(m.text, notes)))
    if result.reference:
        show(m.card(tr("Reference summary"), m.text(result.reference)))

    def save(stars: Mapping[str, int | None], reason: str, comment: str) -> None:
        visiting.rate(open_store(), link.token, visitor, trial.id, stars, reason, comment)

    rating_form(trial.id, labelling.aspects(trial), visitor, save, f"rate-{trial.id}", review=link.id)
