"""Drawing cases for people to label, and what their labels then say of all the cases and of their slices."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from steadyscore.stats.intervals import Interval, Measured, Z, t_interval, t_quantile, wilson
from steadyscore.stats.monotone import Flags, Floats, Ints, fit, folds

FEWEST = 5
"""Fewer labels than this are not made to speak for other cases."""
SUSPICION = 0.001
"""The chance with which each check calls a random sample picked by hand."""
CAUTION = 0.1
"""The most variance that is added because the judge's help is measured on the same labels. Set by simulation."""
SMALLEST = 5
"""A slice with fewer values is not tested."""


def draw(appeal: Floats, scores: Floats, count: int, rng: np.random.Generator) -> tuple[Ints, Floats]:
    """Places in random order, and the chance that each had, which is in proportion to its appeal.

    They are taken at even steps through the scores, so that every draw spans the scale.
    """
    count, chances = min(count, len(appeal)), np.zeros(len(appeal))
    while (free := chances < 1).any():
        chances[free] = np.minimum(1, appeal[free] * (count - np.sum(~free)) / appeal[free].sum())
        if chances[free].max() < 1:
            break
    order = np.lexsort((rng.random(len(scores)), scores))
    steps = np.searchsorted(np.cumsum(chances[order]), np.arange(count) + rng.uniform(1e-6, 1 - 1e-6))
    drawn = rng.permutation(order[steps])
    return drawn, chances[drawn]


def appeal(scores: Floats, passed: Floats, mark: float | None) -> Floats:
    """How much each case is worth labelling, from 1 to 2, by how open people's verdict is. Unknown verdicts are NaN.

    Before there are any, cases near the pass mark are favoured only a little, as people may draw the line elsewhere.
    """
    known = ~np.isnan(passed)
    if known.sum() >= 2 * FEWEST:
        chance = fit(scores[known], passed[known], np.ones(known.sum()))(scores)
        doubt: Floats = 2 * np.sqrt(chance * (1 - chance))
        return 1 + doubt
    if mark is None or not scores.std():
        return np.ones(len(scores))
    near: Floats = np.exp(-(((scores - mark) / scores.std()) ** 2))
    return 1 + near / 4


def weights(size: int, known: Flags, rounds: Sequence[tuple[Ints, Floats]]) -> Floats:
    """How many of the cases each label stands for. A round is the places labelled, with their relative chances.

    Each round speaks for the cases that were left when it was drawn, and takes earlier labels as facts, so a draw may
    depend on them (Farquhar, Gal and Rainforth's levelled weights). What is `known` besides speaks only for itself.
    """
    found, before, total = np.zeros(size), known.copy(), 0.0
    for places, _ in rounds:
        before[places] = False
    for places, chances in (each for each in rounds if len(each[0])):
        left = size - before.sum()
        say = len(places) / (left * max(left - len(places), 1e-9))
        found[before] += say
        found[places] += say * left * (1 / chances) / (1 / chances).sum()
        before[places], total = True, total + say
    return found / total if total else found


def reach_at(now: Measured | None, labels: int, then: int, size: int) -> float:
    """About half the width of a rate's interval with `then` labels. With no estimate yet, of a rate of one half."""
    if not then:
        return 0.5

    def variance(count: int) -> float:
        return max(1 / (count + Z**2) - 1 / (size + Z**2), 1 / (size + Z**2))

    if now is None:
        return Z * math.sqrt(variance(then)) / 2
    return now.interval.width / 2 * math.sqrt(variance(then) / variance(labels))


