"""Scores that were made elsewhere, on their way from a file into a run."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Json, Label
from steadyscore.runs.origin import Origin
from steadyscore.tables.rows import folded
from steadyscore.tables.table import Roles, Sheet, having

T = TypeVar("T")
K = TypeVar("K")


@dataclass(frozen=True)
class ScoreTable:
    """Any file of results as a table, with what is known of its columns."""

    sheet: Sheet
    tool: str = ""
    """Whose layout it has, if anyone's."""
    roles: Roles = field(default_factory=dict)
    """At first those that the layout gives. `roles.with_roles` adds the rest."""
    names: dict[str, str] = field(default_factory=dict)
    """What a column holds, where its title says more: `tone` for `feedback.tone`."""
    scores: Sequence[str] = ()
    """The names by which the file can be opened for another score."""
    given: Sequence[Json] = ()
    """For each row, what a tool says that no column holds: components, parts, problem, pass_mark, cached."""
    unit: bool = False
    """Whether the tool scores from 0 to 1."""
    certain: frozenset[str] = frozenset()
    """The titles whose roles the person or the layout gave."""

    @property
    def filename(self) -> str:
        return self.sheet.rows[0].source

    def titles(self, *roles: str) -> list[str]:
        return having(self.roles, *roles)

    def guessed(self, *roles: str) -> list[str]:
        return [title for title in self.titles(*roles) if title not in self.certain]

    def keys(self, *roles: str) -> list[tuple[str, ...]]:
        """Each row's cells in the columns that have these roles."""
        return list(zip(*map(self.sheet.column, self.titles(*roles)), strict=True)) or [()] * len(self.sheet.rows)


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


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups
