"""The servers that people use, each with its own shape of refusal and of reply."""

import json

import pytest

from benchmarks.loopback import KEY, Raw, Said, by_chance
from steadyscore.base.errors import InputError, StageError
from steadyscore.judges.samples import samples
from steadyscore.models import schemas
from steadyscore.models.connecting import Keys, Server, check_model, generative, listed_models
from steadyscore.reports.diagnosis import diagnose
from steadyscore.runs import versions
from tests.texts import GEMINI, KIMCHI, OPENAI


def refusal(message, status=400, **more):
    return Raw({"error": {"message": message, "type": "invalid_request_error", **more}}, status)


def reasoning_model(asked):
    if "max_tokens" in asked.body:
        said = (
            "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead."
        )
        return refusal(said, param="max_tokens", code="unsupported_parameter")
    if "temperature" in asked.body:
        return refusal("Unsupported value: 'temperature' does not support 0 with this model.", param="temperature")
    if asked.body["reasoning_effort"] == "minimal":
        return refusal("Unsupported value: 'minimal' is not supported with this model.", param="reasoning_effort")
    return None


def vllm(asked):
    said = "This model's maximum context length is 4096 tokens. However, you requested 9192 tokens (1000 in the "
    body = {"object": "error", "message": f"{said}messages, 8192 in the completion).", "code": 400}
    return "max_tokens" in asked.body and Raw(body, 400)


def ollama(asked):
    return "reasoning_effort" in asked.body and refusal('"loopback" does not support thinking')


def anthropic(asked):
    if not asked.body["response_format"]["json_schema"].get("strict"):
        return refusal("response_format.json_schema.strict: Input should be True")
    bound = next((it for it in ("maxItems", "minimum", "maximum") if f'"{it}"' in json.dumps(asked.schema)), None)
    return bound and refusal(f"response_format.json_schema.schema: property '{bound}' is not supported")


def hyperclova(asked):
    if asked.body["max_tokens"] > 4096:
        return Raw({"error": {"message": "Invalid parameter: max_tokens", "code": "40001"}}, 400)
    return "response_format" in asked.body and Raw({"status": {"message": "Invalid parameter: response_format"}}, 400)


def json_only(asked):
    return asked.body["response_format"]["type"] != "json_object" and refusal(
        "This response_format type is unavailable"
    )


def echoing(asked):
    problem = {"loc": ["body", "reasoning_effort"], "msg": "Extra inputs are not permitted", "input": asked.body}
    return "reasoning_effort" in asked.body and Raw({"detail": [problem]}, 422)


UNEXPLAINED = Raw({"error": {"code": 400, "message": "Request contains an invalid argument."}}, 400)


def gemini_bounds(asked):
    return "maxItems" in asked.raw.replace("max_items", "maxItems").replace("maxItems: ", "") and UNEXPLAINED


@pytest.mark.parametrize(
    ("server", "model", "changes"),
    [
        (reasoning_model, OPENAI, ["as max_completion_tokens", "temperature is not sent", "set to low"]),
        (vllm, OPENAI, ["cap is not sent"]),
        (ollama, OPENAI, ["thinking level is not sent"]),
        (anthropic, OPENAI, ["strict form", "without its minimums"]),
        (hyperclova, OPENAI, ["lowered to 4,096", "not sent the schema", "only the prompt asks"]),
        (json_only, OPENAI, ["not sent the schema"]),
        (echoing, OPENAI, ["thinking level is not sent"]),
        (gemini_bounds, GEMINI, ["without its minimums"]),
    ],
)
def test_a_refusal_that_names_a_parameter_is_adapted_to_once_and_reported(
    cli, cases, loopback, store, server, model, changes
):
    settings = {"default": {"temperature": 0, "thinking": "minimal", "max_tokens": 8192}}
    versions.save(store, versions.find(store, "faithful").child("cold", settings=settings))
    loopback.script = lambda asked: server(asked) or asked.answer()
    ran = cli("run", cases, "--using", "cold", "--repeats", 2, "--concurrency", 1, "--model", model, "--json")
    assert (ran.code, ran.json["runs"][0]["incomplete"]) == (0, 0)
    found = diagnose(store, store.runs()[0])
    texts = [finding.text for finding in found.of_the_server]
    assert [sum(change in text and "The server said" in text for text in texts) for change in changes] == [1] * len(
        changes
    )
    assert sum(bool(server(asked)) for asked in loopback.asked) == len(texts) == len(changes)
    assert found.fixed_temperature == ({model} if server is reasoning_model else set())
    warm = cli("run", cases, "--repeats", 2, "--model", model, "--json").json["runs"][0]
    assert server is not reasoning_model or "temperature" not in [it["lever"] for it in warm["findings"]]


