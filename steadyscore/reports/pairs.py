"""People's choices between two results that were shown blind."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from steadyscore.base.ids import run_sql
from steadyscore.base.messages import tr
from steadyscore.base.words import counted
from steadyscore.stats.intervals import Rate
from steadyscore.store import Store
from steadyscore.store.store import BY_REVIEW

PREFERRED = "preferred"
"""The label kind for one of two results shown together: 1 if it was the better, 0 if the worse, 0.5 if neither."""

# A choice is a label on each of the two trials, and the review says which two were shown together.
_CHOICES = f"""
WITH pairs AS (
    SELECT DISTINCT subject AS review, list_sort(unnest(from_json(data -> 'items', '[["VARCHAR"]]'))) AS pair
    FROM events WHERE topic = 'review' AND kind = 'created'
)
SELECT said.created_at, rater, said.review, value::DOUBLE, seq < max(seq) OVER (PARTITION BY pair, rater),
    pair[1], a.version_name, a.model, pair[2], b.version_name, b.model
FROM {BY_REVIEW} said JOIN pairs ON pairs.review = said.review AND subject = pair[1]
    JOIN (SELECT id, version_name, model FROM runs) a ON a.id = {run_sql("pair[1]")}
    JOIN (SELECT id, version_name, model FROM runs) b ON b.id = {run_sql("pair[2]")}
WHERE kind = '{PREFERRED}' ORDER BY seq
"""


class Contestant(NamedTuple):
    version: str
    model: str

    def __str__(self) -> str:
        return tr("{version} on {model}", version=self.version, model=self.model)

    def among(self, others: Iterable["Contestant"]) -> str:
        """The version alone, where that tells it from the others."""
        return str(self) if any(other.version == self.version and other != self for other in others) else self.version


@dataclass(frozen=True)
class Choice:
    created_at: datetime
    rater: str
    review: str
    trial_ids: tuple[str, str]
    """The better one first."""
    contestants: tuple[Contestant, Contestant]
    draw: bool
    replaced: bool
    """The same person chose between the same two results in a later review, so only that choice is in the totals."""


@dataclass(frozen=True)
class Duel:
    """All the choices between two contestants."""

    leader: Contestant
    other: Contestant
    wins: Rate
    """The leader's, leaving out the draws."""
    draws: int

    @property
    def finding(self) -> str:
        if 2 * self.wins.count == self.wins.total:
            return tr(
                "{leader} and {other} are level after {choices}.",
                leader=self.leader,
                other=self.other,
                choices=counted(self.wins.total + self.draws, "choice"),
            )
        clear = self.wins.interval is not None and self.wins.interval.low > 0.5
        won, choices = self.wins.count, counted(self.wins.total, "blind choice")
        if clear:
            return tr(
                "People preferred {leader} to {other} in {won:,} of {choices}.",
                leader=self.leader,
                other=self.other,
                won=won,
                choices=choices,
            )
        return tr(
            "People preferred {leader} to {other} in {won:,} of {choices}, which could be chance.",
            leader=self.leader,
            other=self.other,
            won=won,
            choices=choices,
        )


def choices(store: Store) -> list[Choice]:
    """People's blind choices, oldest first."""
    found = []
    for created_at, rater, review, value, replaced, *sides in store.query(_CHOICES):
        (better, *a), (worse, *b) = (sides[:3], sides[3:]) if value else (sides[3:], sides[:3])
        contestants = Contestant(*a), Contestant(*b)
        found.append(Choice(created_at, rater, review, (better, worse), contestants, value == 0.5, replaced))
    return found


def duels(store: Store) -> list[Duel]:
    """The choices gathered by pair of contestants, those with the most first."""
    winners: dict[tuple[Contestant, ...], Counter[Contestant | None]] = defaultdict(Counter)
    for choice in choices(store):
        if not choice.replaced and len(set(choice.contestants)) == 2:
            winners[tuple(sorted(choice.contestants))][None if choice.draw else choice.contestants[0]] += 1
    found = []
    for pair, won in sorted(winners.items(), key=lambda item: -item[1].total()):
        leader, other = sorted(pair, key=won.__getitem__, reverse=True)
        found.append(Duel(leader, other, Rate(won[leader], won[leader] + won[other]), won[None]))
    return found
