"""Two runs, paired by case: which is steadier, which scores higher, and which is right more often."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from steadyscore.stats.intervals import ALPHA, Interval, Z, gap, mean, t_interval, variance
from steadyscore.stats.permutation import Pair, Tested, mean_test, variance_test
from steadyscore.stats.swing import Scores, swing, swing_interval

Verdict = Literal["a", "b", "undecided"]

DECISIVE_ERRORS = 3.3
"""A gap of this many standard errors is found about four times in five.

The normal curve says 2.8, but the test is cautious and a small run tends to understate its error.
"""
MAX_REPEATS = 100
MAX_MORE_CASES = 1000
FIRST_LOOK = 3
"""Two repeats of a case seldom decide anything, so a look at them would be wasted."""
_LEVELS = {1: 0.05, 2: 0.0294, 3: 0.0221, 4: 0.0182}
"""Pocock's p-values for so many evenly spaced looks. benchmarks/stopping.py checks them against our own test."""


@dataclass(frozen=True, kw_only=True)
class Comparison:
    """How two runs differ, as b - a. A verdict names a run exactly when its interval leaves out 0."""

    cases: int
    """Cases scored in both runs. The mean shift rests on these."""
    repeated_cases: int = 0
    """Cases scored twice or more in both runs. The swings rest on these."""
    mean_shift: float | None = None
    mean_shift_interval: Interval | None = None
    higher: Verdict = "undecided"
    swing_a: float | None = None
    swing_b: float | None = None
    difference: float | None = None
    difference_interval: Interval | None = None
    steadier: Verdict = "undecided"
    p_value: float | None = None
    more_repeats: int | None = None
    """While `steadier` is undecided: about how many more repeats of each case, in both runs, would decide it."""
    more_cases: int | None = None
    """Or how many more cases like these. Either is None when no realistic number would do."""

    def without_differences(self) -> "Comparison":
        """For runs that cannot be set against each other: each one's own swing, and no more."""
        return Comparison(**{name: getattr(self, name) for name in ("cases", "repeated_cases", "swing_a", "swing_b")})


@dataclass(frozen=True)
class RateComparison:
    only_a: int
    """Cases that a got right and b did not."""
    only_b: int
    difference: float | None
    """b's rate less a's."""
    interval: Interval | None
    p_value: float | None
    better: Verdict


