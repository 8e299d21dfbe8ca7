"""Limits, stopping and resuming."""

import threading

import pytest

from benchmarks.loopback import Raw, Said
from steadyscore.base.errors import InputError
from steadyscore.engine.control import Control, Limits
from steadyscore.judges.samples import sample_entries
from steadyscore.models.connecting import Keys
from steadyscore.runs import running, versions
from tests.texts import GEMINI, OPENAI, is_logic

SPENT = Raw({"error": {"code": 429, "details": [{"violations": [{"quotaId": "RequestsPerDay"}]}]}}, 429)


def test_the_estimate_counts_the_calls_that_the_run_then_makes(cli, cases, loopback):
    options = (cases, "--using", "grounded", "--using", "parallel", "--repeats", 3, "--model", GEMINI, "--json")
    estimate = cli("run", *options, "--dry-run").json
    assert loopback.asked == []
    runs = cli("run", *options).json["runs"]
    assert [(run["version"], run["trials"], run["calls"]) for run in runs] == [("grounded", 6, 26), ("parallel", 6, 30)]
    assert estimate["calls"] == len(loopback.asked)
    assert estimate["cost"] > 0


def test_fresh_preparation_is_asked_for_every_trial(cli, cases, loopback):
    cli("run", cases, "--fresh", "--repeats", 2, "--model", OPENAI)
    assert sum(asked.fields == ["keyPoints"] for asked in loopback.asked) == 4


def test_no_more_calls_are_in_flight_than_the_concurrency(cli, cases, loopback):
    slots, crowded = threading.Semaphore(2), []

    def script(asked):
        crowded.append(not slots.acquire(blocking=False))
        threading.Event().wait(0.01)
        slots.release()
        return asked.answer()

    loopback.script = script
    cli("run", cases, "--repeats", 3, "--concurrency", 2, "--model", OPENAI)
    assert crowded == [False] * 32


def test_a_rate_limit_spaces_the_calls(clock):
    control, starts = Control(Limits(per_minute=30)), []
    for _ in range(3):
        with control.admit():
            starts.append(clock.now)
    assert starts == [0, 2, 4]


def test_a_spent_quota_stops_the_run_and_resuming_pays_only_for_the_rest(cli, cases, loopback):
    loopback.script = lambda asked: SPENT if len(loopback.asked) > 9 else asked.answer()
    stopped = cli("run", cases, "--repeats", 5, "--concurrency", 1, "--model", GEMINI, "--json")
    [run] = stopped.json["runs"]
    assert (stopped.code, len(loopback.asked)) == (1, 10)
    assert "daily quota" in stopped.err
    assert f"--resume {run['id']}" in stopped.err
    loopback.script = lambda asked: asked.answer()
    resumed = cli("run", "--resume", run["id"], "--json")
    assert (resumed.code, resumed.json["runs"][0]["trials"], resumed.json["runs"][0]["incomplete"]) == (0, 10, 0)
    assert len(loopback.asked) == 2 + 10 * 5 + 1


def test_resuming_asks_only_the_failed_stage_and_the_feedback_that_reads_it(cli, cases, loopback):
    loopback.script = lambda asked: Said("?") if is_logic(asked) else asked.answer()
    [run] = cli("run", cases, "--using", "parallel", "--model", OPENAI, "--json").json["runs"]
    assert (run["incomplete"], run["mean"]) == (2, None)
    loopback.script, loopback.asked = lambda asked: asked.answer(), []
    [run] = cli("run", "--resume", run["id"], "--json").json["runs"]
    assert (run["trials"], run["incomplete"]) == (2, 0)
    assert sorted(asked.fields[-1] for asked in loopback.asked) == ["improvements"] * 2 + ["logicQuality"] * 2


def test_a_storm_of_429s_stops_the_run_and_names_a_way_on(cli, cases, loopback):
    loopback.script = lambda asked: Raw({}, 429)
    ran = cli("run", cases, "--repeats", 200, "--using", "single-prompt", "--model", OPENAI, "--json")
    assert (ran.code, "--rpm" in ran.err) == (1, True)
    assert ran.json["runs"][0]["pending"] > 350


def test_spending_stays_under_the_cap(cli, cases, loopback):
    ran = cli("run", cases, "--repeats", 20, "--max-cost", 0.005, "--model", GEMINI, "--json")
    assert (ran.code, "spending cap" in ran.err) == (1, True)
    assert 0.004 < ran.json["runs"][0]["cost"] <= 0.005


def test_a_cap_is_refused_when_the_price_is_unknown(cli, cases, loopback):
    ran = cli("run", cases, "--max-cost", 1, "--model", OPENAI)
    assert (ran.code, loopback.asked) == (2, [])


def test_a_running_run_can_be_cancelled_but_not_started_twice(store, loopback):
    arrived, go_on = threading.Event(), threading.Event()
    loopback.script = lambda asked: (arrived.set(), go_on.wait(60), asked.answer())[-1]
    version = versions.find(store, "single-prompt")
    run = running.create(store, version, sample_entries(), model=OPENAI, keys=Keys())
    job = running.start(store, [run], Keys(), Limits(concurrency=1))
    arrived.wait(60)
    with pytest.raises(InputError, match="still running"):
        running.execute(store, [run], Keys())
    job.control.stop("Cancelled.")
    go_on.set()
    job.thread.join()
    assert len(store.trials(run.id)) == len(loopback.asked) == 1


@pytest.mark.parametrize(
    "options", [("--repeats", 0), ("--repeats", 10**9), ("--concurrency", 0), ("--using", "nothing"), ("--votes", 99)]
)
def test_a_bad_option_is_refused_before_anything_is_stored(cli, cases, store, options):
    assert cli("run", cases, *options).code == 2
    assert store.runs() == []


def test_history_reruns_what_was_graded_one_at_a_time(cli, grade):
    score = grade().json["score"]
    assert cli("run", "history", "--repeats", 2, "--json").json["runs"][0]["cases"][0]["scores"] == [score, score]
