"""How far a case's score moves between repeats and between variants, and which components move it."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from steadyscore.stats.intervals import ALPHA, TAIL, Interval, deviations, gap, mean, variance

Scores = Mapping[str, Sequence[float]]
"""The scores of each case's complete trials."""
KURTOSIS = 2
"""The excess kurtosis that is allowed for in shifts that all cases share. Set by simulation: benchmarks/sources.py."""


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
    low, high = (estimate * math.sqrt(_stretch(freedom(list(scores.values())), tail)) for tail in (TAIL, 1 - TAIL))
    return Interval(low, min(high, max(estimate, width / 2)))


def _stretch(freedom: float, tail: float) -> float:
    """What a variance is multiplied by to give one end of its chi-square interval."""
    from scipy.special import chdtri

    return freedom / float(chdtri(freedom, tail))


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


@dataclass(frozen=True)
class Spread:
    cases: Sequence[Scores]
    """For each, the scores of two or more variants."""
    between: float
    """The mean variance between a case's variants' means."""
    noise: float | None
    """The part of that which repeats explain. None without repeats, when the value includes their swing."""

    @property
    def value(self) -> float:
        return math.sqrt(max(0.0, self.between - (self.noise or 0)))

    def interval(self, width: float = math.inf) -> Interval:
        """Where it would settle with endless variants like these, by Graybill and Wang's method.

        A variant may shift all the cases at once. That part is seen only as often as there are variants, and so
        few cannot show their tails, so the upper end takes those to be heavier than the normal curve's.
        """
        means = [[mean(scores) for scores in case.values()] for case in self.cases]
        shifts = defaultdict(list)
        for case, own in zip(self.cases, means, strict=True):
            for variant, shift in zip(case, deviations(own), strict=True):
                shifts[variant].append(shift)
        common = min(self.between, variance([mean(own) for own in shifts.values()]))
        count, own_count = len(shifts), freedom(means)
        repeats = freedom([scores for case in self.cases for scores in case.values()]) if self.noise else 1
        # Each part of the variance, with its degrees of freedom for the lower end and for the upper.
        parts = [
            (common, count - 1, 2 / (2 / (count - 1) + KURTOSIS / count)),
            (self.between - common, own_count, own_count),
            (-(self.noise or 0), repeats, repeats),
        ]
        ends = [
            sorted([part * (_stretch(lower, TAIL) - 1), part * (_stretch(upper, 1 - TAIL) - 1)])
            for part, lower, upper in parts
        ]
        below, above = (math.hypot(*side) for side in zip(*ends, strict=True))
        estimate = self.between - (self.noise or 0)
        low, high = (math.sqrt(max(0.0, end)) for end in (estimate - below, estimate + above))
        return Interval(low, min(high, width / 2)).including(self.value)


def spread(cases: Sequence[Scores]) -> Spread | None:
    """The spread between variants, from each case's scores by variant. None if no case has scores under two."""
    scored = ({variant: scores for variant, scores in case.items() if scores} for case in cases)
    if not (varied := [case for case in scored if len(case) > 1]):
        return None
    between = mean([variance([mean(scores) for scores in case.values()]) for case in varied])
    repeat = swing({f"{n} {variant}": scores for n, case in enumerate(varied) for variant, scores in case.items()})
    share = mean([mean([1 / len(scores) for scores in case.values()]) for case in varied])
    return Spread(varied, between, None if repeat is None else share * repeat**2)


def unseen(a: Sequence[Sequence[float]], b: Sequence[Sequence[float]], *, at_most: bool = False) -> float:
    """How far b's means lie from a's, case by case, beyond a common shift and beyond what their own swings explain.

    Where b samples the same judge as a, this is noise that b holds fixed. Each case needs two scores in both.
    `at_most` gives a one-sided 95% bound, to set against a's swing, in place of the estimate.
    """
    apart = variance([mean(second) - mean(first) for first, second in zip(a, b, strict=True)])
    if at_most:
        from scipy.special import fdtri

        apart /= float(fdtri(len(a) - 1, freedom(a), ALPHA))
    explained = mean([variance(scores) / len(scores) for scores in (*a, *b)]) * 2
    return math.sqrt(max(0.0, apart - explained))
