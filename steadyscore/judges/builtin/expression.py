"""Expression: is what the summary says accurate, and in the writer's own words?"""

from steadyscore.judges.builtin.changes import changed_names, changed_numbers
from steadyscore.judges.builtin.grading import WORST, Finding, excerpt, phrase, steps
from steadyscore.judges.builtin.matching import Matcher
from steadyscore.judges.builtin.reading import COPIED, read
from steadyscore.judges.stages.summary import Submission

COPYING = {0.5: 1, 0.7: 3, COPIED: WORST}
PADDING = {0.001: 1, 0.4: 2, 0.6: 3}
MOST_NAMED = 3


def findings(question: Submission, matcher: Matcher) -> list[Finding]:
    summary, article = question.summary, question.article
    reading = read(summary, article, matcher)

    def finding(name: str, cost: int, *quoted: str) -> Finding:
        return Finding(phrase(name, question.summary_language, *(excerpt(text, 200) for text in quoted)), cost)

    if reading.refusal:
        return [Finding(reading.refusal, WORST)]
    faults = [
        finding("number replaced", 2, it.written, it.original)
        if it.original
        else finding("number added", 1, it.written)
        for it in changed_numbers(summary, article)[:MOST_NAMED]
    ]
    if not reading.foreign:
        faults += [finding("name added", 1, it.written) for it in changed_names(summary, article)[:MOST_NAMED]]
    faults += [finding("contradicts", 2, it.sentence, it.source) for it in reading.contradictions[:MOST_NAMED]]
    found = faults or [finding("unchecked" if reading.foreign else "accurate", 0)]
    copying = steps(reading.copied, COPYING)
    found.append(finding("copied" if copying == WORST else "partly copied" if copying else "own words", copying))
    padding = [*reading.stray, *reading.repeated]
    return found + [finding("padding", steps(reading.padding, PADDING), it.text) for it in padding[:1]]
