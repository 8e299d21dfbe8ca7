"""The original against the candidate, on cases that no revision has seen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from dashboard.core.stats import comparison
from dashboard.core.stats.intervals import Z
from dashboard.core.stats.swing import swing
from dashboard.core.words import counted, figure
from dashboard.pipelines.improve.results import Result

FEWEST_REPEATS = 2
"""With fewer, the judge's swing is unknown."""

Outcome = Literal["better", "worse", "undecided"]


@dataclass(frozen=True)
class Holdout:
    original: Result
    candidate: Result
    development: Sequence[Result]
    """The same two versions on the development set. A few held-out cases can be steady by luck."""
    repeats: int

    @property
    def measured(self) -> bool:
        return all(it.marks and not it.owed for it in (self.original, self.candidate))

    @property
    def gain(self) -> float:
        """In cases, averaged over the repeats."""
        before, after = (sum(sum(mark.clean) for mark in it.marks) for it in (self.original, self.candidate))
        return (after - before) / self.repeats

    @property
    def margin(self) -> float:
        """The gain that the judge's swing alone would stay within, 19 times in 20."""
        marks = (mark for it in (self.original, self.candidate, *self.development) for mark in it.marks)
        flipping = swing({str(n): [float(it) for it in mark.clean] for n, mark in enumerate(marks)}) or 0
        return Z * flipping * math.sqrt(2 * len(self.candidate.marks) / self.repeats)

    @property
    def beyond_sampling(self) -> bool:
        """Whether there are cases enough to expect the gain on other texts too."""
        before, after = ([all(mark.clean) for mark in it.marks] for it in (self.original, self.candidate))
        return comparison.paired_rates(before, after).better == "b"

    @cached_property
    def finding(self) -> tuple[Outcome, str]:
        """Only for a held-out set that is `measured`."""
        name, gain, margin = self.candidate.name, self.gain, self.margin
        change = f"{figure(abs(gain))} of {counted(len(self.candidate.marks), 'held-out case')}"
        noise = f"the judge's own swing (±{figure(margin)})" if margin else "the judge's own swing (none was seen)"
        steadier = "undecided"
        if self.candidate.of_judge:
            steadier = comparison.compare(self.original.scores, self.candidate.scores).steadier
        swings = f"{figure(self.candidate.swing)} against {figure(self.original.swing)}"
        if self.candidate.critical > (self.original.critical if self.original.of_judge else 0):
            return "worse", f"{name} makes {counted(self.candidate.critical, 'critical error')} on the held-out set."
        if gain < -margin:
            return "worse", f"{name} loses {change}."
        if steadier == "a":
            return "worse", f"{name} swings more on the held-out set: {swings}."
        if gain > margin:
            return "better", f"{name} gains {change}, which is more than {noise}."
        if steadier == "b" and gain >= 0:
            return "better", f"{name} agrees as often on the held-out set, and swings less: {swings}."
        if not gain:
            return "undecided", f"Undecided: {name} does just as well as the original on the held-out set."
        return "undecided", f"Undecided: {name} {'gains' if gain > 0 else 'loses'} {change}, which is within {noise}."
