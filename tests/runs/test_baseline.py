"""A run fails against its baseline for a proven change for the worse, and for nothing else."""

import pytest

from tests.runs.test_comparing import LEVELS, judge

LABELS = {"human_score": float, "human_verdict": lambda level: "pass" if level >= 60 else "fail"}


@pytest.fixture
def gate(cli, table):
    def run(rows, *options):
        both = [{**row, "version": name} for name, own in (("old", judge(3, **LABELS)), ("new", rows)) for row in own]
        old, new = cli("import", table(both), "--pass-mark", 58, "--json").json["runs"]
        return cli("report", new["id"], "--baseline", old["id"], *options)

    return run


@pytest.mark.parametrize("rows", [judge(3.01), judge(1)], ids=["the same judge", "a steadier one"])
def test_a_judge_that_is_no_worse_passes(gate, rows):
    ran = gate(rows, "--json")
    assert (ran.code, ran.err, ran.json["comparison"]["cases"]) == (0, "", len(LEVELS))


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (judge(8), ["swings more"]),
        (judge(3, lambda score: score + 4), ["scores 4 higher"]),
        (judge(3, lambda score: 115 - score), ["people than its baseline: agreement", "baseline: spearman -"]),
        (judge(0, lambda score: 57), ["hardly tells cases apart"]),
        (judge(3, lambda score: score / 100), ["different scales"]),
        (judge(3, repeats=1), ["no swing to set against"]),
    ],
    ids=["swing", "shift", "agreement", "one score", "scale", "no repeats"],
)
def test_each_regression_fails_and_is_named(gate, rows, words):
    ran = gate(rows)
    assert ran.code == 1
    assert [it for it in words if it not in ran.err] == []


def test_a_baseline_needs_a_run_to_set_against_it(cli):
    assert cli("report", "--baseline", "abc").code == 2
