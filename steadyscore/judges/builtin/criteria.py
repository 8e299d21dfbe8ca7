"""Answers a judge file's criteria: key points, sentences, and the scales that name one of our measures."""

from steadyscore.base.records import Json
from steadyscore.engine.stage import Answer
from steadyscore.judges.builtin import coverage, critical, expression, logic
from steadyscore.judges.builtin.grading import GRADES, analysis, grade
from steadyscore.judges.builtin.key_points import name_key_points
from steadyscore.judges.builtin.matching import Matcher
from steadyscore.judges.builtin.reading import read
from steadyscore.judges.builtin.verifying import Verified
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES, Criterion
from steadyscore.judges.stages import sheet
from steadyscore.judges.stages.criteria import (
    Check,
    Checks,
    Grade,
    GradingStage,
    Level,
    SentenceCheck,
    SentenceChecks,
    keyed,
)
from steadyscore.judges.stages.summary import Submission
from steadyscore.text.passages import plain
from steadyscore.text.terms import language

MEASURES = {"logic": logic.findings, "expression": expression.findings, "critical_thinking": critical.findings}
_GRAVEST_FIRST = ("contradicted", "absent", "unverified", "supported")


def answers(stage: GradingStage) -> bool:
    measured = all(criterion.builtin or criterion.kind in (KEY_POINTS, SENTENCES) for criterion in stage.criteria)
    return measured and not stage.choices and not stage.judge.all_in_one


def answer(stage: GradingStage, question: Grade | Submission, matcher: Matcher) -> Answer:
    asked = question if isinstance(question, Submission) else _submission(stage, question)
    if stage.sheet:
        return stage.sheet.answer.model_validate(_sheet(stage, asked, matcher))
    [criterion] = stage.criteria
    if criterion.kind == KEY_POINTS:
        return Checks(checks=keyed(_checks(asked, matcher)))
    if criterion.kind == SENTENCES:
        verified = read(asked.summary, asked.article, matcher).verified
        return SentenceChecks(checks=keyed([_gravest(plain(item), verified) for item in asked.key_points]))
    return _level(criterion, asked, matcher)


def _sheet(stage: GradingStage, asked: Submission, matcher: Matcher) -> Json:
    said: Json = {}
    for criterion in stage.criteria:
        if criterion.kind == KEY_POINTS:
            said[sheet.POINTS] = points = asked.key_points or name_key_points(asked, matcher).key_points
            checks = _checks(asked.model_copy(update={"key_points": points}), matcher)
            said[sheet.COVERAGE] = [check.model_dump() for check in checks]
        elif asked.critical or not criterion.when:
            level = _level(criterion, asked, matcher)
            said |= dict(zip(sheet.field_names(criterion), (level.analysis, level.grade), strict=True))
    return said


def _checks(asked: Submission, matcher: Matcher) -> list[Check]:
    pairs = zip(coverage.claims(asked.key_points, asked, matcher), coverage.nearest_sentences(asked), strict=True)
    return [Check(quote=claim.quote or nearest, covered=claim.covered) for claim, nearest in pairs]


def _level(criterion: Criterion, asked: Submission, matcher: Matcher) -> Level:
    assert criterion.builtin
    findings = MEASURES[criterion.builtin](asked, matcher)
    level = grade(findings)
    return Level(
        analysis=analysis(findings), grade=level if level in criterion.options else criterion.nearest(GRADES[level])
    )


def _gravest(item: str, verified: list[Verified]) -> SentenceCheck:
    within = [it for it in verified if it.sentence.text == item] or [it for it in verified if it.sentence.text in item]
    found = min(within, key=lambda it: _GRAVEST_FIRST.index(it.verdict), default=None)
    return SentenceCheck(evidence=found.evidence if found else "", verdict=found.verdict if found else "unverified")


def _submission(stage: GradingStage, question: Grade) -> Submission:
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
