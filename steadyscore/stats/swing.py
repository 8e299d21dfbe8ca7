"""How far a case's score moves between repeats, and which components move it."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from steadyscore.stats.intervals import TAIL, Interval
from steadyscore.stats.moments import deviations, gap, mean, variance

Scores = Mapping[str, Sequence[float]]
"""The scores of each case's complete trials."""


@dataclass(frozen=True)
class Reliability:
    between: float
    within: float
    """The two mean squares."""
    freedom: tuple[int, int]
    repeats: float

    @property
    def value(self) -> float:
        return self._at(1)

    @property
    def spread(self) -> float:
        """The standard deviation between cases, without the part that their swing adds."""
        return math.sqrt(max(0.0, self.between - self.within) / self.repeats)

    @property
    def interval(self) -> Interval:
        """Worked out only when asked for, since SciPy takes longer to import than a report takes to make."""
        from scipy.special import fdtri

        return Interval(*(self._at(float(fdtri(*self.freedom, tail))) for tail in (1 - TAIL, TAIL)))

    def _at(self, f: float) -> float:
        return (self.between - f * self.within) / (self.between + (self.repeats - 1) * f * self.within)


def swing(scores: Scores) -> float | None:
    """The root of the mean within-case variance; None when no case has two scores."""
    variances = [variance(values) for values in scores.values() if len(values) > 1]
    return math.sqrt(mean(variances)) if variances else None


def swing_interval(scores: Scores, width: float = math.inf) -> Interval | None:
    """Where the swing of these cases would settle with endless repeats.

    A chi-square interval that gives up degrees of freedom when tails are heavy or a few cases do most of the swinging.
    Scores that never moved give (0, 0): they hold no hint of how large an unseen jump would be. Scores on a scale
    of this `width` cannot settle on a swing of more than half of it.
    """
    estimate = swing(scores)
    if not estimate:
        return None if estimate is None else Interval(0.0, 0.0)
    from scipy.special import chdtri

    count = freedom(list(scores.values()))
    low, high = (estimate * math.sqrt(count / float(chdtri(count, tail))) for tail in (TAIL, 1 - TAIL))
    return Interval(low, min(high, max(estimate, width / 2)))


def freedom(scores: Sequence[Sequence[float]]) -> float:
    """The degrees of freedom that the mean of these cases' variances is worth."""
    repeated = [values for values in scores if len(values) > 1]
    unit = math.sqrt(mean([variance(values) for values in repeated])) or 1
    cases = [[value / unit for value in deviations(values)] for values in repeated]
    # Small samples understate their tails, so they are never trusted to be lighter than the normal curve's.
    if_normal = sum(2 / (len(values) - 1) for values in cases)
    return 2 * len(cases) ** 2 / max(if_normal, sum(map(_variance_of_variance, cases)))


def _variance_of_variance(values: Sequence[float]) -> float:
    n = len(values)
    # An outlier drags the mean towards itself, and would hide part of its own weight.
    centre = median(values)
    fourth = mean([(value - centre) ** 4 for value in values]) * (n / (n - 1)) ** 2
    return (fourth - variance(values) ** 2 * (n - 3) / (n - 1)) / n


def shares(trials: Mapping[str, Sequence[tuple[float, Mapping[str, float]]]]) -> dict[str, float]:
    """Each component's covariance with the score, over the score's variance, both summed over cases.

    `trials` holds each case's (score, components). Shares add up to 1 when components add up to the score, and one
    that moves against the score is negative. Empty when nothing swings.
    """
    total = 0.0
    covariances: defaultdict[str, float] = defaultdict(float)
    for repeats in trials.values():
        if len(repeats) < 2:
            continue
        moves = deviations([score for score, _ in repeats])
        total += _covariance(moves, moves)
        for name in dict.fromkeys(name for _, components in repeats for name in components):
            covariances[name] += _covariance(moves, deviations([parts.get(name, 0.0) for _, parts in repeats]))
    return {name: covariance / total for name, covariance in covariances.items()} if total else {}


def _covariance(first: Sequence[float], second: Sequence[float]) -> float:
    return math.fsum([x * y for x, y in zip(first, second, strict=True)]) / (len(first) - 1)


def icc(scores: Scores) -> Reliability | None:
    """One-way ICC(1): the part of all variance that lies between cases rather than between repeats.

    None without two cases, without a repeated case, or when every score is the same.
    """
    cases = [values for values in scores.values() if values]
    count = sum(map(len, cases))
    between_freedom, within_freedom = len(cases) - 1, count - len(cases)
    if between_freedom < 1 or within_freedom < 1:
        return None
    grand = mean([value for values in cases for value in values])
    between = sum(len(values) * gap(grand, mean(values)) ** 2 for values in cases) / between_freedom
    within = sum(deviation**2 for values in cases for deviation in deviations(values)) / within_freedom
    repeats = (count - sum(len(values) ** 2 for values in cases) / count) / between_freedom
    return Reliability(between, within, (between_freedom, within_freedom), repeats) if between or within else None
