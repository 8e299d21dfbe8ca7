"""Changes to a summary that should or should not move its score."""

import streamlit as st

from dashboard.core.adapter import judges
from dashboard.core.purposes import Purpose
from dashboard.core.records import Run
from dashboard.pipelines import plans
from dashboard.reports import listing
from dashboard.reports.diagnosis import Diagnosis
from dashboard.reports.probes import probe_headline, probe_results
from dashboard.reports.run import RunReport, report
from dashboard.store import open_store
from dashboard.ui import charts, choices, progress, report_markup, widgets
from dashboard.ui import markup as m
from dashboard.ui.runs.starting import launch, resume
from dashboard.ui.widgets import errors, go, show, trials_chart

BEST_CASES = 6


def apply_to(run: Run) -> bool:
    return judges(run) and run.purpose != Purpose.PROBE


def findings(diagnosis: Diagnosis) -> None:
    """Of a probe run itself."""
    _results(diagnosis.report)
    widgets.findings([it for it in diagnosis.findings if it.topic in ("unfinished", "causes")])


def _results(probed: RunReport) -> None:
    results = probe_results(probed)
    show(m.headline(probe_headline(results)))
    if results:
        left, right = st.columns(2, gap="large")
        with left:
            trials_chart(charts.probes(results), "probes")
        with right:
            show(report_markup.probes_table(results))
        show(
            m.muted("A bar is the mean change, and a dot is one case. A change within the repeat swing counts as none.")
        )


def probes(diagnosis: Diagnosis) -> None:
    store, own = open_store(), diagnosis.report
    if probed := listing.probe_run(store, own.run):
        if progress.follow(probed.id):
            return
        found = report(store, probed)
        show(report_markup.about(found))
        resume(found)
        _results(found)
        st.subheader("Probe again", anchor=False)
    else:
        show(
            m.headline("A steady judge can still be blind. Probes change a summary, and see whether the score follows.")
        )
    show(m.muted("Spacing should not move a score. Junk, an invented sentence or a reversed fact should lower it."))
    entries = {entry.name: entry for entry in plans.run_cases(store, own.run)}
    best = [case.name for case in sorted(own.cases, key=lambda case: -(case.mean or 0))]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = st.multiselect(
            "Cases", best, best[:BEST_CASES], help="The best-scored cases have the most room to fall."
        )
        hint = "With two or more, a change can be told from the judge's own swing."
        repeats = st.number_input("Repeats", 1, 20, 3 if own.swing else 1, help=hint, width=130)
        model = own.run.model
        if own.run.purpose == Purpose.EXAMPLE:
            model = choices.model_picker()
        else:
            choices.connect_button()
    with errors():
        if own.version and names:
            plan = plans.Plan(
                versions=[own.version], entries=[entries[it] for it in names], model=model, repeats=repeats, probes=True
            )
            if runs := launch(plan, "probe", "Run the probes"):
                go("runs", run=runs[0].id)
