"""Satisfaction by version and over time."""

from dataclasses import replace
from functools import partial

import streamlit as st

from dashboard.widgets import chart, choose_in_url, errors, fold, link, paged, show, table_downloads, with_trial
from steadyscore.base.messages import tr
from steadyscore.base.words import counted
from steadyscore.render import charts, people_markup
from steadyscore.render import markup as m
from steadyscore.reports import ratings
from steadyscore.reviews import labelling
from steadyscore.store import Store, open_store

PAGE_SIZE = 18


def satisfaction() -> None:
    store = open_store()
    found, duels = ratings.satisfaction(store), ratings.duels(store)
    show(m.headline(ratings.headline(found, duels)))
    if duels:
        st.subheader(tr("Blind pairs"), anchor=False)
        show(m.grid(*map(people_markup.duel, paged(duels, PAGE_SIZE, "duels"))))
    if found:
        _stars(store, found)
    stars, chosen = ratings.rating_count(store), len(ratings.choices(store))
    if stars or chosen:
        rated, blind = counted(stars, "rating"), counted(chosen, "blind choice")
        both = tr("Export {ratings} and {choices}", ratings=rated, choices=blind)
        st.subheader(both if stars and chosen else tr("Export {rows}", rows=rated if stars else blind), anchor=False)
        rows = tr("Each is one row. If a person rated the same result again, the earlier row is marked as replaced.")
        show(m.muted(rows))
        table_downloads("steadyscore-ratings", partial(ratings.rating_rows, store), ratings.COLUMNS)
    else:
        show(m.text(tr("Rate a result under its feedback, or ask a room for ratings under Meetings.")))
        link("evaluate", tr("Grade something to rate"), "fact_check")
    if box := fold(tr("Import ratings"), "import-ratings", "upload"):
        with box, errors():
            _import(store)


def _import(store: Store) -> None:
    hint = tr("Upload a table with the columns id and rater. Put the stars under reference, feedback or fairness.")
    show(m.muted(hint))
    upload = st.file_uploader(tr("A file of ratings"), key="ratings-file")
    if upload and st.button(tr("Import ratings"), type="primary"):
        st.session_state["ratings-imported"] = labelling.import_ratings(store, upload.getvalue(), upload.name)
        st.rerun()
    if added := st.session_state.pop("ratings-imported", None):
        show(m.notice(tr("Imported {ratings}.", ratings=counted(added, "rating")), "good"))


def _stars(store: Store, found: list[ratings.Satisfaction]) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader(tr("By version and model"), anchor=False)
        show(people_markup.satisfaction_table(paged(found, PAGE_SIZE, "satisfaction")))
    with right:
        st.subheader(tr("Over time"), anchor=False)
        given = {rating.aspect for rating in found}
        rated = {name: tr(words) for name, words in ratings.ASPECTS.items() if name in given}
        aspect = choose_in_url(tr("What was rated"), rated, "aspect", hide_label=True)
        weeks = [week for week in ratings.satisfaction(store, weekly=True) if week.aspect == aspect]
        chart(charts.satisfaction([replace(week, version=str(week.contestant)) for week in weeks]), "weeks")
    if worst := ratings.worst_rated(store):
        st.subheader(tr("Worst-rated results"), anchor=False)
    for complaint in worst:
        with_trial(people_markup.complaint(complaint), complaint.trial_id)
