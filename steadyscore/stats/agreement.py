"""How far a judge agrees with people, and people with each other."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from steadyscore.stats.intervals import TAIL, Interval, Rate, Z
from steadyscore.stats.moments import deviations, gap

Level = Literal["nominal", "interval"]

ENOUGH_LABELS = 10
"""Of each verdict. With fewer, even a faultless TPR or TNR has an interval that reaches down to 70%."""


@dataclass(frozen=True)
class Agreement:
    agreement: Rate
    tpr: Rate
    tnr: Rate
    human_pass_rate: Rate
    judge_pass_rate: Rate
    kappa: float | None
    too_few: bool
    table: tuple[tuple[int, ...], ...]
    """Rows: people passed, failed. Columns: the judge passed, failed, was incomplete."""

    @cached_property
    def beats_chance(self) -> bool:
        """Fisher's exact test, one-sided at 2.5%, with an incomplete verdict counted as the wrong one."""
        passes, fails, hits = self.tpr.total, self.tnr.total, self.tpr.count
        called = hits + fails - self.tnr.count
        every_way = _log_choose(passes + fails, called)
        chances = (
            math.exp(_log_choose(passes, lucky) + _log_choose(fails, called - lucky) - every_way)
            for lucky in range(hits, min(passes, called) + 1)
        )
        return math.fsum(chances) < TAIL

    @cached_property
    def kappa_interval(self) -> Interval | None:
        """From the table's posterior under Jeffreys' prior, which unlike a bootstrap doubts an empty cell.

        It reaches down to 0 unless the judge beats chance.
        """
        if self.kappa is None:
            return None
        import numpy as np

        counts = np.array(self.table) + np.array([0.5, 0.5, 0.0])
        cells = np.random.default_rng(0).gamma(counts, size=(10_000, 2, 3))
        cells /= cells.sum(axis=(1, 2), keepdims=True)
        by_chance = (cells.sum(axis=2) * cells.sum(axis=1)[:, :2]).sum(axis=1)
        low, high = np.quantile((cells[:, 0, 0] + cells[:, 1, 1] - by_chance) / (1 - by_chance), [TAIL, 1 - TAIL])
        return Interval(float(low if self.beats_chance else min(low, 0)), float(high)).including(self.kappa)


def _log_choose(n: int, k: int) -> float:
    return math.lgamma(n + 1) - math.lgamma(k + 1) - math.lgamma(n - k + 1)


def agreement(pairs: Sequence[tuple[bool, bool | None]]) -> Agreement:
    """Count pairs of (people passed, the judge passed). None, a missing verdict, matches nothing and is no pass."""
    counts = Counter(pairs)
    passed, failed = (tuple(counts[human, judge] for judge in (True, False, None)) for human in (True, False))
    return Agreement(
        agreement=Rate(passed[0] + failed[1], len(pairs)),
        tpr=Rate(passed[0], sum(passed)),
        tnr=Rate(failed[1], sum(failed)),
        human_pass_rate=Rate(sum(passed), len(pairs)),
        judge_pass_rate=Rate(passed[0] + failed[0], len(pairs)),
        kappa=cohen_kappa([passed, failed, (0, 0, 0)]),
        too_few=min(sum(passed), sum(failed)) < ENOUGH_LABELS,
        table=(passed, failed),
    )


def cohen_kappa(table: Sequence[Sequence[int]]) -> float | None:
    """Cohen's kappa of a square table of counts. None when chance alone would give full agreement."""
    rows, columns = [sum(row) for row in table], [sum(column) for column in zip(*table, strict=True)]
    if len(rows) != len(columns):
        raise ValueError("kappa needs a square table")
    disagreeing = [(i, j) for i in range(len(rows)) for j in range(len(rows)) if i != j]
    observed = sum(rows) * sum(table[i][j] for i, j in disagreeing)
    by_chance = sum(rows[i] * columns[j] for i, j in disagreeing)
    return (by_chance - observed) / by_chance if by_chance else None


