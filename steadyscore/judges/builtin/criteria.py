"""Answers a judge file's criteria: key points, sentences, and the scales that name one of our measures."""

from steadyscore.base.rubric import Rubric
from steadyscore.engine.stage import Answer
from steadyscore.judges.builtin import coverage, critical, expression, logic
from steadyscore.judges.builtin.grading import analysis, grade
from steadyscore.judges.builtin.matching import Matcher
from steadyscore.judges.builtin.reading import read
from steadyscore.judges.builtin.verifying import Verified
from steadyscore.judges.criteria import KEY_POINTS, SENTENCES
from steadyscore.judges.stages.criteria import (
    Check,
    Checks,
    CriterionStage,
    Grade,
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


def answers(stage: CriterionStage) -> bool:
    return not stage.choices and (bool(stage.criterion.builtin) or stage.criterion.kind in (KEY_POINTS, SENTENCES))


def answer(stage: CriterionStage, question: Grade, matcher: Matcher) -> Answer:
    criterion, asked = stage.criterion, _submission(stage, question)
    if criterion.kind == KEY_POINTS:
        claims = coverage.check_coverage(asked, matcher).user_coverage
        nearest = coverage.nearest_sentences(asked)
        checks = [Check(quote=it.quote or near, covered=it.covered) for it, near in zip(claims, nearest, strict=True)]
        return Checks(checks=keyed(checks))
    if criterion.kind == SENTENCES:
        verified = read(asked.summary, asked.article, matcher).verified
        return SentenceChecks(checks=keyed([_gravest(plain(item), verified) for item in question.items]))
    assert criterion.builtin
    findings = MEASURES[criterion.builtin](asked, matcher)
    return Level(analysis=analysis(findings), grade=criterion.nearest(Rubric().grades[grade(findings)]))


def _gravest(item: str, verified: list[Verified]) -> SentenceCheck:
    within = [it for it in verified if it.sentence.text == item] or [it for it in verified if it.sentence.text in item]
    found = min(within, key=lambda it: _GRAVEST_FIRST.index(it.verdict), default=None)
    return SentenceCheck(evidence=found.evidence if found else "", verdict=found.verdict if found else "unverified")


def _submission(stage: CriterionStage, question: Grade) -> Submission:
    judge, inputs = stage.judge, question.inputs
    article, summary = inputs[judge.source_input], inputs[judge.graded_input]
    views = [inputs[name] for name in stage.criterion.when if name in inputs]
    return Submission(
        article=article,
        limit=judge.limit(len(article)),
        point_count=len(question.items),
        language=language(article),
        reference="",
        summary=summary,
        summary_language=question.reply_language,
        summary_length=len(summary),
        key_points=question.items,
        weakness=" ".join(views[:1]),
        opposing_view=" ".join(views[1:]),
    )
