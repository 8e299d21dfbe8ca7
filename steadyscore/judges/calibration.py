"""A map from a judge's own score to people's, as a judge file states it."""

from itertools import pairwise
from typing import Self

from pydantic import Field, model_validator

from steadyscore.base.messages import tr
from steadyscore.judges.criteria import Spec
from steadyscore.stats.scales import passes

CALIBRATION = "calibration"
"""The component that takes a trial's others to its calibrated score."""


class Calibration(Spec, frozen=True):
    points: list[tuple[float, float]] = Field(min_length=1, max_length=100)
    """The judge's score and people's. The first and the last are the ends of the range that was labelled."""
    range: tuple[float, float]
    """People's scale, on which the two fields below stand too."""
    pass_mark: float
    unsure: tuple[float, float] | None = None

    @model_validator(mode="after")
    def _rising(self) -> Self:
        low, high = self.range
        if any(x0 >= x1 or y0 > y1 for (x0, y0), (x1, y1) in pairwise(self.points)):
            raise ValueError(tr("a calibration's points must rise, as in points: [[1, 2], [5, 4.5]]"))
        if not (-1e15 < low < high < 1e15 and all(low <= y <= high for _, y in [*self.points, (0, self.pass_mark)])):
            raise ValueError(tr("a calibration's range must include its pass mark and people's scores"))
        return self

    def score(self, raw: float) -> float:
        """The score on people's scale: straight between the points, and level beyond them."""
        for (x0, y0), (x1, y1) in pairwise(self.points):
            if raw < x1:
                return round(y0 + (y1 - y0) * max(raw - x0, 0) / (x1 - x0), 6)
        return self.points[-1][1]

    def was_labelled(self, raw: float) -> bool:
        return self.points[0][0] <= round(raw, 6) <= self.points[-1][0]

    def passes(self, raw: float, lower_is_better: bool) -> bool | None:
        """Whether a raw score passes on people's scale, or None if that is unsure."""
        score = self.score(raw)
        if not self.was_labelled(raw) or (self.unsure and self.unsure[0] <= score <= self.unsure[1]):
            return None
        return passes(score, self.pass_mark, lower_is_better)
