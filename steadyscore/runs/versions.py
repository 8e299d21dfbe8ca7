"""Built-in and saved versions: finding, validating, saving, and their file form."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, count
from pathlib import Path

from pydantic import ValidationError

from steadyscore.base.errors import InputError, describe
from steadyscore.base.limits import MAX_NAME_CHARS
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.paths import DATA, shipped_yaml
from steadyscore.base.records import Event, Json, Version, digest
from steadyscore.base.texts import clean
from steadyscore.base.words import prompt_of
from steadyscore.engine.pipeline import family
from steadyscore.engine.prompts import placeholders
from steadyscore.judges.files import check_request, file_content, is_judge_file, prompt_from, version_from
from steadyscore.judges.judge import OWN, endpoint_of, is_judge, judge_of
from steadyscore.judges.own import PROMPT, REQUEST
from steadyscore.judges.stages.listing import can_expect
from steadyscore.judges.variants import questions, voters
from steadyscore.runs import unread
from steadyscore.runs.answering import pipeline
from steadyscore.store import Store, format_2, lookups
from steadyscore.store.log import Log
from steadyscore.tables.text import decode, read_bytes
from steadyscore.tables.yaml_files import from_yaml, line_of, to_yaml

DEFAULT = "faithful"
BEFORE_ERASING = tr_later("It quoted a text that was erased since.")
"""The description of a version that only stands for the runs that were made before."""
SUFFIXES = (".yaml", ".yml", ".json")
_REPLACED = ("8ed6df0fc3aa04cb", "44ef23f3cfa0e636", "fd5d14240acea7db")
"""Released built-in versions whose names have passed to newer ones. Their exported files still import."""
_LOG = Log("version")


@cache
def builtin() -> dict[str, Version]:
    """The built-in versions by name: the default, the other judges, then the rest."""
    return {version.name: version for version in _judges_first(map(_builtin, _builtin_names()))}


@cache
def _builtin_names() -> list[str]:
    return sorted((path.stem for path in (DATA / "versions").glob("*.yaml")), key=lambda name: (name != DEFAULT, name))


def _judges_first(versions: Iterable[Version]) -> list[Version]:
    return sorted(versions, key=lambda version: not is_judge(version))


@cache
def _builtin(name: str) -> Version:
    content = _builtin_content(name)
    fields = {key: content[key] for key in content.keys() - {"id"}}
    version = version_from(fields) if is_judge_file(content) else Version.of(fields)
    return version.model_copy(update={"id": content.get("id", version.id)})


def _builtin_content(name: str) -> Json:
    """A built-in file lists each prompt as the files in data/prompts that make it up, and leaves one out with null.

    It may extend another file, take another's `criteria` by name, and state the `id` that it was released with.
    """
    content: Json = shipped_yaml("versions", f"{name}.yaml") | {"name": name}
    content["prompts"] = {stage: parts and prompt_from(*parts) for stage, parts in content.get("prompts", {}).items()}
    if isinstance(content.get("criteria"), str):
        content["criteria"] = _builtin_content(content["criteria"])["criteria"]
    if parent := content.pop("extends", None):
        base = {key: value for key, value in _builtin_content(parent).items() if key != "id"}
        merged = {key: {**base.get(key, {}), **value} for key, value in content.items() if isinstance(value, dict)}
        content = base | content | merged | {"parent": _builtin(parent).id}
    return content | {"prompts": {stage: prompt for stage, prompt in content["prompts"].items() if prompt}}


def available(store: Store, of_family: str | None = None) -> list[Version]:
    """Judges, then the rest. Of each, the built-in versions come before the saved ones, which are newest first."""
    saved = {history[0].subject for history in _LOG.histories(store) if history[-1].kind == "saved"}
    found = [*builtin().values(), *(version for version in reversed(store.versions()) if version.id in saved)]
    unique = {version.id: version for version in found}.values()
    return _judges_first(version for version in unique if of_family in (None, family(version.pipeline)))


def unlisted(store: Store) -> list[Version]:
    """The versions that were hidden, or only ever run from a file. The last to be hidden or run comes first.

    A Python function is left out, since its version alone cannot run it.
    """
    found = lookups.hidden_or_run(store, _LOG.topic)
    stored, listed = {version.id: version for version in store.versions()}, {version.id for version in available(store)}
    return [stored[each] for each in found if each in stored.keys() - listed]


def find(store: Store, name: str) -> Version:
    """Find a version by name or id, or read it from a judge file or an exported one."""
    try:
        return named(store, name)
    except InputError:
        if name.lower().endswith(SUFFIXES):
            return as_known(store, from_file(read_bytes(Path(name)), name))
        raise


def as_known(store: Store, version: Version) -> Version:
    """The built-in or stored version with this very content, if there is one. It may have an id from format 1."""
    known = [_builtin(version.name)] if version.name in _builtin_names() else []
    known += lookups.versions_named(store, version.name)
    return next((other for other in known if other.content() == version.content()), version)


def named(store: Store, name: str) -> Version:
    """Find a version by name or id. This reads no file, so the name may come from anyone."""
    if name in _builtin_names():
        return _builtin(name)
    versions = available(store)
    if found := next((version for version in versions if name in (version.name, version.id)), store.version(name)):
        return found
    if found := next((version for version in unlisted(store) if version.name == name), None):
        return found
    problem = tr_later("There is no version '{name}'. Choose from {names}.")
    raise InputError(tr(problem, name=name, names=", ".join(version.name for version in versions)))


def adjusted(
    version: Version,
    *,
    votes: int | None = None,
    pinned: bool | None = None,
    skip_feedback: bool = False,
    votes_within: float | None = None,
) -> Version:
    """The version itself, or a child that is named after what differs."""
    changes: Json = {}
    marks = []
    if votes not in (None, version.votes):
        changes["votes"] = votes
        marks.append(f"{votes}-votes")
    if pinned not in (None, version.pinned):
        changes["pinned"] = pinned
        marks.append("pinned" if pinned else "fresh")
    if skip_feedback and is_judge(version) and judge_of(version).feedback and not judge_of(version).all_in_one:
        changes["options"] = judge_of(version).model_copy(update={"feedback": False}).content()
        marks.append("no-feedback")
    if votes_within is not None:
        if not is_judge(version) or not 0 <= votes_within < math.inf or (votes or version.votes) < 2:
            raise InputError(
                tr(
                    "To vote only near the pass mark, choose a judge with 2 or more votes, and a distance of 0 "
                    "points or more."
                )
            )
        changes["options"] = {**changes.get("options", version.options), "votes_within": float(votes_within)}
        marks.append(f"within-{votes_within:g}")
    name = "+".join([version.name[:60], *marks])[:MAX_NAME_CHARS]
    return validated(version.child(name, **changes)) if changes else version


def with_judge(version: Version, judge: Json, renamed: Mapping[str, str] = {}) -> Json:
    """The changes that give a version this judge's content. A `renamed` criterion keeps its prompt and settings."""
    if version.pipeline == OWN:
        own = {name: value for name, value in file_content(version).items() if name in (PROMPT, "endpoint")}
        return {"options": version_from({**judge, **own, "name": version.name}).options}
    made = version_from({**judge, "name": version.name})
    if judge_of(made).prompt_style == "summary":
        return {"options": made.options}
    before, after = (
        {criterion.name: criterion.kind for criterion in judge_of(each).criteria} for each in (version, made)
    )
    former = {name: name for name in made.prompts if name not in renamed} | {new: old for old, new in renamed.items()}
    kept = {new: old for new, old in former.items() if new in made.prompts and before.get(old) == after.get(new)}
    return {
        "options": made.options,
        "prompts": made.prompts | {new: version.prompts[old] for new, old in kept.items() if old in version.prompts},
        "settings": {
            new: version.settings[old] for new, old in {"default": "default", **kept}.items() if old in version.settings
        },
    }


