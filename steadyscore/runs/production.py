"""The version that apps get unless they name one, and the record of its changes."""

from dataclasses import dataclass
from datetime import datetime

from steadyscore.base.length import clean
from steadyscore.base.limits import MAX_NAME_CHARS
from steadyscore.base.records import Version
from steadyscore.models.connecting import Keys
from steadyscore.runs import serving, versions
from steadyscore.runs.answering import run_model
from steadyscore.store import Store
from steadyscore.store.log import Log

LOG = Log("production")


@dataclass(frozen=True)
class Release:
    created_at: datetime
    version_id: str
    version: str
    model: str
    person: str


def history(store: Store) -> list[Release]:
    """Newest first."""
    return [Release(event.created_at, **event.data) for event in reversed(LOG.history(store, LOG.topic))]


def current(store: Store) -> Release | None:
    return next(iter(history(store)), None)


def release(store: Store, version: Version, model: str, person: str, keys: Keys) -> None:
    """The model goes with it, since a version is proved on one. Refused if these keys cannot run it."""
    serving.Grader(store, version, model, keys).check()
    model, now = run_model(version, model), current(store)
    if now is None or (now.version_id, now.model) != (version.id, model):
        data = {
            "version_id": version.id,
            "version": version.name,
            "model": model,
            "person": clean(person)[:MAX_NAME_CHARS],
        }
        store.append(versions.save(store, version), LOG.event(LOG.topic, "released", **data))
