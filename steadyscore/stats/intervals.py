"""95% intervals for rates and means."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from steadyscore.stats.moments import mean, variance

ALPHA = 0.05
TAIL = ALPHA / 2
Z = 1.959963984540054


@dataclass(frozen=True)
class Interval:
    low: float
    high: float

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high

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
class Estimate:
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
