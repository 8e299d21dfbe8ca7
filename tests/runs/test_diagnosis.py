"""From "the score jumps around" to a named cause."""

import json
import random
from itertools import count
from statistics import stdev

import pytest

from benchmarks.loopback import Said
from steadyscore.judges.judge import Judge
from steadyscore.reports import listing
from steadyscore.reports.diagnosis import diagnose
from steadyscore.reports.grades import point_grid
from steadyscore.reports.steadying import forecast
from steadyscore.runs import versions
from steadyscore.stats.swing import swing_interval
from tests.texts import BEES, GEMINI, KIMCHI, OPENAI, is_logic, swinging_logic


@pytest.fixture
def one_case(table):
    return table([{"id": "good", "article": KIMCHI.article, "summary": KIMCHI.summaries["good"]}])


@pytest.fixture
def run(cli, one_case, loopback):
    def start(*options, repeats=6, model=OPENAI, file=one_case):
        return cli("run", file, "--repeats", repeats, "--model", model, "--json", *options).json["runs"][0]

    return start


def said(run):
    return " ".join(finding["text"] for finding in run["findings"])


def test_the_swing_is_blamed_on_the_criterion_that_moves(run, loopback):
    loopback.script = swinging_logic("EXCELLENT", "EXCELLENT", "WEAK")
    found = run()
    assert sorted(found["cases"][0]["scores"]) == [73, 73, 94, 94, 94, 94]
    assert found["swing"] == pytest.approx(stdev([73, 73, 94, 94, 94, 94]))
    assert (found["shares"]["logic"], found["shares"]["coverage"]) == (pytest.approx(1), 0)
    assert found["headline"].startswith("Scores swing by 10.8 points between repeats. Logic causes 100% of it.")


def test_the_interval_of_a_swing_stays_within_what_the_scale_allows(run, loopback, store):
    loopback.script = swinging_logic(*["EXCELLENT"] * 5, "POOR")
    report = diagnose(store, store.run(run()["id"])).report
    assert swing_interval(report.scores).high > 50
    assert report.swing_interval.high == report.swing_interval_of(report.cases[:1]).high == 50


def test_the_spread_between_cases_is_not_swing(cli, cases):
    [found] = cli("run", cases, "--repeats", 3, "--json").json["runs"]
    assert found["cases"][0]["mean"] > found["cases"][1]["mean"]
    assert (found["swing"], found["shares"]) == (0, {})
    assert "deterministic" in said(found)


def test_the_grid_shows_which_key_point_flips(run, loopback, store):
    turn = count()

    def script(asked):
        answer = asked.answer()
        if "covered" in answer.get("checks", {}).get("item3", {}):
            answer["checks"]["item3"]["covered"] = next(turn) % 2 == 0
        return answer

    loopback.script = script
    found = run()
    grid = point_grid(diagnose(store, store.run(found["id"])).marks["good"])
    assert [sum(row) for row in grid.values()] == [6, 6, 3, 6]
    assert "(3)” counted in 3 of 6 repeats" in said(found)


def test_key_points_that_differ_between_repeats_are_named(run, loopback):
    turn = count()
    loopback.script = lambda asked: asked.answer(keyPoints=[f"point {next(turn)}" for _ in range(4)])
    assert "key points differ between repeats" in said(run("--using", "parallel"))


def test_a_steady_score_far_from_the_human_one_is_no_success(run, table):
    file = table([{"article": BEES.article, "summary": BEES.summaries["junk"], "human_score": 5}], "junk.csv")
    found = run("--using", "parallel", file=file)
    assert "steady is not right" in found["headline"]
    assert "scored 85, and should get 5" in said(found)


def test_temperature_on_a_model_that_ignores_it_is_named(run, store):
    versions.save(store, versions.find(store, "grounded").child("cold", settings={"default": {"temperature": 0}}))
    assert "set to 0: gemini-3.5-flash-lite ignores it" in said(run("--using", "cold", model=GEMINI, repeats=1))
    assert "Temperature" not in said(run("--using", "cold", repeats=1))
    assert "Temperature is unset" in said(run("--using", "grounded", repeats=1))


@pytest.mark.parametrize(
    ("servers", "words"), [(["b"], "asked for local-model, but b"), (["a", "b"], "changed within")]
)
def test_another_model_than_the_one_asked_for_is_named(run, loopback, servers, words):
    turn = count()
    loopback.script = lambda asked: Said(json.dumps(asked.answer()), served_by=servers[next(turn) % len(servers)])
    assert words in said(run(repeats=1))


def test_incomplete_trials_stay_out_of_the_mean_and_in_the_pass_rate(run, loopback):
    turn, cut = count(), Said("", cut_off=True, thinking_tokens=500, output_tokens=0)
    loopback.script = lambda asked: cut if is_logic(asked) and next(turn) < 2 else asked.answer()
    found = run("--concurrency", 1, "--using", "grounded", repeats=4)
    assert (found["incomplete"], found["mean"], found["swing"], found["pass_rate"]) == (1, 85, 0, 0.75)
    assert "failed: thinking used up the token cap" in said(found)


def test_other_weights_are_tried_on_stored_grades_with_no_call(run, loopback, store):
    loopback.script = swinging_logic("EXCELLENT", "WEAK")
    diagnosis = diagnose(store, store.run(run()["id"]))
    loopback.asked.clear()
    content = diagnosis.report.judge.content()
    content["criteria"][0]["weight"], content["criteria"][1]["weight"] = 70, 10
    lighter = forecast(diagnosis.report, diagnosis.marks, votes=1, grading=diagnosis.grading, judge=Judge(**content))
    assert diagnosis.with_votes(1).swing == pytest.approx(diagnosis.report.swing)
    assert (lighter.swing, loopback.asked) == (pytest.approx(diagnosis.report.swing / 3), [])


