"""What a team reads about its own judge, from the files that it already has."""

import json

import pytest

from tests.files.test_promptfoo import export, graded, result
from tests.texts import KIMCHI

MARKS = [(1, 4, 3), (5, 4, 3), (3, 5, 3), (4, 2, 1), (1, 2, 2), (2, 1, 1), (5, 3, 5), (1, 3, 4), (2, 3, 5)]


@pytest.fixture
def imported(cli, tmp_path):
    def run(content, *options):
        (tmp_path / "theirs").write_bytes(content if isinstance(content, bytes) else content.encode())
        return cli("import", tmp_path / "theirs", "--json", *options).json["runs"]

    return run


def criteria(rule):
    rows = [f"{n // 3},{rule(*marks)},{','.join(map(str, marks))},이유 {n}" for n, marks in enumerate(MARKS)]
    return "\n".join(["case,score,사실성,간결성,문체,reasoning", *rows])


@pytest.mark.parametrize(
    ("rule", "points"),
    [
        (lambda a, b, c: a + b + c, 3),
        (lambda a, b, c: round((a + b + c) / 3, 2), 1),
        (lambda a, b, c: 10 * a + 6 * b + 4 * c, 30),
    ],
    ids=["sum", "rounded mean", "weights"],
)
def test_criteria_that_make_the_score_share_its_swing(imported, rule, points):
    [run] = imported(criteria(rule))
    assert "사실성 causes" in run["headline"]
    assert (sum(run["shares"].values()), run["swings"]) == (pytest.approx(1), {})
    assert run["cases"][0]["components"]["사실성"] == pytest.approx(points)


def test_criteria_that_do_not_make_the_score_swing_on_their_own(imported):
    [run] = imported(criteria(lambda a, b, c: a * b * c))
    assert run["shares"] == {}
    assert run["swings"] == pytest.approx({"사실성": 1.8856, "간결성": 0.4714, "문체": 0.4714}, abs=1e-4)


def test_criteria_texts_and_reasoning_come_back_from_an_export(imported, cli, tmp_path):
    [run] = imported("case,score,facts,tone,summary,reason\na,3,1,2,It rained.,Thin\na,7,5,2,It rained.,Fine\n")
    cli("export", run["id"], "--output", tmp_path / "out.jsonl")
    first = json.loads((tmp_path / "out.jsonl").read_text().splitlines()[0])
    assert [first[it] for it in ("facts_points", "tone_points", "summary", "reasoning")] == [1, 2, "It rained.", "Thin"]
    assert imported((tmp_path / "out.jsonl").read_bytes())[0]["shares"] == {"facts": 1, "tone": 0}


def test_a_wide_table_swings_between_its_columns(imported):
    [run] = imported("case,run1,run2,run3\nlake,80,60,70\ntram,50,50,50\n")
    assert (run["mean"], run["swing"]) == (60, pytest.approx(7.071, abs=1e-3))


def test_two_metrics_are_not_two_repeats(imported):
    runs = imported("case,metric,score\nlake,style,5\nlake,facts,1\ntram,style,4\ntram,facts,2\n")
    assert [(run["mean"], run["swing"]) for run in runs] == [(4.5, None), (1.5, None)]


@pytest.mark.parametrize("options", [(), ("--column", "case=user_input", "--score", "faithfulness")])
def test_ragas_swings_by_question(imported, options):
    [run] = imported("user_input,faithfulness\nWho?,0.5\nWho?,1\nHow?,0.8\nHow?,0.8\n", *options)
    assert (run["mean"], run["swing"]) == pytest.approx((0.775, 0.25))


def test_deepeval_swings_by_test_case(imported):
    tests = [{"name": "lake", "input": "x", "metricsData": [{"name": "Truth", "score": it}]} for it in (0.8, 0.4)]
    [run] = imported(json.dumps({"testRunData": {"testCases": tests}}))
    assert (run["mean"], run["swing"], run["scale_stated"]) == (
        pytest.approx(0.6),
        pytest.approx(0.283, abs=1e-3),
        True,
    )


def rubric(score, **more):
    return result(score=score, gradingResult={"componentResults": [graded("logic", 1, score, **more)]})


def test_a_crashed_grader_adds_no_swing(imported):
    [run] = imported(export(rubric(0.8), rubric(0.8), rubric(0, reason="Could not extract JSON from the response")))
    assert (run["incomplete"], run["mean"], run["swing"]) == (1, 0.8, 0)


def test_cached_repeats_are_not_called_steady(imported):
    [run] = imported(export(*(rubric(0.7, tokensUsed={"total": 9, "cached": it}) for it in (0, 9, 9, 9, 9))))
    assert any("4 of 5 results came from the cache" in warning for warning in run["warnings"])
    assert "do not swing" not in run["headline"]


def test_a_stated_scale_is_kept_and_can_be_stated_later(imported, cli):
    text = "case,score,human_score\na,3,5\na,3,5\n"
    [guessed] = imported(text)
    assert (guessed["scale"], guessed["scale_stated"], "missed it" in str(guessed["warnings"])) == ([1, 5], False, True)
    imported(text, "--scale", "0-100")
    imported(text)
    [run] = cli("report", "--json").json["runs"]
    assert (run["scale"], run["scale_stated"], run["warnings"]) == ([0, 100], True, [])


def test_eighty_against_a_persons_eighty_three_is_no_miss(imported):
    assert imported("case,score,human_score\na,80,83\na,80,83\n")[0]["warnings"] == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--scale", "1-5"), "scored 80 in repeat 1"),
        (("--scale", "100"), "not a range from low to high"),
        (("--scale", "0-100", "--pass-mark", 101), "pass mark 101 is outside"),
        (("--column", "score"), "is written NAME=VALUE"),
        (("--column", "ignore=score"), "name it with --column"),
    ],
)
def test_a_wrong_scale_or_column_imports_nothing(cli, table, store, options, message):
    ran = cli("import", table([{"case": "a", "score": 80}]), *options)
    assert (ran.code, message in ran.err, store.runs()) == (2, True, [])


def test_a_summary_that_changes_within_a_case_makes_two_cases_and_is_warned_of(imported):
    [run] = imported("case,summary,score\na,It rained.,3\na,It poured.,5\n")
    assert ([case["id"] for case in run["cases"]], run["swing"]) == (["a", "a (2)"], None)
    assert "The summary differs between rows of “a”" in run["warnings"][0]


def test_a_run_with_no_scores_claims_no_agreement(imported):
    [run] = imported("case,score,human_verdict\na,,pass\nb,,fail\n", "--pass-mark", 3)
    assert (run["agreement"], "matches people" in str(run["findings"])) == (None, False)


def test_cases_are_run_once_their_columns_are_named(cli, table):
    file = table([{"source": KIMCHI.article, "generated": KIMCHI.summaries["good"], "page": "x" * 300}])
    assert "--column" in cli("run", file).err
    ran = cli("run", file, "--column", "article=source", "--column", "summary=generated", "--json")
    assert (ran.code, ran.json["runs"][0]["trials"], "1 column left out: page." in ran.err) == (0, 1, True)