@pytest.fixture
def once(grade, loopback):
    """Grades in one call, which the server answers so."""

    def run(reply, model=OPENAI, **texts):
        loopback.script = reply if callable(reply) else lambda asked: reply
        return grade("--using", "single-prompt", "--model", model, **texts)

    return run


def scoring(asked, score):
    return json.dumps(asked.answer(score=score))


def completion(finish="stop", usage=None, **message):
    return Raw({"choices": [{"message": message, "finish_reason": finish}], "usage": usage})


def test_a_schema_that_did_not_bind_is_sent_strict(once, loopback):
    ran = once(lambda asked: asked.answer(score=72 if '"strict":true' in asked.raw else 140))
    schema = loopback.asked[1].schema
    assert (ran.json["score"], schema["additionalProperties"], schema["required"]) == (
        72,
        False,
        [*schema["properties"]],
    )


def test_a_strict_schema_keeps_fields_named_like_keywords_and_loses_choices_with_quotes():
    schema = {
        "properties": {"default": {"enum": ['say "hi"'], "default": ""}, "maximum": {"enum": ["A"], "maximum": 1}}
    }
    found = schemas.rewritten(schemas.rewritten(schema, schemas.strict), schemas.unbounded)
    assert found["properties"] == {"default": {}, "maximum": {"enum": ["A"], "description": "(maximum: 1)"}}


@pytest.mark.parametrize(
    "reply",
    [
        lambda asked: Said(f"Maybe {scoring(asked, 10)}. No.</think>{scoring(asked, 72)}"),
        lambda asked: Said(f"<think>{scoring(asked, 10)}</think>{scoring(asked, 72)}"),
        lambda asked: asked.answer(score=72, improvements=["Leave </think> out."]),
        lambda asked: completion(content="", reasoning_content=scoring(asked, 72)),
        lambda asked: completion(content=None, reasoning=scoring(asked, 72)),
        lambda asked: completion(content=scoring(asked, 72), reasoning=scoring(asked, 10)),
    ],
)
def test_the_answer_is_read_wherever_the_server_puts_it_and_never_its_draft(once, reply):
    assert once(reply).json["score"] == 72


def draft(asked):
    return f"<think>{scoring(asked, 10)} Wait, that is too harsh"


def stopped(reason):
    return lambda asked: Raw(
        {"candidates": [{"content": {"parts": [{"text": scoring(asked, 10)}]}, "finishReason": reason}]}
    )


@pytest.mark.parametrize(
    ("model", "reply", "cause"),
    [
        (OPENAI, lambda asked: Said(draft(asked), cut_off=True), "cut_off"),
        (GEMINI, lambda asked: Said(scoring(asked, 10), cut_off=True), "cut_off"),
        (OPENAI, lambda asked: completion("length", reasoning_content=scoring(asked, 10)), "cut_off"),
        (OPENAI, lambda asked: completion(None, {"completion_tokens": 8192}, content=scoring(asked, 10)), "cut_off"),
        (OPENAI, lambda asked: Said(draft(asked)), "malformed"),
        (OPENAI, lambda asked: asked.answer(score=True), "malformed"),
        (GEMINI, stopped("ESCALATION"), "safety_stop"),
        (GEMINI, stopped("PUP_LIMITED_DISABLED"), "bad_key"),
        (GEMINI, stopped("OTHER"), "malformed"),
    ],
)
def test_an_unfinished_reply_or_a_boolean_is_never_a_score(once, model, reply, cause):
    result = once(reply, model).json
    assert (result["score"], result["failures"][0]["cause"]) == (None, cause)


