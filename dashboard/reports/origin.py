"""What is known of an imported run besides its trials. It is kept as events, of which the latest counts."""

from pydantic import BaseModel

from dashboard.core.records import Event
from dashboard.core.stats.intervals import Interval
from dashboard.store import Store

TOPIC = "import"


class Origin(BaseModel, frozen=True):
    file: str = ""
    """A digest that the runs of one file share."""
    scale: Interval | None = None
    """As the person or the file stated it."""
    has_texts: bool = False
    """Whether the cases are known by their content, and not by their names alone."""
    cached: int = 0
    """Trials that the other tool copied from its cache."""
    warnings: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()
    """The file's columns that were not read."""

    def event(self, run_id: str) -> Event:
        return Event(topic=TOPIC, subject=run_id, kind="described", data=self.model_dump(mode="json"))


def origin(store: Store, run_id: str) -> Origin:
    events = store.events(TOPIC, run_id)
    return Origin.model_validate(events[-1].data) if events else Origin()
