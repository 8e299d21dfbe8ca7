"""What voting would do to a grade, worked out from its repeats."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations

from steadyscore.stats.intervals import gap, variance

BLOCK = 20
"""A longer series of repeats is read in blocks of this many, which bounds the work and loses little."""
PRIOR_REPEATS = 6
"""How many repeats' worth of weight the usual effect of a median has against what a run shows."""


def median_leaves(series: Iterable[Sequence[float]], k: int) -> float:
    """The share of their summed variance that is left when each series of repeats gives the median of k.

    Drawing with replacement from a few repeats draws the same one twice, and so understates what a median does.
    Where there are repeats enough, the draws are made without.
    """
    total = usual = 0.0
    shown: defaultdict[int, list[tuple[float, float, int]]] = defaultdict(list)
    for values in series:
        blocks = math.ceil(len(values) / BLOCK)
        for block in (tuple(sorted(values[start::blocks])) for start in range(blocks)):
            if len(block) > 1 and (before := variance(block) / blocks):
                total += before
                usual += before * _usual(block, k)
                if (votes := k if k < len(block) else _odd(len(block) - 1)) > 1:
                    shown[votes].append((before, _median_variance(block, votes) / blocks, len(block) - 1))
    if k == 1 or not total:
        return 1.0
    left, weight = PRIOR_REPEATS * usual / total, float(PRIOR_REPEATS)
    for votes, found in shown.items():
        before, after, freedom = map(sum, zip(*found, strict=True))
        # More votes than repeats are taken to go on helping as they do for normal scores.
        left += freedom * min(1.0, max(0.0, after / before)) ** (math.log(_if_normal(k)) / math.log(_if_normal(votes)))
        weight += freedom
    return left / weight


def _odd(most: int) -> int:
    return most - 1 + most % 2


def _if_normal(k: int) -> float:
    """The variance of the median of k standard normal scores, to within 2% for an odd k."""
    return math.pi / (2 * k + math.pi - 2)


@lru_cache(maxsize=4096)
def _usual(values: tuple[float, ...], k: int) -> float:
    """Equal scores are the sign of a coarse scale, on which the levels that were seen are a fair guide."""
    return voted(values, k)[1] / variance(values) if len(set(values)) < len(values) else _if_normal(k)


@lru_cache(maxsize=4096)
def _median_variance(values: tuple[float, ...], k: int) -> float:
    """From the gap between the medians of two separate draws. Unbiased given 2k values; a little high with fewer."""
    other = k if len(values) >= 2 * k else _odd(len(values) - k)

    def squared_gap(first: int) -> float:
        return math.fsum(p * (values[j] - values[i]) ** 2 for i, j, p in _median_ranks(len(values), first, other))

    return squared_gap(k) - squared_gap(other) / 2


@cache
def _median_ranks(n: int, first: int, second: int) -> list[tuple[int, int, float]]:
    """The chance of each two ranks out of n being the medians of two separate draws of these sizes."""
    size = first + second
    places: Counter[tuple[int, ...]] = Counter()
    for one in combinations(range(size), first):
        rest = [place for place in range(size) if place not in one]
        places[tuple(sorted((one[(first - 1) // 2], rest[(second - 1) // 2])))] += 1

    def ways(i: int, j: int) -> int:
        return sum(
            count * math.comb(i, p) * math.comb(j - i - 1, q - p - 1) * math.comb(n - 1 - j, size - 1 - q)
            for (p, q), count in places.items()
        )

    return [(i, j, ways(i, j) / places.total() / math.comb(n, size)) for i, j in combinations(range(n), 2)]


def voted(values: Sequence[float], k: int) -> tuple[float, float]:
    """The mean and variance of the median of k draws from `values`; the lower median when k is even.

    The variance carries Bessel's correction, so k = 1 gives the sample variance. A lone value has variance 0.
    """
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
