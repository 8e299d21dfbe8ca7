"""When an id, a key or a stored result may change, and when it may not."""

import tarfile
from pathlib import Path

from steadyscore.base.records import Settings, Version
from steadyscore.models import facts
from steadyscore.runs import versions


def test_a_new_field_enters_an_id_or_a_key_only_once_it_is_set():
    class NewSettings(Settings, frozen=True):
        seed: int = 7

    class NewVersion(Version, frozen=True):
        settings: dict[str, NewSettings] = {}
        rounds: int = 1

    faithful = versions.builtin()["faithful"]
    assert NewVersion.of(faithful.content()).id == faithful.id
    assert NewVersion.of({**faithful.content(), "rounds": 2}).id != faithful.id
    assert NewSettings().model_dump() == Settings().model_dump() != NewSettings(seed=8).model_dump()


def test_a_stored_score_and_pins_are_not_reused_once_the_built_in_rules_change(grade, store, monkeypatch):
    assert [grade().json["stored"] for _ in range(2)] == [False, True]
    monkeypatch.setattr(facts, "BUILTIN_REVISION", facts.BUILTIN_REVISION + 1)
    fresh = grade().json
    assert (fresh["stored"], store.trial(fresh["id"]).reused, grade().json["stored"]) == (False, [], True)


def test_a_file_that_states_its_released_id_still_says_what_that_version_said():
    """Editing such a file, or one of its prompts, would give other results under the same id."""
    with tarfile.open(Path(__file__).with_name("fb2ceea.tar.xz")) as archive:
        exported = [versions.from_file(archive.extractfile(member).read(), member.name) for member in archive]
    released = {version.id: version.content() for version in exported}
    ladder = [version for version in versions.builtin().values() if Version.of(version.content()).id != version.id]
    assert ([version.name for version in ladder if released[version.id] != version.content()], len(ladder)) == ([], 8)