@dataclass(frozen=True)
class Looks:
    """Looking at two runs several times as they grow, with no more false verdicts in all than one look gives."""

    most: int
    """The repeats at the last look."""

    @property
    def repeats(self) -> list[int]:
        """The repeats at which to look, evenly spaced in what they say of a swing: the first repeat says nothing."""
        even = (1 + (self.most - 1) * look // len(_LEVELS) for look in _LEVELS)
        return sorted({self.most, *(repeats for repeats in even if repeats >= FIRST_LOOK)})

    @property
    def level(self) -> float:
        """The p-value that decides, at any of them."""
        return _LEVELS[len(self.repeats)]


def compare(a: Scores, b: Scores, level: float = ALPHA) -> Comparison:
    """Compare two runs' swings and means. `level` is the p-value under which one is called steadier."""
    # Sorted, so that the seeded draws give one answer in whatever order the trials finished.
    pairs: list[Pair] = [(sorted(a[case]), sorted(b[case])) for case in sorted(a) if a[case] and b.get(case)]
    repeated = [pair for pair in pairs if min(map(len, pair)) > 1]
    shift, reach = _mean_shift(pairs)
    means = Comparison(cases=len(pairs), mean_shift=shift, mean_shift_interval=reach, higher=_above(reach))
    in_a, in_b = ({str(case): pair[side] for case, pair in enumerate(repeated)} for side in (0, 1))
    swing_a, swing_b = swing(in_a), swing(in_b)
    if swing_a is None or swing_b is None:
        return means
    evidence = _either_way(partial(variance_test, level=level), repeated)
    # A difference of variances is the difference of the swings times their sum.
    scale = swing_a + swing_b or 1.0
    difference = gap(swing_a, swing_b)
    interval = Interval(evidence.interval.low / scale, evidence.interval.high / scale).including(difference)
    steadier = _above(_negated(interval))
    if (range_a := swing_interval(in_a)) and (range_b := swing_interval(in_b)):
        # Dealing out a few scores understates the doubt, so the two swings' own intervals are combined as well
        # (Zou and Donner's method). They widen the interval, but never overturn the test.
        low = difference - math.hypot(swing_b - range_b.low, range_a.high - swing_a)
        high = difference + math.hypot(range_b.high - swing_b, swing_a - range_a.low)
        ends = [end for end in (low, high) if steadier == "undecided" or end * difference > 0]
        interval = interval.including(difference, *ends)
    more_repeats, more_cases = _more(evidence, repeated) if difference and steadier == "undecided" else (None, None)
    return replace(
        means,
        repeated_cases=len(repeated),
        swing_a=swing_a,
        swing_b=swing_b,
        difference=difference,
        difference_interval=interval,
        steadier=steadier,
        p_value=evidence.p_value,
        more_repeats=more_repeats,
        more_cases=more_cases,
    )


def _mean_shift(pairs: Sequence[Pair]) -> tuple[float | None, Interval | None]:
    if not pairs:
        return None, None
    shifts = [gap(mean(a), mean(b)) for a, b in pairs]
    shift = mean(shifts)
    sides = [values for pair in pairs for values in pair if len(values) > 1]
    noises = [variance(values) / len(values) for values in sides]
    if len(pairs) > 1:
        # A few cases can agree by luck more closely than their own repeats allow.
        interval = t_interval(shift, max(variance(shifts), sum(noises) / len(pairs)) / len(pairs), len(pairs) - 1)
    elif len(sides) == 2:
        noise = sum(noises)
        welch = sum((part / noise) ** 2 / (len(v) - 1) for part, v in zip(noises, sides, strict=True)) if noise else 1
        interval = t_interval(shift, noise, 1 / welch)
    else:
        return shift, None
    # To the t interval, three fails that became passes are certainty. By chance it happens one time in four.
    evidence = _either_way(mean_test, pairs)
    if evidence.p_value >= ALPHA:
        interval = interval.including(evidence.interval.low, evidence.interval.high)
    return shift, interval


def _either_way(test: Callable[[Sequence[Pair]], Tested], pairs: Sequence[Pair]) -> Tested:
    """Test in a fixed orientation, so that swapping the runs mirrors the answer even at the edge of significance."""
    swapped = [(b, a) for a, b in pairs]
    if list(pairs) <= swapped:
        return test(pairs)
    mirror = test(swapped)
    return Tested(-mirror.difference, _negated(mirror.interval), mirror.p_value, mirror.error)


def _negated(interval: Interval) -> Interval:
    # Subtracting avoids -0.0, which would print with its sign.
    return Interval(0 - interval.high, 0 - interval.low)


def _above(interval: Interval | None) -> Verdict:
    if interval is None or 0 in interval:
        return "undecided"
    return "b" if interval.low > 0 else "a"


def _more(evidence: Tested, pairs: Sequence[Pair]) -> tuple[int | None, int | None]:
    if not evidence.difference:
        return None, None
    # Having failed to decide, a design needs to grow by a fair step whatever the normal curve says.
    growth = max(1.5, (DECISIVE_ERRORS * evidence.error / evidence.difference) ** 2)
    repeats = mean([len(values) for pair in pairs for values in pair])
    more_repeats, more_cases = math.ceil((repeats - 1) * (growth - 1)), math.ceil(len(pairs) * (growth - 1))
    return (
        more_repeats if repeats + more_repeats <= MAX_REPEATS else None,
        more_cases if more_cases <= max(MAX_MORE_CASES, len(pairs)) else None,
    )


def paired_rates(a: Sequence[bool], b: Sequence[bool]) -> RateComparison:
    """McNemar's exact test, with Bonett and Price's interval stretched to 0 while the test is undecided."""
    only_a = sum(first and not second for first, second in zip(a, b, strict=True))
    only_b = sum(second and not first for first, second in zip(a, b, strict=True))
    if not a:
        return RateComparison(0, 0, None, None, None, "undecided")
    from scipy.special import bdtr

    gain, changed, padded = only_b - only_a, only_a + only_b, len(a) + 2
    p_value = min(1.0, 2 * float(bdtr(min(only_a, only_b), changed, 0.5))) if gain else 1.0
    margin = Z * math.sqrt(changed + 2 - gain**2 / padded)
    interval = Interval(max(-1.0, (gain - margin) / padded), min(1.0, (gain + margin) / padded))
    if p_value >= ALPHA:
        interval = interval.including(0.0)
    return RateComparison(only_a, only_b, gain / len(a), interval.including(gain / len(a)), p_value, _above(interval))
