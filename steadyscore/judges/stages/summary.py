"""The stages about an article and its summary: the preparation, and the feedback."""

from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field, create_model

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


class MarkedSubmission(Submission):
    covered: list[str]
    missed: list[str]
    analysis: str
    """The grades with their analyses, one criterion a line."""


class Candidates(Answer):
    candidates: list[Text] = Field(min_length=1, max_length=5)


class KeyPoints(Answer):
    key_points: list[Text] = Field(min_length=1)


class MissedPoint(Answer):
    reference_quote: Text
    point: Text


class Feedback(Answer):
    well_understood: list[Text] = Field(max_length=3)
    missed_points: list[MissedPoint] = Field(max_length=6)
    improvements: list[Text] = Field(max_length=3)


@lru_cache(maxsize=64)
def _so_many(count: int) -> type[KeyPoints]:
    return create_model("KeyPoints", __base__=KeyPoints, key_points=(list[Text], exactly(count)))


def exactly(count: int | None) -> Any:
    """A list field with this many items, or with any number if there is no count."""
    return Field(min_length=count or 1, max_length=count)


REFERENCE = Stage("reference", Article, Candidates)
KEY_POINTS = Stage("key_points", Referenced, KeyPoints, lambda asked: _so_many(asked.point_count))
FEEDBACK = Stage("feedback", MarkedSubmission, Feedback)
