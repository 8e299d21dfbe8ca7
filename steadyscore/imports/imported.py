"""Scores that were made elsewhere, on their way into a run."""

from dataclasses import dataclass, field

from steadyscore.base.records import Json
from steadyscore.stats.intervals import Interval


@dataclass(frozen=True, kw_only=True)
class ImportedTrial:
    case: str
    repeat: int
    score: float | None
    """None when the other tool got no usable grade. A bare verdict scores 1 or 0."""
    passed: bool | None = None
    components: dict[str, float] = field(default_factory=dict)
    """They add up to the score, or there are none."""
    problem: str = ""
    """Why there is no score."""
    explanation: str = ""
    """What the other tool's judge said."""
    human_score: float | None = None
    human_passed: bool | None = None
    parts: dict[str, float] = field(default_factory=dict)
    """Criteria on their own scales, which may or may not make up the score."""
    texts: Json = field(default_factory=dict)
    """What the case is made of."""
    output: str = ""
    """What the other tool generated from the texts, and then graded."""


@dataclass(frozen=True, kw_only=True)
class ImportedRun:
    version: str
    tool: str
    """promptfoo, Inspect, DeepEval or scores file."""
    trials: list[ImportedTrial]
    model: str = ""
    pass_mark: float | None = None
    scale: Interval | None = None
    """Where the file states it."""
    cached: int = 0
    """Trials that the other tool copied from its cache."""
    left_out: tuple[str, ...] = ()
    """The columns that were not read."""
    warnings: tuple[str, ...] = ()
