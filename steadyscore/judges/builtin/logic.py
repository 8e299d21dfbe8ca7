"""Logic: are the summary's ideas joined, in an order that can be followed? How many there are is for coverage."""

import re

from steadyscore.judges.builtin.grading import WORST, Finding, phrase, steps
from steadyscore.judges.builtin.matching import Matcher
from steadyscore.judges.builtin.reading import COPIED, read
from steadyscore.judges.stages.summary import Submission
from steadyscore.text.passages import Passage
from steadyscore.text.stems import morphemes
from steadyscore.text.tokens import tokens

DISORDER = {0.3: 1, 0.55: 2, 0.8: 3}
"""Grades lost, by the share of sentence pairs that are out of order."""
_JOINING = re.compile(
    r"\b(?:and|but|so|because|since|therefore|thus|however|though|although|while|after|before|when|if|then|which|yet"
    r"|as a result|instead|by \w+ing)\b|때문|덕분|결과|이에|→",
    re.IGNORECASE,
)


def findings(question: Submission, matcher: Matcher) -> list[Finding]:
    reading = read(question.summary, question.article, matcher)

    def finding(name: str, cost: int) -> Finding:
        return Finding(phrase(name, question.summary_language), cost)

    if reading.refusal:
        return [Finding(reading.refusal, WORST)]
    if reading.copied >= COPIED:
        return [finding("copied reasoning", 4)]
    sentences = [sentence for sentence in reading.sentences if sentence not in reading.stray] or reading.sentences
    joined = sum(map(_joins, sentences))
    if not joined:
        found = [finding("unlinked", 2) if len(sentences) > 1 else finding("isolated", 4)]
    else:
        found = [finding("linked", 0) if 2 * joined >= len(sentences) else finding("loosely linked", 1)]
    if cost := steps(reading.disorder, DISORDER):
        found = [finding("disorder", cost + found[0].steps)]
    return [*found, finding("dangling", 1)] if reading.dangling else found


def _joins(sentence: Passage) -> bool:
    """Whether it ties two ideas together, or itself to the sentence before."""
    if _JOINING.search(sentence.text):
        return True
    tags = {part.tag for part in morphemes(sentence.text)}
    return "MAJ" in tags or ("EC" in tags and sum(token.verb for token in tokens(sentence.text)) > 1)
