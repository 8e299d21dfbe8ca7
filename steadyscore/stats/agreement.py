"""How far a judge's verdicts agree with people's, and people with each other."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, permutations
from typing import Literal

from steadyscore.stats.intervals import TAIL, Interval, Rate, deviations, gap, weighted_rate, worth_of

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
    too_few: bool
    silent: int
    """The cases on which the judge gave no verdict."""
    table: list[list[float]]
    """The weighted labels. Rows: people passed, failed. Columns: the judge passed, failed, gave no verdict."""

    @property
    def kappa(self) -> float | None:
        return cohen_kappa([*self.table, [0, 0, 0]])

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


def agreement(pairs: Sequence[tuple[bool, bool | None]], weights: Sequence[float] = ()) -> Agreement:
    """Count pairs of (people passed, the judge passed). None, a missing verdict, matches nothing and is no pass.

    `weights` says how many cases each pair stands for.
    """
    weights = weights or [1] * len(pairs)
    cells, unit = defaultdict[tuple[bool, bool | None], float](float), worth_of(weights) / sum(weights) if pairs else 1
    for pair, weight in zip(pairs, weights, strict=True):
        cells[pair] += weight * unit

    def matched(*verdicts: bool) -> Rate:
        own = [n for n, (human, _) in enumerate(pairs) if human in verdicts]
        return weighted_rate([pairs[n][0] == pairs[n][1] for n in own], [weights[n] for n in own])

    tpr, tnr = matched(True), matched(False)
    return Agreement(
        agreement=matched(True, False),
        tpr=tpr,
        tnr=tnr,
        too_few=min(tpr.total, tnr.total) < ENOUGH_LABELS,
        human_pass_rate=weighted_rate([human for human, _ in pairs], weights),
        judge_pass_rate=weighted_rate([bool(judge) for _, judge in pairs], weights),
        silent=sum(judge is None for _, judge in pairs),
        table=[[cells[human, judge] for judge in (True, False, None)] for human in (True, False)],
    )


def cohen_kappa(table: Sequence[Sequence[float]]) -> float | None:
    """Cohen's kappa of a square table of counts. None when chance alone would give full agreement."""
    rows, columns = [sum(row) for row in table], [sum(column) for column in zip(*table, strict=True)]
    disagreeing = list(permutations(range(len(rows)), 2))
    observed = sum(rows) * sum(table[i][j] for i, j in disagreeing)
    by_chance = sum(rows[i] * columns[j] for i, j in disagreeing)
    return (by_chance - observed) / by_chance if by_chance else None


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


def best_pass_mark(labels: Sequence[tuple[float, bool]], weights: Sequence[float]) -> tuple[float, Rate] | None:
    """Of (score, people passed), the score that as the lowest passing one agrees most; on a tie, the strictest.

    The rate flatters the mark, which was chosen on these same labels. None unless people both passed and failed.
    """
    if len({passed for _, passed in labels}) < 2:
        return None
    gains = defaultdict[float, float](float)
    for (score, passed), weight in zip(labels, weights, strict=True):
        gains[score] += weight if passed else -weight
    marks = sorted(gains, reverse=True)
    _, best = max(zip((round(gain, 6) for gain in accumulate(map(gains.__getitem__, marks))), marks, strict=True))
    return best, weighted_rate([(score >= best) == passed for score, passed in labels], weights)