@dataclass(frozen=True)
class WeightedLabels:
    """Weighted labels on some cases. Every array has an entry for each case, and an unlabelled one has no weight."""

    scores: Floats
    groups: Ints
    """Cases that share an article share a number."""
    weights: Floats

    @property
    def labelled(self) -> Flags:
        return self.weights > 0

    def mean(self, values: Floats, scale: Interval) -> Measured:
        """Prediction-powered: the labels' mean, less what the judge's scores show to be the luck of the sample.

        The interval is Wilson's for the number of plain labels that would be as precise, which suits skewed values.
        """
        width = scale.width or 1
        shares, own = (values[self.labelled] - scale.low) / width, self.weights[self.labelled]
        luck = np.zeros(len(shares)) if self.labelled.all() else self._predicted(shares)
        plain, moved = (each - np.average(each, weights=own) for each in (shares, luck))
        trust = np.clip((own**2 * plain) @ moved / ((own * moved) @ (own * moved) or 1), 0, 1)
        share = float(np.clip(np.average(shares - trust * luck, weights=own), 0, 1))
        variance, labels = self._variance(plain - trust * moved, plain)
        explained = max(0.0, 1 - np.var(plain - trust * moved) / (np.var(plain) or 1))
        variance *= 1 + min(explained, CAUTION)
        # A small sample may have missed every case that the judge gets wrong, so one such is allowed for.
        variance += explained * (1 - len(own) / len(self.weights)) / len(own) ** 2
        worth = share * (1 - share) / variance if 0 < share < 1 and plain.any() else labels
        ends = wilson(share, worth, t_quantile(max(labels - 1, 1)))
        value, low, high = (scale.low + width * each for each in (share, ends.low, ends.high))
        return Measured(value, Interval(low, high))

    def plain_mean(self, values: Floats) -> Measured:
        """The weighted mean of values without bounds, with a t interval. It takes two labels."""
        mean = float(np.average(values[self.labelled], weights=self.weights[self.labelled]))
        variance, labels = self._variance(values[self.labelled] - mean, values[self.labelled] - mean)
        return Measured(mean, t_interval(mean, variance, max(labels - 1, 1)))

    def looks_random(self) -> bool:
        """Whether the labelled cases' scores are spread as all the scores are."""
        for cut in np.unique(np.quantile(self.scores, [0.1, 0.3, 0.5, 0.7, 0.9], method="nearest")):
            below = self.scores <= cut if cut < self.scores.max() else self.scores < cut
            off = below[self.labelled] - below.mean()
            seen = np.average(off, weights=self.weights[self.labelled])
            variance, labels = self._variance(off - seen, off - seen)
            variance = max(variance, below.var() / self.labelled.sum())
            if abs(seen) > t_quantile(max(labels - 1, 1), SUSPICION) * math.sqrt(variance):
                return False
        return True

    def _predicted(self, values: Floats) -> Floats:
        """For each label, what a map that has not seen it predicts, less that map's mean over all the cases."""
        x, own, found = self.scores[self.labelled], self.weights[self.labelled], np.zeros(len(values))
        distinct, counts = np.unique(self.scores, return_counts=True)
        for held in folds(np.arange(len(values))):
            curve = fit(x[~held], values[~held], own[~held] / own.mean())
            found[held] = curve(x[held]) - np.average(curve(distinct), weights=counts)
        return found

    def _variance(self, errors: Floats, values: Floats) -> tuple[float, float]:
        """Of a weighted mean, and how many independent labels lie behind it. Both arrays are centred.

        Labels on one article count as one, to the degree that they share articles more often than a draw would.
        Labelling nearly every case leaves the doubt that so many cases have about others like them.
        """
        size, own, groups = len(self.weights), self.weights[self.labelled], self.groups[self.labelled]
        count, terms = len(own), own * errors / own.sum()
        pairs, possible = (float(n @ (n - 1)) for n in (np.bincount(groups), np.bincount(self.groups)))
        by_chance = possible * count * (count - 1) / (size * (size - 1))
        bunched = max(0.0, 1 - (by_chance + 2 * math.sqrt(2 * by_chance)) / pairs) if pairs else 0.0
        labels = float(own.sum() ** 2 / (own @ own)) / (1 + bunched * pairs / count)
        together = max(0.0, float(np.sum(np.bincount(groups, terms) ** 2) - terms @ terms))
        of_labels = terms**2 @ np.maximum(0, 1 - 1 / own) + bunched * together
        of_cases = np.average(values**2, weights=own) / size
        return float(max(of_labels, of_cases)) * labels / max(labels - 1, 0.5), labels


def testable(slices: Ints) -> int:
    """How many slices can be set against others."""
    sizes = np.bincount(slices)
    return int(np.sum((sizes >= SMALLEST) & (len(slices) - sizes >= SMALLEST)))


def reweighted(values: Floats, weights: Floats, slices: Ints) -> Floats:
    """Values whose plain mean in each slice is the weighted mean of these, and is as uncertain."""
    mass = np.bincount(slices, weights)[slices]
    centre = np.bincount(slices, weights * values)[slices] / mass
    found: Floats = centre + (values - centre) * weights * np.bincount(slices)[slices] / mass
    return found


def standing_out(values: Floats, slices: Ints, groups: Ints, level: float, usual: float | None = None) -> list[int]:
    """The most extreme first. Each is set aside once found, or it would make the ordinary ones look odd too.

    `level` is each test's. Of the last two slices, which differ equally, the one further from `usual` is named,
    or else the smaller.
    """
    from scipy.special import stdtr

    cells = np.unique(slices * (groups.max() + 1) + groups, return_inverse=True)[1]
    found: list[int] = []
    while testable(slices) and np.ptp(values) > 1e-9:
        sizes = np.bincount(slices)
        divisor, off = np.maximum(sizes, 1), values - values.mean()
        shift = np.bincount(slices, off) / divisor
        own = np.bincount(slices, (off - shift[slices]) ** 2) / np.maximum(sizes - 1, 1)
        variance = _slice_variance(off, slices, groups, cells) * np.maximum(1, own / off.var())
        chances = 2 * stdtr(np.maximum(sizes - 1, 1), -np.abs(shift) / np.sqrt(np.maximum(variance, 1e-300)))
        chances[(sizes < SMALLEST) | (len(values) - sizes < SMALLEST)] = 1
        if chances.min() >= level:
            break
        odd = int(chances.argmin())
        if np.count_nonzero(sizes) == 2:
            odd = int(np.argmax((sizes > 0) * np.abs(shift + (0 if usual is None else values.mean() - usual))))
        found.append(odd)
        kept = slices != odd
        values, slices, groups, cells = (each[kept] for each in (values, slices, groups, cells))
    return found


def _slice_variance(off: Floats, slices: Ints, groups: Ints, cells: Ints) -> Floats:
    """Of each slice's mean less the mean of all, if no slice differs but cases of one group are alike."""
    total, sizes, in_group = len(off), np.maximum(np.bincount(slices), 1), np.bincount(groups)
    spread, pairs = off @ off / (total - 1), in_group @ (in_group - 1)
    shared = np.clip((np.sum(np.bincount(groups, off) ** 2) - off @ off) / pairs, 0, spread) if pairs else 0.0
    overlap = (
        np.bincount(slices, np.bincount(cells)[cells]) / sizes**2
        - 2 * np.bincount(slices, in_group[groups]) / (sizes * total)
        + (in_group @ in_group) / total**2
    )
    variance: Floats = (spread - shared) * (1 / sizes - 1 / total) + shared * overlap
    return variance
