"""Scores that were made elsewhere, on their way from a file into a run."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Json, Label
from steadyscore.runs.origin import Origin
from steadyscore.tables.rows import folded
from steadyscore.tables.sheet import Roles, Sheet


@dataclass(frozen=True)
class ScoreTable:
    """Any file of results as a table, with what its tool's layout says about the columns."""

    sheet: Sheet
    tool: str = "scores file"
    roles: Roles = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    """What a column holds, where its title says more: `tone` for `feedback.tone`."""
    scores: Sequence[str] = ()
    """The names by which the file can be opened for another score."""
    given: Sequence[Json] = ()
    """For each row, what a tool says that no column holds: components, parts, problem, pass_mark, cached."""
    unit: bool = False
    """Whether the tool scores from 0 to 1."""


@dataclass(frozen=True, kw_only=True)
class ImportedTrial:
    case: str
    repeat: int
    variant: str = ""
    score: float | None
    """None when the other tool got no usable grade. A bare verdict scores 1 or 0."""
    passed: bool | None = None
    unsure: bool = False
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
    """What the other tool generated from the texts."""


@dataclass(frozen=True, kw_only=True)
class ImportedRun:
    version: str
    tool: str
    model: str
    trials: list[ImportedTrial]
    labels: dict[str, list[Label]]
    """By the case's name. They have no subject yet."""
    pass_mark: float | None
    origin: Origin


class UnclearFileError(InputError):
    """What the file leaves open. Pages and commands each add how it is answered there."""

    def __init__(self, message: str, about: Literal["score", "words", "column"], options: Iterable[str]) -> None:
        super().__init__(message)
        self.about, self.options = about, list(options)


def which_score(filename: str, asked: str | None, names: Iterable[str]) -> UnclearFileError:
    problem = (
        tr_later("{filename} has no score named {asked!r}.") if asked else tr_later("{filename} has several scores.")
    )
    return UnclearFileError(tr(problem, filename=filename, asked=asked), "score", names)


def distinct(named: Iterable[tuple[object, str]]) -> list[str]:
    """A name for each thing: its first, numbered where another thing has that one in any spelling."""
    pairs = list(named)
    own, taken, numbers = {folded(name) for _, name in pairs}, set(), Counter[str]()
    names: dict[object, str] = {}
    for identity, name in pairs:
        free = name
        while identity not in names and (folded(free) in taken or (free != name and folded(free) in own)):
            numbers[name] += 1
            free = f"{name} ({numbers[name] + 1})"
        taken.add(folded(names.setdefault(identity, free)))
    return [names[identity] for identity, _ in pairs]
