"""Checks for CI. A figure that is unknown fails its gate, so that a gate never passes by having nothing to measure."""

from collections.abc import Iterator

from steadyscore.base.words import counted, figure, percent
from steadyscore.reports.diagnosis import Diagnosis

MOST_UNSURE = 0.5


def failures(
    diagnosis: Diagnosis, *, max_swing: float | None, min_agreement: float | None, max_unsure: float | None
) -> Iterator[str]:
    report, check = diagnosis.report, diagnosis.check
    name = f"Run {report.run.id} ({report.run.version_name})"
    if lacking := report.incomplete + report.pending:
        yield f"{name} has {counted(lacking, 'trial')} with no score."
    if max_swing is not None:
        if report.swing is None:
            yield f"{name} has no swing to check: that needs two or more repeats."
        elif report.origin.cached:
            yield f"{name} has no swing to check: some of its repeats are copies from a cache."
        elif round(report.swing, 9) > max_swing:
            yield f"{name} swings by {figure(report.swing)}, more than {max_swing:g}."
    unsure = sum(case.unsure for case in report.cases)
    # Agreement leaves unsure cases out, so a judge could meet that gate by deciding only the easy ones.
    most = MOST_UNSURE if max_unsure is None and min_agreement is not None else max_unsure
    if most is not None and unsure > most * len(report.cases):
        yield f"{name} is unsure of {unsure:,} of {counted(len(report.cases), 'case')}, more than {percent(most)}."
    if min_agreement is not None:
        agreement = check.verdicts.agreement.value if check and check.verdicts else None
        if agreement is None:
            yield f"{name} has no agreement to check: that needs verdicts from both people and the judge."
        elif agreement < min_agreement:
            yield f"{name} agrees with people on {agreement:.3f} of its cases, less than {min_agreement:g}."
