"""All runs, as a table to sort, filter and tick, and what can be done with the ticked ones."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import streamlit as st

from dashboard.browser import kept
from dashboard.runs import starting
from dashboard.runs.compare import over_time
from dashboard.widgets import errors, for_good, link, on_own_clock, show
from steadyscore.base.messages import tr, tr_name, trn
from steadyscore.base.records import Run, digest
from steadyscore.render import markup as m
from steadyscore.render import plots
from steadyscore.reports import history, ranking
from steadyscore.runs import case_sets, plans, running
from steadyscore.store import open_store
from steadyscore.store.runs import annotate


def all_runs() -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        hint = tr("Filter by name, version, model or note")
        field = partial(st.text_input, placeholder=hint, label_visibility="collapsed", width=380)
        words = field(tr("Filter"), key="filter", bind="query-params")
        archived = st.toggle(tr("Archived"), key="archived", bind="query-params")
        starting.gather_button()
    rows = [row for row in history.all_runs(open_store(), archived=archived) if _matches(row, words)]
    if not rows and words:
        show(m.muted(tr("No run matches.")))
    elif not rows:
        show(m.muted(tr("No run is archived.") if archived else tr("Every run is archived.")))
    elif ticked := _table(rows):
        _actions(ticked, archived)
    else:
        show(m.muted(tr("Tick one run to open it, name it or see its drift. Tick several to compare or rank them.")))


def _matches(row: history.ListedRun, words: str) -> bool:
    run, note = row.run, row.note
    about = " ".join([note.name, note.text, run.version_name, row.model, run.purpose, tr_name(run.purpose), run.id])
    return all(word in about.casefold() for word in words.casefold().split())


def _columns(rows: Sequence[history.ListedRun]) -> dict[str, tuple[Any, Sequence[object]]]:
    """By name, each column's heading and format, and its cells."""
    text, number = st.column_config.TextColumn, st.column_config.NumberColumn
    names = [row.note.name or f"{tr_name(row.run.purpose)} {row.run.id[-4:]}" for row in rows]
    likely = [m.extent(row.interval.low, row.interval.high) if row.interval else "" for row in rows]
    agreement = number(tr("Agreement"), format="percent", help=tr("With people's verdicts."))
    date = st.column_config.DatetimeColumn(tr("Date"), format=tr("YYYY-MM-DD HH:mm"))
    return {
        "name": (text(tr("Name")), names),
        "version": (text(tr("Version")), [row.run.version_name for row in rows]),
        "model": (text(tr("Model")), [row.model for row in rows]),
        "cases": (number(tr("Cases")), [row.cases for row in rows]),
        "swing": (number(tr("Swing"), format="%.3g"), [row.swing for row in rows]),
        "likely": (text(tr("Likely")), likely),
        "mean": (number(tr("Mean"), format="%.3g"), [row.mean for row in rows]),
        "agreement": (agreement, [row.agreement for row in rows]),
        "unscored": (number(tr("No score")), [row.unscored or None for row in rows]),
        "cost": (number(tr("Cost"), format="$%.4f"), [row.cost for row in rows]),
        "date": (date, [on_own_clock(row.run.created_at) for row in rows]),
        "note": (text(tr("Note")), [row.note.text for row in rows]),
    }


def _table(rows: Sequence[history.ListedRun]) -> list[history.ListedRun]:
    """Show the runs, and return those that are ticked.

    The ticks live in the URL. The widget counts rows, so other rows get another widget.
    """
    ids, wanted = [row.run.id for row in rows], st.query_params.get("ticked", "").split(",")
    key = f"runs-{digest(ids)}"

    def tick() -> None:
        st.query_params["ticked"] = ",".join(ids[n] for n in st.session_state[key]["selection"]["rows"])

    ticked = [n for n, run_id in enumerate(ids) if run_id in wanted]
    st.session_state[key] = {"selection": {"rows": ticked}}
    columns = _columns(rows)
    cells = {name: values for name, (_, values) in columns.items()}
    config = {name: heading for name, (heading, _) in columns.items()}
    st.dataframe(cells, key=key, on_select=tick, column_config=config, placeholder="", lazy=False, alt=tr("All runs"))
    return [rows[n] for n in ticked]


def _actions(ticked: Sequence[history.ListedRun], archived: bool) -> None:
    store, runs, ids = open_store(), [row.run for row in ticked], [row.run.id for row in ticked]
    with st.container(horizontal=True, vertical_alignment="center"):
        if len(runs) == 1:
            link("runs", tr("Open"), "arrow_forward", run=runs[0].id)
            _name(ticked[0])
            _save_set(runs[0])
        elif len(runs) == 2:
            link("runs", tr("Compare"), "compare_arrows", run=runs[0].id, against=runs[1].id, tab="Compare")
        if st.button(tr("Restore") if archived else tr("Archive"), icon=":material/archive:"):
            annotate(store, ids, archived=not archived)
            st.query_params.pop("ticked", None)
            st.rerun()
        words = tr("The trials, calls and ratings are deleted for good. The cases, labels and pinned preparation stay.")
        consent, key = trn("Delete {count} run", "Delete {count} runs", len(runs)), f"delete-{digest(ids)}"
        for_good(tr("Delete"), words, consent, partial(_delete, runs), key, icon=":material/delete:")
    with errors():
        if len(runs) == 1:
            over_time(runs[0])
        else:
            ranked = ranking.rank_stored(store, runs)
            show(m.headline(ranked.headline), plots.ranking(ranked), m.table(*ranked.table))


def _name(row: history.ListedRun) -> None:
    key = f"note-{row.run.id}-{digest(dict(row.note))}"
    with st.popover(tr("Name and note"), icon=":material/edit:", key=f"{key}-box"), errors():
        name = kept(st.text_input, tr("Name"), row.note.name, f"{key}-name", live=True)
        text = kept(st.text_area, tr("Note"), row.note.text, f"{key}-text")
        if st.button(tr("Save"), type="primary"):
            annotate(open_store(), [row.run.id], name=" ".join(name.split()), text=text.strip())
            st.rerun()


def _save_set(run: Run) -> None:
    with st.popover(tr("Save its cases as a set"), icon=":material/bookmark_add:"), errors():
        name = kept(st.text_input, tr("The set's name"), "", f"set-name-{run.id}", live=True)
        if st.button(tr("Save the set"), type="primary"):
            case_sets.save(open_store(), name, plans.run_cases(open_store(), run))
            show(m.notice(tr("Saved. “New run” offers it under “Cases”."), "good"))


def _delete(runs: Sequence[Run]) -> None:
    running.delete(open_store(), runs)
    st.query_params.pop("ticked", None)
    if st.query_params.get("run") in [run.id for run in runs]:
        del st.query_params["run"]
