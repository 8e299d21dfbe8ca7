"""Checks for CI. A figure that is unknown fails its gate, so that a gate never passes by having nothing to measure."""

from collections.abc import Iterator
from dataclasses import dataclass

from steadyscore.base.words import counted, figure, percent
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.stats.agreement import Agreement

MOST_UNSURE = 0.5
NEARLY_ALL = 0.95
FAIR_KAPPA = 0.4


@dataclass(frozen=True, kw_only=True)
class Gates:
    max_swing: float | None = None
    min_agreement: float | None = None
    max_unsure: float | None = None
    min_spearman: float | None = None
    max_bias: float | None = None


def failures(diagnosis: Diagnosis, gates: Gates) -> Iterator[str]:
    max_swing, min_agreement, max_unsure = gates.max_swing, gates.min_agreement, gates.max_unsure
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
        elif check and check.verdicts and (why := _hollow(check.verdicts)):
            yield f"{name} agrees with people on {agreement:.3f} of its cases, but {why}."
    if gates.min_spearman is not None:
        if not check or check.spearman is None:
            yield f"{name} has no correlation to check: that needs differing scores from both people and the judge."
        elif round(check.spearman, 9) < gates.min_spearman:
            yield f"{name} has a Spearman of {check.spearman:.3f} with people, less than {gates.min_spearman:g}."
    if gates.max_bias is not None:
        if not check or check.bias is None:
            yield f"{name} has no bias to check: that needs people's scores, on the judge's scale."
        elif round(abs(check.bias), 9) > gates.max_bias:
            yield f"{name} has a bias of {figure(check.bias)}, more than {gates.max_bias:g} either way."


def _hollow(verdicts: Agreement) -> str | None:
    """Where people pass nearly everything, so would a judge that never reads."""
    passing = verdicts.judge_pass_rate.value or 0
    if max(passing, 1 - passing) >= NEARLY_ALL and (verdicts.kappa or 0) < FAIR_KAPPA:
        return f"it gives {percent(max(passing, 1 - passing))} of them one verdict, which shows no judgement"
    return None if verdicts.too_few or verdicts.beats_chance else "that is no better than chance"
