"""The settings that steady a judge: the expected mark, a criterion's own votes, and votes near the pass mark."""

import json
from itertools import cycle

import pytest

from benchmarks.loopback import Raw, by_chance
from tests.texts import GEMINI, KIMCHI, OPENAI

CRITERIA = [
    {"name": "facts", "ask": "Are the facts right?", "weight": 3, "levels": {"high": 1, "half": 0.5, "low": 0}},
    {"name": "tone", "ask": "Is it polite?", "weight": 1, "levels": {"yes": 1, "no": 0}},
]


@pytest.fixture
def judged(cli, cases, tmp_path, loopback):
    def run(*options, model=OPENAI, **fields):
        (tmp_path / "judge.yaml").write_text(json.dumps({"name": "mine", "criteria": CRITERIA, **fields}))
        return cli("run", cases, "--using", tmp_path / "judge.yaml", "--model", model, "--json", *options)

    return run


def swinging(*levels):
    given = cycle(levels)
    return lambda asked: asked.answer(**({"grade": next(given)} if "facts right" in asked.prompt else {}))


@pytest.mark.parametrize("model", [OPENAI, GEMINI])
def test_the_expected_mark_follows_the_probabilities_and_not_the_written_grade(judged, loopback, store, model):
    sampled = swinging("high", "low")
    loopback.script = lambda it: by_chance(it, lambda _: [0.6, 0.3, 0.1]) if it.wants_chances else sampled(it)
    [run] = judged("--repeats", 3, model=model, settings={"facts": {"expected": True}}).json["runs"]
    assert (run["swing"], run["cases"][0]["scores"]) == (0, [81] * 3)
    [facts, _] = store.trials(run["id"])[0].output["marks"]
    assert (facts["level"], facts["analysis"]) == ("high", "Some analysis.")


def test_a_checklist_takes_one_call_for_its_expected_mark_and_code_finds_the_quotes(
    cli, table, tmp_path, loopback, store
):
    loopback.script = lambda asked: by_chance(asked, lambda _: [0.8, 0.2])
    judge = {
        "name": "points",
        "inputs": ["article", "summary", "key_points"],
        "settings": {"default": {"expected": True}},
    }
    judge["criteria"] = [{"name": "coverage", "ask": "Which?", "checklist": "key_points"}]
    (tmp_path / "judge.yaml").write_text(json.dumps(judge))
    points = ["유산균이 당을 젖산으로 바꾼다.", "옛사람들은 독을 땅에 묻었다."]
    cases = table([{"article": KIMCHI.article, "summary": KIMCHI.summaries["good"], "key_points": points}], "c.jsonl")
    [run] = cli("run", cases, "--using", tmp_path / "judge.yaml", "--model", OPENAI, "--json").json["runs"]
    made, unmade = store.trials(run["id"])[0].output["marks"][0]["items"]
    assert (run["mean"], run["calls"], unmade["verdict"]) == (40, 1, "missed")
    assert made["quote"] in KIMCHI.summaries["good"]


@pytest.mark.parametrize(
    ("model", "reply", "words"),
    [
        (OPENAI, lambda asked: asked.answer(), "no probabilities"),
        (GEMINI, lambda asked: by_chance(asked, lambda _: [0.2, 0.1, 0.1]), "add up to 1"),
        (GEMINI, lambda asked: Raw({"error": {"message": "Not for this key."}}, 403), "Not for this key."),
    ],
)
def test_without_sound_probabilities_there_is_no_score(judged, loopback, store, model, reply, words):
    loopback.script = lambda asked: reply(asked) if asked.wants_chances else asked.answer()
    ran = judged(model=model, settings={"facts": {"expected": True}})
    [run] = ran.json["runs"]
    assert (ran.code, run["mean"]) == (1, None)
    assert words in ran.out + str(store.trials(run["id"]))


def test_one_criterion_can_have_votes_of_its_own(judged, loopback):
    loopback.script = swinging("high", "half", "low")
    [run] = judged("--concurrency", 1, settings={"facts": {"votes": 3}}).json["runs"]
    assert run["calls"] == 2 * (3 + 1)


@pytest.mark.parametrize(("level", "calls"), [("high", 2), ("half", 6), ("low", 2)])
def test_later_votes_are_asked_only_near_the_pass_mark(judged, loopback, level, calls):
    loopback.script = swinging(level)
    assert judged("--votes", 3, "--votes-within", 10).json["runs"][0]["calls"] == 2 * calls


@pytest.mark.parametrize(("levels", "borderline"), [(("high", "low"), True), (("high",), False)])
def test_a_score_whose_swing_spans_the_pass_mark_is_borderline(judged, loopback, levels, borderline):
    scripts = {}
    loopback.script = lambda asked: scripts.setdefault(asked.prompt, swinging(*levels))(asked)
    [run] = judged("--repeats", 4).json["runs"]
    assert [case["borderline"] for case in run["cases"]] == [borderline] * 2
    assert ("votes" in [it["lever"] for it in run["findings"] if it["topic"] == "borderline"]) == borderline
