"""What is known of an imported run besides its trials. It is kept as events, of which the latest counts."""

from typing import Literal

from pydantic import BaseModel

from steadyscore.base.messages import Text
from steadyscore.base.records import Case, Event, Json, Trial
from steadyscore.stats.intervals import Interval
from steadyscore.store import Store, lookups
from steadyscore.store.log import Log

LOG = Log("import")
IMPORTED = "_imported"
"""In the inputs of an imported case that has texts: its name, its run's source, and the digest of its content."""


class Choices(BaseModel, frozen=True):
    """What a person said about how to read a file."""

    score: str | None = None
    """The column, metric or value to take as the score."""
    named: tuple[tuple[str, str], ...] = ()
    """A role, and the title of the column that has it."""
    passing: tuple[str, ...] = ()
    """The file's own words for a pass."""
    better: Literal["higher", "lower"] | None = None
    encoding: str | None = None


class ColumnUse(BaseModel, frozen=True):
    """What was made of a file's columns, by their titles."""

    score: list[str]
    alike: list[str]
    """Scores are repeats when their rows agree in all of these."""
    tags: list[str]
    totals: int
    """How many rows only summed others up."""
    unread: tuple[str, ...]
    """The metrics that hold neither numbers nor verdicts."""


class Origin(BaseModel, frozen=True):
    file: str = ""
    """A digest that the runs of one file share."""
    scale: Interval | None = None
    """As the person or the file stated it."""
    better: Literal["higher", "lower"] = "higher"
    cached: int = 0
    """Trials that the other tool copied from its cache."""
    warnings: tuple[Text, ...] = ()
    left_out: tuple[str, ...] = ()
    """The file's columns that were not read."""
    choices: Choices = Choices()
    reading: ColumnUse | None = None

    def event(self, run_id: str) -> Event:
        return LOG.event(run_id, "described", **self.model_dump())


def origin(store: Store, run_id: str) -> Origin:
    return Origin.model_validate(LOG.history(store, run_id).latest)


def origins(store: Store) -> dict[str, Origin]:
    """The origin of every imported run, by its id, oldest first."""
    return {history[0].subject: Origin.model_validate(history.latest) for history in LOG.histories(store)[::-1]}


def contents(store: Store, run_id: str) -> dict[str, str | None]:
    """The digest of each imported case's texts, by the case's id."""
    return lookups.inputs_at(store, run_id, f"$.{IMPORTED}.content")


def imported_texts(case: Case, trial: Trial) -> Json:
    """An imported trial's texts: those that all of its case's repeats share, and its own."""
    shared = {name: text for name, text in case.inputs.items() if name != IMPORTED} if IMPORTED in case.inputs else {}
    return {**shared, **trial.output.get("texts", {})}
