"""A criterion as a judge file states it, and the share that a mark earns under it."""

import math
from statistics import fmean
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, Field, StringConstraints, field_validator, model_validator

from steadyscore.base.limits import MAX_COMMENT_CHARS, MAX_KEY_POINTS
from steadyscore.base.messages import tr
from steadyscore.judges.marks import HOLDING, Item, Mark, Verdict

KEY_POINTS, SENTENCES = "key_points", "sentences"
"""The two checklists that the product can make by itself."""
MAX_LEVELS = 20

Kind = Literal["scale", "checklist", "key_points", "sentences"]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Names = Annotated[list[Name], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_COMMENT_CHARS)]
Share = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(ge=0, le=1_000_000)]
_SCALE_WORDS = {
    "en": (
        "The grade is a whole number from {:g}, the worst, to {:g}, the best.",
        "The grade is a number from {:g}, the worst, to {:g}, the best.",
        "The levels, best first:",
        "The levels, worst first:",
    ),
    "ko": (
        "등급은 {:g}(최저)부터 {:g}(최고)까지의 정수입니다.",
        "등급은 {:g}(최저)부터 {:g}(최고)까지의 수입니다.",
        "등급(높은 순):",
        "등급(낮은 순):",
    ),
}


class Spec(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True):
    """A part of a judge file."""


class Level(Spec, frozen=True):
    value: Share
    means: Prose = ""

    @model_validator(mode="before")
    @classmethod
    def _bare_value(cls, given: Any) -> Any:
        return given if isinstance(given, dict | Level) else {"value": given}


class Costs(Spec, frozen=True):
    """The share of the remaining points that each false sentence takes away."""

    contradicted: Share = 0.2
    absent: Share = 0.15
    main_claim: Share = 0.5
    """In place of `contradicted`, for the sentence about the first key point."""

    def of(self, item: Item) -> float:
        contradicted = self.main_claim if item.main else self.contradicted
        absent = item.spread.get("absent", 0) + item.doubt * item.spread.get("unverified", 0)
        return contradicted * item.spread.get("contradicted", 0) + self.absent * absent


