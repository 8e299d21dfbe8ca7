"""The judge against people, for one run."""

from dashboard.widgets import paging, show, with_trial
from steadyscore.base.messages import tr
from steadyscore.render import markup as m
from steadyscore.render import people_markup, report_markup
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.disagreements import witness

PAGE_SIZE = 8


def agreement(diagnosis: Diagnosis) -> None:
    report, check = diagnosis.report, diagnosis.check
    if check is None:
        show(m.muted(tr("Agreement is not measured yet. It needs cases that both the judge and a person have judged.")))
        return
    show(report_markup.agreement_figures(check))
    if check.disagreements:
        show(m.label(tr("Where they disagree ({count:,})", count=len(check.disagreements))))
        with paging(check.disagreements, PAGE_SIZE, f"disagreements-{report.run.id}", gap="xsmall") as cases:
            for case in cases:
                with_trial(people_markup.disagreement(report, case), witness(report, case).id, tr("Analysis"))
