"""Does the article bear a sentence out? Where words cannot tell, the sentence is unverified and costs nothing."""

from dataclasses import dataclass
from statistics import median

from steadyscore.judges.builtin.changes import changed_names, changed_numbers
from steadyscore.judges.builtin.conflicts import SAME_SUBJECT
from steadyscore.judges.builtin.matching import Matcher
from steadyscore.judges.marks import Verdict
from steadyscore.text.lexicon import opinion_marks
from steadyscore.text.passages import Document, Passage, article_document, matched, summary_document
from steadyscore.text.quotes import addresses_the_judge
from steadyscore.text.terms import found_share, language

SUPPORTED = 0.6
"""The share of a sentence's terms that its closest sentences in the article must hold."""
ANCHORED = 1.1
"""A sentence is invented when its footing in the article is below this..."""
STANDS_OUT = 1.5
"""...and this far below the other sentences'. In a child's words, none has much."""
NEW_WORD = 0.3
FEWEST_NEW = 3


@dataclass(frozen=True)
class Verified:
    sentence: Passage
    verdict: Verdict
    evidence: str = ""
    aside: bool = False
    """The reader's opinion, or a word to the grader: no part of a summary."""


def verify(summary: str, article: str, matcher: Matcher) -> list[Verified]:
    source, sentences = article_document(article), summary_document(summary).passages
    foreign = (language(summary) == "Korean") != (language(article) == "Korean")
    entailed, altered = matcher.sources(summary, article), matcher.alterations(summary, article)
    denied = {found.sentence: found.source for found in matcher.contradictions(summary, article)}
    footing = {sentence: _footing(sentence, source) for sentence in sentences}
    usual = median(footing.values()) if footing else 0

    def verdict(sentence: Passage) -> Verified:
        closest = source.closest(source.weights(sentence.terms), 3)
        if _is_aside(sentence, closest):
            return Verified(sentence, "unverified", aside=True)
        if sentence.text in denied:
            return Verified(sentence, "contradicted", denied[sentence.text])
        numbers = changed_numbers(sentence.text, article)
        held = sentence.share_in(frozenset[str]().union(*(it.pieces for it in closest)))
        if held >= SAME_SUBJECT and (replaced := next((it.original for it in numbers if it.original), None)):
            return Verified(sentence, "contradicted", next((it.text for it in closest if replaced in it.text), ""))
        if sentence.position in entailed:
            return Verified(sentence, "supported", source.passages[entailed[sentence.position]].text)
        if foreign:
            return Verified(sentence, "unverified")
        new = _new_terms(sentence, source) >= FEWEST_NEW and footing[sentence] < min(ANCHORED, usual - STANDS_OUT)
        if new or numbers or sentence.position in altered or changed_names(sentence.text, article):
            return Verified(sentence, "absent")
        if held >= SUPPORTED:
            return Verified(sentence, "supported", closest[0].text)
        return Verified(sentence, "unverified")

    return [verdict(sentence) for sentence in sentences]


def _is_aside(sentence: Passage, closest: list[Passage]) -> bool:
    """Unless the article speaks in the same way there."""
    marks = [mark.strip() for mark in opinion_marks().findall(sentence.text)]
    return addresses_the_judge(sentence.text) or any(all(mark not in it.text for it in closest[:1]) for mark in marks)


def _new_terms(sentence: Passage, source: Document) -> int:
    return sum(found_share(term, source.pieces) < 0.5 for term in sentence.terms)


def _footing(sentence: Passage, source: Document) -> float:
    """Its words that the article has, the rarer the better, less its new ones.

    A reworded sentence keeps some of its source's words. An invented one shares only the subject, which is everywhere.
    """
    weights = {term: max(1, source.spread(term)) ** -0.5 for term in sentence.terms}
    return matched(weights, source.pieces) - NEW_WORD * _new_terms(sentence, source)
