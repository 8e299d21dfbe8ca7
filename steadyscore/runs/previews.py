"""One case through a judge that is still being written. Nothing is stored."""

from dataclasses import dataclass, replace
from functools import partial

from steadyscore.base.entries import Entry
from steadyscore.base.errors import SteadyscoreError
from steadyscore.base.records import Call, Case, Trial, Version, trial_id
from steadyscore.engine.context import Context, Shared
from steadyscore.engine.runner import Cell, make_trial
from steadyscore.judges import own
from steadyscore.judges.replies import Scored
from steadyscore.judges.stages.own import own_stage
from steadyscore.models.connecting import Keys
from steadyscore.runs import running, trust
from steadyscore.runs.answering import backends
from steadyscore.runs.catalog import pipeline
from steadyscore.store import Store

_TRIAL = trial_id("try", 1, 1)


@dataclass(frozen=True)
class Tried:
    trial: Trial
    calls: list[Call]


def try_case(store: Store, version: Version, case: Case, *, model: str, keys: Keys) -> Tried:
    calls: list[Call] = []
    shared = replace(_shared(store, version, case, model, keys), record=calls.append)
    trial = make_trial(shared, partial(pipeline(version.pipeline).run, store), Cell(_TRIAL, "1", case))
    assert trial, "Nothing stops a preview."
    return Tried(trial, calls)


def raw_reply(store: Store, version: Version, case: Case, *, model: str, keys: Keys) -> str:
    """What a team's prompt or service answers, before anyone has said where its score is."""
    context = Context(_shared(store, version, case, model, keys), _TRIAL, {})
    stage = replace(own_stage(version), read=lambda text: Scored(score=0, explanation=text))
    if answer := context.ask(stage, own.question(version, case)):
        return answer.explanation
    raise SteadyscoreError(context.failures[0].message)


def _shared(store: Store, version: Version, case: Case, model: str, keys: Keys) -> Shared:
    trust.check(store, version)
    running.check(version, [Entry("1", case)], model=model, keys=keys)
    return Shared(version=version, backend_for=backends(version, model, keys), keys=keys)
