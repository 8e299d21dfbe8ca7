"""Money and time: caps on estimates, deadlines, cancelling, and one pin for runs that race."""

import json
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.driving import COMMAND
from benchmarks.loopback import Raw, Said
from steadyscore.base.errors import BusyError
from steadyscore.engine import control as controls
from steadyscore.engine.budget import Price
from steadyscore.engine.control import Control, Limits
from steadyscore.engine.runner import Journal
from steadyscore.judges.samples import sample_entries
from steadyscore.models.connecting import Keys, Server
from steadyscore.runs import limiting, running, versions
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


def thinking_to_the_cap(asked, *, usage):
    """Thinks for as long as it may, which only its bill shows. Gives the reply, and the tokens to pay for."""
    cap = asked.body.get("max_tokens") or asked.body.get("generationConfig", {}).get("maxOutputTokens") or 60_000
    reply = Said(json.dumps(asked.answer()), thinking_tokens=cap - 50).wrapped(asked)
    return Raw({name: part for name, part in reply.items() if usage or not name.startswith("usage")}), cap


@pytest.mark.parametrize("usage", [True, False])
@pytest.mark.parametrize(("model", "cap"), [(GEMINI, 0.01), (GEMINI, 0.1), (PRICED, 0.2)])
def test_a_cap_holds_however_long_the_model_thinks(cli, cases, loopback, model, cap, usage):
    billed = []

    def script(asked):
        reply, tokens = thinking_to_the_cap(asked, usage=usage)
        billed.append(Keys().price(model, 1000, tokens))
        return reply

    loopback.script = script
    ran = cli("run", cases, "--using", "single-prompt", "--repeats", 100, "--max-cost", cap, "--model", model, "--json")
    assert (ran.code, "spending cap" in ran.err) == (1, True)
    assert cap / 2 < sum(billed) <= ran.json["runs"][0]["cost"] <= cap


def test_a_resume_keeps_the_runs_cap_and_counts_what_was_spent(cli, cases, loopback, store):
    options = ("--using", "single-prompt", "--repeats", 20, "--model", GEMINI, "--concurrency", 2)
    [first] = cli("run", cases, *options, "--max-cost", 0.005, "--json").json["runs"]
    [again] = cli("run", "--resume", first["id"], "--json").json["runs"]
    [raised] = cli("run", "--resume", first["id"], "--max-cost", 0.01, "--json").json["runs"]
    assert 0 < first["cost"] == again["cost"] <= 0.005 < raised["cost"] <= 0.01
    assert cli("run", "--resume", first["id"], "--max-cost", "inf").code == 0
    assert limiting.kept(store, [first["id"]]) == Limits(concurrency=2)


@pytest.mark.parametrize(
    ("name", "server", "dollars"),
    [
        ("gpt-oss-20b", "http://127.0.0.1:11434/v1", None),
        ("openai/gpt-oss-20b", "http://10.0.0.5:8000/v1", None),
        ("gpt-4o", "http://127.0.0.1:4000/v1", 0.0025),
        ("openai/gpt-4o", "https://openrouter.ai/api/v1", 0.0025),
        ("claude-sonnet-4-5", "https://api.anthropic.com/v1", 0.003),
    ],
)
def test_a_model_is_priced_by_its_server(name, server, dollars):
    assert Keys(server=Server(server)).price(f"openai:{name}", 1000, 0) == pytest.approx(dollars)


def test_not_even_the_first_call_is_made_if_its_prompt_alone_would_pass_the_cap(cli, cases, loopback):
    assert (cli("run", cases, "--max-cost", 0.0001, "--model", PRICED).code, loopback.asked) == (1, [])


def test_a_call_that_timed_out_is_not_free(store, hanging):
    control = running.execute(store, [one_case(store, GEMINI)], Keys(timeout=1))
    assert store.query("SELECT cause, cost FROM calls") == [("timeout", pytest.approx(control.budget.spent / 2))] * 2
    assert control.budget.spent > 0.005


