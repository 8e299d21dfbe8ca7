"""Built-in and saved versions: finding, validating, saving, and their file form."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from dashboard.backends.models import ignored, stage_model
from dashboard.core.changes import Change
from dashboard.core.errors import InputError, describe
from dashboard.core.limits import MAX_NESTING
from dashboard.core.records import Case, Event, Json, Version
from dashboard.engine.prompts import placeholders, render
from dashboard.files.text import decode, read_bytes
from dashboard.paths import DATA
from dashboard.pipelines.catalog import pipeline
from dashboard.pipelines.pipeline import Step, family
from dashboard.store import Store

DEFAULT = "grounded"
MAX_FILE_CHARS = 1_000_000
_TOPIC = "version"


@cache
def builtin() -> dict[str, Version]:
    """By name, the default first."""
    names = sorted((path.stem for path in (DATA / "versions").glob("*.yaml")), key=lambda name: (name != DEFAULT, name))
    return {name: _builtin(name) for name in names}


@cache
def _builtin(name: str) -> Version:
    """A built-in file may extend another, and lists each prompt as the files in data/prompts that make it up."""
    content = yaml.safe_load((DATA / "versions" / f"{name}.yaml").read_text(encoding="utf-8"))
    content["prompts"] = {
        stage: "\n".join((DATA / "prompts" / f"{part}.md").read_text(encoding="utf-8") for part in parts)
        for stage, parts in content.get("prompts", {}).items()
    }
    if "extends" not in content:
        return Version.of({**content, "name": name})
    parent = _builtin(content.pop("extends"))
    return parent.child(name, **_merged(parent.content(), content))


def _merged(base: Json, changes: Json) -> Json:
    return {key: {**base[key], **value} if isinstance(value, dict) else value for key, value in changes.items()}


def available(store: Store, of_family: str | None = None) -> list[Version]:
    """The built-in versions, then the saved ones, newest first."""
    saved = {event.subject for event in store.events(_TOPIC)}
    found = [*builtin().values(), *(version for version in reversed(store.versions()) if version.id in saved)]
    unique = {version.id: version for version in found}.values()
    return [version for version in unique if of_family in (None, family(version.pipeline))]


def find(store: Store, name: str) -> Version:
    """By name or id, or from an exported file."""
    if name in builtin():
        return builtin()[name]
    versions = available(store)
    if found := next((version for version in versions if name in (version.name, version.id)), store.version(name)):
        return found
    if name.lower().endswith((".yaml", ".yml")):
        return from_file(read_bytes(Path(name)), name)
    raise InputError(f"There is no version '{name}'. Choose from {', '.join(version.name for version in versions)}.")


def adjusted(version: Version, *, votes: int | None = None, pinned: bool | None = None) -> Version:
    """The version itself, or a child that is named after what differs."""
    changes: Json = {}
    marks = []
    if votes not in (None, version.votes):
        changes["votes"] = votes
        marks.append(f"{votes}-votes")
    if pinned not in (None, version.pinned):
        changes["pinned"] = pinned
        marks.append("pinned" if pinned else "fresh")
    return version.child("+".join([version.name[:60], *marks]), **changes) if changes else version


def validated(version: Version) -> Version:
    """The version, if its pipeline can run it."""
    known = pipeline(version.pipeline)
    names = [stage.name for stage in known.stages]
    if unknown := sorted({*version.prompts, *version.settings} - {*names, "default"}):
        raise InputError(f"{version.pipeline} has no stage '{unknown[0]}'. It has {', '.join(names)}.")
    for stage in known.stages:
        try:
            placeholders(version.prompts.get(stage.name, ""), stage.question)
        except InputError as error:
            raise InputError(f"The {stage.name} prompt is not valid. {error}") from error
    try:
        known.options.model_validate(version.options)
    except ValidationError as error:
        raise InputError(f"The options are not valid. {describe(error)}.") from error
    return version


def save(store: Store, version: Version) -> Version:
    """List the version under its name, and keep its built-in ancestors, whose text a later release may change."""
    listed = available(store)
    if any(other.id == version.id for other in listed):
        return version
    if any(other.name == version.name for other in listed):
        raise InputError(f"A version named '{version.name}' already exists. Choose another name.")
    ancestors = lineage(store, validated(version))
    store.append(*ancestors, Event(topic=_TOPIC, subject=version.id, kind="saved"))
    return version


def free_name(store: Store, wanted: str) -> str:
    taken = {version.name for version in available(store)}
    return next(name for name in chain([wanted], (f"{wanted}-{n}" for n in count(2))) if name not in taken)


def _sample_steps(store: Store, version: Version) -> dict[str, Step]:
    """By stage, for the first sample case and its variations."""
    known = pipeline(version.pipeline)
    sample = known.samples(store)[0].case
    cases = [sample, *(Case.of(**sample.inputs, **extra) for extra in known.variations)]
    steps: dict[str, Step] = {}
    for step in (step for case in cases for step in known.steps(version, case)):
        steps.setdefault(step.stage.name, step)
    return steps


def stages_in_order(store: Store, version: Version) -> list[str]:
    """Those that a usual trial asks for come first."""
    return list(dict.fromkeys([*_sample_steps(store, version), *version.prompts]))


def preview(store: Store, version: Version, stage: str) -> str | None:
    """The stage's prompt as rendered for a sample case; None if no sample reaches it."""
    step = _sample_steps(store, version).get(stage)
    return render(version.prompts[stage], step.question) if step else None


def without_effect(changed: Sequence[Change], version: Version, model: str) -> list[str]:
    """A warning for each change that the model would not act on."""
    warnings = []
    for change in changed:
        field, stage, *setting = [*change.what.split("."), "default"]
        answering = stage_model(model, version.settings_for(stage))
        if (setting[0] if field == "settings" else field) in ignored(answering):
            warnings.append(f"{change.what} has no effect on {answering}.")
    return warnings


def lineage(store: Store, version: Version) -> list[Version]:
    """From the oldest known ancestor to the version itself."""
    parent = next((other for other in builtin().values() if other.id == version.parent), None)
    parent = parent or (store.version(version.parent) if version.parent else None)
    return [*(lineage(store, parent) if parent else []), version]


class _Dumper(yaml.SafeDumper):
    """Writes prompts as blocks, so that git shows their changes line by line."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)


def to_yaml(content: Mapping[str, Any]) -> str:
    return yaml.dump(dict(content), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1000)


def from_yaml(text: str, source: str) -> Json:
    if len(text) > MAX_FILE_CHARS:
        raise InputError(f"{source} is longer than {MAX_FILE_CHARS:,} characters.")
    try:
        depth = 0
        for event in yaml.parse(text, yaml.SafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING:
                raise InputError(f"{source} is nested more than {MAX_NESTING} levels deep.")
            # Aliases let a few lines unfold into gigabytes.
            if isinstance(event, yaml.AliasEvent):
                raise InputError(f"{source} uses YAML aliases, which are not read. Write the values out.")
        content = yaml.safe_load(text)
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{source} is not valid YAML. {' '.join(str(error).split())[:300]}") from error
    if not isinstance(content, dict):
        raise InputError(f"{source} must hold names with values, as an exported version does.")
    return content


def from_file(data: bytes, filename: str) -> Version:
    return validated(Version.of(from_yaml(decode(data, filename), filename)))
