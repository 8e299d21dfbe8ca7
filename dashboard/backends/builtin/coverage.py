"""Matching each key point to its evidence in the summary."""

from collections.abc import Sequence

from dashboard.backends.builtin.conflicts import conflict
from dashboard.backends.builtin.key_points import name_key_points
from dashboard.backends.builtin.matching import LexicalMatcher, Matcher, quotation
from dashboard.backends.builtin.outline import Part, outline
from dashboard.backends.builtin.passages import Passage
from dashboard.backends.builtin.reading import Reading, read
from dashboard.core.quotes import quote_problem
from dashboard.engine.stages.judge import Coverage, OwnCoverage, PointClaim, Submission

RETOLD = 1.25
"""The weight of terms that a summary must share with a part of the article, outside copied runs, to have retold it."""
IN_PASSING = 2.5
"""The weight that a sentence needs in a part when it is mainly about another, unless it is on the key point."""


def check_coverage(question: Submission, matcher: Matcher) -> Coverage:
    return Coverage(user_coverage=_claims(question.key_points, question, matcher))


def check_own_coverage(question: Submission, matcher: Matcher) -> OwnCoverage:
    points = question.key_points or name_key_points(question, matcher).key_points
    return OwnCoverage(key_points=points, user_coverage=_claims(points, question, matcher))


def _claims(points: Sequence[str], question: Submission, matcher: Matcher) -> list[PointClaim]:
    summary, article = question.summary, question.article
    parts = outline(article, len(points))
    quotes: dict[str, str] = {}

    def offer(point: str, quote: str) -> None:
        if point not in quotes and quote_problem(point, quote, summary, article) is None:
            quotes[point] = quote

    # Two sound summaries seldom pick the same sentences, so a point that this judge picked stands for its whole part.
    if len(points) > 1 and list(points) == [part.point.text for part in parts]:
        reading = read(summary, article, matcher)
        if reading.refusal:
            return [PointClaim(quote="", covered=False) for _ in points]
        for part, gist in zip(parts, LexicalMatcher().find(points, summary, article), strict=True):
            if not _denied(part.point, reading):
                offer(part.point.text, _retelling(part, reading))
                if gist.stated and not any(found.sentence in gist.quote for found in reading.contradictions):
                    offer(part.point.text, gist.quote)
    rest = [point for point in points if point not in quotes]
    for point, evidence in zip(rest, matcher.find(rest, summary, article), strict=True):
        if evidence.stated:
            offer(point, evidence.quote)
    return [PointClaim(quote=quotes.get(point, ""), covered=point in quotes) for point in points]


def _denied(point: Passage, reading: Reading) -> bool:
    return any(found.position == point.position for found in reading.contradictions)


def _retelling(part: Part, reading: Reading) -> str:
    """The sentences that retell a part of the article, those nearest to its key point. Empty if there are none."""
    within = [link for link in reading.links if link.position in part.positions]
    # One sentence of a summary often folds several of the article's into one, so its ties to a part add up.
    drawn = {link.sentence: sum(it.weight for it in within if it.sentence == link.sentence) for link in within}
    sentences = dict.fromkeys(
        link.sentence
        for link in within
        if link.strongest
        or drawn[link.sentence] >= IN_PASSING
        or (link.position == part.point.position and link.weight >= RETOLD)
    )
    links = [link for link in within if link.sentence in sentences]
    weight = sum((RETOLD if link.entailed else link.weight) * reading.own_words[link.sentence] for link in links)
    if weight < RETOLD or any(conflict(part.point, sentence) for sentence in sentences):
        return ""
    return quotation(sorted(sentences, key=lambda sentence: -part.point.share_in(sentence.pieces))[:2])
