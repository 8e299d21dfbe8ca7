"""A comparison claims no more than the two runs show."""

import random

import pytest

LEVELS = range(30, 90, 5)


def judge(swing, shown=lambda score: score, levels=LEVELS, repeats=5, **columns):
    """Rows of a judge that scores each case about its level."""
    draws = random.Random(swing)
    return [
        {"case": str(n), "repeat": repeat, "score": shown(round(draws.gauss(level, swing)))}
        | {column: value(level) for column, value in columns.items()}
        for n, level in enumerate(levels, 1)
        for repeat in range(1, repeats + 1)
    ]


@pytest.fixture
def imported(cli, table):
    return lambda rows, name: [run["id"] for run in cli("import", table(rows, name), "--json").json["runs"]]


@pytest.fixture
def compare(cli, imported):
    """Of two versions in one file."""

    def run(a, b):
        rows = [{**row, "version": version} for version, own in (("old", a), ("new", b)) for row in own]
        return cli("compare", *imported(rows, "both.csv"), "--json").json

    return run


def test_a_truly_steadier_judge_wins_with_no_warning_and_with_what_it_kept(compare):
    found = compare(judge(8, human_score=float), judge(2, human_score=float))
    assert (found["steadier"], found["warnings"]) == ("b", [])
    assert "60 trials could have missed a rare jump that comes up to 5% of the time" in found["headline"]
    assert "tells cases apart" in found["findings"][0]["text"] and "with people is" in found["findings"][0]["text"]
    assert found["b"]["reliability"] > found["a"]["reliability"]


@pytest.mark.parametrize("top", [1, 5, 10, 20])
def test_one_judge_on_two_scales_has_no_winner(compare, top):
    found = compare(judge(5), judge(5, lambda score: score * top / 100))
    assert (found["steadier"], found["higher"], found["difference"]) == ("undecided", "undecided", None)
    assert found["headline"] == "No winner: the runs are on different scales."


@pytest.mark.parametrize(
    ("blunt", "words"),
    [
        (judge(5, lambda score: 50), "gives everything 50"),
        (judge(5, lambda score: min(100, score + 66)), "gives nearly everything 100, the ceiling"),
        (judge(0, lambda score: 100 * (score > 32)), "gives nearly everything 100"),
        (judge(5, lambda score: 70 + score / 4), "scores cases alike"),
        (judge(5, lambda score: score * 0.5), "scores cases alike"),
    ],
    ids=["one score", "ceiling", "all but the worst", "squeezed", "shrunk"],
)
def test_a_judge_that_is_steady_for_telling_little_apart_does_not_win(compare, blunt, words):
    found = compare(judge(5, repeats=8), blunt)
    assert found["steadier"] == "undecided"
    assert words in found["warnings"][0]


def test_a_steady_pass_or_fail_wins_although_most_cases_pass(compare):
    levels = [20, 20, *[80] * 10]
    found = compare(*(judge(swing, lambda score: int(score > 50), levels, 10) for swing in (30, 1)))
    assert (found["steadier"], found["warnings"]) == ("b", [])


def test_a_winner_that_agrees_less_with_people_comes_with_a_warning(compare):
    backwards = [{**row, "score": 120 - row["score"]} for row in judge(2)]
    found = compare(judge(8, human_score=float), backwards)
    assert "agrees less with people" in found["warnings"][0]


def test_few_trials_come_with_the_jump_that_would_undo_the_verdict(compare):
    found = compare(*(judge(swing, levels=LEVELS[:10], repeats=3) for swing in (3, 0)))
    assert found["steadier"] == "b"
    assert "30 trials could have missed a rare jump that comes up to 10% of the time" in found["headline"]
    assert "would undo its lead" in found["warnings"][0]


def test_every_figure_is_over_the_shared_cases(compare):
    found = compare(judge(0), judge(0, lambda score: score + 10, LEVELS[:3]))
    assert (found["a"]["mean"], found["b"]["mean"], found["mean_shift"]) == (35, 45, 10)
    assert found["warnings"] == ["The figures are over 3 shared cases, and leave out 9 other cases of A."]


def test_gaps_in_the_repeats_are_reported_in_a_comparison_and_in_the_run(compare, cli):
    rows = judge(5)
    found = compare(rows, [row for row in rows if (row["case"], row["repeat"]) not in (("2", 5), ("4", 2))])
    words = "2 of 60 repeats have no row, such as repeat 2 of “4”"
    assert [words in warning for warning in found["warnings"]] == [True]
    assert cli("report", found["b"]["id"]).out.count(words) == 1


def test_files_that_only_number_their_cases_have_no_winner_until_a_person_pairs_them(cli, imported, tmp_path):
    [a], [b] = imported(judge(8), "a.csv"), imported(judge(2, levels=LEVELS[::-1]), "b.csv")
    told = cli("compare", a, b).out
    assert told.index("numbers alone") < told.index("No winner") < told.index("--pair-by name")
    assert cli("compare", a, b, "--pair-by", "name", "--json").json["steadier"] == "b"
    for options, compared in (((), False), (("--against", a), True)):
        cli("export", b, "--output", tmp_path / "b.html", *options)
        assert ("Compared with a" in (tmp_path / "b.html").read_text(encoding="utf-8")) is compared


def test_numbered_cases_that_both_files_rank_alike_are_taken_to_be_the_same(cli, imported):
    found = cli("compare", *imported(judge(8), "a.csv"), *imported(judge(2), "b.csv"), "--json").json
    assert (found["steadier"], found["paired_by"], len(found["warnings"])) == ("b", "name", 1)


def test_files_with_texts_pair_by_them_whatever_the_cases_are_called(cli, imported):
    texts = {"article": lambda level: "An article.", "summary": "Summary {}.".format}
    [a] = imported(judge(8, **texts), "a.csv")
    [b] = imported(judge(2, levels=LEVELS[::-1], **texts), "b.csv")
    [other] = imported(judge(2, **texts | {"article": lambda level: "Another."}), "c.csv")
    found, unrelated = (cli("compare", a, run, "--json").json for run in (b, other))
    assert (found["steadier"], found["paired_by"], found["warnings"]) == ("b", "content", [])
    assert (unrelated["steadier"], "texts differ" in unrelated["warnings"][0]) == ("undecided", True)
