"""Expression: is the summary accurate, and in the writer's own words?"""

from dashboard.backends.builtin.changes import Change, changed_names, changed_numbers
from dashboard.backends.builtin.grading import WORST, Finding, analysis, excerpt, grade, steps
from dashboard.backends.builtin.matching import Matcher
from dashboard.backends.builtin.reading import Reading, read
from dashboard.engine.stages.judge import Expression, Submission

COPYING = {0.4: 1, 0.55: 2, 0.7: 3, 0.9: WORST}
THINNESS = {0.5: 1, 0.65: 2, 0.8: 3}
PADDING = {0.001: 1, 0.25: 2, 0.5: 3}
MOST_NAMED = 3


def grade_expression(question: Submission, matcher: Matcher) -> Expression:
    reading = read(question.summary, question.article, matcher)
    findings = (
        [Finding(reading.refusal, WORST)]
        if reading.refusal
        else [*_accuracy(reading, question), *_wording(reading, question.limit)]
    )
    return Expression(expression_analysis=analysis(findings), expression_accuracy=grade(findings))


def _accuracy(reading: Reading, question: Submission) -> list[Finding]:
    summary, article = question.summary, question.article
    findings = [Finding(_changed("number", change), 2) for change in changed_numbers(summary, article)[:MOST_NAMED]]
    if reading.foreign:
        findings.append(Finding("Names and wording cannot be checked against an article in another language"))
    else:
        findings += [Finding(_changed("name", change), 1) for change in changed_names(summary, article)[:MOST_NAMED]]
    findings += [
        Finding(f"{excerpt(found.sentence, 200)} contradicts the article's {excerpt(found.source, 200)}", 2)
        for found in reading.contradictions[:MOST_NAMED]
    ]
    return findings or [Finding("No changed number or name was found")]


def _changed(kind: str, change: Change) -> str:
    if change.original:
        return f"The {kind} {excerpt(change.written)} stands where the article has {excerpt(change.original)}"
    return f"The {kind} {excerpt(change.written)} is not in the article"


def _wording(reading: Reading, limit: int) -> list[Finding]:
    findings = [
        Finding(f"{reading.copied:.0%} of it is in runs copied from the article", steps(reading.copied, COPYING))
    ]
    if cost := steps(reading.unused(limit), THINNESS):
        findings.append(Finding(f"Its own wording fills {1 - reading.unused(limit):.0%} of the room", cost))
    if padding := [*reading.stray, *reading.repeated]:
        fault = "has no basis in the article" if reading.stray else "repeats an earlier sentence"
        text = f"{reading.padding:.0%} is padding: {excerpt(padding[0].text)} {fault}"
        findings.append(Finding(text, steps(reading.padding, PADDING)))
    return findings
