"""Feedback for the reader: what the model is told, and how much of its reply the marks bear out."""

from collections.abc import Sequence

from steadyscore.base.length import clean
from steadyscore.base.records import Case, Version
from steadyscore.base.words import excerpt
from steadyscore.judges.adapter import judge_of
from steadyscore.judges.grading import ReaderFeedback
from steadyscore.judges.marks import FALSE, Item, Mark, Verdict
from steadyscore.judges.questions import about_article
from steadyscore.judges.stages.criteria import Checked, EvidencedFeedback
from steadyscore.judges.stages.summary import MissedPoint
from steadyscore.text.quotes import likeness, locate
from steadyscore.text.terms import language

MOST_CORRECTIONS = 5
SAME_POINT = 0.5
_CORRECTIONS = {
    "contradicted": (
        "You wrote “{}” The article says: “{}”",
        "원문과 어긋나는 문장입니다: “{}” 원문은 이렇습니다: “{}”",
    ),
    "absent": ("You wrote “{}” The article does not say this.", "원문에서 찾을 수 없는 내용입니다: “{}”"),
}


def _items(marks: Sequence[Mark], *verdicts: Verdict) -> list[Item]:
    return [item for mark in marks for item in mark.items if item.verdict in verdicts]


def question(version: Version, case: Case, marks: Sequence[Mark], reference: str) -> Checked:
    text = case.inputs[judge_of(version).graded_input]
    covered, doubted = _items(marks, "covered"), _items(marks, *FALSE, "unverified")
    return Checked(
        **dict(about_article(version, case)),
        reference=reference,
        summary=text,
        summary_language=language(text),
        summary_length=len(text),
        covered=[item.text for item in covered],
        missed=[item.text for item in _items(marks, "missed")],
        analysis="\n".join(f"{it.criterion}: {it.level}. {it.analysis}" for it in marks if it.level is not None),
        false_sentences=[item.text for item in _items(marks, *FALSE)],
        praisable=list(
            dict.fromkeys(it.quote for it in covered if it.quote and not any(locate(it.quote, d.text) for d in doubted))
        ),
    )


def vetted(feedback: EvidencedFeedback | None, asked: Checked, marks: Sequence[Mark]) -> ReaderFeedback | None:
    """Code writes the corrections itself, so that each false sentence is named exactly."""
    if feedback is None:
        return None
    praise = {
        item.point: any(locate(clean(item.evidence), sentence) for sentence in asked.praisable)
        for item in feedback.well_understood
    }
    missed = {item.point: _really_missed(item, asked) for item in feedback.missed_points}
    corrections = [
        _CORRECTIONS[item.verdict][asked.summary_language == "Korean"].format(
            excerpt(item.text, 200), excerpt(item.quote, 200)
        )
        for item in _items(marks, *FALSE)[:MOST_CORRECTIONS]
    ]
    return ReaderFeedback(
        well_understood=[point for point, stands in praise.items() if stands],
        missed_points=[point for point, stands in missed.items() if stands],
        improvements=[*corrections, *feedback.improvements],
        withheld=[point for point, stands in (*missed.items(), *praise.items()) if not stands],
    )


def _really_missed(item: MissedPoint, asked: Checked) -> bool:
    """The reference says it, and it is not one of the key points that the reader made."""
    quote = clean(item.reference_quote)
    made, lacking = (max((likeness(quote, it) for it in points), default=0) for points in (asked.covered, asked.missed))
    return bool(locate(quote, asked.reference)) and (made < SAME_POINT or made <= lacking)
