"""The original against the candidate, on cases that no revision has seen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from steadyscore.base.messages import tr, tr_later
from steadyscore.base.words import counted, figure
from steadyscore.stats import comparison
from steadyscore.stats.intervals import Z
from steadyscore.stats.swing import swing
from steadyscore.tuning.improve.results import Measurement

FEWEST_REPEATS = 2
"""With fewer, the judge's swing is unknown."""

Outcome = Literal["better", "worse", "undecided"]


@dataclass(frozen=True)
class Holdout:
    original: Measurement
    candidate: Measurement
    development: Sequence[Measurement]
    """The same two versions on the development set. A few held-out cases can be steady by luck."""
    repeats: int

    @property
    def measured(self) -> bool:
        return all(result.marks and not result.owed for result in (self.original, self.candidate))

    @property
    def gain(self) -> float:
        """How many more cases the candidate gets right, averaged over the repeats."""
        before, after = (sum(sum(mark.clean) for mark in result.marks) for result in (self.original, self.candidate))
        return (after - before) / self.repeats

    @property
    def margin(self) -> float:
        """The gain that the judge's swing alone would stay within, 19 times in 20."""
        marks = (mark for result in (self.original, self.candidate, *self.development) for mark in result.marks)
        flipping = swing({str(n): [float(clean) for clean in mark.clean] for n, mark in enumerate(marks)}) or 0
        return Z * flipping * math.sqrt(2 * len(self.candidate.marks) / self.repeats)

    @property
    def beyond_sampling(self) -> bool:
        """Whether there are cases enough to expect the gain on other texts too."""
        before, after = ([all(mark.clean) for mark in result.marks] for result in (self.original, self.candidate))
        return comparison.paired_rates(before, after).better == "b"

    @cached_property
    def _steadier(self) -> str:
        if not self.candidate.of_judge:
            return "undecided"
        return comparison.compare(self.original.scores, self.candidate.scores).steadier

    @property
    def finding(self) -> tuple[Outcome, str]:
        """Whether the candidate is better, with a sentence that says why. Ask only once the set is `measured`."""
        gain, margin = self.gain, self.margin
        facts = {
            "name": self.candidate.name,
            "change": figure(abs(gain)),
            "cases": counted(len(self.candidate.marks), "held-out case"),
            "errors": counted(self.candidate.critical, "critical error"),
            "noise": f"±{figure(margin)}" if margin else tr("none was seen"),
            "after": figure(self.candidate.swing),
            "before": figure(self.original.swing),
        }
        outcome, words = self._outcome(gain, margin)
        return outcome, tr(words, **facts)

    def _outcome(self, gain: float, margin: float) -> tuple[Outcome, str]:
        if self.candidate.critical > (self.original.critical if self.original.of_judge else 0):
            return "worse", tr_later("{name} makes {errors} on the held-out set.")
        if gain < -margin:
            return "worse", tr_later("{name} loses {change} of {cases}.")
        if self._steadier == "a":
            return "worse", tr_later("{name} swings more on the held-out set: {after} against {before}.")
        if gain > margin:
            return "better", tr_later(
                "{name} gains {change} of {cases}, which is more than the judge's own swing ({noise})."
            )
        if self._steadier == "b" and gain >= 0:
            return "better", tr_later(
                "{name} agrees as often on the held-out set, and swings less: {after} against {before}."
            )
        if not gain:
            return "undecided", tr_later("Undecided: {name} does just as well as the original on the held-out set.")
        if gain > 0:
            return "undecided", tr_later(
                "Undecided: {name} gains {change} of {cases}, which is within the judge's own swing ({noise})."
            )
        return "undecided", tr_later(
            "Undecided: {name} loses {change} of {cases}, which is within the judge's own swing ({noise})."
        )