def validated(version: Version) -> Version:
    """The version, if its pipeline can run it."""
    known = pipeline(version.pipeline)
    try:
        known.options.model_validate(version.options)
    except ValidationError as error:
        raise InputError(tr("The options are not valid. {problem}.", problem=describe(error))) from error
    if is_judge(version):
        judge_of(version).check_paths()
        if unknown := sorted(judge_of(version).wordings.keys() - questions(version).keys()):
            raise InputError(
                tr("`wordings` has an entry '{name}', but this judge has no question of that name.", name=unknown[0])
            )
    if endpoint_of(version):
        check_request(version.prompts.get(REQUEST, ""))
    if any(settings.expected for settings in version.settings.values()) and not can_expect(version):
        raise InputError(tr("An expected mark needs a judge that asks each criterion alone, such as faithful."))
    names = [stage.name for stage in known.stages_for(version)]
    if unknown := sorted({*version.prompts, *version.settings} - {*names, "default"}):
        problem = tr_later("{version} has no stage '{stage}'. It has {stages}.")
        raise InputError(tr(problem, version=version.name, stage=unknown[0], stages=", ".join(names)))
    for stage in known.stages_for(version):
        try:
            for form in (version, *(voters(version) if is_judge(version) else ())):
                placeholders(form.prompts.get(stage.name, ""), stage.question)
        except InputError as error:
            raise InputError(
                tr("The {prompt} is not valid. {problem}", prompt=prompt_of(stage.name), problem=str(error))
            ) from error
    unread.check(version)
    return version


