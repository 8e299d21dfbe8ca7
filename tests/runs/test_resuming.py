"""What is left of a run, and on which model."""

import pytest

from benchmarks.loopback import Raw, Said
from steadyscore.runs import plans, resuming, versions
from tests.texts import GEMINI, is_logic

REFUSED = Raw({"error": {"message": "Wrong key."}}, 401)


@pytest.mark.parametrize("version", ["grounded", "parallel", "single-prompt"])
@pytest.mark.parametrize("answered", [0, 1, 3])
def test_a_dry_resume_counts_the_calls_that_resuming_then_makes(cli, cases, loopback, version, answered):
    loopback.script = lambda asked: REFUSED if len(loopback.asked) > answered else asked.answer()
    options = ("--using", version, "--repeats", 2, "--concurrency", 1, "--model", GEMINI, "--json")
    [run] = cli("run", cases, *options).json["runs"]
    loopback.script, loopback.asked = lambda asked: asked.answer(), []
    left = cli("run", "--resume", run["id"], "--dry-run", "--json").json
    assert (loopback.asked, left["cost"] > 0) == ([], True)
    cli("run", "--resume", run["id"])
    assert left["calls"] == len(loopback.asked)
    assert cli("run", "--resume", run["id"], "--dry-run").out == "0 trials, 0 calls, free\n"


def test_a_dry_resume_counts_the_feedback_that_reads_a_failed_stage(cli, cases, loopback):
    loopback.script = lambda asked: Said("?") if is_logic(asked) else asked.answer()
    [run] = cli("run", cases, "--using", "parallel", "--model", GEMINI, "--json").json["runs"]
    assert cli("run", "--resume", run["id"], "--dry-run", "--json").json["calls"] == 4
    loopback.script, loopback.asked = lambda asked: asked.answer(), []
    cli("run", "--resume", run["id"])
    assert len(loopback.asked) == 4


def test_runs_that_were_started_together_are_known_to_each_other(cli, cases, loopback, store):
    loopback.script = lambda asked: REFUSED
    first, second = cli("run", cases, "--using", "grades", "--using", "parallel", "--model", GEMINI, "--json").json[
        "runs"
    ]
    cli("run", cases, "--using", "grades", "--model", GEMINI)
    loopback.script = lambda asked: asked.answer()
    assert f"--resume {second['id']}" in cli("run", "--resume", first["id"]).err
    assert [run.id for run in resuming.unfinished_with(store, store.run(first["id"]))] == [second["id"]]


def test_a_plan_names_the_models_that_its_versions_bring(store):
    plain = versions.find(store, "parallel")
    own = plain.child("own", settings={"default": {"model": GEMINI}, "logic": {"model": "openai:other"}})
    plan = plans.Plan(versions=[own], entries=[], model="builtin:lexical", repeats=1)
    assert sorted(plan.models) == [GEMINI, "openai:other"]
