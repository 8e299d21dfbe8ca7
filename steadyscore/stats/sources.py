"""How far a case's score moves between its variants, beyond what their repeats explain."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from steadyscore.stats.intervals import ALPHA, TAIL, Interval
from steadyscore.stats.moments import deviations, mean, variance
from steadyscore.stats.swing import Scores, freedom, swing

KURTOSIS = 2
"""The excess kurtosis that is allowed for in shifts that all cases share. Set by simulation: benchmarks/sources.py."""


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
        from scipy.special import chdtri

        means = [[mean(scores) for scores in case.values()] for case in self.cases]
        shifts = defaultdict(list)
        for case, own in zip(self.cases, means, strict=True):
            for variant, shift in zip(case, deviations(own), strict=True):
                shifts[variant].append(shift)
        common = min(self.between, variance([mean(own) for own in shifts.values()]))
        count, own_count = len(shifts), freedom(means)
        # Each part of the variance, with its degrees of freedom for the lower end and for the upper.
        parts = [(common, count - 1.0, 2 / (2 / (count - 1) + KURTOSIS / count))]
        parts.append((self.between - common, own_count, own_count))
        if self.noise:
            repeats = freedom([scores for case in self.cases for scores in case.values()])
            parts.append((-self.noise, repeats, repeats))
        ends = [
            sorted(
                [part * (lower / float(chdtri(lower, TAIL)) - 1), part * (upper / float(chdtri(upper, 1 - TAIL)) - 1)]
            )
            for part, lower, upper in parts
        ]
        below, above = (math.hypot(*side) for side in zip(*ends, strict=True))
        estimate = sum(part for part, *_ in parts)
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