@pytest.mark.parametrize(
    "article", [KIMCHI.article, next(it.article for it in samples() if it.article.isascii())], ids=["ko", "en"]
)
@pytest.mark.parametrize(
    ("size", "counted", "cut"), [(60_000, 2050, True), (20_000, 2050, True), (20_000, 4000, False)]
)
def test_a_prompt_that_the_server_cut_is_not_scored(once, article, size, counted, cut):
    text = (f"{article} " * 100).encode()[:size].decode(errors="ignore")
    ran = once(lambda asked: completion(usage={"prompt_tokens": counted}, content=scoring(asked, 72)), article=text)
    assert (ran.json["score"], "OLLAMA_CONTEXT_LENGTH" in ran.err) == (None if cut else 72, cut)


@pytest.mark.parametrize("cut", [True, False])
def test_a_count_that_is_just_a_contexts_size_is_checked_with_a_longer_prompt(once, loopback, cut):
    def server(asked):
        counted = 2050 if cut or len(loopback.asked) == 1 else 2110
        return completion(usage={"prompt_tokens": counted}, content=scoring(asked, 72))

    ran = once(server, article=(KIMCHI.article * 9)[:2800])
    assert (ran.json["score"], len(loopback.asked)) == (None if cut else 72, 2)


def test_gemini_is_offered_sentences_by_number(grade, loopback):
    result = grade("--model", GEMINI).json
    first = result["marks"][0]["items"][0]["quote"]
    schemas_sent = "".join(json.dumps(asked.schema, ensure_ascii=False) for asked in loopback.asked)
    assert (KIMCHI.summaries["good"].startswith(first), len(first) > 10, first in schemas_sent) == (True, True, False)


def test_a_refusal_that_no_simpler_schema_cures_leaves_the_schema_whole(cli, cases, loopback):
    loopback.script = lambda asked: UNEXPLAINED if KIMCHI.summaries["good"] in asked.turns[0] else asked.answer()
    ran = cli("run", cases, "--using", "single-prompt", "--concurrency", 1, "--model", GEMINI, "--json")
    assert (ran.json["runs"][0]["incomplete"], loopback.asked[-1].schema) == (1, loopback.asked[0].schema)


def test_probabilities_keep_within_the_servers_limits_and_their_403_is_no_bad_key(grade, loopback, store):
    def server(asked):
        if not asked.wants_chances:
            return asked.answer()
        if asked.body["top_logprobs"] > 5:
            return refusal("Invalid value for 'top_logprobs': must be less than or equal to 5.")
        if asked.body["reasoning_effort"] != "none":
            return refusal("logprobs are not supported with reasoning models.")
        return by_chance(asked, lambda options: [1] + [0] * (len(options) - 1))

    faithful = versions.find(store, "faithful")
    versions.save(
        store, faithful.child("chances", settings=faithful.content()["settings"] | {"logic": {"expected": True}})
    )
    loopback.script = server
    assert grade("--using", "chances", "--model", OPENAI).code == 0
    loopback.script = lambda asked: refusal("Not allowed.", 403) if asked.wants_chances else asked.answer()
    [failure] = grade("--using", "chances", "--model", OPENAI, "--fresh").json["failures"]
    assert (failure["cause"], "no probabilities" in failure["message"]) == ("rejected", True)


FLAGGED = {
    "code": 403,
    "message": "This model requires moderation. Your input was flagged",
    "metadata": {"reasons": []},
}
PREPAID = {"code": 429, "message": "Your prepayment credits are depleted.", "status": "RESOURCE_EXHAUSTED"}


