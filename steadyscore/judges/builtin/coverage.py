"""Which key points a summary states, with the sentence that does. Where that cannot be told, a point is in doubt."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from steadyscore.judges.builtin.checking import CERTAIN, SUPPORTED, WIDE, Claim
from steadyscore.judges.builtin.outline import Part, outline
from steadyscore.judges.builtin.reading import FOREIGN, read
from steadyscore.judges.stages.criteria import ItemCheck
from steadyscore.models.entailment import Entail
from steadyscore.text.quotes import likeness, quote_problem
from steadyscore.text.sentences import Sentence, joined, matched, pieces_in, sentences_of
from steadyscore.text.statements import statements
from steadyscore.text.terms import found_share, is_foreign

TOUCHED, RETOLD = 1.0, 1.5
"""The weight of terms that a summary shares with a part of the article when it may have retold it, and when it has."""
MOST_PARTS = 2 / 3
PREFERRED = 4.0
"""A summary's odds of using a word that recurs in the article, against its odds of using one that does not."""
FEWEST_RECURRING = 5
"""An article that repeats fewer words is too short to have side details."""
MOST_TRACED = 200
STATED_BY_WORDS = 1.05
NEARLY_ALL = 0.8
FOUND = 0.25
"""With a smaller share of a point's words, the closest sentences may not be the ones that state it."""
STATED = 3.5
"""The least log-odds of entailment, plus `WORDING` times the share of the point's words, that counts."""
WORDING = 4.0


class _Drawn(NamedTuple):
    """A sentence of the summary draws on a part of the article."""

    sentence: Sentence
    weight: float
    sure: bool


def checks(points: Sequence[str], summary: str, article: str, entail: Entail | None) -> list[ItemCheck]:
    if not entail and read(summary, article, None).refusal == FOREIGN and is_foreign(summary, " ".join(points)):
        return [ItemCheck(quote="", covered=None) for _ in points]
    parts = outline(article, len(points))
    # Two sound summaries seldom pick the same sentences, so a point that this judge picked stands for its whole part.
    if len(points) > 1 and list(points) == [part.point.text for part in parts]:
        found = _of_parts(parts, summary, article, entail)
        return found if _sums_up(found, summary, article) else _doubted(found, parts)
    return given_points(points, summary, article, entail)


def _sums_up(found: Sequence[ItemCheck], summary: str, article: str) -> bool:
    """Whether the text is about the whole article, and not about some of its parts or its side details."""
    reached = [n for n, check in enumerate(found) if check.covered is not False]
    # Much of a part may be an example, so a text of several sentences may pass over one on its way.
    extent = reached[-1] - reached[0] + 1 if reached and len(statements(summary, article)) > 2 else len(reached)
    return extent >= MOST_PARTS * len(found) and (
        is_foreign(summary, article) or _keeps_to_the_subject(summary, article)
    )


def _keeps_to_the_subject(summary: str, article: str) -> bool:
    """A summary prefers the words that its article comes back to. Side details have as many that it uses once."""
    uses = Counter(term for sentence in sentences_of(article) for term in sentence.terms if not term[0].isdigit())
    recurring = {term: math.log(count) for term, count in uses.items() if count > 1}
    once = {term: 1.0 for term in uses if term not in recurring}
    often, seldom = (_share(terms, sentences_of(summary)) for terms in (recurring, once))
    return len(recurring) < FEWEST_RECURRING or often * (1 - seldom) >= PREFERRED * seldom * (1 - often)


def _doubted(found: Sequence[ItemCheck], parts: Sequence[Part]) -> list[ItemCheck]:
    """Parts are cut by length, so this judge cannot say what a few of them, or their details, are worth.

    It vouches only for the point that the text comes closest to stating.
    """
    covered = {part.point.text: check for check, part in zip(found, parts, strict=True) if check.covered}
    kept = covered[max(covered, key=lambda point: likeness(point, covered[point].quote))] if covered else None
    return [
        ItemCheck(quote=check.quote, covered=None) if check.covered and check is not kept else check for check in found
    ]


