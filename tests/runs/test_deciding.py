"""`run --until-decided` stops at the first look that tells two versions apart."""

import json
import random

import pytest

from benchmarks.loopback import Raw, Said
from tests.texts import OPENAI

CASES = 6


@pytest.fixture
def race(cli, table, tmp_path, loopback):
    """Two prompts of a team's own, each of which names its swing."""
    draws = random.Random(0)

    def answer(asked):
        swing, level = map(float, asked.prompt.split()[-2:])
        return Said(json.dumps({"score": round(draws.gauss(level, swing), 2)}))

    def run(*swings, repeats=10):
        using = []
        for n, swing in enumerate(swings):
            judge = {"name": f"v{n}", "inputs": ["level"], "prompt": f"{swing} {{{{ level }}}}", "score": "score"}
            (tmp_path / f"{n}.yaml").write_text(json.dumps(judge | {"range": [0, 100]}))
            using += ["--using", tmp_path / f"{n}.yaml"]
        cases = table([{"level": 25 + 10 * n} for n in range(CASES)])
        options = ("--model", OPENAI, "--concurrency", 1, "--repeats", repeats, "--until-decided", "--json")
        return cli("run", cases, *using, *options)

    loopback.script = answer
    return run


def test_runs_that_a_look_decides_are_finished_for_the_gates_and_for_resuming(race, cli, loopback):
    ran = race(5, 0.2)
    a, b = ran.json["runs"]
    assert (ran.code, ran.json["comparison"]["steadier"]) == (0, "b")
    assert (a["trials"], b["trials"], b["pending"], len(loopback.asked)) == (3 * CASES, 3 * CASES, 0, 6 * CASES)
    assert cli("report", b["id"], "--max-swing", 1).code == cli("run", "--resume", a["id"]).code == 0
    assert len(loopback.asked) == 6 * CASES


def test_equal_versions_take_turns_to_the_end_and_a_later_comparison_is_as_strict(race, cli, loopback):
    found = race(3, 3.001).json
    a, b = found["runs"]
    assert (found["comparison"]["steadier"], a["trials"], b["trials"]) == ("undecided", 10 * CASES, 10 * CASES)
    assert loopback.asked[3 * CASES].prompt.split()[-2] == "3.001"
    assert cli("compare", a["id"], b["id"], "--json").json == found["comparison"]


def test_a_run_that_was_stopped_goes_on_to_the_same_look(race, cli, loopback):
    answer = loopback.script
    loopback.script = lambda asked: answer(asked) if len(loopback.asked) <= 20 else Raw({"error": {}}, 401)
    stopped = race(5, 0.2)
    assert (stopped.code, "comparison" in stopped.json) == (1, False)
    loopback.script = answer
    found = cli(*stopped.err.split("To go on: steadyscore ")[1].split(), "--json").json
    assert (found["comparison"]["steadier"], [it["trials"] for it in found["runs"]]) == ("b", [3 * CASES] * 2)


@pytest.mark.parametrize(("swings", "repeats"), [((1,), 10), ((1, 2, 3), 10), ((1, 2), 1)])
def test_it_takes_two_versions_and_repeats_before_anything_is_stored(race, store, swings, repeats):
    assert (race(*swings, repeats=repeats).code, store.runs()) == (2, [])