def spearman(x: Sequence[float], y: Sequence[float]) -> float | None:
    """The rank correlation, in which ties share their mean rank. None when either side is constant."""
    if len(x) != len(y):
        raise ValueError("a correlation needs paired values")
    if not x:
        return None
    first, second = deviations(ranks(x)), deviations(ranks(y))
    scale = math.sqrt(math.fsum(d * d for d in first) * math.fsum(d * d for d in second))
    return _correlation(math.fsum(d * e for d, e in zip(first, second, strict=True)), scale) if scale else None


def _correlation(covariance: float, scale: float) -> float:
    return max(-1.0, min(1.0, covariance / scale))


def ranks(values: Sequence[float]) -> list[float]:
    ties: list[list[int]] = []
    for index in sorted(range(len(values)), key=values.__getitem__):
        if not ties or gap(values[ties[-1][0]], values[index]):
            ties.append([])
        ties[-1].append(index)
    ranks, below = [0.0] * len(values), 0
    for tied in ties:
        for index in tied:
            ranks[index] = below + (len(tied) + 1) / 2
        below += len(tied)
    return ranks


def spearman_interval(rho: float | None, n: int) -> Interval | None:
    """Fisher's z with Bonett and Wright's standard error; None for fewer than four pairs."""
    if rho is None or n < 4:
        return None
    # A perfect order has an infinite z, so it is given the doubt due to an order with one swap in it.
    nearly_perfect = 1 - max(12 / (n * (n * n - 1)), 1e-12)
    centre = math.atanh(max(-nearly_perfect, min(nearly_perfect, rho)))
    margin = Z * math.sqrt((1 + rho**2 / 2) / (n - 3))
    return Interval(math.tanh(centre - margin), math.tanh(centre + margin)).including(rho)


def partial_spearman(x: Sequence[float], y: Sequence[float], held: Sequence[float]) -> float | None:
    """The rank correlation of x and y that `held` does not explain; None when it explains all of either."""
    xy, x_held, y_held = spearman(x, y), spearman(x, held) or 0.0, spearman(y, held) or 0.0
    if xy is None or not gap(abs(x_held), 1) or not gap(abs(y_held), 1):
        return None
    return _correlation(xy - x_held * y_held, math.sqrt((1 - x_held**2) * (1 - y_held**2)))


def krippendorff_alpha(units: Sequence[Sequence[float]], level: Level) -> float | None:
    """Each unit is the values that its raters gave. None when no unit has two, or all values are the same."""
    rated = [unit for unit in units if len(unit) > 1]
    pooled = [value for unit in rated for value in unit]
    if not pooled or not gap(min(pooled), max(pooled)):
        return None
    observed = math.fsum(_disagreement(unit, level) / (len(unit) - 1) for unit in rated)
    return 1 - observed * (len(pooled) - 1) / _disagreement(pooled, level)


def _disagreement(values: Sequence[float], level: Level) -> float:
    """The squared distance summed over every ordered pair of values."""
    if level == "interval":
        return 2 * len(values) * math.fsum(deviation**2 for deviation in deviations(values))
    return len(values) ** 2 - sum(count**2 for count in Counter(values).values())


def best_pass_mark(scores: Sequence[float], human_passed: Sequence[bool]) -> tuple[float, Rate] | None:
    """The observed score that, as the lowest passing one, agrees most with people; on a tie, the strictest.

    The rate flatters the mark, which was chosen on these same labels. None unless people both passed and failed.
    """
    gains: Counter[float] = Counter()
    for score, passed in zip(scores, human_passed, strict=True):
        gains[score] += 1 if passed else -1
    if all(human_passed) or not any(human_passed):
        return None
    matched = len(scores) - sum(human_passed)
    matches: dict[float, int] = {}
    for mark in sorted(gains, reverse=True):
        matched += gains[mark]
        matches[mark] = matched
    best = max(matches, key=matches.__getitem__)
    return best, Rate(matches[best], len(scores))
