"""Every trial of a run, and taking the run away."""

from functools import partial

import streamlit as st

from dashboard.browser import kept
from dashboard.runs.compare import other_runs, pair_by
from dashboard.runs.picking import run_names
from dashboard.widgets import choose_in_url, errors, paged, show, table_downloads, with_trial
from steadyscore.base.messages import in_this_language, tr
from steadyscore.base.words import figure
from steadyscore.render import markup as m
from steadyscore.render.html_report import html_report
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.pairing import pair
from steadyscore.reports.rows import trial_rows
from steadyscore.reports.run import report as report_on
from steadyscore.store import open_store

PAGE_SIZE = 20


def trials(diagnosis: Diagnosis) -> None:
    store, report = open_store(), diagnosis.report
    run, name = report.run, f"steadyscore-{report.run.id}"
    others = other_runs(run)
    names = {"": tr("No other run"), **run_names(others.values())}
    against = others.get(choose_in_url(tr("In the HTML report, compare with"), names, "against")) if others else None
    fits = against is None
    with errors():
        fits = against is None or bool(pair(report_on(store, against), report, pair_by(against)))
    with st.container(horizontal=True, wrap=True):
        st.download_button(
            tr("HTML report"),
            in_this_language(partial(html_report, store, run, against, pair_by(against) if against else None)),
            f"{name}.html",
            "text/html",
            type="primary",
            icon=":material/download:",
            on_click="ignore",
            disabled=not fits,
            help=tr("One file that opens offline and prints: findings, charts, agreement and ratings."),
        )
        table_downloads(name, partial(trial_rows, store, run))
    label = tr("Only trials in which something failed")
    failed_only = any(dot.failed for dot in report.dots) and kept(st.toggle, label, False, f"failed-{run.id}")
    listed = [(case, dot) for case in report.cases for dot in case.trials if dot.failed or not failed_only]
    rows = st.container(gap="xxsmall")
    for case, dot in paged(listed, PAGE_SIZE, f"trials-{run.id}"):
        score = m.chip(figure(dot.score)) if dot.complete else m.chip(tr("incomplete"), "warning")
        with rows:
            with_trial(m.join([score, m.trial_name(case.name, dot.repeat, dot.variant)], " "), dot.id)
    if not listed:
        show(m.muted(tr("This run has no trial yet.")))
