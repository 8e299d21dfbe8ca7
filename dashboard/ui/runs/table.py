"""All runs, as a table to sort, filter and tick, and what can be done with the ticked ones."""

from collections.abc import Sequence

import streamlit as st

from dashboard.core.records import Json, Run, digest
from dashboard.core.words import counted, figure
from dashboard.pipelines import case_sets, plans, running
from dashboard.reports import history, ranking
from dashboard.reports.diagnosis import Diagnosis
from dashboard.reports.run import report
from dashboard.store import open_store
from dashboard.store.runs import annotate
from dashboard.ui import markup as m
from dashboard.ui.browser import kept
from dashboard.ui.runs import ranking_markup, starting
from dashboard.ui.widgets import errors, link, on_own_clock, show

_COLUMNS = {
    "Swing": st.column_config.NumberColumn(format="%.3g"),
    "Mean": st.column_config.NumberColumn(format="%.3g"),
    "Agreement": st.column_config.NumberColumn(format="percent", help="With people's verdicts."),
    "Cost": st.column_config.NumberColumn(format="$%.4f"),
    "Date": st.column_config.DatetimeColumn(format="YYYY-MM-DD HH:mm"),
}


def all_runs(diagnosis: Diagnosis | None = None) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        words = st.text_input(
            "Filter",
            key="filter",
            bind="query-params",
            placeholder="Filter by name, version, model or note",
            label_visibility="collapsed",
            width=380,
        )
        archived = st.toggle("Archived", key="archived", bind="query-params")
    rows = [it for it in history.all_runs(open_store(), archived=archived) if _matches(it, words)]
    if not rows:
        show(m.muted("No run matches." if words else "No run is archived." if archived else "Every run is archived."))
    elif ticked := _table(rows):
        _actions(ticked, archived)
    else:
        show(
            m.muted(
                "Tick a run to open, name, archive or delete it, and several to rank them. Click a heading to sort."
            )
        )


def _matches(row: history.Row, words: str) -> bool:
    about = " ".join([row.note.name, row.note.text, row.run.version_name, row.model, row.run.purpose, row.run.id])
    return all(word in about.casefold() for word in words.casefold().split())


def _cells(row: history.Row) -> Json:
    return {
        "Name": row.note.name or f"{row.run.purpose} {row.run.id[-4:]}",
        "Version": row.run.version_name,
        "Model": row.model,
        "Cases": row.cases,
        "Swing": row.swing,
        "Likely": f"{figure(row.interval.low)} to {figure(row.interval.high)}" if row.interval else "",
        "Mean": row.mean,
        "Agreement": row.agreement,
        "No score": row.unscored or None,
        "Cost": row.cost,
        "Date": on_own_clock(row.run.created_at),
        "Note": row.note.text,
    }


def _table(rows: Sequence[history.Row]) -> list[history.Row]:
    """The ticks live in the URL. The widget counts rows, so other rows get another widget."""
    ids, wanted = [row.run.id for row in rows], st.query_params.get("ticked", "").split(",")
    key = f"runs-{digest(ids)}"

    def tick() -> None:
        st.query_params["ticked"] = ",".join(ids[n] for n in st.session_state[key]["selection"]["rows"])

    ticked = [n for n, run_id in enumerate(ids) if run_id in wanted]
    st.session_state[key] = {"selection": {"rows": ticked}}
    cells = [_cells(row) for row in rows]
    st.dataframe(cells, key=key, on_select=tick, column_config=_COLUMNS, placeholder="", lazy=False, alt="All runs")
    return [rows[n] for n in ticked]


def _actions(ticked: Sequence[history.Row], archived: bool) -> None:
    store, runs = open_store(), [row.run for row in ticked]
    with st.container(horizontal=True, vertical_alignment="center"):
        if len(runs) == 1:
            link("runs", "Open", "arrow_forward", run=runs[0].id, tab="Findings")
            _name(ticked[0])
            _save_set(runs[0])
            starting.again_button(runs[0], "ticked")
        elif len(runs) == 2:
            link("runs", "Compare", "compare_arrows", run=runs[0].id, against=runs[1].id, tab="Compare")
        if st.button("Restore" if archived else "Archive", icon=":material/archive:"):
            annotate(store, [run.id for run in runs], archived=not archived)
            st.query_params.pop("ticked", None)
            st.rerun()
        _delete(runs)
    if len(runs) > 1:
        with errors():
            names = ranking_markup.names(ticked)
            found = ranking.rank([(name, report(store, run)) for name, run in zip(names, runs, strict=True)])
            show(ranking_markup.ranking(found))


def _name(row: history.Row) -> None:
    key = f"note-{row.run.id}-{digest(dict(row.note))}"
    with st.popover("Name and note", icon=":material/edit:", key=f"{key}-box"), errors():
        name = kept(st.text_input, "Name", row.note.name, f"{key}-name", live=True)
        text = kept(st.text_area, "Note", row.note.text, f"{key}-text")
        if st.button("Save", type="primary"):
            annotate(open_store(), [row.run.id], name=" ".join(name.split()), text=text.strip())
            st.rerun()


def _save_set(run: Run) -> None:
    with st.popover("Save its cases as a set", icon=":material/bookmark_add:"), errors():
        name = st.text_input("The set's name", live=True)
        if st.button("Save the set", type="primary"):
            case_sets.save(open_store(), name, plans.run_cases(open_store(), run))
            show(m.notice("Saved. New run offers it under Cases.", "good"))


def _delete(runs: Sequence[Run]) -> None:
    ids = [run.id for run in runs]
    with st.popover("Delete", icon=":material/delete:", key=f"delete-{digest(ids)}"), errors():
        show(m.text("Trials, calls and ratings go for good. The cases, their labels and pinned preparation stay."))
        if st.button(f"Delete {counted(len(runs), 'run')}"):
            running.delete(open_store(), runs)
            st.query_params.pop("ticked", None)
            if st.query_params.get("run") in ids:
                del st.query_params["run"]
            st.rerun()
