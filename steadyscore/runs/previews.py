"""One case through a judge that is still being written. Nothing is stored."""

from dataclasses import dataclass, replace

from steadyscore.base.entries import Entry
from steadyscore.base.errors import SteadyscoreError
from steadyscore.base.records import Call, Case, Trial, Version
from steadyscore.engine.context import Context, Shared
from steadyscore.engine.control import Control
from steadyscore.engine.runner import trial_of
from steadyscore.judges import own
from steadyscore.judges.replies import Scored
from steadyscore.judges.stages.own import own_stage
from steadyscore.models.connecting import Keys
from steadyscore.runs import running, trust
from steadyscore.runs.answering import backends
from steadyscore.runs.catalog import pipeline
from steadyscore.store import Store


@dataclass(frozen=True)
class Tried:
    trial: Trial
    calls: list[Call]


def try_case(store: Store, version: Version, case: Case, *, model: str, keys: Keys) -> Tried:
    calls: list[Call] = []
    context = _context(store, version, case, model, keys, calls)
    outcome = pipeline(version.pipeline).run(store, context, case)
    return Tried(trial_of(context, outcome, case, name="1", repeat=1), calls)


def raw_reply(store: Store, version: Version, case: Case, *, model: str, keys: Keys) -> str:
    """What a team's prompt or service answers, before anyone has said where its score is."""
    context = _context(store, version, case, model, keys, [])
    stage = replace(own_stage(version), read=lambda text: Scored(score=0, explanation=text))
    if answer := context.ask(stage, own.question(version, case)):
        return answer.explanation
    raise SteadyscoreError(context.failures[0].message)


def _context(store: Store, version: Version, case: Case, model: str, keys: Keys, calls: list[Call]) -> Context:
    trust.check(store, version)
    running.check(version, [Entry("1", case)], model=model, keys=keys)
    backend_for = backends(version, model, keys)
    shared = Shared(
        version=version,
        backend_for=backend_for,
        control=Control(),
        record=calls.append,
        stored_pin=lambda key, server: None,
    )
    return Context(shared, "try-1-1", {})