def _of_parts(parts: Sequence[Part], summary: str, article: str, entail: Entail | None) -> list[ItemCheck]:
    """A clause that no part explains may retell any of those that are left, in other words."""
    held = [pieces_in(sentences_of(article)[at] for at in part.positions) for part in parts]
    drawn: list[list[_Drawn]] = [[] for _ in parts]
    unplaced: list[str] = []
    told = read(summary, article, entail).told[:MOST_TRACED]
    for checked in told:
        for claim in checked.claims:
            places = dict(_places(claim, parts, held))
            for place, weight in places.items():
                drawn[place].append(_Drawn(checked.sentence, weight, sure=claim.holds or not entail))
            if (home := _home(claim, parts)) is not None and home not in places:
                drawn[home].append(_Drawn(checked.sentence, TOUCHED, sure=False))
            if max(places.values(), default=0) <= TOUCHED:
                unplaced.append(checked.sentence.plain)

    def of_part(point: Sentence, own: list[_Drawn]) -> ItemCheck:
        own.sort(key=lambda each: (each.sure, point.share_in(each.sentence.pieces), each.weight), reverse=True)
        sure = [
            each for each in own if each.sure and not quote_problem(point.text, each.sentence.plain, summary, article)
        ]
        if sum(each.weight for each in sure) >= RETOLD:
            return ItemCheck(quote=sure[0].sentence.plain, covered=True)
        if sum(each.weight for each in own) >= TOUCHED:
            return ItemCheck(quote=own[0].sentence.plain, covered=None)
        # Its words may have been put down to other parts, so a point that shows through is never called missed.
        weights = sentences_of(article).weights(point.terms)
        if alike := next((each.sentence for each in told if _share(weights, [each.sentence]) >= 2 * FOUND), None):
            return ItemCheck(quote=alike.plain, covered=None)
        return ItemCheck(quote=unplaced.pop(0), covered=None) if unplaced else ItemCheck(quote="", covered=False)

    return [of_part(part.point, own) for part, own in zip(parts, drawn, strict=True)]


def _home(claim: Claim, parts: Sequence[Part]) -> int | None:
    """The part with the sentence that bears a clause out."""
    homes = (n for n, part in enumerate(parts) if claim.origin and claim.origin.position in part.positions)
    return next(homes, None) if claim.holds else None


def _places(claim: Claim, parts: Sequence[Part], held: Sequence[frozenset[str]]) -> Iterator[tuple[int, float]]:
    """The parts that a clause draws on, and how much. A word that all parts have tells nothing."""
    weights = {term: 1 / max(1, sum(found_share(term, own) for own in held)) for term in claim.clause.terms}
    if (home := _home(claim, parts)) is not None and max(matched(weights, own) for own in held) < RETOLD:
        yield home, RETOLD
        return
    enough = 0.0
    while (best := max((matched(weights, own), -n) for n, own in enumerate(held)))[0] > enough:
        yield -best[1], best[0]
        # One clause may fold several parts into one, but that takes more than a word in passing.
        weights = {term: weight for term, weight in weights.items() if not found_share(term, held[-best[1]])}
        enough = TOUCHED


def given_points(points: Sequence[str], text: str, source: str, entail: Entail | None) -> list[ItemCheck]:
    """Each point is looked for by itself. `source`, where they come from, tells which words are distinctive."""
    wanted, sentences, found = list(map(Sentence, points)), sentences_of(text), []
    uses = Counter(term for point in wanted for term in point.terms)
    for point in wanted:
        weights = sentences_of(source).weights(point.terms)
        closest = sentences.closest(weights, 2)
        share = _share(weights, closest)
        if entail is None:
            # A short fact needs most of its words, and a long one only its gist. A term that other points use too,
            # such as their common subject, says less about this one.
            own = {term: weight / math.sqrt(uses[term]) for term, weight in weights.items()}
            strength = _share(own, closest) * math.sqrt(sum(weights.values()))
            stated, possible = strength >= STATED_BY_WORDS or share >= NEARLY_ALL, share >= 2 * FOUND
        else:
            premise = closest if share >= FOUND else sentences.around(weights, WIDE)
            chance = entail(joined(premise), point.text).entailment
            odds = math.log((chance + 1e-9) / (1 - chance + 1e-9))
            stated, possible = chance >= CERTAIN or odds + WORDING * share >= STATED, chance >= SUPPORTED
            if possible and share < FOUND and len(premise) > 1:
                closest = [max(premise, key=lambda one: entail(one.plain, point.text).entailment)]
            closest = closest or premise
        found.append(ItemCheck(quote=_quotation(closest), covered=True if stated else None if possible else False))
    return found


def _share(weights: dict[str, float], within: Sequence[Sentence]) -> float:
    return matched(weights, pieces_in(within)) / sum(weights.values()) if weights else 0.0


def _quotation(sentences: Sequence[Sentence]) -> str:
    positions = [sentence.position for sentence in sentences]
    adjacent = not positions or max(positions) - min(positions) < len(positions)
    return joined(sentences, " " if adjacent else " … ")
