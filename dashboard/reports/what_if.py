"""What other weights, grade values or votes would have given, worked out from stored grades with no call."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from statistics import fmean, variance

from dashboard.core.rubric import RELEVANCE, ROUNDING, Rubric, Score
from dashboard.core.stats.votes import voted
from dashboard.engine.stages.judge import GRADING_STAGES
from dashboard.reports.grades import Marks, RunMarks, points_differ
from dashboard.reports.run import RunReport
from dashboard.store import Store
from dashboard.store.database import among, listed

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
            listed(sorted(GRADING_STAGES)),
            run_id,
        )
    }
    pairs = zip(rows.get(True, ()), rows.get(False, (0, 0, 0)), strict=False)
    return next((float(part / (part + (rest or 0))) for part, rest in pairs if part), 1.0)


def forecast(
    report: RunReport, marks: RunMarks, *, votes: int, grading: float, rubric: Rubric | None = None
) -> Forecast:
    """`votes` counts draws of the run's own trials, so it is meant for a run made without votes."""
    if marks and report.version:
        cases = _rescored(marks, rubric or report.version.rubric)
    else:
        cases = [[(dot.score or 0, dot.components) for dot in case.scored] for case in report.cases]
    variances = [_variance(repeats, votes) for repeats in cases if len(repeats) > 1]
    scores = [score for repeats in cases for score, _ in repeats]
    return Forecast(
        swing=math.sqrt(fmean(variances)) if variances else None,
        mean=fmean(scores) if scores else None,
        cost_multiple=1 + (votes - 1) * grading,
    )


def _rescored(marks: RunMarks, rubric: Rubric) -> list[list[Parts]]:
    @cache
    def score(earned: tuple[tuple[str, Fraction], ...]) -> Score:
        return rubric.score(dict(earned))

    def parts(trial: Marks, by_point: bool) -> Parts:
        analysis = trial.analysis
        found = score(tuple(analysis.earned(rubric).items()))
        points = {name: value for name, value in found.components.items() if name not in (RELEVANCE, ROUNDING)}
        if by_point:
            each = points.pop("coverage") / max(1, sum(analysis.user_coverage))
            hits = zip(analysis.key_points, analysis.user_coverage, strict=True)
            points |= {f"point {point}": each * hit for point, hit in hits}
        return found.total, points

    cases = ((repeats, not points_differ(repeats)) for repeats in marks.values())
    return [[parts(trial, by_point) for trial in repeats] for repeats, by_point in cases]


def _variance(repeats: Sequence[Parts], votes: int) -> float:
    """The case's variance, shrunk as votes shrink that of its parts. One vote gives it back exactly."""
    scores = [float(score) for score, _ in repeats]
    names = {name for _, parts in repeats for name in parts}
    columns = [[parts.get(name, 0.0) for _, parts in repeats] for name in sorted(names)] or [scores]
    before, after = (sum(voted(column, k)[1] for column in columns) for k in (1, votes))
    return variance(scores) * (after / before if before else 1.0)
