"""Whether a judge is steady, whether it is right, and what to do next."""

import streamlit as st

from dashboard import progress
from dashboard.runs import overview, picking, starting, table
from dashboard.runs.picking import View, view_link, wanted_view
from dashboard.widgets import show
from steadyscore.base.messages import tr
from steadyscore.render import markup as m
from steadyscore.reports.listing import latest
from steadyscore.store import open_store
from steadyscore.store.runs import notes

stored = bool(latest(open_store(), 1)) or any(note.archived for note in notes(open_store()).values())
listing = stored and wanted_view() == View.ALL_RUNS

with st.container(horizontal=True, vertical_alignment="center"):
    st.title(tr("All runs") if listing else tr("Runs"), anchor=False, width="stretch" if listing else "content")
    run = None if listing else picking.run_picker()
    if listing and st.query_params.get("run"):
        view_link(View.OVERVIEW, tr("Back to the run"))
    elif stored and not listing:
        view_link(View.ALL_RUNS)
    starting.buttons()

if listing:
    table.all_runs()
elif run is None and st.query_params.get("run"):
    show(m.notice(tr("There is no such run here. It may have been deleted: choose another above."), "bad"))
elif run is None:
    starting.first_steps()
elif not progress.follow(run.id):
    overview.show_run(run)
