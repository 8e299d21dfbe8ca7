"""Spearman's rank correlation of weighted labels, and whether one judge's is higher than another's."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from steadyscore.stats.intervals import Interval, Z, t_quantile
from steadyscore.stats.monotone import Floats, Ints, folds

PARTS = 200
FEWEST_GROUPS = 10
"""With fewer articles, single cases are left out in turn, and the result speaks of those articles alone."""


def spearman(x: ArrayLike, y: ArrayLike, *, weights: Floats | None = None) -> float | None:
    """The rank correlation, in which ties share their mean rank. None when either side is constant.

    A pair without weight takes no part, and may hold NaN.
    """
    return _correlation(_levels(x), _levels(y), np.ones(np.size(x)) if weights is None else weights)


def ranks(values: ArrayLike) -> Floats:
    return _ranks(_levels(values), np.ones(np.size(values)))


def _levels(values: ArrayLike) -> Ints:
    return np.unique(np.asarray(values, dtype=float).round(9), return_inverse=True)[1]


def _ranks(levels: Ints, weights: Floats) -> Floats:
    """Centred on 0. A label takes up as many ranks as it stands for cases."""
    counts = np.bincount(levels, weights)
    found: Floats = (np.cumsum(counts) - counts / 2 - counts.sum() / 2)[levels]
    return found


def _correlation(x: Ints, y: Ints, weights: Floats) -> float | None:
    first, second = _ranks(x, weights), _ranks(y, weights)
    scale = math.sqrt((weights @ first**2) * (weights @ second**2))
    return float(np.clip(weights @ (first * second) / scale, -1, 1)) if scale else None


def spearman_interval(rho: float | None, n: float) -> Interval | None:
    """Fisher's z with Bonett and Wright's standard error; None for fewer than four pairs."""
    if rho is None or n < 4:
        return None
    # A perfect order has an infinite z, so it is given the doubt due to an order with one swap in it.
    nearly_perfect = 1 - max(12 / (n * (n * n - 1)), 1e-12)
    centre = math.atanh(max(-nearly_perfect, min(nearly_perfect, rho)))
    margin = Z * math.sqrt((1 + rho**2 / 2) / (n - 3))
    return Interval(math.tanh(centre - margin), math.tanh(centre + margin)).including(rho)


@dataclass(frozen=True)
class Correlation:
    value: float
    without: Floats
    """Its value with each part of the cases left out in turn: a jackknife."""

    @property
    def interval(self) -> Interval:
        """The jackknife's interval, worked out on Fisher's scale, which keeps it between -1 and 1."""
        centre, *without = np.arctanh(np.clip([self.value, *self.without], -0.999, 0.999))
        margin = t_quantile(len(without) - 1) * _error(np.array(without))
        return Interval(float(np.tanh(centre - margin)), float(np.tanh(centre + margin))).including(self.value)

    def beats(self, other: "Correlation", level: float) -> bool:
        """A paired test, since both leave out the same parts."""
        margin = t_quantile(len(self.without) - 1, level) * _error(self.without - other.without)
        return self.value - other.value > margin + 1e-9


def _error(without: Floats) -> float:
    return float(np.sqrt((len(without) - 1) * without.var()))


def correlations(judges: Sequence[Floats], people: Floats, groups: Ints, weights: Floats) -> list[Correlation]:
    """Each judge's Spearman with people. A judge that gives every case one score has 0."""
    units = groups if len(np.unique(groups)) >= FEWEST_GROUPS else np.arange(len(people))
    theirs, kept = _levels(people), [np.ones(len(people), dtype=bool), *(~part for part in folds(units, PARTS))]
    found = ([_correlation(own, theirs, weights * cases) or 0.0 for cases in kept] for own in map(_levels, judges))
    return [Correlation(whole, np.array(without)) for whole, *without in found]
