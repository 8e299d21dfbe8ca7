"""Money and time: caps on estimates, deadlines, cancelling, and one pin for runs that race."""

import json
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.driving import COMMAND
from benchmarks.loopback import Raw, Said
from dashboard.backends import Keys
from dashboard.core.errors import BusyError
from dashboard.engine import control as controls
from dashboard.engine.control import Control, Limits
from dashboard.engine.journal import Journal
from dashboard.files.samples import sample_entries
from dashboard.pipelines import running, versions
from tests.texts import GEMINI, OPENAI

PRICED = "openai:gpt-4o"


def one_case(store, model, name="single-prompt", repeats=1):
    version = versions.find(store, name)
    return running.create(store, version, sample_entries()[:1], model=model, keys=Keys(), repeats=repeats)


@pytest.fixture
def hanging(loopback):
    """The server never answers. This is set once a request has reached it."""
    arrived, over = threading.Event(), threading.Event()
    loopback.script = lambda asked: (arrived.set(), over.wait(120), Said(""))[-1]
    yield arrived
    over.set()


@pytest.fixture
def service(loopback, tmp_path):
    url = f"http://127.0.0.1:{loopback.server_port}/grade"
    endpoint = {"url": url, "body": {"text": "{{ article }} {{ summary }}"}}
    (tmp_path / "live.yaml").write_text(json.dumps({"name": "live", "endpoint": endpoint, "score": "total"}))
    return str(tmp_path / "live.yaml")


@pytest.mark.parametrize("model", [GEMINI, PRICED])
def test_a_cap_holds_on_estimates_when_replies_have_no_usage(cli, cases, loopback, model):
    def script(asked):
        reply = Said(json.dumps(asked.answer())).wrapped(asked)
        return Raw({name: it for name, it in reply.items() if not name.startswith("usage")})

    loopback.script = script
    ran = cli(
        "run", cases, "--using", "single-prompt", "--repeats", 100, "--max-cost", 0.01, "--model", model, "--json"
    )
    assert (ran.code, "spending cap" in ran.err, 1 < len(loopback.asked) < 20) == (1, True, True)
    assert 0.005 < ran.json["runs"][0]["cost"] <= 0.01


def test_not_even_the_first_call_is_made_if_its_prompt_alone_would_pass_the_cap(cli, cases, loopback):
    assert (cli("run", cases, "--max-cost", 0.0001, "--model", PRICED).code, loopback.asked) == (1, [])


def test_a_call_that_timed_out_is_not_free(store, hanging):
    control = running.execute(store, [one_case(store, GEMINI)], Keys(timeout=1))
    assert store.query("SELECT cause, cost FROM calls") == [("timeout", pytest.approx(control.spent / 2))] * 2
    assert control.spent > 0.005


def test_the_flex_tier_is_asked_for_and_costs_half(store, loopback):
    spent = [
        running.execute(store, [one_case(store, GEMINI)], Keys(), Control(Limits(flex=flex))).spent
        for flex in (False, True)
    ]
    assert ([asked.body.get("serviceTier") for asked in loopback.asked], spent[1]) == ([None, "flex"], spent[0] / 2)


def test_a_call_takes_its_turn_under_a_rate_limit_only_once_the_cap_lets_it_go(monkeypatch):
    control, turns, waiting = Control(Limits(per_minute=30, max_cost=1)), [], threading.Event()
    affordable = control._affordable
    monkeypatch.setattr(control, "wait", turns.append)
    monkeypatch.setattr(control, "_affordable", lambda cost: affordable(cost) or waiting.set())

    def call():
        with control.admit():
            pass

    with ThreadPoolExecutor(1) as pool, control.admit():
        pool.submit(call)
        waiting.wait(60)
        assert len(turns) == 1
    assert len(turns) == 2


