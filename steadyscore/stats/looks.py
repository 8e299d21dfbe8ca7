"""Looking at two runs several times as they grow, with no more false verdicts in all than one look gives."""

from dataclasses import dataclass

FIRST = 3
"""Two repeats of a case seldom decide anything, so a look at them would be wasted."""
_LEVELS = {1: 0.05, 2: 0.0294, 3: 0.0221, 4: 0.0182}
"""Pocock's p-values for so many evenly spaced looks. benchmarks/stopping.py checks them against our own test."""


@dataclass(frozen=True)
class Looks:
    most: int
    """The repeats at the last look."""

    @property
    def repeats(self) -> list[int]:
        """The repeats at which to look, evenly spaced in what they say of a swing: the first repeat says nothing."""
        even = (1 + (self.most - 1) * look // len(_LEVELS) for look in _LEVELS)
        return sorted({self.most, *(repeats for repeats in even if repeats >= FIRST)})

    @property
    def level(self) -> float:
        """The p-value that decides, at any of them."""
        return _LEVELS[len(self.repeats)]
