"""Both real SDKs against a loopback server, through each way in which a call can fail."""

import json
import threading

import pytest

from benchmarks.loopback import KEY, LoopbackModel, Raw, Said
from tests.texts import GEMINI, OPENAI

both = pytest.mark.parametrize("model", [GEMINI, OPENAI])


@pytest.fixture
def ask(grade, loopback):
    """Grades in one call. The server gives these replies in turn, and then the last one for ever."""

    def run(model, *replies):
        def script(asked):
            reply = replies[min(len(loopback.asked), len(replies)) - 1]
            return reply(asked) if callable(reply) else reply

        loopback.script = script
        return grade("--using", "single-prompt", "--model", model)

    return run


def good(asked):
    return asked.answer(score=72)


def error(status, message="", **more):
    return Raw({"error": {"code": status, "message": message, **more}}, status)


def quota(period, delay):
    violation = {"violations": [{"quotaId": f"GenerateRequestsPer{period}PerProjectPerModel"}]}
    return error(429, "Quota exceeded.", details=[violation, {"retryDelay": delay}])


FAILURES = [
    (GEMINI, Raw({"promptFeedback": {"blockReason": "SAFETY"}}), "blocked_prompt", 1),
    (GEMINI, Raw({"candidates": [{"finishReason": "SAFETY"}]}), "safety_stop", 1),
    (GEMINI, Raw({"candidates": [{"content": {}}]}), "empty_reply", 2),
    (GEMINI, quota("Day", "34s"), "daily_quota", 1),
    (GEMINI, error(400, "API key not valid.", details=[{"reason": "API_KEY_INVALID"}]), "bad_key", 1),
    (OPENAI, Raw({"error": {"code": "content_filter"}}, 400), "blocked_prompt", 1),
    (OPENAI, Raw({"choices": [{"finish_reason": "content_filter"}]}), "safety_stop", 1),
    (OPENAI, Raw({"error": {"code": "insufficient_quota"}}, 429), "daily_quota", 1),
    *(
        (model, reply, cause, calls)
        for model in (GEMINI, OPENAI)
        for reply, cause, calls in [
            (Said(" "), "empty_reply", 2),
            (Said('{"candidates": ["반쯤', cut_off=True), "cut_off", 2),
            (Said("", cut_off=True, thinking_tokens=900, output_tokens=0), "thinking_used_cap", 2),
            (lambda asked: asked.answer(score=140), "out_of_range", 2),
            (Said("I would give it about 70."), "malformed", 2),
            (Raw("<html>Sign in</html>"), "malformed", 2),
            (error(401, "No."), "bad_key", 1),
            (error(404, "This model is no longer available."), "unknown_model", 1),
            (error(400, "Bad setting."), "rejected", 1),
            (error(429), "rate_limited", 7),
            (error(503), "server_error", 7),
            (error(500), "server_error", 4),
        ]
    ),
]


@pytest.mark.parametrize(
    ("model", "reply", "cause", "calls"), FAILURES, ids=[f"{it[0][:6]}-{it[2]}" for it in FAILURES]
)
def test_each_failure_has_its_own_cause_and_a_bounded_number_of_tries(ask, loopback, store, model, reply, cause, calls):
    ran = ask(model, reply)
    [failure] = ran.json["failures"]
    assert (ran.code, ran.json["score"], failure["cause"]) == (1, None, cause)
    assert failure["message"] in ran.err
    assert len(loopback.asked) == len(store.calls(store.trial(ran.json["id"]))) == calls


@both
def test_one_retry_mends_a_malformed_reply(ask, model):
    assert ask(model, Said("{oops"), good).json["score"] == 72


@both
def test_json_in_a_fence_and_followed_by_prose_is_read(ask, model):
    fenced = ask(model, lambda asked: Said(f"```json\n{json.dumps(good(asked))}\n```\nI hope {{this}} helps."))
    assert fenced.json["score"] == 72


@pytest.mark.parametrize(
    ("model", "refusal"), [(GEMINI, quota("Minute", "6s")), (OPENAI, Raw({}, 429, {"Retry-After": "7"}))]
)
def test_a_retry_waits_as_long_as_the_server_asks(ask, clock, model, refusal):
    assert (ask(model, refusal, good).json["score"], clock.now) == (72, 7)


@both
def test_a_hung_server_times_out_and_says_what_to_do(ask, monkeypatch, model):
    monkeypatch.setenv("STEADYSCORE_TIMEOUT", "1")
    over = threading.Event()
    ran = ask(model, lambda asked: over.wait(120) and good(asked))
    over.set()
    assert ran.json["failures"][0]["cause"] == "timeout"
    assert "STEADYSCORE_TIMEOUT" in ran.err


@both
def test_a_server_that_is_down_is_named(ask, monkeypatch, model):
    down = LoopbackModel()
    down.close()
    for name, value in down.environment.items():
        monkeypatch.setenv(name, value)
    assert "127.0.0.1" in ask(model, good).json["failures"][0]["message"]


@both
def test_the_call_keeps_the_exact_bodies_and_the_model_that_served_it(ask, loopback, store, model):
    reply = lambda asked: Said(json.dumps(good(asked)), served_by="another-model")  # noqa: E731
    [call] = store.calls(store.trial(ask(model, reply).json["id"]))
    [asked] = loopback.asked
    assert (call.request, json.loads(call.reply)) == (asked.raw, reply(asked).wrapped(asked))
    assert (call.served_model, call.input_tokens, call.output_tokens) == ("another-model", 1000, 50)


def test_thinking_tokens_are_paid_for_as_output(ask, store):
    ran = ask(GEMINI, lambda asked: Said(json.dumps(good(asked)), thinking_tokens=950))
    assert store.calls(store.trial(ran.json["id"]))[0].cost == pytest.approx((1000 * 0.30 + 1000 * 2.50) / 1e6)


@pytest.mark.parametrize("model", ["gemini:not-in-any-table", OPENAI])
def test_an_unknown_model_works_and_its_cost_is_unknown(ask, store, model):
    result = ask(model, good).json
    assert (result["score"], store.calls(store.trial(result["id"]))[0].cost) == (72, None)


@both
def test_a_key_that_the_server_echoes_is_neither_shown_nor_stored(ask, loopback, store, model):
    ran = ask(model, error(401, f"Incorrect key: {KEY}"))
    assert KEY in "".join(loopback.asked[0].headers.values())
    trial = store.trial(ran.json["id"])
    assert KEY not in f"{ran.out}{ran.err}{trial}{store.calls(trial)}"


def test_a_key_in_the_environment_makes_gemini_the_default(grade, loopback, monkeypatch):
    monkeypatch.delenv("STEADYSCORE_MODEL")
    assert grade().json["model"] == GEMINI


@pytest.mark.parametrize(
    ("model", "words"), [(GEMINI, "GEMINI_API_KEY"), (OPENAI, "OPENAI_BASE_URL"), ("gpt", "gemini:ID")]
)
def test_a_model_that_is_not_set_up_says_what_it_needs(grade, model, words):
    ran = grade("--model", model)
    assert (ran.code, words in ran.err) == (2, True)
