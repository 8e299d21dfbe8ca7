"""Editing, exporting and importing versions."""

import pytest

from steadyscore.base.errors import InputError
from steadyscore.judges.changes import changes
from steadyscore.runs import previews, versions
from steadyscore.tables.yaml_files import to_yaml
from tests.texts import GEMINI, is_logic


@pytest.fixture
def grounded(store):
    return versions.find(store, "grounded")


def with_prompt(version, prompt):
    return version.child("edited", prompts={**version.prompts, "logic": prompt})


@pytest.mark.parametrize("name", versions.builtin())
def test_a_built_in_version_is_valid_previews_and_survives_its_file(store, name):
    version = versions.builtin()[name]
    for text in (to_yaml(version.content()), versions.to_file(version)):
        assert versions.as_known(store, versions.from_file(text.encode(), "v.yaml")).id == version.id
    assert previews.preview(store, version, previews.stages_in_order(store, version)[0])


def test_an_edit_makes_a_child_that_the_model_is_then_asked_with(store, grounded, grade, loopback):
    child = versions.save(store, with_prompt(grounded, "Be strict.\n{{ summary }}"))
    assert [it.name for it in versions.lineage(store, child)] == ["parallel", "grounded", "edited"]
    assert [change.what for change in changes(grounded, child)] == ["prompts.logic"]
    grade("--using", "edited", "--model", GEMINI)
    assert next(filter(is_logic, loopback.asked)).prompt.startswith("Be strict.\n<summary>")


def test_a_name_is_never_taken_over(store, grounded):
    with pytest.raises(InputError, match="already exists"):
        versions.save(store, grounded.child("parallel", votes=3))


@pytest.mark.parametrize(
    "prompt",
    [
        "{{ summary.__class__ }}",
        "{{ lipsum() }}",
        "{% include 'pyproject.toml' %}",
        "{% for n in summary %}x{% endfor %}",
        "{{ limit ** limit }}",
        "{{ summary | length }}",
        "{{ summery }}",
        "{% if summary %}",
        "",
    ],
)
def test_a_prompt_can_only_name_its_placeholders(grounded, prompt):
    with pytest.raises(InputError, match="logic prompt is not valid"):
        versions.validated(with_prompt(grounded, prompt))


@pytest.mark.parametrize("text", ["a: &a [1]\nb: *a", "!!python/object/apply:print [1]", "- 1", "name: x", "[" * 5000])
def test_a_file_that_is_no_version_is_refused(text):
    with pytest.raises(InputError):
        versions.from_file(text.encode(), "v.yaml")


def test_a_version_file_in_git_runs_by_its_path(cli, cases, tmp_path):
    file = tmp_path / "mine.yaml"
    cli("versions", "grounded", "--output", file)
    file.write_text(file.read_text(encoding="utf-8").replace("name: grounded", "name: mine"), encoding="utf-8")
    assert cli("run", cases, "--using", file, "--json").json["runs"][0]["version"] == "mine"


def test_a_change_that_the_model_would_ignore_is_pointed_out(grounded):
    child = grounded.child("x", settings={"logic": {"temperature": 0, "max_tokens": 99}})
    warnings = previews.without_effect(changes(grounded, child), child, GEMINI)
    assert warnings == [f"settings.logic.temperature has no effect on {GEMINI}."]
