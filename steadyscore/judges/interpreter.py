"""Grades one case as a judge file says: it prepares, asks, turns the answers into marks, and scores those."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from typing import Any

from steadyscore.base.errors import Cause
from steadyscore.base.messages import in_english
from steadyscore.base.records import Case, Failure
from steadyscore.base.texts import as_text
from steadyscore.engine.context import Context
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import Answer
from steadyscore.judges import advice, evidence, scoring
from steadyscore.judges.criteria import KEY_POINTS
from steadyscore.judges.extra_votes import voted
from steadyscore.judges.grading import Analysis, Grading, choose
from steadyscore.judges.judge import Judge, judge_of
from steadyscore.judges.marks import Mark, combined, median
from steadyscore.judges.preparation import prepare
from steadyscore.judges.questions import GradingCall, grading_calls
from steadyscore.judges.stages import sheet
from steadyscore.judges.variants import voters
from steadyscore.models.facts import LEXICAL
from steadyscore.store import Store


def run(store: Store, context: Context, case: Case) -> Outcome:
    judge = judge_of(context.version)
    texts = {name: case.text(name) for name in case.inputs if name not in (*judge.lists, KEY_POINTS)}
    items = {name: list(map(as_text, case.inputs[name])) for name in judge.lists if name in case.inputs}
    case = case.model_copy(update={"inputs": case.inputs | texts | items})
    if judge.calls == "conversation":
        context.converse()
    prepared = prepare(context, judge, case)
    versions = [context.version, *voters(context.version)]
    # Each call, in every form that its votes ask.
    calls = list(zip(*(grading_calls(version, case, prepared) for version in versions), strict=True))
    ballots = [
        partial(
            context.votes,
            call.stage,
            call.question,
            typical=partial(_typical, call, case),
            others=[(version, other.question) for version, other in zip(versions[1:], others, strict=True)],
        )
        for call, *others in calls
    ]
    answers = voted(context, judge, ballots, lambda first: _score(judge, case, _marks(judge, case, calls, first)))
    marks = _marks(judge, case, calls, answers)
    by_words = {
        each.name for call, *_ in calls if context.backend(call.stage).model == LEXICAL for each in call.criteria
    }
    marks = [mark.model_copy(update={"estimated": mark.criterion in by_words}) for mark in marks]
    for mark in [mark for mark in marks if judge.criterion(mark.criterion).is_blank(mark)]:
        marks.remove(mark)
        message = in_english("No sentence could be verified, so this criterion has no mark.")
        context.failures.append(Failure(stage=mark.criterion, cause=Cause.UNVERIFIED, message=message))

    # The one call of such a judge also wrote the feedback, and perhaps the reference summary.
    written = _typical(calls[0][0], case, answers[0]).model_dump() if judge.all_in_one and any(answers[:1]) else {}
    limit = judge.limit(len(case.inputs[judge.source_input])) if judge.reference else None
    candidates = choose(written[sheet.CANDIDATES], limit or 0) if sheet.CANDIDATES in written else prepared.candidates
    criteria, length = judge.criteria_for(case.inputs), len(case.inputs[judge.graded_input])
    named = (item.text for mark in marks if judge.criterion(mark.criterion).kind == KEY_POINTS for item in mark.items)
    complete = len(marks) == len(criteria) and bool(candidates) == judge.reference
    result = Grading(
        limit=limit,
        summary_length=length,
        over_limit=limit is not None and length > limit,
        critical=any(criterion.when for criterion in criteria),
        analysis=Analysis.of(marks, prepared.points or list(named)),
        marks=marks,
        candidates=candidates,
        possible=None if complete else scoring.possible(judge, marks, case.inputs),
    )
    feedback = advice.feedback(context, case, prepared, result, written.get(sheet.FEEDBACK))
    return _outcome(judge, case, result.model_copy(update={"feedback": feedback}))


def _typical(call: GradingCall, case: Case, votes: Sequence[Answer]) -> Answer:
    """The vote that stands for them all where one is needed whole."""
    if len(votes) == 1:
        return votes[0]
    return median(votes, lambda vote: evidence.marks_in(call, case, vote)[0].share)


def _marks(
    judge: Judge, case: Case, calls: Sequence[Sequence[GradingCall]], answers: Sequence[list[Any]]
) -> list[Mark]:
    """The marks of the answered criteria, in the judge's order. An expected mark stands even if its analysis failed."""
    marks: dict[str, Mark] = {}
    for forms, votes in zip(calls, answers, strict=True):
        if (call := forms[0]).stage.choices:
            written = marks.pop(call.stage.name, None)
            if votes:
                marks[call.stage.name] = evidence.expected(call, case, votes[0], written.analysis if written else None)
        else:
            for column in zip(
                *(evidence.marks_in(form, case, vote) for form, vote in zip(cycle(forms), votes)), strict=True
            ):
                mark = combined(column, judge.combine)
                marks[mark.criterion] = judge.criterion(mark.criterion).valued(mark)
    return evidence.reconciled(
        judge, [marks[criterion.name] for criterion in judge.criteria if criterion.name in marks]
    )


def _score(judge: Judge, case: Case, marks: list[Mark]) -> float | None:
    if len(marks) < len(judge.criteria_for(case.inputs)):
        return None
    return scoring.score(judge, {mark.criterion: mark.share for mark in marks}).total


def _outcome(judge: Judge, case: Case, result: Grading) -> Outcome:
    """Score the marks. Any missing stage but the feedback leaves the trial without a score."""
    output, shares = result.model_dump(mode="json"), {mark.criterion: mark.share for mark in result.marks}
    if result.possible:
        worth = scoring.worth(judge.criteria_for(case.inputs))
        standing = {name: share * float(worth[name]) for name, share in shares.items() if name in worth}
        return Outcome(output=output, complete=False, components=standing)
    score, (low, high) = scoring.score(judge, shares), scoring.in_doubt(judge, result.marks)
    passed = scoring.passes(judge, result.marks, (low, high))
    return Outcome(
        output=output | {"range": [low, high] if low < high else None},
        complete=True,
        score=score.total,
        passed=passed,
        unsure=passed is None,
        components=score.components,
    )