def test_the_flex_tier_is_asked_for_and_costs_half(store, loopback):
    spent = [
        running.execute(store, [one_case(store, GEMINI)], Keys(), Control(Limits(flex=flex))).budget.spent
        for flex in (False, True)
    ]
    assert ([asked.body.get("serviceTier") for asked in loopback.asked], spent[1]) == ([None, "flex"], spent[0] / 2)


def test_a_call_takes_its_turn_under_a_rate_limit_only_once_the_cap_lets_it_go(monkeypatch):
    control, turns, waiting = Control(Limits(max_cost=1)), [], threading.Event()
    monkeypatch.setattr(control.pace, "take_turn", lambda: turns.append(1))

    def call():
        with control.admit(lambda: waiting.set() or Price(0.1, 0.6)):
            pass

    with ThreadPoolExecutor(1) as pool, control.admit(lambda: Price(0.1, 0.6)):
        pool.submit(call)
        waiting.wait(60)
        assert len(turns) == 1
    assert len(turns) == 2


def test_cancel_returns_at_once_and_a_resume_pays_for_no_call_twice(store, loopback):
    arrived, answer = threading.Barrier(5), threading.Event()
    loopback.script = lambda asked: (answer.is_set() or arrived.wait(60), answer.wait(60), asked.answer())[-1]
    run = one_case(store, OPENAI, repeats=10)
    job = running.start(store, [run], Keys(), Limits(concurrency=4))
    arrived.wait(60)
    job.control.cancel()
    assert (job.running, job.control.in_flight) == (False, 4)
    resumed = running.start(store, [run], Keys())
    answer.set()
    resumed.thread.join()
    assert (len(store.trials(run.id)), len(loopback.asked)) == (10, 10)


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
def test_giving_up_a_hanging_call_leaves_its_trial_to_a_resume(store, hanging, service, model):
    run = one_case(store, model, service if model == "service" else "single-prompt")
    job = running.start(store, [run], Keys())
    hanging.wait(60)
    job.control.cancel(give_up_after=0)
    job.thread.join()
    assert (store.query("SELECT cause FROM calls"), store.trials(run.id)) == ([("cancelled",)], [])


def test_sigterm_stops_a_run_as_ctrl_c_does(cases, hanging, store):
    command = [*COMMAND, "run", cases, "--model", OPENAI, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        hanging.wait(60)
        process.send_signal(signal.SIGTERM)
        next(line for line in process.stderr if "paid replies" in line)
        process.send_signal(signal.SIGTERM)
        out, err = process.stdout.read(), process.stderr.read()
    assert (process.wait(), json.loads(out)["runs"][0]["stopped"], "--resume" in err) == (1, "Cancelled.", True)


def test_a_free_keys_quota_pauses_the_run_once_and_then_paces_it(store, loopback, clock):
    control, served, refused = Control(Limits(concurrency=1)), [], []

    def google(asked):
        recent = [moment for moment in served if moment > clock.now - 60.5]
        if len(recent) < 15:
            served.append(clock.now)
            return asked.answer()
        refused.append(clock.now)
        quota = {"quotaId": "GenerateRequestsPerMinutePerProjectPerModel-FreeTier", "quotaValue": "15"}
        details = [{"violations": [quota]}, {"retryDelay": f"{int(recent[0] + 60.5 - clock.now)}s"}]
        return Raw({"error": {"code": 429, "message": "Quota exceeded.", "details": details}}, 429)

    loopback.script = google
    run = one_case(store, GEMINI, repeats=50)
    running.execute(store, [run], Keys(), control)
    assert ([trial.status for trial in store.trials(run.id)], len(refused)) == (["complete"] * 50, 1)
    assert "The server's rate limit was reached. Calls will go on within 65 seconds." in clock.told
    assert "Calls are slowed to the server's limit of 15 a minute." in clock.told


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
