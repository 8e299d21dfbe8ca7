"""Choosing a run."""

from collections.abc import Iterable

import streamlit as st

from dashboard.widgets import choose_in_url, local
from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_name
from steadyscore.base.purposes import ELSEWHERE, Purpose
from steadyscore.base.records import Run
from steadyscore.base.words import counted
from steadyscore.reports import listing
from steadyscore.store import open_store
from steadyscore.store.runs import notes

IN_THE_BOX = 100


def run_names(runs: Iterable[Run]) -> dict[str, str]:
    runs = list(runs)
    models, written = listing.models_of(open_store(), runs), notes(open_store())

    def name(run: Run) -> str:
        kind = tr_name(run.purpose) if run.purpose in (*ELSEWHERE, Purpose.PROBE, Purpose.STEADY) else ""
        size = counted(run.planned, "trial")
        parts = (written[run.id].name, run.version_name, kind, models[run.id], size, local(run.created_at), run.id[-4:])
        return " · ".join(filter(None, parts))

    return {run.id: name(run) for run in runs}


def run_picker() -> Run | None:
    """The run in the URL, or the latest if it names none."""
    store = open_store()
    runs = {run.id: run for run in listing.latest(store, IN_THE_BOX)}
    if (wanted := st.query_params.get("run")) and wanted not in runs:
        try:
            runs = {wanted: store.run(wanted), **runs}
        except InputError:
            choose_in_url(tr("Run"), {wanted: tr("Choose a run"), **run_names(runs.values())}, "run", hide_label=True)
            return None
    if not runs:
        st.space("stretch")
        return None
    # Otherwise a run that someone starts meanwhile would take this one's place, here and after Back.
    st.query_params.setdefault("run", next(iter(runs)))
    names = run_names(runs.values())
    return runs[choose_in_url(tr("Run"), {key: names[run.id] for key, run in runs.items()}, "run", hide_label=True)]
