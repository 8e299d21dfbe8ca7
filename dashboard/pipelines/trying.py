"""One case through a judge that is still being written. Nothing is stored."""

from dataclasses import dataclass, replace

from dashboard.backends import Keys
from dashboard.core.entries import Entry
from dashboard.core.errors import SteadyscoreError
from dashboard.core.records import Call, Case, Trial, Version
from dashboard.engine.context import Context, Shared
from dashboard.engine.control import Control
from dashboard.engine.replies import Scored
from dashboard.engine.runner import trial_of
from dashboard.engine.stages.own import own_stage
from dashboard.pipelines import running, trust
from dashboard.pipelines.catalog import pipeline
from dashboard.pipelines.judge import own
from dashboard.store import Store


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
    backend_for = running.backends(version, model, keys)
    shared = Shared(
        version=version,
        backend_for=backend_for,
        control=Control(),
        record=calls.append,
        stored_pin=lambda key, server: None,
    )
    return Context(shared, "try-1-1", {})