@pytest.mark.parametrize("model", [GEMINI, OPENAI, "service"])
def test_the_timeout_is_a_deadline_for_a_reply_that_trickles(grade, loopback, monkeypatch, service, model):
    monkeypatch.setenv("STEADYSCORE_TIMEOUT", "1")
    loopback.script = lambda asked: Raw(" " * 100_000, seconds_a_byte=0.02)
    ran = grade("--using", service) if model == "service" else grade("--using", "single-prompt", "--model", model)
    assert ran.json["failures"][0]["cause"] == "timeout"


@pytest.mark.parametrize(("status", "cause"), [(402, "daily_quota"), (429, "rate_limited"), (200, "malformed")])
def test_a_service_gets_the_same_advice_with_its_own_words(grade, loopback, service, status, cause):
    loopback.script = lambda asked: Raw({"error": "우리 서버의 말"}, status)
    [failure] = grade("--using", service).json["failures"]
    assert (failure["cause"], failure["message"].endswith("우리 서버의 말")) == (cause, True)


@pytest.mark.parametrize("model", [GEMINI, OPENAI, "service"])
def test_cancel_gives_up_a_hanging_call_and_leaves_its_trial_to_a_resume(store, hanging, service, monkeypatch, model):
    monkeypatch.setattr(controls, "GRACE_SECONDS", 0)
    run = one_case(store, model, service if model == "service" else "single-prompt")
    job = running.start(store, [run], Keys())
    hanging.wait(60)
    job.control.cancel()
    job.thread.join()
    assert (store.query("SELECT cause FROM calls"), store.trials(run.id)) == ([("cancelled",)], [])


def test_sigterm_stops_a_run_as_ctrl_c_does(cases, hanging, store):
    command = [*COMMAND, "run", cases, "--model", OPENAI, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        hanging.wait(60)
        process.send_signal(signal.SIGTERM)
        out, err = process.communicate()
    assert (process.returncode, json.loads(out)["runs"][0]["stopped"], "--resume" in err) == (1, "Cancelled.", True)


def test_a_retry_is_told_of_while_it_waits(store, loopback, monkeypatch):
    control, told = Control(), []
    monkeypatch.setattr(control, "wait", lambda seconds: told.append(control.delay))
    loopback.script = lambda asked: Raw({}, 429, {"Retry-After": "30"}) if len(loopback.asked) == 1 else asked.answer()
    running.execute(store, [one_case(store, OPENAI)], Keys(), control)
    assert (told[1], control.delay) == ("A call failed (rate limited). Trying again after 30 s.", None)


def test_calls_pause_while_their_records_cannot_be_written_and_none_is_lost(monkeypatch):
    monkeypatch.setattr(controls, "PAUSE_SECONDS", 0)
    monkeypatch.setattr(controls, "TELL_SECONDS", 0)
    control, refused, free, log = Control(), threading.Event(), threading.Event(), []

    def append(*records):
        if not free.wait(0.01):
            refused.set()
            raise BusyError
        log.extend(records)

    journal = Journal(append, control)
    journal.add("record")
    refused.wait(60)
    assert "paused" in control.delay
    threading.Timer(0.1, free.set).start()
    with control.admit():
        log.append("call")
    journal.close()
    assert log == ["record", "call"]


def test_two_runs_that_prepare_at_once_grade_against_one_pin(store, loopback):
    both = threading.Barrier(2)

    def script(asked):
        if asked.fields != ["keyPoints"]:
            return asked.answer()
        mine = both.wait(60)
        return {"keyPoints": [f"{point} by {mine}" for point in asked.answer()["keyPoints"]]}

    loopback.script = script
    runs = [one_case(store, OPENAI, "grounded", repeats=2) for _ in range(2)]
    for job in [running.start(store, [run], Keys()) for run in runs]:
        job.thread.join()
    graded = [asked.tagged("key_points") for asked in loopback.asked if "userCoverage" in asked.fields]
    assert (len(graded), len(set(graded)), " by " in graded[0]) == (4, 1, True)
