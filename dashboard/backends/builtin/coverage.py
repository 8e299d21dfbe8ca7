"""Matching each key point to its evidence in the summary."""

from collections.abc import Sequence

from dashboard.backends.builtin.key_points import name_key_points
from dashboard.backends.builtin.matching import NEARLY_ALL, Evidence, Matcher
from dashboard.backends.builtin.reading import read
from dashboard.core.quotes import quote_problem
from dashboard.engine.stages.judge import Coverage, OwnCoverage, PointClaim, Submission


def check_coverage(question: Submission, matcher: Matcher) -> Coverage:
    return Coverage(user_coverage=_claims(question.key_points, question, matcher))


def check_own_coverage(question: Submission, matcher: Matcher) -> OwnCoverage:
    points = question.key_points or name_key_points(question, matcher).key_points
    return OwnCoverage(key_points=points, user_coverage=_claims(points, question, matcher))


def _claims(points: Sequence[str], question: Submission, matcher: Matcher) -> list[PointClaim]:
    summary, article = question.summary, question.article
    title = read(summary, article).title

    def counts(point: str, evidence: Evidence) -> bool:
        # A title shares the gist of the opening sentence by design, so it has to state a point in full.
        enough = evidence.stated and (not title or evidence.share >= NEARLY_ALL)
        return enough and quote_problem(point, evidence.quote, summary, article) is None

    return [
        PointClaim(quote=evidence.quote, covered=True)
        if counts(point, evidence)
        else PointClaim(quote="", covered=False)
        for point, evidence in zip(points, matcher.find(points, summary, article), strict=True)
    ]
