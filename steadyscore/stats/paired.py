"""Several judges' rank correlations with the same people, and whether one is higher than another."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from steadyscore.stats.intervals import Interval, t_quantile
from steadyscore.stats.monotone import Flags, Floats, Ints, folds

PARTS = 200
FEWEST_GROUPS = 10
"""With fewer articles, single cases are left out in turn, and the result speaks of those articles alone."""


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


def correlations(judges: Sequence[Floats], people: Floats, groups: Ints) -> list[Correlation]:
    """Each judge's Spearman with people. A judge that gives every case one score has 0."""
    units = groups if len(np.unique(groups)) >= FEWEST_GROUPS else np.arange(len(people))
    kept = [np.ones(len(people), dtype=bool), *(~part for part in folds(units, PARTS))]
    levels = [np.unique(each.round(9), return_inverse=True)[1] for each in (people, *judges)]
    found = []
    for cases in kept:
        theirs, *own = (_standard_ranks(each, cases) for each in levels)
        found.append([each @ theirs for each in own])
    return [Correlation(float(np.clip(values[0], -1, 1)), values[1:]) for values in np.array(found).T]


def _standard_ranks(levels: Ints, kept: Flags) -> Floats:
    counts = np.bincount(levels[kept])
    ranks: Floats = (np.cumsum(counts) - counts / 2 - kept.sum() / 2)[levels[kept]]
    return ranks / (float(np.sqrt(ranks @ ranks)) or 1)
