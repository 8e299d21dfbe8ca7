"""Permutation tests that deal a case's scores out afresh between two runs, and never across cases."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from dashboard.core.stats.intervals import ALPHA, Interval, Z
from dashboard.core.stats.moments import gap, mean, variance

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Floats = NDArray[np.float64]

Pair = tuple[Sequence[float], Sequence[float]]
"""One case's sorted scores in run a and in run b."""

DRAWS = 4000
MANY_CASES = 100
"""Beyond this many informative cases, the normal curve stands in for the draws."""
CAUTION = 1.25
"""Lining scores up spends some of the data, which leaves the p-value for variances too small on skewed scores.

The factor was set by simulation: see benchmarks/comparison_power.py.
"""


@dataclass(frozen=True)
class Evidence:
    """A difference b - a, averaged over cases. The interval leaves out 0 exactly when `p_value` is under 5%."""

    difference: float
    interval: Interval
    p_value: float
    error: float
    """The standard deviation of the difference between equal runs."""
    decidable: bool = True
    """False when no dealing of these scores would be significant, in which case the interval is far too narrow."""


def variance_test(pairs: Sequence[Pair]) -> Evidence:
    """Do the runs differ in mean within-case variance? Moving a case's scores in either run changes nothing."""
    gaps = [gap(variance(a), variance(b)) for a, b in pairs]
    swinging = [(a, b) for a, b in pairs if gap(a[0], a[-1]) or gap(b[0], b[-1])]
    if not swinging or len(swinging) > MANY_CASES:
        return _normal(gaps)
    # Scores are lined up on an observed value, because centring on the mean makes two runs of the same few grades
    # look unlike. The median alone gives too many verdicts on skewed scores, so both quartiles have to agree.
    nulls = [_summed([_variance_gaps(a, b, upper=upper) for a, b in swinging]) / len(pairs) for upper in (False, True)]
    return _judged(mean(gaps), nulls, CAUTION)


def mean_test(pairs: Sequence[Pair]) -> Evidence:
    """Do the runs differ in mean score? With one repeat per case, this is the sign-flip test."""
    gaps = [gap(mean(a), mean(b)) for a, b in pairs]
    varied = [(a, b) for a, b in pairs if gap(min(a[0], b[0]), max(a[-1], b[-1]))]
    if not varied or len(varied) > MANY_CASES:
        return _normal(gaps)
    return _judged(mean(gaps), [_summed([_mean_gaps(a, b) for a, b in varied]) / len(pairs)], 1)


def _variance_gaps(a: Sequence[float], b: Sequence[float], *, upper: bool) -> Floats:
    import numpy as np

    if len(a) == len(b) == 2:
        # Two scores cannot be lined up without losing half of what they say. Swapping whole runs is exact.
        swapped = gap(variance(a), variance(b))
        return np.array([-swapped, swapped])
    pool = np.concatenate([_from_quartile(a, upper), _from_quartile(b, upper)])
    to_b = _deals(len(a), len(b))
    sum_b, squares_b = to_b @ pool, to_b @ pool**2
    sum_a, squares_a = pool.sum() - sum_b, pool @ pool - squares_b
    gaps: Floats = (squares_b - sum_b**2 / len(b)) / (len(b) - 1) - (squares_a - sum_a**2 / len(a)) / (len(a) - 1)
    return gaps


def _from_quartile(values: Sequence[float], upper: bool) -> list[float]:
    rank = len(values) // 4
    return [gap(values[-1 - rank if upper else rank], value) for value in values]


def _mean_gaps(a: Sequence[float], b: Sequence[float]) -> Floats:
    import numpy as np

    pool = np.array([*a, *b], dtype=float)
    gaps: Floats = _deals(len(a), len(b)) @ (pool - pool.mean()) * (1 / len(a) + 1 / len(b))
    return gaps


@lru_cache(maxsize=8)
def _deals(size_a: int, size_b: int) -> Floats:
    """A row per deal, with 1 for each score that goes to b. Very long cases get fewer deals, to bound memory."""
    import numpy as np

    count = min(DRAWS, max(400, 1_000_000 // (size_a + size_b)))
    hands = np.tile(np.repeat([0.0, 1.0], [size_a, size_b]), (count, 1))
    np.random.default_rng(0).permuted(hands, axis=1, out=hands)
    if size_a == size_b:
        # Every deal also comes mirrored, so that sampling error favours neither run.
        hands[1::2] = 1 - hands[:-1:2]
    return hands


def _summed(cases: Sequence[Floats]) -> Floats:
    """Cases of one size share their deals, so each takes them in its own order to stay independent."""
    import numpy as np

    rng = np.random.default_rng(1)
    return sum((gaps[rng.permutation(DRAWS) % len(gaps)] for gaps in cases), np.zeros(DRAWS))


def _judged(observed: float, nulls: Sequence[Floats], caution: float) -> Evidence:
    """Read the observed difference against the least favourable of the null distributions."""
    import numpy as np

    draws = np.sort(nulls, axis=1)
    error = float(draws.std(axis=1).max())
    rounding = error * 1e-9
    # Discrete scores tie with the observed difference all the time, and rounding must not break those ties.
    draws[np.abs(draws - observed) <= rounding] = observed
    beyond = min(int((draws >= observed).sum(axis=1).max()), int((draws <= observed).sum(axis=1).max()))
    p_value = min(1.0, 2 * caution * (beyond + 1) / (DRAWS + 1))
    critical = math.floor(ALPHA * (DRAWS + 1) / (2 * caution)) - 1
    lowest, highest = float(draws[:, critical].min()), float(draws[:, -1 - critical].max())
    decidable = bool(draws.min() < lowest - rounding or draws.max() > highest + rounding)
    interval = Interval(observed - highest, observed - lowest).including(observed)
    return Evidence(observed, interval, p_value, error, decidable or p_value < ALPHA)


def _normal(gaps: Sequence[float]) -> Evidence:
    observed, error = mean(gaps), math.hypot(*gaps) / len(gaps)
    p_value = math.erfc(abs(observed) / error / math.sqrt(2)) if error else 1.0
    return Evidence(observed, Interval(observed - Z * error, observed + Z * error), p_value, error)
