"""The scale of scores that were made elsewhere."""

import math
import re
import unicodedata
from collections.abc import Sequence

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.stats.intervals import Interval

USUAL = (Interval(0, 1), Interval(1, 5), Interval(0, 5), Interval(0, 10), Interval(0, 100))

_END = r"(-?\d{1,15}(?:\.\d+)?)"
_RANGE = re.compile(rf"{_END}\s*(?:[-–—~:]|to|\.\.)\s*{_END}")


def read_scale(text: str) -> Interval:
    ends = _RANGE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not ends or float(ends[1]) >= float(ends[2]):
        raise InputError(
            tr("The scale {text!r} is not a range from low to high. Write it as 0-100 or 1-5.", text=text[:40])
        )
    return Interval(float(ends[1]), float(ends[2]))


def noted_scale(title: str) -> Interval | None:
    """As in the column title `score (1-5)`."""
    ends = re.search(rf"[(\[]\s*{_RANGE.pattern}", title)
    return Interval(float(ends[1]), float(ends[2])) if ends and float(ends[1]) < float(ends[2]) else None


def usual_scale(scores: Sequence[float]) -> Interval:
    """The narrowest of the usual scales that holds the scores, or else their own range."""
    if not scores:
        return USUAL[-1]
    low, high = min(scores), max(scores)
    return next((scale for scale in USUAL if low in scale and high in scale), Interval(min(low, 0), max(high, 0)))


def usual_top(scores: Sequence[float]) -> float:
    """The lowest top of a usual scale that no score passes. Past them all, its power of ten."""
    high = max(scores, default=0)
    return next((scale.high for scale in USUAL if high <= scale.high), 10 ** len(str(math.ceil(high) - 1)))


def passes(score: float, pass_mark: float, lower_is_better: bool) -> bool:
    return score <= pass_mark if lower_is_better else score >= pass_mark


def scale_words(scale: Interval) -> str:
    return tr("{low} to {high}", low=f"{scale.low:g}", high=f"{scale.high:g}")
