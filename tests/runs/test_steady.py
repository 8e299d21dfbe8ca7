"""`steady` finds the cheapest version that swings less and is no less right, or says that there is none."""

import json
import random

import pytest

from benchmarks.loopback import Raw, Said
from steadyscore.reports.run import report
from steadyscore.runs import erasing, running
from steadyscore.tuning.steady import levers
from tests.runs.steadying import CASES, Noisy, judge_file
from tests.runs.varying import Reader
from tests.texts import GEMINI, OPENAI


@pytest.fixture
def steady(cli, table, tmp_path, loopback):
    def run(*options, model=OPENAI, cases=CASES, cold=False):
        judge = judge_file(tmp_path, **({"settings": {"default": {"temperature": 0}}} if cold else {}))
        command = ("steady", table(cases), "--using", judge, "--model", model, "--json", *options)
        bound, ran = cli(*command, "--dry-run").json["most"]["calls"], cli(*command)
        assert ran.json["calls"] <= bound
        return ran

    return run


def fates(found):
    return {it["name"]: it["why"] or it["fate"] for it in found["candidates"]}


def test_the_cheapest_lever_wins_and_is_confirmed_on_fresh_calls_and_other_questions(
    steady, cli, loopback, store, table
):
    loopback.script = Noisy(cold=lambda worth: worth)
    found = steady().json
    assert (found["winner"], found["criteria"], found["calls"]) == ("noisy+temperature", ["facts"], len(loopback.asked))
    confirmed = found["confirmation"]
    assert (confirmed["steadier"], confirmed["swing_b"]) == ("b", 0)
    questions = [{it.case_name[0] for it in store.trials(run.id)} for run in store.runs() if run.repeats > 1]
    assert questions[0] == questions[1] == {"1", "3"}
    assert all(it == {"0", "2"} for it in questions[2:])
    assert all(len(store.calls(it)) == 2 for it in store.trials(confirmed["b"]["id"]))
    assert (
        cli("run", table(CASES), "--using", found["winner"], "--model", OPENAI, "--repeats", 2, "--json").json["runs"][
            0
        ]["swing"]
        == 0
    )
    assert len(cli("report", "--json").json["runs"]) == 1


def test_a_criterion_counts_as_swinging_even_where_another_cancels_it(cli, table, store):
    parts = [(10, 20), (50, 10), (10, 20), (50, 10)]
    rows = [{"case": "a", "score": a + b + 5, "facts": a, "tone": b, "style": 5} for a, b in parts]
    [run] = cli("import", table(rows), "--json").json["runs"]
    assert run["shares"]["tone"] < 0
    assert levers.swinging(report(store, store.run(run["id"])), ["style", "tone", "facts"], 0.05) == ["facts", "tone"]


def test_candidates_spend_nothing_on_a_criterion_that_does_not_swing(steady, loopback, store):
    loopback.script = Noisy()
    steady("--lever", "temperature")
    [tried] = (run for run in store.runs() if "temperature" in run.version_name and run.repeats > 1)
    assert store.query("SELECT DISTINCT stage FROM calls WHERE run_id = ?", tried.id) == [("facts",)]
    assert len(store.trials(tried.id)) == tried.planned / 2


