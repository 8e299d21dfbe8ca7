"""How the shares that criteria earned become a score."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from steadyscore.base.records import ROUNDING

RELEVANCE = "relevance"


@dataclass(frozen=True)
class Score:
    total: int
    components: dict[str, float]
    """Points per criterion, then `relevance` and `rounding` where they apply. They add up to `total`."""


def tally(worth: Mapping[str, Fraction], earned: Mapping[str, Fraction], gate: tuple[str, float] | None) -> Score:
    """Points from shares. Fractions keep a true half from rounding down.

    Below the `gate`'s share in its criterion, the other points shrink. A share that is worth nothing is a deduction:
    the part of the points that is kept.
    """
    points = {name: earned[name] * most for name, most in worth.items()}
    if gate:
        kept = min(Fraction(1), earned[gate[0]] / exact(gate[1]))
        points[RELEVANCE] = (kept - 1) * (sum(points.values()) - points.get(gate[0], 0))
    for name in (name for name in earned if name not in worth):
        points[name] = (earned[name] - 1) * sum(points.values())
    unrounded = sum(points.values(), Fraction(0))
    total = math.floor(unrounded + Fraction(1, 2))
    if total != unrounded:
        points[ROUNDING] = total - unrounded
    return Score(total, {name: float(value) for name, value in points.items()})


def exact(number: float) -> Fraction:
    return Fraction(str(number))
