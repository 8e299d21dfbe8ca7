"""What other weights, grade values or votes would have given, worked out from stored grades with no call."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean

from steadyscore.judges import scoring
from steadyscore.judges.judge import Judge
from steadyscore.judges.scoring import Score
from steadyscore.judges.stages.listing import grading_stages
from steadyscore.reports.grades import Marks, RunMarks, points_differ
from steadyscore.reports.run import RunReport
from steadyscore.stats.moments import variance
from steadyscore.stats.votes import median_leaves
from steadyscore.store import Store
from steadyscore.store.database import among, listed

Parts = tuple[float, dict[str, float]]
"""A trial's score, and the points of each thing that a vote decides apart."""


@dataclass(frozen=True)
class Forecast:
    swing: float | None
    mean: float | None
    """Before votes, which move it little."""
    cost_multiple: float


def grading_share(store: Store, run_id: str) -> float:
    """How much of a run's spending votes would multiply: by cost, else tokens, else calls."""
    sums = "sum(cost), sum(input_tokens + output_tokens), count(*)"
    rows = {
        grading: amounts
        for grading, *amounts in store.query(
            f"SELECT {among('stage')}, {sums} FROM calls WHERE run_id = ? GROUP BY 1",
            listed(sorted(grading_stages(store.version(store.run(run_id).version_id)))),
            run_id,
        )
    }
    pairs = zip(rows.get(True, ()), rows.get(False, (0, 0, 0)), strict=False)
    return next((float(part / (part + (rest or 0))) for part, rest in pairs if part), 1.0)


def by_median(report: RunReport) -> bool:
    """How its judge combines votes. An imported judge is taken to average them, which nearly always helps more."""
    return bool(report.judge and report.judge.combine == "median")


def votes_of(report: RunReport) -> int:
    return report.version.votes if report.version else 1


def forecast(
    report: RunReport,
    marks: RunMarks,
    *,
    votes: int,
    grading: float,
    judge: Judge | None = None,
    median: bool | None = None,
) -> Forecast:
    """Forecast the run with `votes` in all, or under another `judge`.

    Votes combine as in the version, unless `median` says. What a median was taken of is not kept, so a run that took
    one has no forecast for other votes.
    """
    judge = judge or report.judge
    if marks and judge and not judge.calibration:
        cases = _rescored(marks, judge)
    else:
        cases = [[(dot.score or 0, dot.components) for dot in case.scored] for case in report.repeats]
    own, repeated = votes_of(report), [repeats for repeats in cases if len(repeats) > 1]
    left: float | None = own / votes
    if votes != own and (by_median(report) if median is None else median):
        left = median_leaves(_series(repeated), votes) if own == 1 else None
    variances = [variance([score for score, _ in repeats]) for repeats in repeated]
    scores = [score for repeats in cases for score, _ in repeats]
    return Forecast(
        swing=math.sqrt(left * fmean(variances)) if variances and left is not None else None,
        mean=fmean(scores) if scores else None,
        cost_multiple=1 + (votes / own - 1) * grading,
    )


def _rescored(marks: RunMarks, judge: Judge) -> list[list[Parts]]:
    @cache
    def score(shares: tuple[tuple[str, float], ...]) -> Score:
        return scoring.score(judge, dict(shares))

    def parts(trial: Marks, by_item: bool) -> Parts:
        found = score(tuple((mark.criterion, judge.criterion(mark.criterion).share(mark)) for mark in trial.marks))
        points = {mark.criterion: found.components[mark.criterion] for mark in trial.marks}
        for mark in (mark for mark in trial.marks if by_item and mark.items):
            each = points.pop(mark.criterion) / max(1, sum(item.holds for item in mark.items))
            points |= {f"{mark.criterion} {item.text}": each * item.holds for item in mark.items}
        return found.total, points

    cases = ((repeats, not points_differ(repeats)) for repeats in marks.values())
    return [[parts(trial, by_item) for trial in repeats] for repeats, by_item in cases]


def _series(cases: Sequence[Sequence[Parts]]) -> Iterator[list[float]]:
    """The repeats of each thing that a vote decides."""
    for repeats in cases:
        names = sorted({name for _, parts in repeats for name in parts})
        by_part = [[parts.get(name, 0.0) for _, parts in repeats] for name in names]
        yield from by_part or [[score for score, _ in repeats]]
