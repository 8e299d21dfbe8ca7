"""What a version would send and what it would give, for a person who is writing it. Nothing is stored."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from steadyscore.base.errors import SteadyscoreError
from steadyscore.base.messages import tr
from steadyscore.base.records import Call, Case, Entry, Trial, Version, trial_id
from steadyscore.engine.context import Context, Shared
from steadyscore.engine.runner import Cell, make_trial
from steadyscore.judges import own
from steadyscore.judges.changes import Change
from steadyscore.judges.own import own_stage
from steadyscore.judges.replies import Scored
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import ignored, stage_model
from steadyscore.runs import running, trust
from steadyscore.runs.answering import backends, pipeline
from steadyscore.runs.rehearsal import PlannedCall, Rehearsal
from steadyscore.store import Store


def _sample_steps(store: Store, version: Version) -> dict[str, PlannedCall]:
    """By stage, for the first sample case and its variations."""
    known = pipeline(version.pipeline)
    sample = known.example(store, version)
    cases = [sample, *(Case.of(**sample.inputs | extra) for extra in known.variations)]
    cases.append(known.example(store, version, optional=True))
    steps: dict[str, PlannedCall] = {}
    for step in (step for case in cases for step in Rehearsal(version).steps(case)):
        steps.setdefault(step.stage.name, step)
    return steps


def stages_in_order(store: Store, version: Version) -> list[str]:
    """The version's stages, starting with those that a usual trial asks for."""
    return list(dict.fromkeys([*_sample_steps(store, version), *version.prompts]))


def preview(store: Store, version: Version, stage: str) -> str | None:
    """The stage's prompt as rendered for a sample case; None if no sample reaches it."""
    step = _sample_steps(store, version).get(stage)
    return step.prompt if step else None


def without_effect(changed: Sequence[Change], version: Version, model: str) -> list[str]:
    """A warning for each change that the model would not act on."""
    warnings = []
    for change in changed:
        field, stage, *setting = [*change.what.split("."), "default"]
        answering = stage_model(model, version.settings_for(stage))
        if (setting[0] if field == "settings" else field) in ignored(answering):
            warnings.append(tr("{change} has no effect on {model}.", change=change.words, model=answering))
    return warnings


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
