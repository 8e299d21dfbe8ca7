"""A sheet: one flat reply that holds several things, such as the grades of several criteria.

Models write the fields in order, so every analysis comes before every grade.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field, create_model
from pydantic.alias_generators import to_camel, to_pascal

from steadyscore.engine.stage import Answer
from steadyscore.judges.criteria import KEY_POINTS, Criterion
from steadyscore.judges.stages.summary import Feedback, Text, exactly

CANDIDATES, POINTS, COVERAGE, FEEDBACK = "candidates", "keyPoints", "userCoverage", "feedback"
_TITLES = {"grades": "BareGrades", "points_and_coverage": "OwnCoverage", "rubric": "ArticleRubric"}

Fields = dict[str, tuple[Any, Any]]
"""Each field's type and default, by the name that a reply gives it."""


def grade_field(criterion: Criterion) -> tuple[Any, dict[str, Any]]:
    """The type of a scale's grade, and its bounds."""
    if not criterion.range:
        return Literal[tuple(criterion.levels or ("",))], {}
    number = int if criterion.whole_numbers else float
    return number, {"ge": number(criterion.range[0]), "le": number(criterion.range[1])}


def field_names(criterion: Criterion) -> tuple[str, str]:
    """The reply's names for a criterion's analysis and grade. The usual ones get its name in front."""
    if criterion.fields == Criterion.model_fields["fields"].default:
        return f"{to_camel(criterion.name)}Analysis", f"{to_camel(criterion.name)}Grade"
    return criterion.fields


def standard_name(criterion: Criterion) -> str:
    return f"{to_camel(criterion.name)}Standard"


@dataclass(frozen=True, kw_only=True, eq=False)
class AnswerSheet:
    """What one stage's reply holds."""

    stage: str
    criteria: Sequence[Criterion] = ()
    analysis: bool = True
    candidates: bool = False
    points: bool = False
    """Whether the model names the key points."""
    standards: Sequence[Criterion] = ()
    feedback: bool = False

    @cached_property
    def answer(self) -> type[Answer]:
        """The answer type that fits any case."""
        return _answer(self, None, frozenset(), ())

    def narrowed(self, points: int, applying: frozenset[str], quotable: tuple[str, ...] = ()) -> type[Answer]:
        """The answer type for one case: an item for each key point, and a grade for each criterion that applies."""
        return _answer(self, points, applying, quotable)


@lru_cache(maxsize=256)
def _answer(
    sheet: AnswerSheet, points: int | None, applying: frozenset[str], quotable: tuple[str, ...]
) -> type[Answer]:
    fields: Fields = {}
    if sheet.candidates:
        fields[CANDIDATES] = list[Text], Field(min_length=1, max_length=5)
    if sheet.points:
        fields[POINTS] = list[Text], exactly(points)
    if any(criterion.kind == KEY_POINTS for criterion in sheet.criteria):
        offered = Field(json_schema_extra={"enum": [*quotable]} if quotable else None)
        # Only a built-in judge, which answers for any case, may leave a point in doubt.
        covered: Any = bool | None if points is None else bool
        claim: Any = create_model("PointClaim", __base__=Answer, quote=(str, offered), covered=(covered, ...))
        fields[COVERAGE] = list[claim], exactly(points)
    fields |= {standard_name(criterion): (Text, Field()) for criterion in sheet.standards}
    analyses, levels, numbers = _scales(sheet, applying)
    fields |= analyses | levels | ({FEEDBACK: (Feedback, Field())} if sheet.feedback else {}) | numbers
    # A criterion may have any name, so fields are numbered, and named only in the reply.
    named: dict[str, Any] = {
        f"field{n}": (Annotated[kind, Field(alias=name)], info) for n, (name, (kind, info)) in enumerate(fields.items())
    }
    plain = sheet.stage.isascii() and sheet.stage.isidentifier()
    return create_model(
        _TITLES.get(sheet.stage, to_pascal(sheet.stage) if plain else "Grades"), __base__=Answer, **named
    )


def _scales(sheet: AnswerSheet, applying: frozenset[str]) -> tuple[Fields, Fields, Fields]:
    """The analyses, the grades that are levels, and those that are numbers."""
    analyses: Fields = {}
    levels: Fields = {}
    numbers: Fields = {}
    for criterion in (criterion for criterion in sheet.criteria if criterion.kind == "scale"):
        (analysis, grade), (scale, bounds) = field_names(criterion), grade_field(criterion)
        needed = not criterion.when or criterion.name in applying or len(sheet.criteria) == 1
        if sheet.analysis:
            analyses[analysis] = (Text, Field()) if needed else (str, Field(""))
        grades = numbers if criterion.range else levels
        grades[grade] = (scale, Field(**bounds)) if needed else (scale | None, Field(None, **bounds))
    return analyses, levels, numbers
