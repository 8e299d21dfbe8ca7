"""What is known of an imported run besides its trials. It is kept as events, of which the latest counts."""

from pydantic import BaseModel

from steadyscore.base.messages import Text
from steadyscore.base.records import Case, Event, Json, Trial
from steadyscore.stats.intervals import Interval
from steadyscore.store import Store
from steadyscore.store.log import Log

LOG = Log("import")
IMPORTED = "_imported"
"""In the inputs of an imported case that has texts: its name, its run's source, and the digest of its content."""


class Origin(BaseModel, frozen=True):
    file: str = ""
    """A digest that the runs of one file share."""
    scale: Interval | None = None
    """As the person or the file stated it."""
    cached: int = 0
    """Trials that the other tool copied from its cache."""
    warnings: tuple[Text, ...] = ()
    left_out: tuple[str, ...] = ()
    """The file's columns that were not read."""

    def event(self, run_id: str) -> Event:
        return LOG.event(run_id, "described", **self.model_dump())


def origin(store: Store, run_id: str) -> Origin:
    return Origin.model_validate(LOG.history(store, run_id).latest)


def contents(store: Store, run_id: str) -> dict[str, str | None]:
    """By case id."""
    sql = f"""SELECT id, inputs ->> '$.{IMPORTED}.content' FROM cases
        WHERE id IN (SELECT case_id FROM run_cases WHERE run_id = ?)"""
    return dict(store.query(sql, run_id))


def imported_texts(case: Case, trial: Trial) -> Json:
    """Those that all of the case's repeats share, and the trial's own."""
    shared = {name: text for name, text in case.inputs.items() if name != IMPORTED} if IMPORTED in case.inputs else {}
    return {**shared, **trial.output.get("texts", {})}
