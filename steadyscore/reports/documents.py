"""Reports as the JSON that the command line promises. Add to it freely; rename nothing."""

from collections.abc import Sequence
from dataclasses import asdict

from steadyscore.base.purposes import Purpose
from steadyscore.base.records import Json, Trial
from steadyscore.base.sources import REPEAT
from steadyscore.judges.grading import Grading
from steadyscore.reports.agreement import JudgeCheck
from steadyscore.reports.case import CaseReport
from steadyscore.reports.compared import RunComparison, per_trial
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.listing import answered_by
from steadyscore.reports.probes import probe_results
from steadyscore.stats.intervals import Interval, Rate


def grade_document(trial: Trial, version: str, model: str, *, stored: bool) -> Json:
    """One grading as JSON. `stored` says that the trial was made earlier, and nothing was asked this time."""
    return {
        "id": trial.id,
        "status": trial.status,
        "score": _plain(trial.score),
        "passed": trial.passed,
        "verdict": trial.verdict,
        "components": trial.components,
        **trial.output,
        "in_doubt": [item.text for item in Grading.model_validate(trial.output).in_doubt],
        "failures": [failure.model_dump(mode="json") for failure in trial.failures],
        "version": version,
        "model": model,
        "stored": stored,
    }


def run_document(diagnosis: Diagnosis, by: Sequence[str] = ()) -> Json:
    """A run's report as JSON. `by` names the tags to give slices for."""
    report, run = diagnosis.report, diagnosis.report.run
    repeat = {} if report.swing is None else {REPEAT: report.swing}
    document = {
        "id": run.id,
        "version": run.version_name,
        "version_id": run.version_id,
        "model": run.model,
        "answered_by": answered_by(run, report.version),
        "purpose": run.purpose,
        "created_at": f"{run.created_at.isoformat(timespec='seconds')}Z",
        "trials": report.trials,
        "incomplete": report.incomplete,
        "pending": report.pending,
        "stopped": report.stop_reason if report.unfinished else None,
        **asdict(report.usage),
        "mean": report.mean,
        "swing": report.swing,
        "sources": {name: swing.value for name, swing in diagnosis.sources.items()} | repeat,
        "total_swing": report.total_swing,
        "source_details": {name: swing.document() for name, swing in diagnosis.sources.items()},
        "control": {name: [rate.count, rate.total] for name, rate in report.control.items()},
        "struck": report.struck,
        "next": [asdict(step) for step in diagnosis.steps],
        "steadying": [asdict(step) for step in diagnosis.steadying],
        "shares": report.shares,
        "swings": report.part_swings,
        "scale": _ends(report.scale),
        "scale_stated": report.stated_scale is not None,
        "left_out": report.origin.left_out,
        "reading": report.origin.reading and report.origin.reading.model_dump(),
        "better": "lower" if report.lower_is_better else "higher",
        "pass_rate": report.pass_rate.value,
        "unsure": report.unsure.count,
        "flips": report.flips.count,
        "measures": report.measures,
        "agreement": _agreement(diagnosis.check) if diagnosis.check else None,
        **diagnosis.right.document(by),
        "headline": diagnosis.headline,
        "warnings": [finding.text for finding in diagnosis.findings if finding.tone == "warning"],
        "findings": [asdict(finding) for finding in diagnosis.findings],
        "cases": [
            _case(case) | {"borderline": report.borderline(case), "verdict": report.named_verdict(case)}
            for case in report.cases
        ],
    }
    if diagnosis.section:
        document |= diagnosis.section.document()
    if run.purpose == Purpose.PROBE:
        document["probes"] = [
            {
                "name": found.probe.name,
                "should_lower": found.probe.should_lower,
                "shift": found.mean,
                "holds": found.holds,
            }
            for found in probe_results(report)
        ]
    return document


def comparison_document(comparison: RunComparison) -> Json:
    scores, routes = comparison.scores, comparison.routes
    return {
        **{name: _ends(value) if isinstance(value, Interval) else value for name, value in vars(scores).items()},
        **({"accuracy": {**asdict(routes), "interval": _ends(routes.interval)}} if routes else {}),
        "a": {
            "id": comparison.a.run.id,
            "version": comparison.a.run.version_name,
            **per_trial(comparison.a),
            **comparison.sides["a"],
        },
        "b": {
            "id": comparison.b.run.id,
            "version": comparison.b.run.version_name,
            **per_trial(comparison.b),
            **comparison.sides["b"],
        },
        "measure": "total_swing" if comparison.varied else "swing",
        "varied": comparison.varied,
        "closer_to_people": comparison.closer,
        "preferred": comparison.preferred,
        "warnings": comparison.warnings,
        "paired_by": comparison.paired_by,
        "changes": [change.what for change in comparison.changes],
        "headline": comparison.headline,
        "findings": [asdict(finding) for finding in comparison.findings],
    }


def _case(case: CaseReport) -> Json:
    return {
        "id": case.name,
        "scores": [_plain(score) for score in case.scores],
        "components": case.components,
        "mean": case.mean,
        "swing": case.swing,
        "total_swing": case.total_swing,
        "incomplete": case.incomplete,
        "unsure": sum(dot.unsure for dot in case.trials),
    }


def _agreement(check: JudgeCheck) -> Json:
    verdicts = check.verdicts
    names = ("agreement", "tpr", "tnr", "human_pass_rate", "judge_pass_rate")
    rates: dict[str, Rate] = {name: getattr(verdicts, name, Rate(0, 0)) for name in names}
    return {
        **{name: rate.value for name, rate in rates.items()},
        "kappa": verdicts.kappa if verdicts else None,
        "spearman": check.spearman,
        "bias": check.bias,
        "alpha": check.alpha,
        "best_pass_mark": check.best_mark[0] if check.best_mark else None,
        "unsure": check.unsure,
        "too_few": verdicts.too_few if verdicts else None,
        "counts": {name: [rate.count, rate.total] for name, rate in rates.items()},
        "intervals": {name: _ends(rate.interval) for name, rate in rates.items()},
    }


def _ends(interval: Interval | None) -> list[float] | None:
    return [interval.low, interval.high] if interval else None


def _plain(score: float | None) -> float | None:
    return int(score) if score is not None and float(score).is_integer() else score
