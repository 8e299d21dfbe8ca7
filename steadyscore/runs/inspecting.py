"""What a version would send, for a person who reads or edits it."""

from collections.abc import Sequence

from steadyscore.base.messages import tr
from steadyscore.base.records import Case, Version
from steadyscore.judges.changes import Change
from steadyscore.models.facts import ignored, stage_model
from steadyscore.runs.catalog import pipeline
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