@pytest.mark.parametrize(
    ("cold", "why"),
    [
        (lambda worth: 50, "every case"),
        (lambda worth: 45 + worth // 10, "cases apart less well"),
        (lambda worth: 100 - worth, "no labels to show"),
        (lambda worth: worth or 80, "fails probes"),
    ],
)
def test_a_steady_judge_that_is_less_right_never_wins(steady, loopback, cold, why):
    loopback.script = Noisy(cold=cold, noise=6)
    ran = steady("--lever", "temperature")
    assert (ran.code, ran.json["winner"], ran.json["confirmation"]) == (0, None, None)
    assert why in fates(ran.json)["temperature"]


def test_where_temperature_is_ignored_votes_win_on_the_noisy_criterion_alone(steady, loopback, store):
    loopback.script = Noisy()
    found = steady(model=GEMINI).json
    [winner] = (it for it in store.versions() if it.name == found["winner"])
    assert (winner.votes_for("facts"), winner.votes_for("tone"), found["confirmation"]["steadier"]) == (3, 1, "b")
    assert "temperature" not in fates(found)


def test_a_judge_that_does_not_swing_is_left_alone(steady, loopback):
    loopback.script = Noisy(noise=0)
    found = steady().json
    assert (found["winner"], found["candidates"]) == (None, [])


def test_the_cap_holds_and_the_search_goes_on_without_paying_twice(steady, cli, loopback):
    loopback.script = Noisy(cold=lambda worth: worth)
    stopped = steady("--lever", "temperature", "--max-calls", 60)
    assert (stopped.code, stopped.json["winner"], stopped.json["calls"], len(loopback.asked)) == (1, None, 60, 60)
    assert cli("steady", "--resume", stopped.json["id"], "--json").json["calls"] == 60
    found = cli("steady", "--resume", stopped.json["id"], "--max-calls", 9000, "--json").json
    assert (found["winner"], found["calls"]) == ("noisy+temperature", len(loopback.asked))
    assert cli("steady", "--resume", found["id"], "--json").json == found
    assert found["calls"] == len(loopback.asked)
    assert ["cap may stop" in str(each["warnings"]) for each in (stopped.json, found)] == [True, False]


@pytest.mark.parametrize("deleted", [slice(None), slice(1)], ids=["every run", "the latest run"])
def test_a_search_makes_its_deleted_runs_again(steady, cli, loopback, store, deleted):
    loopback.script = Noisy(cold=lambda worth: worth)
    stopped = steady("--lever", "temperature", "--max-calls", 60).json
    running.delete(store, store.runs()[deleted])
    assert cli("steady", "--resume", stopped["id"], "--max-calls", 9000, "--json").json["winner"] == "noisy+temperature"


def test_a_search_that_lost_a_held_out_case_spends_no_more(steady, cli, loopback, store):
    loopback.script = Noisy()
    stopped = steady("--max-calls", 10).json
    erasing.delete_article(store, "What is topic 1 about?")
    ran = cli("steady", "--resume", stopped["id"])
    assert (ran.code, "were deleted" in ran.err, len(loopback.asked)) == (2, True, 10)


def test_the_plan_comes_first_and_costs_nothing(steady, loopback, store):
    plan = steady("--dry-run", model=GEMINI).json
    assert (plan["calls"] > 100, plan["cost"] > 0, loopback.asked, store.runs()) == (True, True, [], [])


def test_a_refused_key_stops_the_search_and_claims_nothing(steady, loopback):
    loopback.script = lambda asked: Raw({"error": {"message": "Wrong key."}}, 401)
    ran = steady()
    assert (ran.code, ran.json["finished"], "Wrong key." in ran.err) == (1, False, True)


@pytest.fixture
def steady_own(cli, table, tmp_path, loopback):
    """Steadies a one-prompt judge whose mean score is a function of the case's level."""

    def run(mean, *options, label=lambda level: {}):
        draws = random.Random(1)
        loopback.script = lambda asked: Said(
            json.dumps({"score": mean(float(asked.prompt.split()[-1])) + draws.gauss(0, 4)})
        )
        judge = {"name": "mine", "inputs": ["level"], "prompt": "Grade {{ level }}", "score": "score"}
        (tmp_path / "mine.yaml").write_text(json.dumps(judge))
        cases = table([{"level": level, **label(level)} for level in range(25, 73, 4)])
        return cli("steady", cases, "--using", tmp_path / "mine.yaml", "--model", OPENAI, "--concurrency", 1, *options)

    return run


def test_a_prompt_of_ones_own_is_steadied_too_within_the_plans_bound(steady_own):
    options = ("--lever", "temperature", "--lever", "votes", "--json")
    plan, found = steady_own(float, *options, "--dry-run").json, steady_own(float, *options).json
    assert (found["winner"], found["warnings"]) == ("mine+3-votes", [])
    assert [it["words"] for it in found["candidates"]] == ["Temperature 0", "3 votes"]
    assert found["calls"] <= plan["calls"] <= plan["most"]["calls"]


@pytest.mark.parametrize(
    ("mean", "label", "why"),
    [
        (lambda level: 50, lambda level: {}, "tell these cases apart"),
        (lambda level: 100 - level, lambda level: {"human_score": level}, "follow the labels"),
        (float, lambda level: {"human_verdict": "pass" if level < 50 else "fail"}, "follow the labels"),
    ],
)
def test_a_judge_that_is_no_better_than_chance_is_said_not_to_be_worth_steadying(steady_own, mean, label, why):
    said = steady_own(mean, "--lever", "pinning", label=label).out
    assert ("Steadying mine may be pointless" in said, why in said, "improve its prompt" in said) == (True, True, True)


@pytest.mark.parametrize("read", [str, str.split], ids=["of the text", "of its words alone"])
def test_frozen_noise_is_not_crowned_and_is_said_to_hide_the_swing(steady, loopback, read):
    loopback.script = Noisy(frozen=read, noise=6)
    found = steady("--lever", "temperature").json
    assert (found["winner"], "only hides the swing" in found["headline"]) == (None, True)


def test_a_judge_that_repeats_itself_gets_other_prompts_in_place_of_identical_votes(steady, loopback, store):
    loopback.script = Noisy(frozen=str, noise=6)
    found = steady("--lever", "votes", "--lever", "wordings", "--lever", "orders", cold=True).json
    assert (found["winner"], set(fates(found))) == ("noisy+wordings", {"wordings", "orders"})
    trial = store.trials(found["confirmation"]["b"]["id"])[0]
    assert len({call.request for call in store.calls(trial) if call.stage == "facts"}) == 3


def test_the_wording_that_agrees_best_with_people_wins_although_it_is_no_steadier(steady, loopback, store):
    loopback.script = Reader(lambda prompt: 0 if "Strictly" in prompt else 15)
    labelled = [{**case, "human_score": 20 + 0.8 * int(case["id"][2:])} for case in CASES]
    found = steady("--lever", "best-wording", cases=labelled).json
    assert (found["winner"], "nearer to the labels" in found["headline"]) == ("noisy+best-wording", True)
    [winner] = (it for it in store.versions() if it.name == found["winner"])
    assert winner.options["criteria"][0]["ask"].startswith("Strictly")


def test_a_small_search_says_so_and_names_its_steps_and_its_runs(steady, loopback, store):
    loopback.script = Noisy(cold=lambda worth: worth)
    ran = steady("--lever", "temperature", cases=[CASES[n] for n in (0, 2, 3, 5)])
    assert ("can confirm only a large gain" in ran.err, "Step 3 of 3" in ran.err) == (True, True)
    assert {(run.purpose, ran.json["id"] in run.note) for run in store.runs()} == {("steady", True)}


def test_the_bound_counts_the_calls_that_the_expected_mark_adds(cli, loopback):
    def bound(lever):
        return cli("steady", "samples", "--model", OPENAI, "--lever", lever, "--dry-run", "--json").json["most"][
            "calls"
        ]

    assert bound("expected") > bound("anchors")
