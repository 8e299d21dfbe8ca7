"""A mark: what grading one criterion gave."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import Literal, TypeVar

from pydantic import BaseModel

T = TypeVar("T")

Verdict = Literal["covered", "missed", "supported", "contradicted", "absent", "unverified"]
"""The first two are for a checklist's items, and the next three for sentences. Either can be unverified: in doubt."""
HOLDING: tuple[Verdict, ...] = ("covered", "supported")
FALSE: tuple[Verdict, ...] = ("contradicted", "absent")
_MILDEST_FIRST: tuple[Verdict, ...] = (*HOLDING, "unverified", "missed", "absent", "contradicted")
"""The graver verdict wins a tie, in whatever order the votes came."""


class Item(BaseModel, frozen=True):
    """One line of a checklist: a key point, say, or a sentence of the graded text."""

    text: str
    verdict: Verdict
    quote: str = ""
    """The evidence: from the graded text for an item, and from the source for a sentence."""
    problem: str | None = None
    """Why code did not take the model's verdict."""
    main: bool = False
    """Whether this sentence is the one that speaks of the first key point, the main claim."""
    chances: dict[Verdict, float] = {}
    """Where votes differed, the share of them that gave each verdict."""
    doubt: float = 0.0
    """For an unverified sentence, the chance that it is false, where the judge measured one."""

    @property
    def spread(self) -> dict[Verdict, float]:
        return self.chances or {self.verdict: 1.0}

    @property
    def earned(self) -> float:
        """An item in doubt earns half, the middle of what it could, if anything in the text speaks for it."""
        return self.spread.get("covered", 0) + (self.spread.get("unverified", 0) / 2 if self.quote else 0)

    @property
    def holds(self) -> bool:
        return self.verdict in HOLDING

    def settled(self, verdict: Verdict) -> "Item":
        """The item with this verdict in place of whatever is in doubt about it."""
        chances = dict(self.spread)
        chances[verdict] = chances.get(verdict, 0) + chances.pop("unverified", 0)
        return self.model_copy(update={"chances": chances})


class Mark(BaseModel, frozen=True):
    criterion: str
    share: float = 0.0
    """Earned, from 0 to 1. `Criterion.marked` works it out from the rest."""
    level: str | None = None
    """A level's name, or a number within the range. None for a checklist."""
    analysis: str | None = None
    items: list[Item] = []
    chances: dict[str, float] = {}
    """Where votes differed, the share of them that gave each level."""
    estimated: bool = False
    """From shared words alone, which cannot tell true from false."""

    @property
    def spread(self) -> dict[str, float]:
        return self.chances or ({self.level: 1.0} if self.level is not None else {})


def median(votes: Sequence[T], rank: Callable[[T], float]) -> T:
    """The middle vote, or the lower of the two in the middle."""
    return sorted(votes, key=rank)[(len(votes) - 1) // 2]


def median_of(votes: Sequence[Mark]) -> Mark:
    """The median level with the analysis that argued for it, or the majority on each item."""
    kept = median(votes, lambda vote: vote.share)
    columns = zip(*(vote.items for vote in votes), strict=True)
    return kept.model_copy(update={"items": [median(column, lambda item: item.holds) for column in columns]})


def combined(votes: Sequence[Mark], by: Literal["mean", "median"]) -> Mark:
    """Make one mark of a criterion's votes.

    Votes that named different key points have no common items, so the median one of those is kept whole.
    """
    if len(votes) == 1 or len({tuple(item.text for item in vote.items) for vote in votes}) > 1:
        return median(votes, lambda vote: vote.share)
    return mean_of(votes) if by == "mean" else median_of(votes)


def mean_of(votes: Sequence[Mark]) -> Mark:
    """Votes as one mark. Its share is their mean, and its words are those of the vote nearest to that."""
    share = fmean(vote.share for vote in votes)
    typical = min(votes, key=lambda vote: (round(abs(vote.share - share), 9), vote.share))
    items = [_mean_item(column) for column in zip(*(vote.items for vote in votes), strict=True)]
    chances = _pooled([vote.spread for vote in votes])
    return typical.model_copy(update={"share": share, "items": items, "chances": chances})


def _mean_item(votes: Sequence[Item]) -> Item:
    chances = _pooled([vote.spread for vote in votes])
    commonest = max(votes, key=lambda vote: (chances.get(vote.verdict, 1), _MILDEST_FIRST.index(vote.verdict)))
    return commonest.model_copy(update={"chances": chances})


def _pooled(spreads: Sequence[Mapping[Verdict, float] | Mapping[str, float]]) -> dict[str, float]:
    pooled: dict[str, float] = defaultdict(float)
    for name, chance in (pair for spread in spreads for pair in spread.items()):
        pooled[name] += chance / len(spreads)
    return dict(pooled) if len(pooled) > 1 else {}
