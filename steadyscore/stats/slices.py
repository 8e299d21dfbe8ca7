"""Which slices of the cases differ from the others by more than chance."""

import numpy as np

from steadyscore.stats.monotone import Floats, Ints

SMALLEST = 5
"""A slice with fewer values is not tested."""


def testable(slices: Ints) -> int:
    """How many slices can be set against others."""
    sizes = np.bincount(slices)
    return int(np.sum((sizes >= SMALLEST) & (len(slices) - sizes >= SMALLEST)))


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
        variance = _variance(off, slices, groups, cells) * np.maximum(1, own / off.var())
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


def _variance(off: Floats, slices: Ints, groups: Ints, cells: Ints) -> Floats:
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
