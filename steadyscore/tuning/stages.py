"""The stages of a generator with its judge, and of the reviser that rewrites a prompt."""

from functools import cache
from typing import Literal

from pydantic import Field, create_model

from steadyscore.engine.stage import Answer, Question, Stage
from steadyscore.judges.stages.summary import Text


class Task(Question):
    text: str


class Work(Task):
    output: str
    criteria: str


class CheckedWork(Task):
    output: str
    faults: list[str]
    """What people gave as their reasons for failing earlier outputs."""


class Brief(Question):
    instructions: str
    criteria: str
    failures: list[str]
    reasons: list[str] = []
    tried: list[str] = []
    """Revisions that did no better."""


class Output(Answer):
    output: Text


class Verdict(Answer):
    analysis: Text
    verdict: Literal["pass", "fail", "critical"]


class Faults(Answer):
    fault_present: list[bool]


class Revision(Answer):
    analysis: Text
    instructions: Text


@cache
def _one_per_fault(count: int) -> type[Faults]:
    exactly = Field(min_length=count, max_length=count)
    return create_model(Faults.__name__, __base__=Faults, fault_present=(list[bool], exactly))


GENERATE = Stage("generate", Task, Output)
VERDICT = Stage("verdict", Work, Verdict)
CHECKS = Stage("checks", CheckedWork, Faults, lambda question: _one_per_fault(len(question.faults)))
REVISE = Stage("revise", Brief, Revision)
