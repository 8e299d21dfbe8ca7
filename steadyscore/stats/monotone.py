"""A rising map from a judge's score to what people say, and the band in which its verdicts cannot be trusted."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from steadyscore.stats.intervals import Interval, wilson

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]

POINTS = 12
FOLDS = 10
EDGES = 30
STIFFNESS = 10
"""A point needs this many labels to bend halfway from the straight line to their mean."""
SURE = 1.28
"""In standard errors: an agreement counts as met when that is nine times as likely as not."""


@dataclass(frozen=True)
class Curve:
    """A map that is straight between its points, and level beyond them."""

    x: Floats
    y: Floats

    def __call__(self, x: Floats) -> Floats:
        return np.interp(x, self.x, self.y)


def fit(x: Floats, y: Floats, weights: Floats) -> Curve:
    """A line, bent towards the labels near each point as far as their number warrants. Weights count labels."""
    knots = np.unique(x)
    if len(knots) > POINTS:
        knots = np.unique(np.quantile(x, np.linspace(0, 1, POINTS), method="nearest"))
    centre, level = np.average(x, weights=weights), np.average(y, weights=weights)
    spread = weights @ (x - centre) ** 2
    slope = max(0.0, float(weights @ ((x - centre) * (y - level)) / spread)) if len(knots) > 1 else 0.0
    nearest = np.searchsorted((knots[1:] + knots[:-1]) / 2, x)
    mass = np.bincount(nearest, weights, len(knots)).astype(float)
    pull = np.bincount(nearest, weights * (y - level - slope * (x - centre)), len(knots))
    bent = level + slope * (knots - centre) + pull / (mass + STIFFNESS)
    return Curve(knots, np.clip(_rising(bent, mass), y.min(), y.max()))


def _rising(values: Floats, mass: Floats) -> Floats:
    """Isotonic regression, by the max-min formula, which suits so few points."""
    size = len(values)
    total, count = (np.concatenate([[0], np.cumsum(each)]) for each in (values * mass, mass))
    means = (total[1:] - total[:-1, None]) / np.where(np.tri(size, dtype=bool).T, count[1:] - count[:-1, None], 1)
    return np.array([means[: n + 1, n:].min(axis=1).max() for n in range(size)])


def folds(groups: Ints, most: int = FOLDS) -> list[Flags]:
    """Parts that each hold whole groups. It takes two groups or more."""
    number = np.unique(groups, return_inverse=True)[1] % most
    return [number == fold for fold in range(number.max() + 1)]


def held_out_errors(x: Floats, y: Floats, weights: Floats, groups: Ints) -> tuple[float, float]:
    """The root mean square error of the map, and of guessing the mean, on groups that neither has seen."""
    mapped, guessed = np.empty(len(y)), np.empty(len(y))
    for held in folds(groups):
        mapped[held] = fit(x[~held], y[~held], weights[~held])(x[held])
        guessed[held] = np.average(y[~held], weights=weights[~held])
    return error(mapped, y, weights), error(guessed, y, weights)


def error(said: Floats, y: Floats, weights: Floats) -> float:
    return float(np.sqrt(np.average((said - y) ** 2, weights=weights)))


def unsure_band(scores: Floats, passed: Flags, weights: Floats, mark: float, wanted: float) -> Interval | None:
    """The band about the mark that holds fewest labels, and outside which verdicts are right this often.

    High scores pass. The band is endless on a side that has no such verdicts, and None if none is needed.
    """
    values, place = np.unique(scores, return_inverse=True)
    split, right = int(np.searchsorted(values, mark)), (scores >= mark) == passed
    labels, hits = (np.concatenate([[0], np.cumsum(np.bincount(place, each))]) for each in (weights, weights * right))
    starts, ends = (
        np.unique(np.linspace(*side, EDGES).round().astype(int)) for side in ((0, split), (split, len(values)))
    )
    for start, end in sorted(product(starts, ends), key=lambda band: labels[band[1]] - labels[band[0]]):
        outside, matched = (each[start] + each[-1] - each[end] for each in (labels, hits))
        if outside < 1e-9 or wilson(min(matched / outside, 1), outside, SURE).low >= wanted:
            break
    if start == end:
        return None
    edges = np.concatenate([[-np.inf], (values[1:] + values[:-1]) / 2, [np.inf]])
    return Interval(min(float(edges[start]), mark + 1e-4), max(float(edges[end]), mark - 1e-4))
