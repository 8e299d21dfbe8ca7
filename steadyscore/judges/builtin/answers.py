"""The function that answers each of a judge's stages without a key: key points, sentences, scales and feedback."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from steadyscore.base.records import Json
from steadyscore.engine.stage import Answer, Keyless, Stage
from steadyscore.judges.builtin import coverage, feedback, outline, scales
from steadyscore.judges.builtin.checking import CheckedSentence
from steadyscore.judges.builtin.reading import read
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES, Criterion
from steadyscore.judges.stages import sheet, summary
from steadyscore.judges.stages.criteria import (
    FEEDBACK,
    GradeQuestion,
    GradingStage,
    ItemChecks,
    ScaleAnswer,
    SentenceCheck,
    SentenceChecks,
    keyed,
)
from steadyscore.judges.stages.summary import Submission
from steadyscore.models.entailment import Entail
from steadyscore.models.keyless import entailment_of
from steadyscore.text.terms import language

ANSWERS: dict[Stage[Any, Any], Callable[[Any, Entail | None], Answer]] = {
    summary.REFERENCE: outline.write_candidates,
    summary.KEY_POINTS: outline.name_key_points,
    summary.FEEDBACK: feedback.write_feedback,
    FEEDBACK: feedback.write_evidenced_feedback,
}
_GRAVEST_FIRST = ("contradicted", "unverified", "supported")


def keyless(stage: Stage[Any, Any]) -> Keyless | None:
    respond = ANSWERS.get(stage)
    if isinstance(stage, GradingStage) and _measurable(stage):
        respond = partial(_graded, stage)
    if respond is None:
        return None
    return lambda question, model: respond(question, entailment_of(model))


def _measurable(stage: GradingStage) -> bool:
    measured = all(criterion.builtin or criterion.kind in (KEY_POINTS, SENTENCES) for criterion in stage.criteria)
    return measured and not stage.choices and not stage.judge.all_in_one


def _graded(stage: GradingStage, question: GradeQuestion | Submission, entail: Entail | None) -> Answer:
    asked = question if isinstance(question, Submission) else _submission(stage, question)
    if stage.sheet:
        return stage.sheet.answer.model_validate(_sheet(stage, asked, entail))
    [criterion] = stage.criteria
    if criterion.kind == KEY_POINTS:
        return ItemChecks(checks=keyed(coverage.checks(asked.key_points, asked.summary, asked.article, entail)))
    if criterion.kind == SENTENCES:
        checked = read(asked.summary, asked.article, entail).checked
        return SentenceChecks(checks=keyed([_gravest(item, checked) for item in asked.key_points]))
    return _level(criterion, asked, entail)


def _sheet(stage: GradingStage, asked: Submission, entail: Entail | None) -> Json:
    said: Json = {}
    for criterion in stage.criteria:
        if criterion.kind == KEY_POINTS:
            said[sheet.POINTS] = points = asked.key_points or outline.name_key_points(asked, entail).key_points
            checks = coverage.checks(points, asked.summary, asked.article, entail)
            said[sheet.COVERAGE] = [check.model_dump() for check in checks]
        elif asked.critical or not criterion.when:
            level = _level(criterion, asked, entail)
            said |= dict(zip(sheet.field_names(criterion), (level.analysis, level.grade), strict=True))
    return said


def _level(criterion: Criterion, asked: Submission, entail: Entail | None) -> ScaleAnswer:
    assert criterion.builtin
    analysis, level = scales.graded(criterion.builtin, asked, read(asked.summary, asked.article, entail))
    return ScaleAnswer(
        analysis=analysis, grade=level if level in criterion.options else criterion.nearest(scales.GRADES[level])
    )


def _gravest(item: str, checked: Sequence[CheckedSentence]) -> SentenceCheck:
    """An item is one sentence, or several in a long text."""
    within = [each for each in checked if each.sentence.text == item]
    within = within or [each for each in checked if each.sentence.text in item]
    if not within:
        return SentenceCheck(evidence="", verdict="unverified")
    found = min(within, key=lambda each: (_GRAVEST_FIRST.index(each.verdict), -each.doubt))
    return SentenceCheck(evidence=found.evidence, verdict=found.verdict, doubt=found.doubt)


def _submission(stage: GradingStage, question: GradeQuestion) -> Submission:
    judge, inputs = stage.judge, question.inputs
    article, summary = inputs[judge.source_input], inputs[judge.graded_input]
    views = [inputs[name] for criterion in stage.criteria for name in criterion.when if name in inputs]
    return Submission(
        article=article,
        limit=judge.limit(len(article)),
        point_count=len(question.items) or question.point_count,
        language=language(article),
        reference="",
        summary=summary,
        summary_language=question.reply_language,
        summary_length=len(summary),
        key_points=question.items,
        weakness=" ".join(views[:1]),
        opposing_view=" ".join(views[1:]),
        critical=bool(views),
    )
