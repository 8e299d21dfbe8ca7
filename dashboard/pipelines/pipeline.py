"""What the rest of the product needs to know about a pipeline."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from dashboard.core.entries import Entry
from dashboard.core.records import Case, Json, Version
from dashboard.engine.context import Context
from dashboard.engine.runner import Outcome
from dashboard.engine.stage import Question, Stage
from dashboard.store import Store


@dataclass(frozen=True)
class Step:
    """A stage that a trial is expected to ask for, for estimates and previews."""

    stage: Stage[Any, Any]
    question: Question
    """With placeholders for whatever earlier stages would supply."""
    votes: int = 1
    preparation: bool = False
    """Whether a version that pins its preparation asks this once per distinct question."""


class NoOptions(BaseModel, extra="forbid"):
    pass


@dataclass(frozen=True, kw_only=True)
class Pipeline:
    run: Callable[[Store, Context, Case], Outcome]
    steps: Callable[[Version, Case], list[Step]]
    stages: tuple[Stage[Any, Any], ...]
    """Every stage that it can ask for. A version has a prompt for each."""
    inputs: tuple[str, ...]
    """What a case must have."""
    samples: Callable[[Store], list[Entry]]
    """The cases that ship with it. Prompts are previewed with the first."""
    variations: tuple[Json, ...] = ()
    """Further inputs for that preview, which reach the stages that only some cases ask for."""
    options: type[BaseModel] = NoOptions


def family(pipeline: str) -> str:
    """Pipelines of one family (`judge.staged`, `judge.grades`) take the same cases and give the same output."""
    return pipeline.partition(".")[0]
