"""The writer's stages. A field that a version's design keeps from a stage is empty, whatever its prompt asks for."""

from functools import cache
from typing import Annotated, Literal, Self

from pydantic import Field, create_model, model_validator

from steadyscore.engine.stage import Answer, Instruction, Question, Stage

Text = Annotated[str, Field(min_length=1)]
Verdict = Literal["supported", "partly supported", "refuted", "no evidence"]
MOST_CLAIMS = 10


class Material(Question):
    form: Instruction
    """What is to be written, in words."""
    language: Instruction
    answers: str = ""
    notes: str = ""
    facts: list[str] = []
    """The brief, where it stands in for the answers."""


class Claims(Material):
    claims: list[str]
    passages: list[str] = []
    web: bool = False

    @model_validator(mode="after")
    def _only_claims_reach_the_web(self) -> Self:
        # The model writes its own search queries, and could put anything that it has read into them.
        if self.web and (self.answers or self.notes or self.facts or self.passages):
            raise ValueError("A question that searches the web may hold nothing but public claims.")
        return self

    def searches_web(self) -> bool:
        return self.web


class Desk(Material):
    """The material, with the work done on it so far."""

    findings: list[str] = []
    passages: list[str] = []
    """What the documents say, when the Researcher searched the web and so could not be shown them."""
    draft: str = ""
    marketed: str = ""
    changes: list[str] = []
    """Numbers, names and sources that the Marketer changed."""
    problems: list[str] = []


class Draft(Answer):
    title: Text
    body: Text

    @property
    def markdown(self) -> str:
        return f"# {' '.join(self.title.lstrip('# ').split())}\n\n{self.body}"


class FlaggedDraft(Draft):
    claims: list[str] = Field(max_length=MOST_CLAIMS)


class EditedDraft(Draft):
    warnings: list[str] = Field(max_length=10)


class BriefFact(Answer):
    quote: str
    statement: Text
    needs_support: bool


class Brief(Answer):
    facts: list[BriefFact] = Field(min_length=1)


class Check(Answer):
    analysis: str
    passages: list[int]
    urls: list[str]
    verdict: Verdict


class Checks(Answer):
    checks: list[Check]


class Review(Answer):
    problems: list[str] = Field(max_length=10)


@cache
def _one_check_each(count: int) -> type[Checks]:
    return create_model("Checks", __base__=Checks, checks=(list[Check], Field(min_length=count, max_length=count or 1)))


FLAGGING_WRITER = Stage("writer", Desk, FlaggedDraft)
WRITER = Stage("writer", Desk, Draft)
RESEARCHER = Stage("researcher", Claims, Checks, lambda question: _one_check_each(len(question.claims)))
MARKETER = Stage("marketer", Desk, Draft)
EDITOR = Stage("editor", Desk, EditedDraft)
BRIEF = Stage("brief", Desk, Brief)
REVIEWS = (Stage("search_review", Desk, Review), Stage("content_review", Desk, Review))
PATCH = Stage("patch", Desk, Draft)
