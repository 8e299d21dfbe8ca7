"""Logic: does the summary develop the article's ideas, in an order that can be followed?"""

from dashboard.backends.builtin.grading import WORST, Finding, analysis, grade, steps
from dashboard.backends.builtin.matching import Matcher
from dashboard.backends.builtin.reading import Reading, read
from dashboard.engine.stages.judge import Logic, Submission

THINNESS = {0.35: 1, 0.5: 2, 0.6: 3, 0.7: 4, 0.8: WORST}
"""Grades lost, by how much of the room goes unused."""
DISORDER = {0.15: 1, 0.45: 2, 0.8: 3}
COPYING = {0.7: 2}
"""Copied words have already been left out of the substance, so only a plain copy costs more."""
PADDING = {0.2: 1, 0.4: 2, 0.6: 4}


def grade_logic(question: Submission, matcher: Matcher) -> Logic:
    reading = read(question.summary, question.article, matcher)
    findings = [Finding(reading.refusal, WORST)] if reading.refusal else _findings(reading, question)
    return Logic(logic_analysis=analysis(findings), logic_quality=grade(findings))


def _findings(reading: Reading, question: Submission) -> list[Finding]:
    room = reading.room(question.limit)
    developed = f"It develops {reading.substance:.0f} terms in its own words, where there is room for about {room:.0f}"
    findings = [Finding(developed, steps(reading.unused(question.limit), THINNESS))]
    if len(set(reading.sources)) > 1:
        order = f"{1 - reading.disorder:.0%} of its sentence pairs keep the article's order"
        findings.append(Finding(order, steps(reading.disorder, DISORDER)))
    if reading.dangling:
        findings.append(Finding("It opens by referring back to something that it has not said", 1))
    if cost := steps(reading.padding, PADDING):
        findings.append(Finding(f"{reading.padding:.0%} of it repeats itself or strays from the article", cost))
    if cost := steps(reading.copied, COPYING):
        findings.append(Finding(f"{reading.copied:.0%} is copied, so the reasoning is the article's own", cost))
    return findings
