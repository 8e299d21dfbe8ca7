"""What a judge's trial holds: its marks, its feedback, and the reference summary's length candidates."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import BaseModel

from steadyscore.base.texts import clean, length
from steadyscore.engine.stage import CAMEL_CASE
from steadyscore.judges.marks import Item, Mark

OVER_LIMIT_PENALTY = 3


def penalty(size: int, limit: int) -> int:
    return limit - size if size <= limit else OVER_LIMIT_PENALTY * (size - limit)


class Candidate(BaseModel, frozen=True):
    text: str
    length: int
    penalty: int
    selected: bool


def choose(texts: Sequence[str], limit: int) -> list[Candidate]:
    """The candidates in their order, with the least penalty selected; the shorter wins a tie."""
    sizes = [length(text) for text in texts]
    best = min(range(len(texts)), key=lambda i: (penalty(sizes[i], limit), sizes[i]))
    return [
        Candidate(text=clean(text), length=size, penalty=penalty(size, limit), selected=i == best)
        for i, (text, size) in enumerate(zip(texts, sizes, strict=True))
    ]


def selected(candidates: Sequence[Candidate]) -> str:
    """The reference summary, or nothing if none was written."""
    return next((candidate.text for candidate in candidates if candidate.selected), "")


class _Camel(BaseModel):
    model_config = CAMEL_CASE


class Evidence(_Camel):
    quote: str
    problem: str | None = None
    """Why code did not count a point that the model called covered."""


_FIELDS = {
    "logic": ("logic_analysis", "logic_quality"),
    "expression": ("expression_analysis", "expression_accuracy"),
    "critical_thinking": ("critical_analysis", "critical_thinking"),
}


class Analysis(_Camel):
    """The marks of a summary's judge, under the names that programs read in the JSON."""

    key_points: list[str] = []
    user_coverage: list[bool] = []
    evidence: list[Evidence] = []
    logic_analysis: str | None = None
    expression_analysis: str | None = None
    critical_analysis: str | None = None
    logic_quality: str | None = None
    expression_accuracy: str | None = None
    critical_thinking: str | None = None

    @classmethod
    def of(cls, marks: Sequence[Mark], key_points: list[str]) -> Self:
        said: dict[str, Any] = {"key_points": key_points}
        for mark in marks:
            if key_points and [item.text for item in mark.items] == key_points:
                said["user_coverage"] = [item.holds for item in mark.items]
                said["evidence"] = [Evidence(quote=item.quote, problem=item.problem) for item in mark.items]
            elif mark.criterion in _FIELDS:
                said |= dict(zip(_FIELDS[mark.criterion], (mark.analysis, mark.level), strict=True))
        return cls(**said)


class ReaderFeedback(_Camel):
    well_understood: list[str]
    missed_points: list[str]
    improvements: list[str]
    withheld: list[str] = []
    """Praise that was not earned, and missed points that the reference does not make."""


class Grading(BaseModel, frozen=True):
    """A judge trial's output."""

    limit: int | None
    """None for a judge with no reference summary."""
    summary_length: int
    over_limit: bool
    critical: bool
    """Whether a criterion applies that only some cases have, such as critical thinking."""
    analysis: Analysis = Analysis()
    marks: list[Mark] = []
    candidates: list[Candidate] = []
    feedback: ReaderFeedback | None = None
    possible: tuple[int | float, int | float] | None = None
    """For an incomplete trial, the range that its score could still take."""
    range: tuple[float, float] | None = None
    """For a complete trial, the scores that what is in doubt allows. None if nothing is."""

    @property
    def in_doubt(self) -> list[Item]:
        return [item for mark in self.marks for item in mark.items if item.verdict == "unverified"]

    @property
    def reference(self) -> str:
        return selected(self.candidates)
