"""Feedback in the summary's language, from the points covered and the faults measured."""

from collections.abc import Iterator

from dashboard.backends.builtin import expression, logic
from dashboard.backends.builtin.changes import changed_names, changed_numbers
from dashboard.backends.builtin.grading import excerpt
from dashboard.backends.builtin.matching import LexicalMatcher, Matcher
from dashboard.backends.builtin.reading import read
from dashboard.core.quotes import locate
from dashboard.engine.stages.judge import Feedback, Graded, MissedPoint

PHRASES = {
    "covered": ("You conveyed this point: {}", "이 내용을 잘 담았습니다: {}"),
    "missed": ("The summary leaves out this point: {}", "요약에 이 내용이 빠졌습니다: {}"),
    "foreign": (
        "This judge compares words. Write in the article's language, or use a judge that reads meaning.",
        "이 채점기는 낱말을 비교합니다. 원문과 같은 언어로 쓰거나 의미를 읽는 채점기를 사용하세요.",
    ),
    "no summary": (
        "Say what the article says, in full sentences, starting with its main point.",
        "원문의 중심 내용부터 시작해 완전한 문장으로 요약해 보세요.",
    ),
    "changed": ("Check {} against the article.", "원문과 맞는지 확인하세요: {}"),
    "contradicted": ("The article says otherwise: {}", "원문과 어긋나는 문장입니다: {}"),
    "copied": (
        "Use your own words: {} of the summary is copied.",
        "요약의 {}가 원문 그대로입니다. 자신의 말로 바꿔 써 보세요.",
    ),
    "padding": ("Cut what adds nothing from the article: {}", "원문에 없거나 되풀이되는 문장은 빼세요: {}"),
    "order": (
        "Put the sentences in an order that a reader can follow, such as the article's.",
        "원문의 흐름에 맞게 문장 순서를 정리해 보세요.",
    ),
    "long": ("Shorten it to {} characters or fewer.", "{}자 이내로 줄여 보세요."),
    "thin": (
        "Say more in your own words: there is room for {} characters.",
        "{}자까지 쓸 수 있으니 자신의 말로 내용을 더 담아 보세요.",
    ),
    "add": ("Make room for this part of the article: {}", "원문의 이 부분도 담아 보세요: {}"),
}


def write_feedback(question: Graded, matcher: Matcher) -> Feedback:
    def say(phrase: str, detail: str) -> str:
        return PHRASES[phrase][question.summary_language == "Korean"].format(detail)

    missed = [point for point in question.missed if locate(point, question.reference)]
    # A key point that the case brought is not in the reference's words, so the sentence that states it is quoted.
    reworded = [point for point in question.missed if point not in missed]
    evidence = LexicalMatcher().find(reworded, question.reference, question.article)
    quotes = {point: point for point in missed}
    quotes |= {point: found.quote for point, found in zip(reworded, evidence, strict=True) if found.stated}
    advice = [*_advice(question, matcher), *(("add", excerpt(point, 200)) for point in reworded if point not in quotes)]
    return Feedback(
        well_understood=[say("covered", excerpt(point, 200)) for point in question.covered[:3]],
        missed_points=[
            MissedPoint(reference_quote=quote, point=say("missed", point)) for point, quote in quotes.items()
        ][:6],
        improvements=[say(phrase, detail) for phrase, detail in advice[:3]],
    )


def _advice(question: Graded, matcher: Matcher) -> Iterator[tuple[str, str]]:
    """The gravest fault first."""
    summary, article = question.summary, question.article
    reading = read(summary, article, matcher)
    if reading.refusal:
        yield ("foreign" if reading.foreign and not matcher.reads_meaning else "no summary"), ""
        return
    if changes := [*changed_numbers(summary, article), *([] if reading.foreign else changed_names(summary, article))]:
        yield "changed", ", ".join(excerpt(change.written) for change in changes[: expression.MOST_NAMED])
    for found in reading.contradictions[:1]:
        yield "contradicted", excerpt(found.sentence)
    if reading.copied >= min(expression.COPYING):
        yield "copied", f"{reading.copied:.0%}"
    for sentence in [*reading.stray, *reading.repeated][:1]:
        yield "padding", excerpt(sentence.text)
    if reading.dangling or reading.disorder >= min(logic.DISORDER):
        yield "order", ""
    if question.summary_length > question.limit:
        yield "long", str(question.limit)
    elif reading.unused(question.limit) >= min(expression.THINNESS):
        yield "thin", str(question.limit)
