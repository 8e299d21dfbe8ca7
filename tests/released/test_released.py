"""Programs written against a release keep working, and what people stored with it still counts."""

import json
import lzma

import pytest

from steadyscore.base.records import Settings, Version
from steadyscore.base.rubric import Rubric
from steadyscore.models import facts
from steadyscore.runs import versions
from tests.released import surface
from tests.texts import OPENAI

RELEASES = {path.stem: json.loads(path.read_text()) for path in sorted(surface.FOLDER.glob("*.json"))}
releases = pytest.mark.parametrize("release", RELEASES)


@releases
def test_no_command_or_flag_is_gone(release):
    now, then = surface.flags(), RELEASES[release]["flags"]
    assert [(command, flag) for command in then for flag in then[command] if flag not in now[command]] == []


@releases
def test_no_json_field_is_gone(release, cli, loopback, tmp_path):
    now, then = surface.documents(lambda *words: cli(*words, "--json").json, tmp_path), RELEASES[release]["documents"]
    assert [(command, path) for command in then for path in then[command] if path not in now[command]] == []


@releases
def test_built_in_versions_keep_their_ids(release):
    then = RELEASES[release]["versions"]
    assert {name: versions.builtin()[name].id for name in then} == then


@releases
def test_versions_ask_the_same_questions_under_the_same_keys(release, store, loopback):
    for name, then in RELEASES[release]["questions"].items():
        assert surface.questions(store, *name.split()) == then, name


@releases
def test_a_half_finished_run_resumes_without_repeating_a_call_and_its_pins_serve_new_runs(release, home, loopback, cli):
    home.mkdir()
    (home / "steadyscore.duckdb").write_bytes(lzma.decompress((surface.FOLDER / f"{release}.xz").read_bytes()))
    unfinished = RELEASES[release]["unfinished"]
    [run] = cli("run", "--resume", unfinished["run"], "--json").json["runs"]
    assert (run["trials"], run["incomplete"], len(loopback.asked)) == (4, 0, unfinished["owed"])
    surface.start(surface.open_store(home), versions.builtin()["grounded"], OPENAI)
    assert [asked for asked in loopback.asked if {"candidates", "keyPoints"} & set(asked.fields)] == []


def test_a_new_field_enters_an_id_or_a_key_only_once_it_is_set():
    class NewRubric(Rubric, frozen=True):
        bonus: int = 0

    class NewSettings(Settings, frozen=True):
        seed: int = 7

    class NewVersion(Version, frozen=True):
        rubric: NewRubric = NewRubric()
        settings: dict[str, NewSettings] = {}
        rounds: int = 1

    grounded = versions.builtin()["grounded"]
    assert NewVersion.of(grounded.content()).id == grounded.id
    assert NewVersion.of({**grounded.content(), "rounds": 2}).id != grounded.id
    assert NewVersion.of({**grounded.content(), "rubric": {"relevance": 0.4, "bonus": 1}}).id != grounded.id
    assert NewSettings().model_dump() == Settings().model_dump() != NewSettings(seed=8).model_dump()


def test_a_stored_score_and_pins_are_not_reused_once_the_built_in_rules_change(grade, store, monkeypatch):
    assert [grade().json["stored"] for _ in range(2)] == [False, True]
    monkeypatch.setattr(facts, "BUILTIN_REVISION", facts.BUILTIN_REVISION + 1)
    fresh = grade().json
    assert (fresh["stored"], store.trial(fresh["id"]).reused, grade().json["stored"]) == (False, [], True)
