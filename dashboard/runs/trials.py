"""Every trial of a run, and taking the run away."""

from functools import partial
from typing import Any

import streamlit as st

from dashboard.browser import kept
from dashboard.runs.compare import other_runs, pair_by
from dashboard.runs.picking import run_names
from dashboard.widgets import choose_in_url, errors, paging, show, table_downloads, with_trial
from steadyscore.base.messages import in_this_language, tr
from steadyscore.base.records import Run
from steadyscore.base.words import figure
from steadyscore.render import markup as m
from steadyscore.render.html_report import html_report
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.documents import trial_rows
from steadyscore.reports.pairing import pair
from steadyscore.reports.run import report as report_on
from steadyscore.store import open_store

PAGE_SIZE = 20


def report_button(label: str, run: Run, against: Run | None = None, **options: Any) -> None:
    content = in_this_language(partial(html_report, open_store(), run, against, pair_by(against) if against else None))
    st.download_button(label, content, f"steadyscore-{run.id}.html", "text/html", on_click="ignore", **options)


def trials(diagnosis: Diagnosis) -> None:
    store, report = open_store(), diagnosis.report
    run, others = report.run, other_runs(report.run)
    names = {"": tr("No other run"), **run_names(others.values())}
    against = others.get(choose_in_url(tr("In the HTML report, compare with"), names, "against")) if others else None
    unfit = against is not None
    with errors():
        unfit = against is not None and not pair(report_on(store, against), report, pair_by(against))
    with st.container(horizontal=True):
        hint = tr("One file that opens offline and prints: findings, charts, agreement and ratings.")
        icon = ":material/download:"
        report_button(tr("HTML report"), run, against, type="primary", icon=icon, disabled=unfit, help=hint)
        table_downloads(f"steadyscore-{run.id}", partial(trial_rows, store, run))
    label = tr("Only trials in which something failed")
    failed_only = any(dot.failed for dot in report.dots) and kept(st.toggle, label, False, f"failed-{run.id}")
    listed = [(case, dot) for case in report.cases for dot in case.trials if dot.failed or not failed_only]
    with paging(listed, PAGE_SIZE, f"trials-{run.id}", gap="xxsmall") as page:
        for case, dot in page:
            score = m.chip(figure(dot.score)) if dot.complete else m.chip(tr("incomplete"), "warning")
            with_trial(m.join([score, m.trial_name(case.name, dot.repeat, dot.variant)], " "), dot.id)
    if not listed:
        show(m.muted(tr("This run has no trial yet.")))
