"""A case on which the judge and the labels differ: whose labels they are, and the trial that shows it."""

from collections.abc import Iterable

from steadyscore.base.records import Label
from steadyscore.reports.case import CaseReport, Dot
from steadyscore.reports.run import RunReport

BY_A_MODEL = "(model-labelled)"
"""How the name of a rater that is a model ends."""


def by_a_model(labels: Iterable[Label]) -> bool:
    """Whether there are labels, and no person gave any."""
    return {label.rater.endswith(BY_A_MODEL) for label in labels} == {True}


def witness(report: RunReport, case: CaseReport) -> Dot:
    """Of the trials with the opposite verdict, or else of all, the one that is furthest from what is expected."""
    people, passed = case.people, report.people_passed.get(case.name)
    wanted = passed if report.verdict(case) != passed else None
    opposed = [dot for dot in case.trials if wanted is not None and dot.complete and dot.passed is (not wanted)]

    def distance(dot: Dot) -> float:
        if dot.score is None:
            return float("-inf")
        if opposed:
            return -dot.score if wanted else dot.score
        if people.band:
            return max(people.band.low - dot.score, dot.score - people.band.high)
        return 0 if people.score is None else abs(dot.score - people.score)

    return max(opposed or case.trials, key=distance)
