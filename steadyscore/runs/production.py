"""The version that apps get unless they name one, and the record of its changes."""

from dataclasses import dataclass
from datetime import datetime

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_NAME_CHARS
from steadyscore.base.messages import joined, retell, tr
from steadyscore.base.records import Version
from steadyscore.base.texts import clean
from steadyscore.judges.judge import judge_of
from steadyscore.models.connecting import Keys
from steadyscore.runs import grading, previews, versions
from steadyscore.runs.answering import pipeline, run_model
from steadyscore.store import Store, lookups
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
    """Every change of the version in production, newest first."""
    return [Release(event.created_at, **event.data) for event in reversed(LOG.history(store, LOG.topic))]


def current(store: Store) -> Release | None:
    return next(iter(history(store)), None)


def release(store: Store, version: Version, model: str, person: str, keys: Keys) -> None:
    """Put a version in production, with the model that it was proved on. Refused unless it scores one case."""
    grading.check_judge(version)
    model, now = run_model(version, model), current(store)
    if now is None or (now.version_id, now.model) != (version.id, model):
        _try_one_case(store, version, model, keys)
        data = {
            "version_id": version.id,
            "version": version.name,
            "model": model,
            "person": clean(person)[:MAX_NAME_CHARS],
        }
        store.append(versions.save(store, version), LOG.event(LOG.topic, "released", **data))


def _try_one_case(store: Store, version: Version, model: str, keys: Keys) -> None:
    """The case is the last that this version or an ancestor scored, or else a sample."""
    scored = lookups.last_scored_case(store, [each.id for each in versions.lineage(store, version)])
    cases = [case for found in scored if set(judge_of(version).required) <= (case := store.case(found)).inputs.keys()]
    case = cases[0] if cases else pipeline(version.pipeline).example(store, version)
    trial = previews.try_case(store, version, case, model=model, keys=keys).trial
    if trial.score is None:
        refusal = tr(
            "{name} was tried on one case and gave no score, so it was not put in production.", name=version.name
        )
        raise InputError(joined([refusal, *(retell(failure.message) for failure in trial.failures[:1])]))
