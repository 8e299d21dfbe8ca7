"""The judge's stages. In every answer the analysis comes before the grade, unless a version tests the opposite."""

from functools import lru_cache
from typing import Annotated, Any, TypeVar

from pydantic import Field, create_model

from steadyscore.base.rubric import Grade
from steadyscore.engine.stage import Answer, Instruction, Question, Stage

Text = Annotated[str, Field(min_length=1)]


class Article(Question):
    article: str
    limit: int
    point_count: int
    """How many key points to name."""
    language: Instruction
    """The article's language, in English."""


class Referenced(Article):
    reference: str


class Submission(Referenced):
    summary: str
    summary_language: Instruction
    summary_length: int
    key_points: list[str] = []
    weakness: str = ""
    opposing_view: str = ""
    critical: bool = False
    """Whether the reader gave a weakness or an opposing view."""
    rubric: str = ""
    """The rubric written for this article, where the version has one."""
    quotable: list[str] = []
    """If any, the schema offers these as the only quotes. Code checks the quote that comes back all the same."""


class Graded(Submission):
    covered: list[str]
    missed: list[str]
    analysis: str
    """The grades with their analyses, one criterion a line."""


class Candidates(Answer):
    candidates: list[Text] = Field(min_length=1, max_length=5)


class KeyPoints(Answer):
    key_points: list[Text] = Field(min_length=1)


class PointClaim(Answer):
    quote: str
    covered: bool


class Coverage(Answer):
    user_coverage: list[PointClaim] = Field(min_length=1)


# pydantic puts the fields of the last base first, so the bases below read in reverse order of writing.
class OwnCoverage(Coverage, KeyPoints):
    pass


class LogicAnalysis(Answer):
    logic_analysis: Text


class LogicGrade(Answer):
    logic_quality: Grade


class Logic(LogicGrade, LogicAnalysis):
    pass


class ExpressionAnalysis(Answer):
    expression_analysis: Text


class ExpressionGrade(Answer):
    expression_accuracy: Grade


class Expression(ExpressionGrade, ExpressionAnalysis):
    pass


class CriticalThinking(Answer):
    critical_analysis: Text
    critical_thinking: Grade


class MissedPoint(Answer):
    reference_quote: Text
    point: Text


class Feedback(Answer):
    well_understood: list[Text] = Field(max_length=3)
    missed_points: list[MissedPoint] = Field(max_length=6)
    improvements: list[Text] = Field(max_length=3)


class WithFeedback(Answer):
    feedback: Feedback


class Overall(WithFeedback, Candidates):
    score: int = Field(ge=0, le=100)


class BareGrades(ExpressionGrade, LogicGrade, OwnCoverage, Candidates):
    critical_thinking: Grade | None = None
    feedback: Feedback


class Analyses(ExpressionAnalysis, LogicAnalysis):
    critical_analysis: str = ""


class ReasonedGrades(ExpressionGrade, LogicGrade, Analyses, OwnCoverage, Candidates):
    critical_thinking: Grade | None = None
    feedback: Feedback


class ArticleRubric(KeyPoints, Candidates):
    logic_standard: Text
    expression_standard: Text


class RubricGrades(ExpressionGrade, LogicGrade, Analyses, Coverage):
    critical_thinking: Grade | None = None
    feedback: Feedback


A = TypeVar("A", bound=Answer)


@lru_cache(maxsize=256)
def _narrowed(answer: type[A], points: int, critical: bool, quotable: tuple[str, ...]) -> type[A]:
    """`answer` with exactly one item per key point, and a critical-thinking grade where the case calls for one."""
    exactly = Field(min_length=points, max_length=points)
    claim: Any = PointClaim
    if quotable:
        claim = create_model("PointClaim", __base__=claim, quote=(str, Field(json_schema_extra={"enum": [*quotable]})))
    fields: dict[str, Any] = {"key_points": (list[Text], exactly), "user_coverage": (list[claim], exactly)}
    if critical:
        fields |= {"critical_analysis": (Text, ...), "critical_thinking": (Grade, ...)}
    present = {name: field for name, field in fields.items() if name in answer.model_fields}
    return create_model(answer.__name__, __base__=answer, **present)


Q = TypeVar("Q", bound=Article)


def _counted(name: str, question: type[Q], answer: type[A]) -> Stage[Q, A]:
    def narrow(asked: Article) -> type[A]:
        if isinstance(asked, Submission):
            return _narrowed(answer, asked.point_count, asked.critical, tuple(asked.quotable))
        return _narrowed(answer, asked.point_count, False, ())

    return Stage(name, question, answer, narrow)


REFERENCE = Stage("reference", Article, Candidates)
KEY_POINTS = _counted("key_points", Referenced, KeyPoints)
COVERAGE = _counted("coverage", Submission, Coverage)
OWN_COVERAGE = _counted("points_and_coverage", Submission, OwnCoverage)
LOGIC = Stage("logic", Submission, Logic)
EXPRESSION = Stage("expression", Submission, Expression)
CRITICAL_THINKING = Stage("critical_thinking", Submission, CriticalThinking)
FEEDBACK = Stage("feedback", Graded, Feedback)

OVERALL = Stage("overall", Submission, Overall)
BARE_GRADES = _counted("grades", Submission, BareGrades)
REASONED_GRADES = _counted("reasoned_grades", Submission, ReasonedGrades)
ARTICLE_RUBRIC = _counted("rubric", Article, ArticleRubric)
RUBRIC_GRADES = _counted("rubric_grades", Submission, RubricGrades)

GRADING_STAGES = frozenset(
    stage.name
    for stage in (
        *(COVERAGE, OWN_COVERAGE, LOGIC, EXPRESSION, CRITICAL_THINKING),
        *(OVERALL, BARE_GRADES, REASONED_GRADES, RUBRIC_GRADES),
    )
)
"""The stages that `votes` repeats."""
