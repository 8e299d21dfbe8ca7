"""Matching each key point to its evidence in the summary."""

from collections.abc import Sequence

from steadyscore.judges.builtin.matching import Matcher, Overlap, quotation
from steadyscore.judges.builtin.outline import Part, outline
from steadyscore.judges.builtin.reading import MOST_TRACED, Reading, read
from steadyscore.judges.marks import FALSE
from steadyscore.judges.stages.summary import PointClaim, Submission
from steadyscore.text.passages import Passage, matched
from steadyscore.text.quotes import quote_problem
from steadyscore.text.terms import found_share

RETOLD = 1.0
"""The weight of terms that a summary must share with a part of the article to have retold it."""
IN_PASSING = 1.0
"""A sentence that is mainly about another part needs more than this."""


def nearest_sentences(question: Submission) -> list[str]:
    """For each key point, the summary's sentence that shares most words with it."""
    overlaps = (Overlap.of(point, question.summary, question.article) for point in question.key_points)
    return [quotation(overlap.closest[:1]) for overlap in overlaps]


def claims(points: Sequence[str], question: Submission, matcher: Matcher) -> list[PointClaim]:
    summary, article = question.summary, question.article
    parts = outline(article, len(points))
    quotes: dict[str, str] = {}
    unsound: list[str] = []

    def offer(point: str, quote: str) -> None:
        if point not in quotes and quote_problem(point, quote, summary, article) is None:
            quotes[point] = quote

    # Two sound summaries seldom pick the same sentences, so a point that this judge picked stands for its whole part.
    if len(points) > 1 and list(points) == [part.point.text for part in parts]:
        reading = read(summary, article, matcher)
        if reading.refusal:
            return [PointClaim(quote="", covered=False) for _ in points]
        for part, drawn in zip(parts, _retellings(parts, reading), strict=True):
            if sum(drawn.values()) >= RETOLD and not _denied(part.point, reading):
                for sentence in sorted(drawn, key=lambda it: (-part.point.share_in(it.pieces), -drawn[it])):
                    offer(part.point.text, sentence.text)
        unsound += [it.text for it in set(reading.sentences).difference(_telling(reading))]
    rest = [point for point in points if point not in quotes]
    for point, evidence in zip(rest, matcher.find(rest, summary, article), strict=True):
        if evidence.stated and not any(sentence in evidence.quote for sentence in unsound):
            offer(point, evidence.quote)
    return [PointClaim(quote=quotes.get(point, ""), covered=point in quotes) for point in points]


def _denied(point: Passage, reading: Reading) -> bool:
    return any(found.position == point.position for found in reading.contradictions)


def _telling(reading: Reading) -> list[Passage]:
    """The sentences that can earn a point."""
    return [it.sentence for it in reading.verified if not it.aside and it.verdict not in FALSE]


def _retellings(parts: Sequence[Part], reading: Reading) -> list[dict[Passage, float]]:
    """For each part, the sentences that draw on it and how much. A word that all parts have tells nothing."""
    passages = reading.article.passages
    held = [frozenset[str]().union(*(passages[at].pieces for at in part.positions)) for part in parts]
    drawn: list[dict[Passage, float]] = [{} for _ in parts]
    for sentence in _telling(reading)[:MOST_TRACED]:
        weights = {term: 1 / max(1, sum(found_share(term, it) for it in held)) for term in sentence.terms}
        enough = 0.0
        # One sentence of a summary often folds several of the article's into one.
        while (best := max((matched(weights, it), -n) for n, it in enumerate(held)))[0] > enough:
            drawn[-best[1]][sentence], enough = best[0], IN_PASSING
            weights = {term: weight for term, weight in weights.items() if not found_share(term, held[-best[1]])}
    for link in (link for link in reading.links if link.entailed):
        for own in (own for part, own in zip(parts, drawn, strict=True) if link.position in part.positions):
            own[link.sentence] = max(own.get(link.sentence, 0), RETOLD)
    return drawn
