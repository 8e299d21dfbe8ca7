"""How grades become a score."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, PositiveInt, model_validator

from steadyscore.base.hashing import Hashed
from steadyscore.base.messages import tr

Grade = Literal["EXCELLENT", "VERY_GOOD", "GOOD", "MODERATE", "WEAK", "POOR"]
GRADES: tuple[Grade, ...] = get_args(Grade)
"""Best first."""

CRITERIA = ("coverage", "logic", "expression", "critical_thinking")
RELEVANCE = "relevance"
ROUNDING = "rounding"

Weight = Annotated[float, Field(ge=0, le=100)]
Share = Annotated[float, Field(ge=0, le=1)]


@dataclass(frozen=True)
class Score:
    total: int
    components: dict[str, float]
    """Points per criterion, then `relevance` and `rounding` where they apply. They add up to `total`."""


class Rubric(Hashed, frozen=True, extra="forbid"):
    always_written = ("weights", "critical_weights", "grades", "relevance", "article_sizes", "limits", "pass_mark")

    weights: dict[str, Weight] = {"coverage": 50, "logic": 30, "expression": 20}
    critical_weights: dict[str, Weight] = {"coverage": 45, "logic": 25, "expression": 20, "critical_thinking": 10}
    """Used when the case has the reader's weakness or opposing view."""
    grades: dict[Grade, Share] = {
        "EXCELLENT": 1.0,
        "VERY_GOOD": 0.85,
        "GOOD": 0.7,
        "MODERATE": 0.5,
        "WEAK": 0.3,
        "POOR": 0.0,
    }
    relevance: Share = 0.0
    """Below this coverage the other criteria's points shrink in proportion. Zero turns that off."""
    article_sizes: list[PositiveInt] = [1500, 3000]
    limits: list[PositiveInt] = [300, 450, 600]
    """The summary limit for an article under each of `article_sizes`, then for any longer one."""
    pass_mark: Weight = 60

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for weights, criteria in ((self.weights, CRITERIA[:3]), (self.critical_weights, CRITERIA)):
            if set(weights) != set(criteria):
                raise ValueError(tr("weights are needed for exactly {criteria}", criteria=", ".join(criteria)))
            if not math.isclose(sum(weights.values()), 100):
                raise ValueError(tr("weights must add up to 100, not {total:g}", total=sum(weights.values())))
        if set(self.grades) != set(GRADES):
            raise ValueError(tr("a value is needed for each of {levels}", levels=", ".join(GRADES)))
        if any(self.grades[better] < self.grades[worse] for better, worse in pairwise(GRADES)):
            raise ValueError(tr("a better grade cannot be worth less than a worse one"))
        if len(self.limits) != len(self.article_sizes) + 1 or self.article_sizes != sorted(set(self.article_sizes)):
            raise ValueError(tr("article sizes must rise, with one limit for each and one more for longer articles"))
        return self

    def limit(self, article_length: int) -> int:
        return self.limits[sum(article_length >= size for size in self.article_sizes)]

    def weights_for(self, *, critical: bool) -> dict[str, float]:
        weights = self.critical_weights if critical else self.weights
        return {name: weights[name] for name in CRITERIA if name in weights}

    def value(self, grade: Grade) -> Fraction:
        return exact(self.grades[grade])

    def score(self, earned: Mapping[str, Fraction]) -> Score:
        """Score the share (0 to 1) earned in every criterion."""
        weights = self.weights_for(critical="critical_thinking" in earned)
        gate = ("coverage", self.relevance) if self.relevance else None
        return tally({name: exact(weight) for name, weight in weights.items()}, earned, gate)

    def possible(self, earned: Mapping[str, Fraction], *, critical: bool) -> tuple[int, int]:
        """The lowest and highest score that the criteria missing from `earned` still allow."""
        names = self.weights_for(critical=critical)
        low, high = (self.score({name: earned.get(name, Fraction(end)) for name in names}).total for end in (0, 1))
        return low, high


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
