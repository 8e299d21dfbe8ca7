"""Means, variances and rates, with their 95% intervals. Rounding error does not pass for a difference."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

ALPHA = 0.05
TAIL = ALPHA / 2
Z = 1.959963984540054
TOLERANCE = 1e-12
"""Numbers this close, relative to their size, are one number: 0.1 + 0.2 and 0.3, for instance."""


def mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values)


def gap(start: float, end: float) -> float:
    """`end - start`, and exactly 0 when only rounding parts them."""
    return 0.0 if math.isclose(start, end, rel_tol=TOLERANCE) else float(end - start)


def deviations(values: Sequence[float]) -> list[float]:
    if not gap(min(values), max(values)):
        return [0.0] * len(values)
    centre = mean(values)
    return [value - centre for value in values]


def variance(values: Sequence[float]) -> float:
    """The sample variance of two or more values."""
    return math.fsum([deviation * deviation for deviation in deviations(values)]) / (len(values) - 1)


@dataclass(frozen=True)
class Interval:
    low: float
    high: float

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high

    @property
    def width(self) -> float:
        return self.high - self.low

    def including(self, *values: float) -> "Interval":
        return Interval(min(self.low, *values), max(self.high, *values))


@dataclass(frozen=True)
class Rate:
    count: int
    total: int

    @property
    def value(self) -> float | None:
        return self.count / self.total if self.total else None

    @property
    def interval(self) -> Interval | None:
        return wilson(self.count / self.total, self.total) if self.total else None


@dataclass(frozen=True)
class WeightedRate(Rate):
    """A rate whose counts are not plain draws: labels had unequal chances, or trials repeat the same cases."""

    share: float
    worth: float

    @property
    def value(self) -> float:
        return self.share

    @property
    def interval(self) -> Interval:
        return wilson(self.share, self.worth)


def weighted_rate(hits: Sequence[bool], weights: Sequence[float]) -> Rate:
    if not weights or not gap(min(weights), max(weights)):
        return Rate(sum(hits), len(hits))
    return WeightedRate(sum(hits), len(hits), fmean(hits, weights), worth_of(weights))


def rate_over_cases(hits: int, trials: Sequence[int]) -> Rate:
    """A share of trials, given how many each case has. Repeats show no new case, so only cases narrow its interval."""
    return WeightedRate(hits, sum(trials), hits / sum(trials), worth_of(trials)) if any(trials) else Rate(0, 0)


def worth_of(weights: Sequence[float]) -> float:
    """How many plain labels these weighted ones are worth: Kish's effective size."""
    return math.fsum(weights) ** 2 / math.fsum(weight**2 for weight in weights)


@dataclass(frozen=True)
class Measured:
    value: float
    interval: Interval


def wilson(share: float, total: float, z: float = Z) -> Interval:
    """Wilson's score interval."""
    centre = share * total + z**2 / 2
    margin = z * math.sqrt(total * share * max(0.0, 1 - share) + z**2 / 4)
    low, high = ((centre + side * margin) / (total + z**2) for side in (-1, 1))
    return Interval(low if share else 0.0, high if share < 1 else 1.0)


def unseen_rate(trials: int) -> float:
    """The highest rate at which something could happen and yet, one time in twenty, show in none of these trials."""
    return 1 - math.pow(ALPHA, 1 / trials)


def mean_interval(values: Sequence[float]) -> Interval | None:
    """Student's t interval; None for fewer than two values."""
    if len(values) < 2:
        return None
    return t_interval(mean(values), variance(values) / len(values), len(values) - 1)


def t_interval(estimate: float, error_variance: float, freedom: float) -> Interval:
    margin = t_quantile(freedom) * math.sqrt(error_variance)
    return Interval(estimate - margin, estimate + margin)


def t_quantile(freedom: float, level: float = ALPHA) -> float:
    """The two-sided critical value of Student's t."""
    from scipy.special import stdtrit

    return float(stdtrit(freedom, 1 - level / 2))
