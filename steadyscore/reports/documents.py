"""Reports as the JSON that the command line promises, and as a table. Add to them freely; rename nothing."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

from steadyscore.base.records import Json, Purpose, Run, Trial
from steadyscore.base.sources import REPEAT
from steadyscore.judges.grading import Grading
from steadyscore.reports.case import CaseReport
from steadyscore.reports.diagnosis import Diagnosis
from steadyscore.reports.listing import answered_by
from steadyscore.reports.people import opinions
from steadyscore.reports.probes import probe_results
from steadyscore.reports.run import RunReport, per_trial
from steadyscore.runs.origin import imported_texts, origin
from steadyscore.stats.intervals import Interval, Rate
from steadyscore.store import Store

if TYPE_CHECKING:
    from steadyscore.reports.agreement import JudgeCheck
    from steadyscore.reports.compared import RunComparison

_VERDICTS = {True: "pass", False: "fail", None: None}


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
        "cases": [_case(report, case) for case in report.cases],
    }
    if diagnosis.section:
        document |= diagnosis.section.document()
    if run.purpose == Purpose.PROBE:
        document["probes"] = [
            {"name": own.probe.name, "should_lower": own.probe.should_lower, "shift": own.mean, "holds": own.holds}
            for own in probe_results(report)
        ]
    return document


def comparison_document(comparison: "RunComparison") -> Json:
    scores, routes = comparison.scores, comparison.routes
    return {
        **{name: _ends(value) if isinstance(value, Interval) else value for name, value in vars(scores).items()},
        **({"accuracy": {**asdict(routes), "interval": _ends(routes.interval)}} if routes else {}),
        **{
            side: {"id": own.run.id, "version": own.run.version_name, **per_trial(own), **comparison.sides[side]}
            for side, own in (("a", comparison.a), ("b", comparison.b))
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


def _case(report: RunReport, case: CaseReport) -> Json:
    return {
        "id": case.name,
        "scores": [_plain(score) for score in case.scores],
        "components": case.components,
        "mean": case.mean,
        "swing": case.swing,
        "total_swing": case.total_swing,
        "incomplete": case.incomplete,
        "unsure": sum(dot.unsure for dot in case.trials),
        "borderline": report.borderline(case),
        "verdict": "unsure" if case.unsure else _VERDICTS[report.verdict(case)],
    }


def _agreement(check: "JudgeCheck") -> Json:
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
        "unsure": check.left_unsure,
        "too_few": verdicts.too_few if verdicts else None,
        "counts": {name: [rate.count, rate.total] for name, rate in rates.items()},
        "intervals": {name: _ends(rate.interval) for name, rate in rates.items()},
    }


def _ends(interval: Interval | None) -> list[float] | None:
    return [interval.low, interval.high] if interval else None


def _plain(score: float | None) -> float | None:
    return int(score) if score is not None and float(score).is_integer() else score


def trial_rows(store: Store, run: Run) -> list[Json]:
    """A run as a table, one row per trial. It reads back as a scores file."""
    trials = store.trials(run.id)
    case_ids = list({trial.case_id for trial in trials})
    cases, people = store.cases(case_ids), opinions(store, case_ids)
    rows, model = [], answered_by(run, store.version(run.version_id))
    lower = origin(store, run.id).better == "lower"
    for trial in trials:
        said = people[trial.case_id]
        row = {
            "version": run.version_name,
            "case": trial.case_name,
            "repeat": trial.repeat,
            "status": trial.status,
            "score": trial.score,
            "verdict": trial.verdict,
            "human_score": said.score,
            "human_verdict": _VERDICTS[said.passed],
            "problem": " ".join(f"{failure.stage}: {failure.message}" for failure in trial.failures),
            "model": model,
            "run": run.id,
            "trial": trial.id,
            "created_at": trial.created_at,
        }
        points = {f"{name}_points": value for name, value in (trial.output.get("parts") or trial.components).items()}
        inputs = cases[trial.case_id].inputs if run.version_id else imported_texts(cases[trial.case_id], trial)
        row |= points | {f"human_{name}": score for name, score in said.criteria.items()}
        row |= {f"tag:{name}": value for name, value in said.tags.items()}
        more = {
            "reasoning": trial.output.get("explanation"),
            "rating": said.rating,
            "better": "lower" if lower else None,
        }
        row |= {name: value for name, value in (more | {"variant": trial.variant}).items() if value not in (None, "")}
        texts = {f"{name}_input" if name in (*row, "output") else name: text for name, text in inputs.items()}
        rows.append({**row, **texts, "output": trial.output})
    return rows
