"""How a judge's marks become a score and a verdict. The model never does the arithmetic."""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from steadyscore.base.records import ROUNDING
from steadyscore.judges.criteria import SENTENCES, Criterion
from steadyscore.judges.judge import RELEVANCE, Judge, weights
from steadyscore.judges.marks import Mark


@dataclass(frozen=True)
class Score:
    total: int
    components: dict[str, float]
    """Points per criterion, then `relevance` and `rounding` where they apply. They add up to `total`."""


def worth(criteria: Sequence[Criterion]) -> dict[str, Fraction]:
    """What each of these criteria is worth, out of 100."""
    exact = {name: Fraction(str(weight)) for name, weight in weights(criteria).items()}
    each = 100 / (sum(exact.values()) or Fraction(1))
    return {name: each * weight for name, weight in exact.items()}


def score(judge: Judge, shares: Mapping[str, float]) -> Score:
    """Add up the share earned in every criterion that applies. Fractions keep a true half from rounding down.

    Below the gate's share in its criterion, the other points shrink. A share that is worth nothing is a deduction:
    the part of the points that is kept.
    """
    criteria = [criterion for criterion in judge.criteria if criterion.name in shares]
    earned = {criterion.name: Fraction(shares[criterion.name]).limit_denominator(10**6) for criterion in criteria}
    points = {name: earned[name] * most for name, most in worth(criteria).items()}
    if (gate := judge.gate) and gate.name in earned:
        kept = min(Fraction(1), earned[gate.name] / Fraction(str(gate.relevance)))
        points[RELEVANCE] = (kept - 1) * (sum(points.values()) - points.get(gate.name, 0))
    for name in (criterion.name for criterion in criteria if criterion.deducts):
        points[name] = (earned[name] - 1) * sum(points.values())
    unrounded = sum(points.values(), Fraction(0))
    total = math.floor(unrounded + Fraction(1, 2))
    if total != unrounded:
        points[ROUNDING] = total - unrounded
    return Score(total, {name: float(value) for name, value in points.items()})


def in_doubt(judge: Judge, marks: Sequence[Mark]) -> tuple[int, int]:
    """The lowest and highest score that the sentences and items in doubt allow."""
    return _between(judge, {mark.criterion: judge.criterion(mark.criterion).bounds(mark) for mark in marks})


def possible(judge: Judge, marks: Iterable[Mark], inputs: Collection[str]) -> tuple[int, int]:
    """The lowest and highest score that the criteria without a mark still allow."""
    unmarked = {criterion.name: (0.0, 1.0) for criterion in judge.criteria_for(inputs)}
    return _between(judge, unmarked | {mark.criterion: (mark.share, mark.share) for mark in marks})


def _between(judge: Judge, bounds: Mapping[str, tuple[float, float]]) -> tuple[int, int]:
    lows, highs = ({name: ends[end] for name, ends in bounds.items()} for end in (0, 1))
    low = score(judge, lows).total
    return low, low if highs == lows else score(judge, highs).total


def is_checked(judge: Judge, marks: Sequence[Mark]) -> bool:
    """Whether every sentence was found to hold. One that is false, or may be, rules out a pass."""
    sentences = (item for mark in marks if judge.criterion(mark.criterion).kind == SENTENCES for item in mark.items)
    return all(item.holds for item in sentences) and not any(mark.estimated for mark in marks)


def passes(judge: Judge, marks: Sequence[Mark], span: tuple[int, int]) -> bool | None:
    """Whether marks pass whose doubts allow this span of scores, or None if that is unsure."""
    if span[1] < judge.pass_mark:
        return False
    return True if span[0] >= judge.pass_mark and is_checked(judge, marks) else None
