"""Logic: does the summary connect the article's ideas, in an order that can be followed?"""

from dashboard.backends.builtin.grading import WORST, Finding, analysis, grade, steps
from dashboard.backends.builtin.matching import Matcher
from dashboard.backends.builtin.reading import Reading, read
from dashboard.engine.stages.judge import Logic, Submission

DISORDER = {0.01: 1, 0.3: 2, 0.6: 3}
THINNESS = {0.01: 1, 0.35: 2, 0.6: 3}
PADDING = {0.2: 1, 0.4: 2, 0.6: 4}
COPYING = {0.7: 2, 0.9: 4}
LENGTH = {1.5: 1, 2.5: 2}


def grade_logic(question: Submission, matcher: Matcher) -> Logic:
    findings = _findings(read(question.summary, question.article), question, matcher)
    return Logic(logic_analysis=analysis(findings), logic_quality=grade(findings))


def _findings(reading: Reading, question: Submission, matcher: Matcher) -> list[Finding]:
    if refusal := ungradable(reading, matcher):
        return [refusal]
    findings = _structure(reading, question.point_count)
    if reading.dangling:
        findings.append(Finding("It opens by referring back to something that it has not said", 1))
    if cost := steps(reading.padding, PADDING):
        findings.append(Finding(f"{reading.padding:.0%} of it repeats itself or strays from the article", cost))
    if cost := steps(reading.copied, COPYING):
        findings.append(Finding(f"{reading.copied:.0%} is copied, so the reasoning is the article's own", cost))
    if cost := steps(reading.length / question.limit, LENGTH):
        findings.append(
            Finding(f"At {reading.length / question.limit:.1f} times the limit, it selects too little", cost)
        )
    return findings


def ungradable(reading: Reading, matcher: Matcher) -> Finding | None:
    """Why this is no summary of the article at all, if it is not."""
    if reading.foreign and not matcher.reads_meaning:
        return Finding("The lexical judge compares words, and these are in another language than the article", WORST)
    if len(reading.stray) == len(reading.sentences):
        return Finding("No sentence is about the article", WORST)
    if reading.title:
        return Finding("This is a title or a fragment, with no finished sentence", WORST)
    if not reading.prose:
        return Finding("This is a list of words, not sentences", WORST)
    return None


def _structure(reading: Reading, point_count: int) -> list[Finding]:
    if reading.foreign:
        return [Finding("Its order cannot be traced to an article in another language", 2)]
    breadth = f"It draws on {reading.drawn_on} of the article's sentences, where {point_count} would be enough"
    findings = [Finding(breadth, steps(1 - reading.drawn_on / point_count, THINNESS))]
    if len(set(reading.sources)) > 1:
        order = f"{1 - reading.disorder:.0%} of its sentence pairs keep the article's order"
        findings.append(Finding(order, steps(reading.disorder, DISORDER)))
    return findings
