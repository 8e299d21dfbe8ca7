"""The judge that a judge file describes: `faithful`, and a team's own."""

from collections.abc import Iterable
from typing import Any

from steadyscore.base.errors import Cause
from steadyscore.base.length import Candidate, clean
from steadyscore.base.messages import in_english
from steadyscore.base.records import Case, Failure, Version
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Step
from steadyscore.engine.runner import Outcome
from steadyscore.judges import advice, evidence
from steadyscore.judges.adapter import as_analysis, judge_of
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES
from steadyscore.judges.extra_votes import voted
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import Judge
from steadyscore.judges.marking import pick
from steadyscore.judges.marks import Item, Mark, mean_of
from steadyscore.judges.questions import about_article, with_reference
from steadyscore.judges.stages import summary as summary
from steadyscore.judges.stages.criteria import FEEDBACK, CriterionStage, Grade, criterion_stages, expecting
from steadyscore.store import Store
from steadyscore.text.splitting import at_most
from steadyscore.text.terms import language

MOST_SENTENCES = 40
"""A longer text is checked in so many runs of sentences."""


def run(store: Store, context: Context, case: Case) -> Outcome:
    judge = judge_of(context.version)
    candidates, points = _prepare(context, judge, case)
    asked = _questions(context.version, case, points)
    answers = voted(context, judge, asked, lambda first: _score(judge, case, _marks(judge, asked, first)))
    marks = _marks(judge, asked, answers)
    for mark in [mark for mark in marks if judge.criterion(mark.criterion).is_blank(mark)]:
        marks.remove(mark)
        message = in_english("No sentence could be verified, so this criterion has no mark.")
        context.failures.append(Failure(stage=mark.criterion, cause=Cause.UNVERIFIED, message=message))
    result = _grading(judge, case, marks, candidates, points)
    if judge.feedback and result.reference and not result.possible:
        question = advice.question(context.version, case, marks, result.reference)
        feedback = advice.vetted(context.ask(FEEDBACK, question), question, marks)
        result = result.model_copy(update={"feedback": feedback})
    return _outcome(judge, case, result)


def steps(version: Version, case: Case) -> list[Step]:
    judge, found = judge_of(version), []
    reference, points = "(the reference summary)", case.inputs.get(KEY_POINTS, [])
    if judge.reference:
        article = about_article(version, case)
        found.append(Step(summary.REFERENCE, article, preparation=True))
        if KEY_POINTS in judge.lists and not points:
            found.append(Step(summary.KEY_POINTS, with_reference(article, reference), preparation=True))
            points = ["(a key point)"] * article.point_count
    found += [
        Step(stage, question, 1 if stage.choices else version.votes_for(stage.name))
        for stage, question in _questions(version, case, points)
    ]
    if judge.feedback:
        items = [Item(text="(a key point)", verdict="covered"), Item(text="(another)", verdict="missed")]
        marks = [criterion.marked(items=items) for criterion in judge.of_kind(KEY_POINTS)]
        found.append(Step(FEEDBACK, advice.question(version, case, marks, reference)))
    return found


def _prepare(context: Context, judge: Judge, case: Case) -> tuple[list[Candidate], list[str]]:
    """The reference summary's length candidates, and the key points. The case's own win over prepared ones."""
    points = case.inputs.get(KEY_POINTS, [])
    if not judge.reference:
        return [], points
    article = about_article(context.version, case)
    candidates, reference = pick(context.prepare(summary.REFERENCE, article), article.limit)
    if reference and KEY_POINTS in judge.lists and not points:
        prepared = context.prepare(summary.KEY_POINTS, with_reference(article, reference))
        points = [clean(point) for point in prepared.key_points] if prepared else []
    return candidates, points


def _questions(version: Version, case: Case, points: list[str]) -> list[tuple[CriterionStage, Grade]]:
    """For each criterion that applies. A checklist whose preparation failed is left out, and the others still run."""
    judge, asked = judge_of(version), []
    source, text = judge.source_input, case.inputs[judge.graded_input]
    parts = at_most(text, MOST_SENTENCES)
    lists = {**case.inputs, KEY_POINTS: points, SENTENCES: parts}
    for criterion in judge.criteria_for(case.inputs):
        stage, checklist = criterion_stages(version)[criterion.name], criterion.checklist
        items = lists.get(checklist, []) if isinstance(checklist, str) else checklist or []
        others = [name for name in stage.question.input_names if name in case.inputs and name != source]
        question = stage.question(
            first_input={source: case.inputs[source]},
            other_inputs={name: case.inputs[name] for name in others},
            criterion=criterion.described(judge.language),
            reply_language=language(text),
            items=items,
            quotable=parts if criterion.kind == KEY_POINTS else [],
        )
        stages = [stage]
        if version.settings_for(stage.name).expected:
            # A checklist has no analysis to write, and code finds its quotes.
            stages = [*stages[: checklist is None], expecting(stage)]
        asked += [(it, question) for it in stages if items or checklist is None]
    return asked


def _marks(judge: Judge, asked: list[tuple[CriterionStage, Grade]], answers: list[list[Any]]) -> list[Mark]:
    """Of the criteria that were answered. An expected mark stands even if its analysis failed."""
    marks: dict[str, Mark] = {}
    for (stage, question), votes in zip(asked, answers, strict=True):
        written = marks.pop(stage.name, None)
        if votes and stage.choices:
            marks[stage.name] = evidence.expected(stage, question, votes[0], written.analysis if written else None)
        elif votes:
            marks[stage.name] = mean_of([evidence.marked(stage, question, answer) for answer in votes])
    return evidence.reconciled(judge, list(marks.values()))


def _score(judge: Judge, case: Case, marks: list[Mark]) -> float | None:
    return judge.score(_shares(marks)).total if len(marks) == len(judge.criteria_for(case.inputs)) else None


def _grading(judge: Judge, case: Case, marks: list[Mark], candidates: list[Candidate], points: list[str]) -> Grading:
    criteria, length = judge.criteria_for(case.inputs), len(case.inputs[judge.graded_input])
    limit = judge.limit(len(case.inputs[judge.source_input])) if judge.reference else None
    complete = len(marks) == len(criteria) and bool(candidates) == judge.reference
    return Grading(
        limit=limit,
        summary_length=length,
        over_limit=limit is not None and length > limit,
        critical=any(criterion.when for criterion in criteria),
        analysis=as_analysis(marks, judge, points),
        marks=marks,
        candidates=candidates,
        possible=None if complete else judge.possible(marks, case.inputs),
    )


def _outcome(judge: Judge, case: Case, result: Grading) -> Outcome:
    """Any missing stage but the feedback leaves the trial without a score."""
    output, shares = result.model_dump(mode="json"), _shares(result.marks)
    if result.possible:
        worth = judge.points(judge.criteria_for(case.inputs))
        standing = {name: share * float(worth[name]) for name, share in shares.items() if name in worth}
        return Outcome(output=output, complete=False, components=standing)
    score = judge.score(shares)
    return Outcome(
        output=output,
        complete=True,
        score=score.total,
        passed=score.total >= judge.pass_mark,
        components=score.components,
    )


def _shares(marks: Iterable[Mark]) -> dict[str, float]:
    return {mark.criterion: mark.share for mark in marks}