def save(store: Store, version: Version, replacing: Version | None = None) -> Version:
    """List the version under its name, and keep its built-in ancestors, whose text a later release may change.

    The one that it is `replacing` is hidden, and so gives up its name.
    """
    version = as_known(store, version)
    if any(other.id == version.id for other in available(store)):
        return version
    if version.id in _REPLACED:
        store.append(version)
        return version
    if name_taken(store, version) and not (replacing and replacing.name == version.name):
        raise InputError(tr("A version named '{name}' already exists. Choose another name.", name=version.name))
    ancestors = lineage(store, validated(version))
    store.append(*ancestors, *([_hidden(replacing)] if replacing else []), _LOG.event(version.id, "saved"))
    return version


def hide(store: Store, version: Version) -> None:
    """Take a saved version off the lists. Its runs, links and id keep working, and `save` brings it back."""
    store.append(version, _hidden(version))


def is_builtin(version: Version) -> bool:
    return any(other.id == version.id for other in builtin().values())


def _hidden(version: Version) -> Event:
    if is_builtin(version):
        raise InputError(tr("{name} is built in, so it cannot be hidden.", name=version.name))
    return _LOG.event(version.id, "hidden")


def name_taken(store: Store, version: Version) -> bool:
    return any(other.name == version.name and other.id != version.id for other in available(store))


def renamed(version: Version, name: str) -> Version:
    return Version.of(version.content() | {"name": clean(name), "description": version.description})


def free_name(store: Store, wanted: str) -> str:
    taken = {version.name for version in available(store)}
    return next(name for name in chain([wanted], (f"{wanted}-{n}" for n in count(2))) if name not in taken)


def lineage(store: Store, version: Version) -> list[Version]:
    """A version's ancestors, from the oldest that is known, and then the version itself."""
    parent = next((other for other in builtin().values() if other.id == version.parent), None)
    parent = parent or (store.version(version.parent) if version.parent else None)
    return [*(lineage(store, parent) if parent else []), version]


def to_file(version: Version) -> str:
    return to_yaml(file_content(version))


def from_file(data: bytes, filename: str) -> Version:
    """A judge file, or any exported version."""
    text = decode(data, filename)
    content = from_yaml(text, filename)
    if not is_judge_file(content):
        return validated(_exported(content))

    def place(path: Sequence[str | int]) -> str:
        return tr("{filename}, line {line}", filename=filename, line=line_of(text, path)) if path else filename

    return validated(version_from({"name": Path(filename).stem, **content}, place))


def _exported(content: Json) -> Version:
    """A version as it was written out. One in format 1 keeps its id."""
    if "rubric" not in content and content.get("pipeline") not in format_2.LADDER:
        return Version.of(content)
    try:
        version = Version.of(format_2.upgraded(content))
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise InputError(tr("This version is not valid. {problem}.", problem=repr(error))) from error
    return version.model_copy(update={"id": digest(content)})
