"""Keeps one answer out of several votes. An even vote falls to the lower side."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from steadyscore.base.rubric import GRADES
from steadyscore.engine.stage import A, Answer
from steadyscore.judges.stages.summary import PointClaim

T = TypeVar("T")

_GRADE_FIELDS = {
    "logic_quality": "logic_analysis",
    "expression_accuracy": "expression_analysis",
    "critical_thinking": "critical_analysis",
}


def median(votes: Sequence[T], rank: Callable[[T], float]) -> T:
    return sorted(votes, key=rank)[(len(votes) - 1) // 2]


def elect(votes: Sequence[A], counts: Callable[[int, PointClaim], bool]) -> A:
    """The majority for each key point and the median of each grade, with the analysis that argued for that grade.

    `counts` says whether a claim about the nth key point stands. Votes that chose different key points have no
    majority per point, so the one with the median coverage is kept whole.
    """
    fields = [dict(vote) for vote in votes]

    def standing(vote: dict[str, Any]) -> float:
        claims = enumerate(vote.get("user_coverage", ()))
        return float(vote.get("score", 0)) + sum(counts(n, claim) for n, claim in claims)

    kept = median(fields, standing)
    changes: dict[str, Any] = {}
    if "user_coverage" in kept and all(vote.get("key_points") == kept.get("key_points") for vote in fields):
        columns = zip(*(vote["user_coverage"] for vote in fields), strict=True)
        changes["user_coverage"] = [_majority(n, claims, counts) for n, claims in enumerate(columns)]
    for grade, analysis in _GRADE_FIELDS.items():
        if all(vote.get(grade) for vote in fields):
            middle = _median_grade(fields, grade)
            changes |= {name: middle[name] for name in (grade, analysis) if name in middle}
    return votes[fields.index(kept)].model_copy(update=changes)


def _majority(n: int, claims: Sequence[PointClaim], counts: Callable[[int, PointClaim], bool]) -> Answer:
    return median(claims, lambda claim: counts(n, claim))


def _median_grade(votes: Sequence[dict[str, Any]], grade: str) -> dict[str, Any]:
    return median(votes, lambda vote: -GRADES.index(vote[grade]))
