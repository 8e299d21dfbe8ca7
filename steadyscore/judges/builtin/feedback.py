"""Feedback in the summary's language, from the points covered and the faults found."""

from collections.abc import Iterator, Sequence

from steadyscore.judges.builtin.coverage import given_points
from steadyscore.judges.builtin.reading import FOREIGN, read
from steadyscore.judges.builtin.scales import PARTLY_COPIED, phrase
from steadyscore.judges.stages.criteria import CheckedMarks, EvidencedFeedback, Praise
from steadyscore.judges.stages.summary import Feedback, MarkedSubmission, MissedPoint
from steadyscore.models.entailment import Entail
from steadyscore.text.quotes import locate


def write_evidenced_feedback(question: CheckedMarks, entail: Entail | None) -> EvidencedFeedback:
    """Praise quotes the reader's own sentence, so that it claims no more than was checked."""
    feedback = write_feedback(question, entail, question.false_sentences)
    praise = (
        Praise(evidence=quote, point=phrase("covered", question.summary_language, quote))
        for quote in question.praisable[:3]
    )
    return EvidencedFeedback(**dict(feedback) | {"well_understood": list(praise)})


def write_feedback(question: MarkedSubmission, entail: Entail | None, corrected: Sequence[str] = ()) -> Feedback:
    """The pipeline itself tells the reader of the `corrected` sentences."""
    written_in = question.summary_language
    quotes = {point: point for point in question.missed if locate(point, question.reference)}
    # A key point that the case brought is not in the reference's words, so the sentence that states it is quoted.
    reworded = [point for point in question.missed if point not in quotes]
    found = given_points(reworded, question.reference, question.article, None)
    quotes |= {point: check.quote for point, check in zip(reworded, found, strict=True) if check.covered}
    missed = (
        MissedPoint(reference_quote=quote, point=phrase("missed", written_in, point)) for point, quote in quotes.items()
    )
    to_add = (phrase("add", written_in, point) for point in reworded if point not in quotes)
    return Feedback(
        well_understood=[phrase("covered", written_in, point) for point in question.covered[:3]],
        missed_points=list(missed)[:6],
        improvements=[*_advice(question, entail, corrected), *to_add][:3],
    )


def _advice(question: MarkedSubmission, entail: Entail | None, corrected: Sequence[str]) -> Iterator[str]:
    """The gravest fault first."""
    reading, written_in = read(question.summary, question.article, entail), question.summary_language
    if reading.refusal:
        yield phrase("use the language" if reading.refusal == FOREIGN else "summarise", written_in)
        return
    for false in (checked.sentence.plain for checked in reading.false):
        if not any(locate(false, told) for told in corrected):
            yield phrase("correct", written_in, false)
    if reading.repeated:
        yield phrase("cut", written_in, reading.repeated[0].plain)
    if reading.copied >= PARTLY_COPIED:
        yield phrase("reword", written_in)
    if question.summary_length > question.limit:
        yield phrase("shorten", written_in, limit=question.limit)
