"""Changes to a graded text that should or should not move its score."""

from functools import partial

import streamlit as st

from dashboard import choices, connecting, progress, widgets
from dashboard.browser import kept
from dashboard.runs.starting import launch
from dashboard.widgets import choose_in_url, errors, go, link, local, show, trials_chart
from steadyscore.base.messages import tr
from steadyscore.base.records import Entry, Purpose, Run, Version
from steadyscore.judges.judge import is_judge
from steadyscore.render import charts, report_markup
from steadyscore.render import markup as m
from steadyscore.reports import listing
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.probes import probe_headline, probe_results
from steadyscore.reports.run import RunReport, report
from steadyscore.runs import plans, versions
from steadyscore.runs.answering import run_model
from steadyscore.store import open_store

BEST_CASES = 6


def apply_to(run: Run) -> bool:
    return is_judge(run) and run.purpose != Purpose.PROBE


def findings(diagnosis: Diagnosis) -> None:
    """Show the findings of a probe run."""
    _results(diagnosis.report)
    widgets.findings([finding for finding in diagnosis.findings if finding.topic in ("unfinished", "causes", "server")])


def _results(probed: RunReport) -> None:
    results = probe_results(probed)
    show(m.headline(probe_headline(results)))
    if results:
        left, right = st.columns(2, gap="large")
        with left:
            trials_chart(charts.probes(results), "probes")
        show(report_markup.probes_table(results), into=right)
        legend = tr("A bar is the mean change, and a dot is one case. A change within the repeat swing counts as none.")
        show(m.muted(legend))


def probes(diagnosis: Diagnosis) -> None:
    """Show and start probes of this run's cases, under its version or any other that takes them."""
    store, own = open_store(), diagnosis.report
    entries = {entry.name: entry for entry in plans.run_cases(store, own.run)}
    results = st.container()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        version = _version(own, list(entries.values()))
        as_run = version.id == own.run.version_id and own.run.purpose != Purpose.EXAMPLE
        model = own.run.model if as_run else choices.model_for(version)
        if as_run:
            connecting.connect_button()
    with results:
        wanted = own.run.model_copy(update={"version_id": version.id, "model": run_model(version, model)})
        if not _earlier(listing.probe_run(store, wanted)):
            return
    best, key = [case.name for case in own.best_scored], f"probe-{own.run.id}"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        hint = tr("The best-scored cases have the most room to get worse.")
        cases = partial(st.multiselect, options=best, help=hint, placeholder=tr("Choose cases"))
        names = kept(cases, tr("Cases"), best[:BEST_CASES], f"{key}-cases")
        hint = tr("With two or more, a change can be told from the judge's own swing.")
        counts = partial(st.number_input, min_value=1, max_value=20, help=hint, width=130)
        repeats = kept(counts, tr("Repeats"), 3 if own.swing else 1, f"{key}-repeats")
    with errors():
        chosen = [entries[name] for name in names]
        plan = plans.Plan(versions=[version], entries=chosen, model=model, repeats=int(repeats), probes=True)
        if chosen and (runs := launch(plan, "probe", tr("Run the probes"))):
            go("runs", run=runs[0].id)


def _version(own: RunReport, entries: list[Entry]) -> Version:
    listed = choices.in_order(versions.available(open_store())).values()
    others = (version for version in listed if is_judge(version) and plans.suited(entries, [version]) == entries)
    offered = {version.id: version for version in (own.version, *others) if version}
    names = {version.id: version.name for version in offered.values()}
    return offered[choose_in_url(tr("Version to probe"), names, "probe")]


def _earlier(probed: Run | None) -> bool:
    """Show the latest probes, if there are any. Says whether more can be started."""
    if not probed:
        why = tr("A steady judge can still be blind. Probes change a text, and see whether the score follows.")
        how = tr("Spacing should not move a score. Junk, an invented sentence or a reversed fact should lower it.")
        show(m.headline(why), m.muted(how))
        return True
    if progress.follow(probed.id):
        return False
    found = report(open_store(), probed)
    with st.container(horizontal=True, vertical_alignment="center"):
        lacking = found.incomplete + found.pending
        chip = m.chip(tr("{count:,} without a score", count=lacking), "warning") if lacking else None
        heading = tr("Probes of {version}, {when}", version=probed.version_name, when=local(probed.created_at))
        show(m.label(heading, chip), report_markup.about(found))
        link("runs", tr("Open the probe run"), "arrow_forward", run=probed.id)
    _results(found)
    st.subheader(tr("Probe again"), anchor=False)
    return True
