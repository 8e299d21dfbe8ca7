"""What a judge's trial holds, and the score that it stands for."""

from dataclasses import dataclass
from fractions import Fraction

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel

from steadyscore.base.length import Candidate
from steadyscore.base.rubric import Grade, Rubric
from steadyscore.judges.marks import Mark


class _Camel(BaseModel):
    model_config = ConfigDict(frozen=True, alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True)


class Evidence(_Camel):
    quote: str
    problem: str | None = None
    """Why code did not count a point that the model called covered."""


@dataclass(frozen=True)
class Graded:
    analysis: str | None
    grade: Grade | None


class Analysis(_Camel):
    """Whatever a failed stage would have given is empty or None."""

    key_points: list[str] = []
    user_coverage: list[bool] = []
    evidence: list[Evidence] = []
    logic_analysis: str | None = None
    expression_analysis: str | None = None
    critical_analysis: str | None = None
    logic_quality: Grade | None = None
    expression_accuracy: Grade | None = None
    critical_thinking: Grade | None = None

    def graded(self) -> dict[str, Graded]:
        return {
            "logic": Graded(self.logic_analysis, self.logic_quality),
            "expression": Graded(self.expression_analysis, self.expression_accuracy),
            "critical_thinking": Graded(self.critical_analysis, self.critical_thinking),
        }

    def points(self, *, covered: bool) -> list[str]:
        return [point for point, hit in zip(self.key_points, self.user_coverage, strict=False) if hit == covered]

    def earned(self, rubric: Rubric) -> dict[str, Fraction]:
        """The share earned in each criterion that has an answer."""
        earned = {name: rubric.value(graded.grade) for name, graded in self.graded().items() if graded.grade}
        if self.user_coverage:
            earned = {"coverage": Fraction(sum(self.user_coverage), len(self.user_coverage)), **earned}
        return earned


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
    """Empty in a trial of the first judges. `adapter.marks_of` reads both."""
    candidates: list[Candidate] = []
    feedback: ReaderFeedback | None = None
    possible: tuple[int | float, int | float] | None = None
    """For an incomplete trial, the range that its score could still take."""

    @property
    def reference(self) -> str:
        return next((candidate.text for candidate in self.candidates if candidate.selected), "")