def test_the_forecast_for_three_votes_is_near_what_three_votes_then_give(run, loopback, store):
    draws = random.Random(5)
    loopback.script = lambda asked: asked.answer(score=round(draws.gauss(50, 10)))
    options = ("--using", "single-prompt", "--concurrency", 1)
    single, voted = run(*options, repeats=120), run(*options, "--votes", 3, repeats=120)
    expected = diagnose(store, store.run(single["id"])).with_votes(3)
    assert expected.swing == pytest.approx(voted["swing"], rel=0.25)
    assert expected.cost_multiple == voted["calls"] / single["calls"]


def test_a_run_with_votes_is_forecast_from_the_votes_that_it_had(run, loopback, store):
    loopback.script = swinging_logic("EXCELLENT", "WEAK", "GOOD", "POOR")
    mean, median = (
        diagnose(store, store.run(run("--using", name, "--votes", 3, "--concurrency", 1, repeats=4)["id"]))
        for name in ("faithful", "grounded")
    )
    assert [mean.with_votes(k).swing / mean.report.swing for k in (1, 3)] == pytest.approx([3**0.5, 1])
    assert mean.with_votes(1).cost_multiple < mean.with_votes(3).cost_multiple == 1
    assert (median.with_votes(3).swing, median.with_votes(5).swing) == (pytest.approx(median.report.swing), None)


def test_imported_scores_are_forecast_by_their_mean(cli, table):
    [found] = cli("import", table([{"case": "a", "score": it} for it in (40, 50, 60)]), "--json").json["runs"]
    assert "The mean of 3 votes would cut it to about 5.8" in found["headline"]


def test_shares_in_a_headline_never_pass_the_whole_and_rounding_has_none(run, loopback, store):
    turn = count()

    def script(asked):
        answer = asked.answer()
        for n, check in enumerate(answer.get("checks", {}).values()):
            if "covered" in check:
                check["covered"] = n == 0 or next(turn) % 6 < 3
        return answer

    loopback.script = script
    diagnosis = diagnose(store, store.run(run("--concurrency", 1)["id"]))
    assert "Coverage, with the relevance that follows it, causes " in diagnosis.headline
    assert diagnosis.headline.count("%") <= 1
    assert diagnosis.report.shares.keys() - diagnosis.shares.keys() == {"rounding"}


def test_a_run_with_no_score_is_not_set_against_people(run, table, loopback):
    loopback.script = lambda asked: Said("not JSON")
    found = run(file=table([{"article": BEES.article, "summary": "Bees.", "human_verdict": "pass"}]), repeats=1)
    assert (found["agreement"], "matches people" in said(found)) == (None, False)


def test_a_missed_expectation_links_to_the_trial_that_misses_most(cli, table):
    rows = [{"case": "a", "score": score, "human_score": 90} for score in (60, 10, 50)]
    [found] = cli("import", table(rows), "--json").json["runs"]
    assert [it["trial_id"][-2:] for it in found["findings"] if "should get" in it["text"]] == ["-2"]


def test_a_version_with_a_model_of_its_own_is_listed_under_that_model(run, store, cli):
    versions.save(store, versions.find(store, "grounded").child("own", settings={"default": {"model": OPENAI}}))
    told = cli("report", run("--using", "own", "--trust", "openai", model="builtin:lexical", repeats=1)["id"]).out
    assert (OPENAI in told, "builtin:lexical" in told) == (True, False)


def test_a_run_has_only_the_probes_of_its_own_cases(run, table, store):
    other = table([{"article": BEES.article, "summary": BEES.summaries["good"]}], "other.csv")
    own, probed, unprobed = (
        store.run(run(*options, model="builtin:lexical", repeats=1, **file)["id"])
        for options, file in (((), {}), (("--probes",), {}), ((), {"file": other}))
    )
    assert (listing.probe_run(store, own), listing.probe_run(store, unprobed)) == (probed, None)


def test_the_list_of_runs_has_the_same_figures_as_the_report(run, loopback, store):
    loopback.script = swinging_logic("EXCELLENT", "WEAK", "GOOD")
    found = run()
    [listed] = listing.overviews(store, listing.latest(store, 10))
    assert (listed.swing, listed.mean) == pytest.approx((found["swing"], found["mean"]))


def test_probes_catch_a_judge_that_gives_everything_the_same_score(run):
    probes = {it["name"]: it["holds"] for it in run("--probes", "--using", "single-prompt", repeats=1)["probes"]}
    assert (probes["spacing"], probes["junk"], probes["altered number"]) == (True, False, False)


def test_the_word_based_judge_ignores_layout_and_punishes_damage_but_not_untruth(run):
    probes = run("--probes", model="builtin:lexical", repeats=1)["probes"]
    assert len(probes) >= 9
    assert [probe["name"] for probe in probes if not probe["holds"]] == [
        "altered number",
        "invented sentence",
        "reversed fact",
    ]


def test_a_comparison_names_the_steadier_run_and_what_changed(run, cli, loopback):
    loopback.script = swinging_logic("EXCELLENT", "POOR", "GOOD", "WEAK")
    noisy = run("--using", "parallel", repeats=20)
    loopback.script = swinging_logic("GOOD")
    found = cli("compare", noisy["id"], run(repeats=20)["id"], "--json").json
    assert found["steadier"] == "b"
    assert {"pinned", "prompts.logic"} <= set(found["changes"])
    assert "things changed" in found["findings"][0]["text"]


def test_runs_with_no_case_in_common_cannot_be_compared(run, cli, table):
    other = table([{"article": BEES.article, "summary": BEES.summaries["good"]}], "other.csv")
    assert cli("compare", run(repeats=1)["id"], run(file=other, repeats=1)["id"]).code == 2
