"""What voting would do to a grade, worked out from its repeats."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from dashboard.core.stats.moments import gap


def voted(values: Sequence[float], k: int) -> tuple[float, float]:
    """The mean and variance of the median of k draws from `values`; the lower median when k is even.

    The variance carries Bessel's correction, so k = 1 gives the sample variance. A lone value has variance 0.
    """
    if not values or k < 1:
        raise ValueError("voting needs at least one value and one vote")
    if not gap(min(values), max(values)):
        return float(values[0]), 0.0
    n = len(values)
    chances: dict[float, float] = {}
    below = 0
    for value, count in sorted(Counter(values).items()):
        chances[value] = max(0.0, _median_within((below + count) / n, k) - _median_within(below / n, k))
        below += count
    centre = math.fsum(chance * value for value, chance in chances.items())
    spread = math.fsum(chance * (value - centre) ** 2 for value, chance in chances.items())
    return centre, spread * n / (n - 1)


@lru_cache(maxsize=4096)
def _median_within(share: float, k: int) -> float:
    """The chance that the median of k draws is among the lowest `share` of the values."""
    return math.fsum(math.comb(k, low) * share**low * (1 - share) ** (k - low) for low in range((k + 1) // 2, k + 1))
