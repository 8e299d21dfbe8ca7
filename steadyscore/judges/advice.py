"""Feedback for the reader: what the model is told, and how much of its reply the marks bear out."""

from collections.abc import Sequence

from steadyscore.base.records import Case, Json
from steadyscore.base.texts import clean
from steadyscore.base.words import excerpt
from steadyscore.engine.context import Context
from steadyscore.judges.criteria import SENTENCES
from steadyscore.judges.grading import Grading, ReaderFeedback
from steadyscore.judges.judge import Judge, judge_of
from steadyscore.judges.marks import FALSE, Item, Mark, Verdict
from steadyscore.judges.preparation import Prepared, about_article
from steadyscore.judges.questions import submission
from steadyscore.judges.stages import summary
from steadyscore.judges.stages.criteria import FEEDBACK, CheckedMarks, EvidencedFeedback
from steadyscore.judges.stages.summary import Feedback, MarkedSubmission, MissedPoint
from steadyscore.text.quotes import likeness, locate
from steadyscore.text.terms import language

MOST_CORRECTIONS = 5
SAME_POINT = 0.5
_CORRECTIONS = {
    "contradicted": "You wrote “{}” The article says: “{}”",
    "absent": "You wrote “{}” The article does not say this.",
}
_KOREAN_CORRECTIONS = {
    "contradicted": "원문과 어긋나는 문장입니다: “{}” 원문은 이렇습니다: “{}”",
    "absent": "원문에서 찾을 수 없는 내용입니다: “{}”",
}


def _items(marks: Sequence[Mark], *verdicts: Verdict) -> list[Item]:
    return [item for mark in marks for item in mark.items if item.verdict in verdicts]


def feedback(
    context: Context, case: Case, prepared: Prepared, result: Grading, written: Json | None
) -> ReaderFeedback | None:
    """The reader's feedback, if the judge gives any. `written` came with the grades, from a judge of one call."""
    judge, marks = judge_of(context.version), result.marks
    if written:
        return _borne_out(Feedback.model_validate(written), result)
    if not judge.feedback or judge.all_in_one or not result.reference:
        return None
    said: Json = {
        "covered": [item.text for item in _items(marks, "covered")],
        "missed": [item.text for item in _items(marks, "missed")],
        "analysis": "\n".join(f"{mark.criterion}: {mark.level}. {mark.analysis}" for mark in marks if mark.level),
    }
    if judge.prompt_style == "summary":
        question = MarkedSubmission(**dict(submission(judge, case, prepared)), **said)
        answer = context.ask(summary.FEEDBACK, question) if result.analysis.user_coverage else None
        return _borne_out(answer, result) if answer else None
    if result.possible:
        return None
    asked = _with_sentences(judge, case, result, said)
    return _vetted(context.ask(FEEDBACK, asked), asked, marks)


def _borne_out(feedback: Feedback, result: Grading) -> ReaderFeedback:
    """Vet feedback that has no evidence: a missed point must quote the reference, and praise needs a point earned."""
    earned = any(result.analysis.user_coverage or [mark.share for mark in result.marks])
    missed = {item.point: locate(clean(item.reference_quote), result.reference) for item in feedback.missed_points}
    return ReaderFeedback(
        well_understood=feedback.well_understood if earned else [],
        missed_points=[point for point, found in missed.items() if found],
        improvements=feedback.improvements,
        withheld=[point for point, found in missed.items() if not found] + ([] if earned else feedback.well_understood),
    )


def _with_sentences(judge: Judge, case: Case, result: Grading, said: Json) -> CheckedMarks:
    text, sentences = case.inputs[judge.graded_input], {criterion.name for criterion in judge.of_kind(SENTENCES)}
    doubted = _items([mark for mark in result.marks if mark.criterion in sentences], *FALSE, "unverified")
    quotes = (item.quote for item in _items(result.marks, "covered") if item.quote)
    return CheckedMarks(
        **dict(about_article(judge, case)),
        **said,
        reference=result.reference,
        summary=text,
        summary_language=language(text),
        summary_length=len(text),
        false_sentences=[item.text for item in _items(result.marks, *FALSE)],
        praisable=list(
            dict.fromkeys(quote for quote in quotes if not any(locate(quote, item.text) for item in doubted))
        ),
    )


def _vetted(feedback: EvidencedFeedback | None, asked: CheckedMarks, marks: Sequence[Mark]) -> ReaderFeedback | None:
    """Keep the feedback whose evidence stands, and add a correction that names each false sentence exactly."""
    if feedback is None:
        return None
    praise = {
        item.point: any(locate(clean(item.evidence), sentence) for sentence in asked.praisable)
        for item in feedback.well_understood
    }
    spared = [item.text for item in _items(marks, "covered", "unverified")]
    missed = {item.point: _really_missed(item, asked, spared) for item in feedback.missed_points}
    wording = _KOREAN_CORRECTIONS if asked.summary_language == "Korean" else _CORRECTIONS
    corrections = [
        wording[item.verdict].format(excerpt(item.text, 200), excerpt(item.quote, 200))
        for item in _items(marks, *FALSE)[:MOST_CORRECTIONS]
    ]
    return ReaderFeedback(
        well_understood=[point for point, stands in praise.items() if stands],
        missed_points=[point for point, stands in missed.items() if stands],
        improvements=[*corrections, *feedback.improvements],
        withheld=[point for point, stands in (*missed.items(), *praise.items()) if not stands],
    )


def _really_missed(item: MissedPoint, asked: CheckedMarks, spared: Sequence[str]) -> bool:
    """Whether the reference says it, and it is no key point that the reader made, or may have."""
    quote = clean(item.reference_quote)
    made, lacking = (max((likeness(quote, point) for point in points), default=0) for points in (spared, asked.missed))
    return bool(locate(quote, asked.reference)) and (made < SAME_POINT or made <= lacking)
