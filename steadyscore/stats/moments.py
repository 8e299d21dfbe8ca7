"""Means and variances in which rounding error does not pass for swing."""

import math
from collections.abc import Sequence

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
