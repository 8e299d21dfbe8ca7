"""Permutation tests that deal a case's scores out afresh between two runs, and never across cases."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist

import numpy as np

from steadyscore.stats.intervals import ALPHA, Interval, gap, mean, variance
from steadyscore.stats.monotone import Floats

Pair = tuple[Sequence[float], Sequence[float]]
"""One case's sorted scores in run a and in run b."""

DRAWS = 4000
MANY_CASES = 100
"""Beyond this many informative cases, the normal curve stands in for the draws."""
CAUTION = 1.25
"""Lining scores up spends some of the data, which leaves the p-value for variances too small on skewed scores.

The factor was set by simulation: see benchmarks/comparison_power.py.
"""
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Tested:
    """A difference b - a, averaged over cases. The interval leaves out 0 exactly when `p_value` is under its level."""

    difference: float
    interval: Interval
    p_value: float
    error: float
    """The standard deviation of the difference between equal runs."""


def variance_test(pairs: Sequence[Pair], level: float = ALPHA) -> Tested:
    """Do the runs differ in mean within-case variance? Moving a case's scores in either run changes nothing."""
    gaps = [gap(variance(a), variance(b)) for a, b in pairs]
    swinging = [(a, b) for a, b in pairs if gap(a[0], a[-1]) or gap(b[0], b[-1])]
    if not swinging or len(swinging) > MANY_CASES:
        return _normal(gaps, level)
    in_a, in_b = _summed(_dealt_variances, swinging)
    # Deals are ranked by the ratio of their variances. Ranked by the difference, any deal that parts the far scores
    # from the near ones would outdo even a run that never moved.
    total = in_a + in_b
    contrasts = np.divide(in_b - in_a, total, out=np.zeros_like(total), where=total > total.max() * _ROUNDING)
    return _judged(mean(gaps), contrasts * mean([variance(a) + variance(b) for a, b in pairs]), CAUTION, level)


def mean_test(pairs: Sequence[Pair]) -> Tested:
    """Do the runs differ in mean score? With one repeat per case, this is the sign-flip test."""
    gaps = [gap(mean(a), mean(b)) for a, b in pairs]
    varied = [(a, b) for a, b in pairs if gap(min(a[0], b[0]), max(a[-1], b[-1]))]
    if not varied or len(varied) > MANY_CASES:
        return _normal(gaps, ALPHA)
    return _judged(mean(gaps), _summed(_mean_gaps, varied) / len(pairs), 1, ALPHA)


def _dealt_variances(a: Sequence[float], b: Sequence[float], count: int) -> Floats:
    """Indexed by run, by the quartile on which the two runs are lined up, and by deal."""
    if len(a) == len(b) == 2:
        # Two scores cannot be lined up without losing half of what they say. Swapping whole runs is exact.
        both = [variance(a), variance(b)]
        return np.array([[both] * 2, [both[::-1]] * 2])
    # Scores are lined up on an observed value, because centring on the mean makes two runs of the same few grades
    # look unlike. The median alone gives too many verdicts on skewed scores, so both quartiles have to agree.
    pools = np.array([_from_quartile(a, upper) + _from_quartile(b, upper) for upper in (False, True)])
    moments = np.concatenate([pools, pools**2])
    to_b = moments @ _deals(len(a), len(b), count).T
    return np.array([_variances(moments.sum(axis=1, keepdims=True) - to_b, len(a)), _variances(to_b, len(b))])


def _variances(moments: Floats, size: int) -> Floats:
    sums, squares = moments[:2], moments[2:]
    return (squares - sums**2 / size) / (size - 1)


def _from_quartile(values: Sequence[float], upper: bool) -> list[float]:
    rank = len(values) // 4
    return [gap(values[-1 - rank if upper else rank], value) for value in values]


def _mean_gaps(a: Sequence[float], b: Sequence[float], count: int) -> Floats:
    pool = np.array([[*a, *b]], dtype=float)
    gaps: Floats = (pool - pool.mean()) @ _deals(len(a), len(b), count).T * (1 / len(a) + 1 / len(b))
    return gaps


@lru_cache(maxsize=8)
def _deals(size_a: int, size_b: int, count: int) -> Floats:
    """A row per deal, with 1 for each score that goes to b."""
    hands = np.tile(np.repeat([0.0, 1.0], [size_a, size_b]), (count, 1))
    np.random.default_rng(0).permuted(hands, axis=1, out=hands)
    if size_a == size_b:
        # Every deal also comes mirrored, so that sampling error favours neither run.
        hands[1::2] = 1 - hands[:-1:2]
    return hands


def _summed(dealt: Callable[[Sequence[float], Sequence[float], int], Floats], pairs: Sequence[Pair]) -> Floats:
    # Large runs get fewer deals per case, to bound time and memory. Their sums still differ in every draw.
    count = min(DRAWS, max(400, 2_000_000 // sum(len(a) + len(b) for a, b in pairs)))
    cases = (dealt(a, b, count) for a, b in sorted(pairs, key=lambda pair: tuple(map(len, pair))))
    # Cases of one size share their deals, so each takes them in its own order to stay independent.
    rng = np.random.default_rng(1)
    return sum((case.take(rng.permutation(DRAWS) % case.shape[-1], axis=-1) for case in cases), np.zeros(DRAWS))


def _judged(observed: float, nulls: Floats, caution: float, level: float) -> Tested:
    """Read the observed difference against the least favourable of the null distributions."""
    draws = np.sort(nulls, axis=1)
    error = float(draws.std(axis=1).max())
    # Discrete scores tie with the observed difference all the time, and rounding must not break those ties.
    draws[np.abs(draws - observed) <= error * _ROUNDING] = observed
    beyond = min(int((draws >= observed).sum(axis=1).max()), int((draws <= observed).sum(axis=1).max()))
    p_value = min(1.0, 2 * caution * (beyond + 1) / (DRAWS + 1))
    critical = math.floor(level * (DRAWS + 1) / (2 * caution)) - 1
    lowest, highest = float(draws[:, critical].min()), float(draws[:, -1 - critical].max())
    interval = Interval(observed - highest, observed - lowest).including(observed)
    return Tested(observed, interval, p_value, error)


def _normal(gaps: Sequence[float], level: float) -> Tested:
    observed, error = mean(gaps), math.hypot(*gaps) / len(gaps)
    p_value = math.erfc(abs(observed) / error / math.sqrt(2)) if error else 1.0
    margin = NormalDist().inv_cdf(1 - level / 2) * error
    return Tested(observed, Interval(observed - margin, observed + margin), p_value, error)
