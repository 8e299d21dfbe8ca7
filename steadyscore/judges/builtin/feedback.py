"""Feedback in the summary's language, from the points covered and the faults measured."""

from collections.abc import Iterator

from steadyscore.judges.builtin import expression, logic
from steadyscore.judges.builtin.changes import changed_names, changed_numbers
from steadyscore.judges.builtin.grading import excerpt, phrase
from steadyscore.judges.builtin.matching import LexicalMatcher, Matcher
from steadyscore.judges.builtin.reading import read
from steadyscore.judges.stages.criteria import Checked, EvidencedFeedback, Praise
from steadyscore.judges.stages.summary import Feedback, Graded, MissedPoint
from steadyscore.text.quotes import locate


def write_feedback(question: Graded, matcher: Matcher) -> Feedback:
    return _feedback(question, matcher, [])


def write_evidenced_feedback(question: Checked, matcher: Matcher) -> EvidencedFeedback:
    """Praise quotes the reader's own sentence, so that it claims no more than was checked."""
    feedback = _feedback(question, matcher, question.false_sentences)
    return EvidencedFeedback(
        well_understood=[
            Praise(evidence=quote, point=phrase("covered", question.summary_language, excerpt(quote, 200)))
            for quote in question.praisable[:3]
        ],
        missed_points=feedback.missed_points,
        improvements=feedback.improvements,
    )


def _feedback(question: Graded, matcher: Matcher, corrected: list[str]) -> Feedback:
    """The pipeline itself tells the reader of the `corrected` sentences."""

    def say(name: str, detail: str) -> str:
        return phrase(name, question.summary_language, detail)

    missed = [point for point in question.missed if locate(point, question.reference)]
    # A key point that the case brought is not in the reference's words, so the sentence that states it is quoted.
    reworded = [point for point in question.missed if point not in missed]
    evidence = LexicalMatcher().find(reworded, question.reference, question.article)
    quotes = {point: point for point in missed}
    quotes |= {point: found.quote for point, found in zip(reworded, evidence, strict=True) if found.stated}
    advice = [
        *_advice(question, matcher, corrected),
        *(("add", excerpt(it, 200)) for it in reworded if it not in quotes),
    ]
    return Feedback(
        well_understood=[say("covered", excerpt(point, 200)) for point in question.covered[:3]],
        missed_points=[
            MissedPoint(reference_quote=quote, point=say("missed", point)) for point, quote in quotes.items()
        ][:6],
        improvements=[say(name, detail) for name, detail in advice[:3]],
    )


def _advice(question: Graded, matcher: Matcher, corrected: list[str]) -> Iterator[tuple[str, str]]:
    """The gravest fault first."""
    summary, article = question.summary, question.article
    reading = read(summary, article, matcher)
    if reading.refusal:
        yield ("use the language" if reading.foreign and not matcher.reads_meaning else "summarise"), ""
        return
    if changes := [*changed_numbers(summary, article), *([] if reading.foreign else changed_names(summary, article))]:
        yield "check", ", ".join(excerpt(change.written) for change in changes[: expression.MOST_NAMED])
    faulty = [("correct", it.sentence) for it in reading.contradictions]
    faulty += [("cut", it.text) for it in (*reading.stray, *reading.repeated)]
    untold = {name: text for name, text in reversed(faulty) if not any(locate(text, it) for it in corrected)}
    yield from ((name, excerpt(text)) for name, text in sorted(untold.items()))
    if reading.copied >= min(expression.COPYING):
        yield "reword", ""
    if reading.dangling or reading.disorder >= min(logic.DISORDER):
        yield "reorder", ""
    if question.summary_length > question.limit:
        yield "shorten", str(question.limit)