class Criterion(Spec, frozen=True):
    name: Name
    ask: Prose = ""
    weight: Weight = 1
    levels: dict[Name, Level] | None = Field(None, min_length=2, max_length=MAX_LEVELS)
    """Best first, once validated."""
    range: tuple[float, float] | None = None
    checklist: Name | Annotated[list[Prose], Field(min_length=1, max_length=MAX_KEY_POINTS)] | None = None
    """Its items, the input that lists them, or `sentences`."""
    when: Names = []
    """If any: it applies only to a case that has one of these inputs, and it alone reads them."""
    reweigh: dict[Name, Weight] = {}
    """Other criteria's weights while this one applies."""
    relevance: Share = 0
    """Below this share, the other criteria's points shrink in proportion."""
    deducts: Costs | None = None
    """For sentences: it has no weight, and false sentences take points away instead."""
    fields: tuple[Name, Name] = ("analysis", "grade")
    """What the model's reply calls its two parts."""
    builtin: Literal["logic", "expression", "critical_thinking"] | None = None
    """The measure with which the keyless judges answer it."""

    @field_validator("levels")
    @classmethod
    def _best_first(cls, levels: dict[str, Level] | None) -> dict[str, Level] | None:
        return levels and dict(sorted(levels.items(), key=lambda item: -item[1].value))

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if sum(scale is not None for scale in (self.levels, self.range, self.checklist)) != 1:
            raise ValueError(
                tr("give exactly one scale: levels: {good: 1, poor: 0}, range: [1, 5] or checklist: [an item, another]")
            )
        if self.range and not self.range[0] < self.range[1]:
            raise ValueError(tr("a range goes from low to high, as in range: [1, 5]"))
        if self.kind == "scale" and not self.ask:
            raise ValueError(tr("say what the model is asked, as in ask: Is the reply polite?"))
        if self.deducts and self.kind != SENTENCES:
            raise ValueError(tr("`deducts` works only with `checklist: sentences`"))
        if self.builtin and self.kind != "scale":
            raise ValueError(tr("`builtin` works only with `levels` or `range`"))
        if self.fields[0] == self.fields[1]:
            raise ValueError(tr("fields needs two different names, as in fields: [analysis, grade]"))
        return self

    @property
    def kind(self) -> Kind:
        if self.checklist is None:
            return "scale"
        if self.checklist == KEY_POINTS:
            return "key_points"
        return "sentences" if self.checklist == SENTENCES else "checklist"

    @property
    def list_input(self) -> str | None:
        """The input that holds its items."""
        return self.checklist if isinstance(self.checklist, str) and self.kind != SENTENCES else None

    @property
    def whole_numbers(self) -> bool:
        """Whether a grade must be a whole number, as it must in [1, 5] but not in [0, 1]."""
        return bool(self.range) and all(end.is_integer() for end in self.range or ()) and self._width > 1

    @property
    def _width(self) -> float:
        return self.range[1] - self.range[0] if self.range else 0

    def value(self, level: str) -> float:
        if self.range:
            return (float(level) - self.range[0]) / self._width
        return (self.levels or {})[level].value

    def nearest(self, share: float) -> str:
        """The level that is worth most nearly this share."""
        if self.range:
            return f"{round(self.range[0] + share * self._width, 0 if self.whole_numbers else 2):g}"
        return min(self.levels or (), key=lambda level: abs(self.value(level) - share))

    @property
    def options(self) -> dict[str, str]:
        """The levels to choose from, best first, with their meanings. A wide range is cut into eleven."""
        if self.levels:
            return {name: level.means for name, level in self.levels.items()}
        return dict.fromkeys((self.nearest(step / 10) for step in range(10, -1, -1)), "")

    def share(self, mark: Mark) -> float:
        if self.deducts:
            return math.prod(1 - self.deducts.of(item) for item in mark.items)
        if self.kind == "scale":
            return sum(chance * self.value(level) for level, chance in mark.spread.items())
        if self.kind != SENTENCES:
            return fmean(item.earned for item in mark.items) if mark.items else 0.0
        # A sentence that could not be verified counts neither way, and nor does such a vote.
        judged = sum(1 - item.spread.get("unverified", 0) for item in mark.items)
        held = sum(item.spread.get(verdict, 0) for item in mark.items for verdict in HOLDING)
        return min(held / judged, 1.0) if judged > 1e-9 else 0.0

    def bounds(self, mark: Mark) -> tuple[float, float]:
        """The share if everything in doubt went against the text, and if it all went for it."""
        if not any("unverified" in item.spread for item in mark.items):
            return mark.share, mark.share
        verdicts: tuple[Verdict, Verdict] = (
            ("contradicted", "supported") if self.kind == SENTENCES else ("missed", "covered")
        )
        low, high = (
            self.share(mark.model_copy(update={"items": [item.settled(verdict) for item in mark.items]}))
            for verdict in verdicts
        )
        return low, high

    def is_blank(self, mark: Mark) -> bool:
        """Whether the mark says nothing of the points to give, since no sentence could be verified."""
        return (
            self.kind == SENTENCES
            and not self.deducts
            and all(item.spread.keys() == {"unverified"} for item in mark.items)
        )

    def marked(self, **parts: Any) -> Mark:
        return self.valued(Mark(criterion=self.name, **parts))

    def valued(self, mark: Mark) -> Mark:
        """The mark, with the share that its level or items earn."""
        return mark.model_copy(update={"share": self.share(mark)})

    def described(self, language: str = "en", *, backwards: bool = False) -> str:
        """For a prompt: the question and its scale. Values and weights are code's business, so they stay out."""
        lines = [f"{self.name}: {self.ask}"] if self.ask else []
        whole, any_number, best_first, worst_first = _SCALE_WORDS[language]
        if self.range:
            lines.append((whole if self.whole_numbers else any_number).format(*self.range))
        if self.levels:
            levels = [f"- {name}: {level.means}" if level.means else f"- {name}" for name, level in self.levels.items()]
            lines += [worst_first, *reversed(levels)] if backwards else [best_first, *levels]
        return "\n".join(lines)