@pytest.mark.parametrize(
    ("model", "error", "status", "cause", "calls"),
    [
        (OPENAI, {"message": "No more.", "code": "credit_balance_exhausted"}, 429, "daily_quota", 1),
        (OPENAI, {"message": "No more.", "code": "project_spend_limit_exceeded"}, 429, "daily_quota", 1),
        (OPENAI, {"message": "This request requires more.", "code": 402}, 402, "daily_quota", 1),
        (OPENAI, {"message": "This request requires more.", "code": 402}, 200, "daily_quota", 1),
        (OPENAI, {"message": "Your credit balance is too low."}, 400, "daily_quota", 1),
        (GEMINI, PREPAID, 429, "daily_quota", 1),
        (GEMINI, {"message": "Check your plan and billing details.", "code": 429}, 429, "rate_limited", 14),
        (OPENAI, {"message": "Provider returned error", "code": 502}, 200, "server_error", 8),
        (GEMINI, {"message": "High demand.", "code": 503}, 200, "server_error", 14),
        (OPENAI, FLAGGED, 403, "blocked_prompt", 2),
        (OPENAI, {"message": "This model's maximum context length is 4096 tokens."}, 400, "rejected", 2),
        (OPENAI, {"message": "Half a pair: \ud83d"}, 400, "rejected", 2),
        (GEMINI, {"message": "Half a pair: \ud83d"}, 400, "rejected", 2),
    ],
)
def test_a_failure_stops_the_run_only_if_it_must_and_the_servers_words_reach_the_findings(
    cli, cases, loopback, store, model, error, status, cause, calls
):
    loopback.script = lambda asked: Raw(json.dumps({"error": error}), status)
    ran = cli("run", cases, "--using", "single-prompt", "--concurrency", 1, "--model", model)
    [failure] = store.trials(store.runs()[0].id)[0].failures
    assert (ran.code, failure.cause, len(loopback.asked)) == (1, cause, calls)
    assert ran.out.count(error["message"][:12]) == 1
    assert ("--rpm" in failure.message, "--rpm" in ran.out) == (False, cause == "rate_limited")


def test_gemini_is_asked_at_v1beta_and_a_level_that_it_lacks_is_reported(once, loopback, store):
    ran = once(lambda asked: asked.answer(), "gemini:gemini-4-neon")
    [call] = store.calls(store.trial(ran.json["id"]))
    assert (loopback.asked[0].path[:8], "set to low" in call.message) == ("/v1beta/", True)


@pytest.mark.parametrize("provider", ["gemini", "openai"])
def test_a_connection_lists_its_models_and_is_tested_with_one_call(loopback, provider):
    loopback.script = lambda asked: Said("OK")
    assert listed_models(provider, Keys()) == [f"{provider}:loopback", f"{provider}:loopback-large"]
    check_model(f"{provider}:loopback", Keys())
    loopback.script = lambda asked: refusal(f"Wrong key {KEY}", 401)
    with pytest.raises(StageError, match=r"Wrong key \[key\]"):
        check_model(f"{provider}:loopback", Keys())
    assert len(loopback.asked) == 2


def test_the_environments_key_goes_to_its_own_server_only(loopback):
    address = loopback.environment["OPENAI_BASE_URL"]
    for typed in (None, Server(address), Server(address, "typed-key")):
        listed_models("openai", Keys(server=typed))
    assert [it.headers.get("authorization") for it in loopback.listings] == [f"Bearer {KEY}", None, "Bearer typed-key"]
    assert {"x-api-key": "typed-key", "anthropic-version": "2023-06-01"}.items() <= loopback.listings[2].headers.items()


@pytest.mark.parametrize("address", ["", "localhost:11434", "http://", "http://a..b/v1", "http://[x", "http://a:99999"])
def test_what_is_no_address_is_refused_before_anything_is_sent(address):
    with pytest.raises(InputError, match="Server's address"):
        generative(OPENAI, Keys(server=Server(address)))
