"""A run's labels as a sample of its cases, and what people would say of all the cases."""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from steadyscore.base.messages import tr, tr_later
from steadyscore.base.words import counted
from steadyscore.reports.people import strays
from steadyscore.reports.run import RunReport
from steadyscore.stats import sampling
from steadyscore.stats.intervals import Interval, Measured, gap
from steadyscore.stats.monotone import Flags, Floats, Ints
from steadyscore.stats.sampling import FEWEST, WeightedLabels

RATE = Interval(0, 1)


def column(values: Iterable[float | None]) -> Floats:
    """The values as an array, with NaN for None."""
    return np.array(list(values), dtype=float)


def given(values: Floats) -> int:
    return int(np.sum(~np.isnan(values)))


def weighted_mean(values: Floats, weights: Floats) -> float | None:
    return float(np.average(np.nan_to_num(values), weights=weights)) if weights.any() else None


@dataclass(frozen=True)
class Labelled:
    """A run's scores beside people's labels. Each array has an entry for each case, NaN where there is nothing."""

    report: RunReport

    @cached_property
    def scores(self) -> Floats:
        return column(case.mean for case in self.report.cases)

    @cached_property
    def merit(self) -> Floats:
        """The scores, turned so that higher is better. A case without one is given the mean."""
        scored = self.scores[~np.isnan(self.scores)]
        return np.nan_to_num(self.scores, nan=scored.mean() if len(scored) else 0) * self.report.sign

    @cached_property
    def human(self) -> Floats:
        return column(case.people.score for case in self.report.cases)

    @cached_property
    def passed(self) -> Floats:
        return column(self.report.people_passed.get(case.name) for case in self.report.cases)

    @cached_property
    def known(self) -> Flags:
        """Whether anybody scored, passed or failed the case."""
        return np.array([case.people.judged for case in self.report.cases], dtype=bool)

    @cached_property
    def gaps(self) -> Floats:
        """The judge's score less people's."""
        pairs = zip(self.human.tolist(), self.scores.tolist(), strict=True)
        return column(gap(*pair) if self.report.same_scale else None for pair in pairs)

    @cached_property
    def unsure(self) -> Flags:
        return np.array([case.unsure for case in self.report.cases], dtype=bool)

    @cached_property
    def groups(self) -> Ints:
        """A number for each case, which cases of the same article share."""
        articles = [self.report.articles.get(case.case_id) or case.name for case in self.report.cases]
        return np.unique(articles, return_inverse=True)[1]

    def sample(self, values: Floats) -> tuple[WeightedLabels, bool]:
        """The cases that have a value, and whether they can speak for the others.

        Labels that were not drawn count as a first draw, unless their scores show that somebody picked them.
        """
        known, size = ~np.isnan(values), len(values)
        places = {case.case_id: place for place, case in enumerate(self.report.cases) if known[place]}
        rounds, undrawn = [], known.copy()
        for draw in self.report.draws:
            done = [case_id for case_id in draw if case_id in places]
            rounds.append((np.array([places[each] for each in done], dtype=int), column(map(draw.get, done))))
            undrawn[rounds[-1][0]] = False
        # Review's queue begins with the unsure cases, so each kind has its own chance.
        kinds = self.unsure.astype(int)
        chances = np.bincount(kinds[undrawn], minlength=2) / np.maximum(np.bincount(kinds, minlength=2), 1)
        first = (np.flatnonzero(undrawn), chances[kinds[undrawn]])
        alone = WeightedLabels(self.merit, self.groups, sampling.weights(size, undrawn, [first]))
        if not undrawn.any() or ((chances[0] or self.unsure.all()) and alone.looks_random()):
            return WeightedLabels(self.merit, self.groups, sampling.weights(size, known, [first, *rounds])), True
        if known.sum() - undrawn.sum() >= FEWEST:
            return WeightedLabels(self.merit, self.groups, sampling.weights(size, known, rounds)), True
        return WeightedLabels(self.merit, self.groups, known * size / known.sum()), False

    def weights(self, values: Floats) -> Floats:
        """How many cases each value stands for, in proportion. A case without one has no weight."""
        known = ~np.isnan(values)
        return self.sample(values)[0].weights if 1 < known.sum() < len(values) else 1.0 * known

    def among_all(self, values: Floats, scale: Interval) -> Measured | None:
        """The mean that people would give all the cases. None if the labels are too few, or were picked."""
        if given(values) < FEWEST:
            return None
        sample, random = self.sample(values)
        return sample.mean(values, scale) if random else None

    @cached_property
    def pass_rate(self) -> Measured | None:
        return self.among_all(self.passed, RATE)

    @cached_property
    def mean(self) -> Measured | None:
        return self.among_all(self.human, self.report.people_scale)

    @cached_property
    def picked(self) -> bool:
        """Whether there are labels enough, but they are no fair sample."""
        return max(given(self.passed), given(self.human)) >= FEWEST and not (self.pass_rate or self.mean)

    @property
    def warnings(self) -> list[str]:
        words = tr(
            "The labelled cases are no random sample: their scores differ from the rest. So they cannot say what "
            "people would make of all the cases. Label some that are drawn here."
        )
        found = [self.report.told(words)] if self.picked else []
        if odd := strays([score for case in self.report.cases for score in case.people.scores]):
            words = tr_later(
                "Outside the scale of the other labels: {labels}, such as {value:g}. They are counted as given. "
                "If they stand for “no score”, empty those cells and import again."
            )
            found.append(tr(words, labels=counted(len(odd), "label"), value=odd[0]))
        return found

    def reach_after(self, more: int) -> float:
        """About how far the pass rate's interval would reach to either side, with so many more labels."""
        labels = given(self.passed)
        return sampling.reach_at(self.pass_rate, labels, (labels if self.pass_rate else 0) + more, len(self.known))

    def labels_for(self, reach: float) -> int:
        """How many more labels that precision needs, or all that are left if the run has too few cases for it."""
        waiting = range(int(np.sum(~self.known)))
        return bisect_left(waiting, True, key=lambda count: self.reach_after(count) <= reach)
