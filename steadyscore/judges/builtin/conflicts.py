"""The contradictions that words alone can show: an opposite, a "not" added or dropped, and a number replaced.

Each word takes a side: up or down, for or against, so or not so. A word is contradicted when, among the same
neighbours, the article takes the other side and not this one.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from steadyscore.text.figures import figures
from steadyscore.text.lexicon import denials, directions, usual_word
from steadyscore.text.passages import Passage
from steadyscore.text.terms import found_share, pieces
from steadyscore.text.tokens import Token, tokens

SAME_SUBJECT = 0.5
"""The share of its terms that one sentence must have in the other before their numbers are compared."""
SAME_NEIGHBOURS = 0.6
"""1 is the same word right beside it in both."""
SAME_SENTENCE = 1.0
"""What is added when the rest of the sentence is the same too."""
CLEARLY = 1.5
"""On top of that, the other side must fit so many times better than this one."""
CONTRAST = 0.7
"""A sentence may take both sides, of different things. Its other half need fit only this well to be the one meant."""
REACH = 5
APART = 0.4
"""What a neighbour is worth in another clause, or on the side that the word does not speak of."""


@dataclass(frozen=True)
class _Stance:
    axis: int | str
    """A line of the opposites, or else the word itself."""
    side: int
    """1 or -1, or 0 where a word such as "fail" beside it leaves that open."""
    neighbours: dict[str, float]
    """Nearer ones weigh more."""
    asserted: bool
    """An aim or a condition may agree with a word, but contradicts none."""

    def fit(self, other: "_Stance") -> float:
        return sum(
            weight
            * max((theirs * found_share(word, pieces([it])) for it, theirs in other.neighbours.items()), default=0)
            for word, weight in self.neighbours.items()
        )


@lru_cache(maxsize=4096)
def _stances(sentence: str) -> list[_Stance]:
    found = tokens(sentence)
    return [stance for n in range(len(found)) for stance in _stances_at(found, n)]


def _stances_at(found: Sequence[Token], n: int) -> Iterator[_Stance]:
    token = found[n]
    neighbours: dict[str, float] = {}
    for step, beside in ((1, found[n + 1 :]), (-1, found[:n][::-1])):
        subjects = [it for it in beside if it.stem not in directions()][:REACH]
        for distance, it in enumerate(subjects, 1):
            apart = (it.clause != token.clause) + (step > 0 and token.about == "before")
            word = usual_word(it.stem)
            neighbours[word] = max(neighbours.get(word, 0), APART**apart / distance**0.5)
    others = [it for it in (*found[max(0, n - 2) : n], *found[n + 1 : n + 3]) if it.clause == token.clause]
    hedged = any(it.stem in denials() or (it.denied and not token.denied) for it in others)
    sign = 0 if hedged else -1 if token.denied else 1
    for axis, side in directions().get(token.stem, [(usual_word(token.stem), 1)]):
        yield _Stance(axis, sign * side, neighbours, token.asserted)


def opposed(sentence: Passage, sources: Iterable[Passage]) -> Passage | None:
    """The source that takes the other side of something in the sentence."""
    alike = {source: SAME_SENTENCE * sentence.share_in(source.pieces) ** 2 for source in sources}
    theirs = [(source, stance) for source in alike for stance in _stances(source.text)]
    ours, clashes = _stances(sentence.text), []
    for own in (stance for stance in ours if stance.side and stance.asserted):
        fits = [(own.fit(it) + alike[source], source, it) for source, it in theirs if it.axis == own.axis]
        agreeing = max((fit for fit, _, it in fits if it.side != -own.side), default=0)
        for fit, source, other in (found for found in fits if found[2].side == -own.side and found[2].asserted):
            halves = (it for it in ours if it.axis == own.axis and it.side != own.side)
            meant = any(it.fit(other) >= CONTRAST * own.fit(other) for it in halves)
            if fit >= SAME_NEIGHBOURS + CLEARLY * agreeing and not meant:
                clashes.append((fit, source))
    return max(clashes, key=lambda clash: clash[0])[1] if clashes else None


def conflict(one: Passage, other: Passage) -> bool:
    return negates(one, other) or _replaces_number(one, other)


def negates(one: Passage, other: Passage) -> bool:
    """Both speak of the same thing, and take opposite sides."""
    return opposed(one, [other]) is not None


def _replaces_number(one: Passage, other: Passage) -> bool:
    """Each counts the same thing with a number that the other lacks."""
    ours, theirs = figures(one.text), figures(other.text)
    units = [
        {a.unit for a in these if not any(a.agrees_with(b) or b.agrees_with(a) for b in those)}
        for these, those in ((ours, theirs), (theirs, ours))
    ]
    return one.share_in(other.pieces) >= SAME_SUBJECT and bool(units[0] & units[1])
