"""How a judge's criteria make its score, worked out from the numbers alone."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from steadyscore.base.records import ROUNDING

BASE = "base"
MOST_PARTS = 14
"""Every subset of the parts is tried, up to this many."""
_EXACT = 1e-6

Scored = tuple[float, Mapping[str, float]]
"""A trial's score, and its parts as the judge gave them."""


@dataclass(frozen=True)
class Weighing:
    weights: dict[str, float]
    base: float = 0.0
    """What every score starts from, as when 1 to 5 is stretched over 0 to 100."""

    def rest(self, score: float, parts: Mapping[str, float]) -> float:
        return score - self.base - math.fsum(weight * parts[name] for name, weight in self.weights.items())

    def fits(self, trials: Sequence[Scored], slack: float) -> bool:
        return all(abs(self.rest(*trial)) <= slack + _EXACT for trial in trials)

    def components(self, score: float, parts: Mapping[str, float]) -> dict[str, float]:
        """Points that add up to the score; none if a part is missing."""
        if not self.weights.keys() <= parts.keys():
            return {}
        points = {name: weight * parts[name] for name, weight in self.weights.items()}
        extra = {BASE: self.base, ROUNDING: self.rest(score, parts)}
        return points | {name: points.get(name, 0) + value for name, value in extra.items() if abs(value) > _EXACT}


def weighing(trials: Sequence[Scored]) -> Weighing | None:
    """The sum, mean or weighted sum of two or more parts that gives every score, if there is one."""
    given = Counter(name for _, parts in trials for name in parts)
    names = [name for name, count in given.items() if 2 * count > max(given.values())]
    whole = ((score, parts) for score, parts in trials if all(name in parts for name in names))
    distinct = {(score, *(parts[name] for name in names)): (score, parts) for score, parts in whole}
    # The largest scores come first, because zeros rule nothing out.
    rows = sorted(distinct.values(), key=lambda row: -abs(row[0]))
    if len(names) < 2 or not rows:
        return None
    step = _step([score for score, _ in rows])
    return _even(rows, names, 0) or _fitted(rows, names, 0) or _even(rows, names, step) or _fitted(rows, names, step)


def _step(scores: Sequence[float]) -> float:
    """The last decimal place that the scores use, to which they may have been rounded."""
    return next((10.0**-places for places in range(5) if all(round(score, places) == score for score in scores)), 0.0)


def _even(rows: Sequence[Scored], names: Sequence[str], step: float) -> Weighing | None:
    """A sum or a mean. Among many subsets, one would come near a few scores by chance, so those must be exact."""
    sizes = range(len(names), 1, -1) if len(names) <= MOST_PARTS and not step else [len(names)]
    subsets = (subset for size in sizes for subset in combinations(names, size))
    tried = (Weighing(dict.fromkeys(subset, weight)) for subset in subsets for weight in (1, 1 / len(subset)))
    return next((rule for rule in tried if rule.fits(rows, step / 2)), None)


def _fitted(rows: Sequence[Scored], names: Sequence[str], step: float) -> Weighing | None:
    """Weights by least squares, without the parts that the scores can do without."""
    scores = [score for score, _ in rows]
    if 10 * step > max(scores) - min(scores):
        return None  # On so coarse a scale, nearly any weights come within rounding.
    moving = [name for name in names if len({parts[name] for _, parts in rows}) > 1]
    still = [name for name in names if name not in moving]
    for fixed, base in (([], False), (still, False), ([], True)):
        if found := _solved(rows, moving, fixed, base, step):
            for name in moving:
                fewer = [other for other in moving if other != name and other in found.weights]
                found = _solved(rows, fewer, fixed, base, step) or found
            return found if len(found.weights) > 1 else None
    return None


def _solved(rows: Sequence[Scored], moving: list[str], still: list[str], base: bool, step: float) -> Weighing | None:
    import numpy as np

    names, unknowns = moving + still, len(moving) + bool(still or base)
    # Any scores can be fitted with as many weights, so only the rows beyond those are evidence.
    if not moving or len(rows) < unknowns + (4 if step else 2):
        return None
    table = np.array([[*(parts[name] for name in names), base] for _, parts in rows], dtype=float)
    solution, _, rank, _ = np.linalg.lstsq(table, np.array([score for score, _ in rows]))
    found = Weighing(dict(zip(names, solution.round(10).tolist(), strict=False)), round(float(solution[-1]), 10))
    # Fitted weights are a little off the true ones, so they get more than half a step.
    return found if rank >= unknowns and found.fits(rows, 0.75 * step) else None
