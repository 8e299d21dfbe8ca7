"""Code's part of judging: it checks the model's claims and turns grades into a score."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pydantic import BaseModel

from steadyscore.base.length import Candidate, choose, clean
from steadyscore.base.records import Version
from steadyscore.engine.context import Context
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import A, Answer, Stage
from steadyscore.judges.grading import Analysis, Evidence, Grading, ReaderFeedback
from steadyscore.judges.stages.summary import Candidates, Feedback, PointClaim, Submission
from steadyscore.judges.voting import elect
from steadyscore.text.quotes import locate, quote_problem


class JudgeOptions(BaseModel, extra="forbid"):
    check_quotes: bool = False
    """Key points are prepared without sight of the summary, and a covered point needs a quote that code finds."""
    offer_sentences: bool = False
    """The coverage stage picks its quotes from the summary's sentences, since a small model cannot copy exactly."""
    conversation: bool = False
    """The stages are turns of one conversation."""
    feedback: bool = True


def options(version: Version) -> JudgeOptions:
    return JudgeOptions.model_validate(version.options)


def pick(written: Candidates | None, limit: int) -> tuple[list[Candidate], str]:
    """The length candidates, and the text of the winner."""
    candidates = choose(written.candidates, limit) if written else []
    return candidates, next((candidate.text for candidate in candidates if candidate.selected), "")


def grade(context: Context, stage: Stage[Submission, A], question: Submission) -> A | None:
    """Ask a grading stage, as often as the version votes."""

    def counts(n: int, claim: PointClaim) -> bool:
        return claim.covered and not (question.key_points and _problem(context.version, question, n, claim))

    return context.vote(stage, question, partial(elect, counts=counts))


def analyse(version: Version, question: Submission, answers: Sequence[Answer | None]) -> Analysis:
    """Gather the grading stages' answers, counting a point as covered only if its claim stands."""
    said: dict[str, Any] = {name: value for answer in answers if answer for name, value in answer}
    points = question.key_points or [clean(point) for point in said.get("key_points", ())]
    question = question.model_copy(update={"key_points": points})
    claims: list[PointClaim] = said.get("user_coverage", [])
    evidence = [
        Evidence(quote=clean(claim.quote), problem=_problem(version, question, n, claim))
        for n, claim in enumerate(claims)
    ]
    covered = [claim.covered and not found.problem for claim, found in zip(claims, evidence, strict=True)]
    if not question.critical:
        said |= {"critical_analysis": None, "critical_thinking": None}
    return Analysis.model_validate({**said, "key_points": points, "user_coverage": covered, "evidence": evidence})


def _problem(version: Version, question: Submission, n: int, claim: PointClaim) -> str | None:
    if not claim.covered or not options(version).check_quotes:
        return None
    return quote_problem(question.key_points[n], clean(claim.quote), question.summary, question.article)


def vetted(feedback: Feedback | None, reference: str, *, earned_praise: bool) -> ReaderFeedback | None:
    if feedback is None:
        return None
    missed = {item.point: locate(clean(item.reference_quote), reference) for item in feedback.missed_points}
    return ReaderFeedback(
        well_understood=feedback.well_understood if earned_praise else [],
        missed_points=[point for point, found in missed.items() if found],
        improvements=feedback.improvements,
        withheld=[point for point, found in missed.items() if not found]
        + ([] if earned_praise else feedback.well_understood),
    )


def grading(question: Submission, **parts: Any) -> Grading:
    return Grading(
        limit=question.limit,
        summary_length=question.summary_length,
        over_limit=question.summary_length > question.limit,
        critical=question.critical,
        **parts,
    )


def scored(
    version: Version, question: Submission, analysis: Analysis, candidates: list[Candidate], feedback: Feedback | None
) -> Outcome:
    """Any missing stage but the feedback leaves the trial without a score."""
    rubric, earned = version.rubric, analysis.earned(version.rubric)
    weights = rubric.weights_for(critical=question.critical)
    complete = bool(candidates) and set(earned) == set(weights)
    result = grading(
        question,
        analysis=analysis,
        candidates=candidates,
        feedback=vetted(feedback, question.reference, earned_praise=any(analysis.user_coverage)),
        possible=None if complete else rubric.possible(earned, critical=question.critical),
    ).model_dump(mode="json")
    if not complete:
        standing = {name: float(share) * weights[name] for name, share in earned.items()}
        return Outcome(output=result, complete=False, components=standing)
    score = rubric.score(earned)
    return Outcome(
        output=result,
        complete=True,
        score=score.total,
        passed=score.total >= rubric.pass_mark,
        components=score.components,
    )
