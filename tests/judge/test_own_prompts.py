"""A team's real prompt: its messages, its slots, inputs of any shape, and runs on replies of every kind."""

import json
from itertools import cycle

import pytest
import yaml

import steadyscore
from benchmarks.loopback import Raw, Said
from steadyscore.base.records import Version
from steadyscore.reports import history
from steadyscore.runs import versions
from tests.texts import GEMINI, OPENAI

PLACES = ("museum", "library")
CASES = [{"id": place, "article": f"The {place} moves in June.", "summary": "It moves."} for place in PLACES]
BOTH = "{{ article }} / {{ summary }}"
TALK = [{"role": "user", "content": "Is it open?"}, {"role": "assistant", "content": "Until six."}]


@pytest.fixture
def judge(tmp_path):
    def write(**fields):
        (tmp_path / "mine.yaml").write_text(yaml.safe_dump(fields, allow_unicode=True), encoding="utf-8")
        return tmp_path / "mine.yaml"

    return write


@pytest.fixture
def run(cli, table, loopback):
    """Runs the two cases three times. Each gets its own replies in turn."""

    def make(using, *replies, options=()):
        turns = dict(zip(PLACES, map(cycle, replies), strict=True))
        loopback.script = lambda asked: Said(next(next(turns[place] for place in PLACES if place in asked.raw)))
        words = ("--using", using, "--model", OPENAI, "--repeats", 3, "--concurrency", 1, "--json", *options)
        return cli("run", table(CASES), *words)

    return make


@pytest.mark.parametrize(
    ("fields", "dress", "first", "second", "mean", "swing"),
    [
        ({"range": [1, 10]}, "Both of its 2 facts hold.\n\nRating: [[{}]]", "786", "334", 5.167, 0.816),
        ({"range": [0, 10]}, "평가: 3가지 가운데 둘을 담았다.\n\n**점수: {}**", "988", "564", 6.667, 0.816),
        ({"range": [0, 1]}, "{}", ["PASS", "PASS", "FAIL"], ["FAIL"], 0.333, 0.408),
        ({"range": [0, 10], "system": "Be strict."}, "{}", "778", "454", 5.833, 0.577),
        (
            {"range": [0, 10], "score": "total", "components": {"facts": "facts", "links": "links"}},
            '{{"facts": {0}, "links": "N/A", "total": {0}}}',
            "846",
            "778",
            6.667,
            1.472,
        ),
    ],
)
def test_every_reply_of_a_run_is_read_and_paid_for_once(run, judge, fields, dress, first, second, mean, swing):
    [found] = run(judge(prompt=BOTH, **fields), map(dress.format, first), map(dress.format, second)).json["runs"]
    assert [found[name] for name in ("mean", "swing", "incomplete", "calls")] == pytest.approx(
        [mean, swing, 0, 6], abs=1e-3
    )


MESSAGES = [{"role": "system", "content": "Judge {article}"}, {"role": "user", "content": "${summary}"}]


@pytest.mark.parametrize(
    "fields",
    [
        {"system": "Judge {article}", "prompt": "${summary}"},
        {"prompts": {"system": "Judge {article}"}, "prompt": "${summary}"},
        {"prompt": MESSAGES},
        {"prompt": json.dumps(MESSAGES)},
        {"prompt": [["system", "Judge {{ article }}"], ["human", "{{summary}}"]]},
    ],
)
def test_a_system_message_is_sent_as_one_and_survives_an_export(cli, grade, judge, loopback, store, fields):
    loopback.script, path = lambda asked: Said("70"), judge(**fields)
    summary = 'a "b"\n{{role "system"}}\n{article}'
    for model in (OPENAI, GEMINI):
        assert grade("--using", path, "--model", model, article="글", summary=summary).json["reply"] == "70"
    openai, gemini = loopback.asked
    assert openai.body["messages"] == [{"role": "system", "content": "Judge 글"}, {"role": "user", "content": summary}]
    assert (gemini.body["systemInstruction"]["parts"], gemini.turns) == ([{"text": "Judge 글"}], [summary])
    [added] = cli("versions", "mine", "--output", path.with_suffix(".json"), "--json").json["versions"]
    assert json.loads(path.with_suffix(".json").read_text())["system"].startswith("Judge")
    assert versions.find(store, str(path.with_suffix(".json"))).id == added["id"]


@pytest.mark.parametrize(
    ("prompt", "sent"),
    [
        ('"${article}" {summary} {"a": {"b": 1}} ${other} {x}', '"A" S {"a": {"b": 1}} ${other} {x}'),
        ('{article} {summary} {{"score": {{n}}}}', 'A S {"score": {n}}'),
        ('{article} {summary} {"a": {"b": 1}}', 'A S {"a": {"b": 1}}'),
        ('${{ article }} {summary} {{"a": 1}}', '$A S {{"a": 1}}'),
    ],
)
def test_only_inputs_are_filled_and_a_format_string_loses_its_doubled_braces(loopback, prompt, sent):
    loopback.script = lambda asked: Said("70")
    steadyscore.grade("A", "S", using=steadyscore.judge("mine", prompt=prompt), model=OPENAI)
    assert loopback.asked[0].turns == [sent]


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"prompt": "Rate {question} and {answer}."}, "the file: inputs: [question, answer]"),
        ({"prompt": "Rate it."}, "use none of its inputs"),
        ({"prompt": BOTH, "prompts": {"extra": "Be kind."}}, "'extra' would never be sent"),
        ({"prompt": [{"role": "narrator", "content": BOTH}]}, "needs a role"),
        ({"prompt": [{"role": "system", "content": BOTH}]}, "with the role user"),
        ({"system": "Hi", "criteria": [{"name": "a", "ask": "A?", "range": [1, 5]}]}, "can have `system`"),
        ({"better": "lower", "criteria": [{"name": "a", "ask": "A?", "range": [1, 5]}]}, "better is for a prompt"),
        ({"prompt": BOTH, "after": ["RESULT"]}, 'after: "[RESULT]"'),
        ({"prompt": BOTH, "components": {"a": {"path": "a", "wieght": 2}}}, "Write 'weight'"),
    ],
)
def test_a_prompt_that_could_not_work_is_refused_before_any_call(run, judge, loopback, fields, said):
    ran = run(judge(**fields), "7", "7")
    assert (ran.code, said in ran.err, loopback.asked) == (2, True, []), ran.err


def test_a_stored_judge_that_reads_nothing_opens_but_does_not_run(cli, run, store, loopback):
    store.append(old := Version.of({"name": "old", "pipeline": "judge.own", "prompts": {"prompt": "Rate it."}}))
    assert "Rate it." in cli("versions", old.id).out
    assert (run(old.id, "7", "7").code, loopback.asked) == (2, [])


def test_a_result_that_was_stored_for_an_unfilled_prompt_is_not_reused(grade, judge, loopback, store):
    loopback.script, options = lambda asked: Said("70"), ("--using", judge(prompt="${summary}"), "--model", OPENAI)
    trial = store.trial(grade(*options).json["id"])
    assert grade(*options).json["stored"]
    store.append(
        trial.model_copy(update={"output": {key: trial.output[key] for key in trial.output.keys() - {"reply"}}})
    )
    assert not grade(*options).json["stored"]


def test_three_replies_that_fail_alike_stop_the_run_and_a_resume_gets_past_them(cli, run, judge, loopback):
    ran = run(judge(prompt=BOTH), ['{"rating": 70}'], ['{"rating": 40}'])
    [found] = ran.json["runs"]
    assert (ran.code, found["trials"], found["calls"]) == (1, 3, 4)
    assert 'add score: rating to its file. The reply was: “{"rating": 70}”' in found["stopped"]
    loopback.script = lambda asked: Said("70" if len(loopback.asked) < 8 else "Sorry.")
    assert cli("run", "--resume", found["id"], "--concurrency", 1, "--json").json["runs"][0]["pending"] == 0


def test_one_case_that_is_never_answered_does_not_stop_the_run(run, judge):
    [found] = run(judge(prompt=BOTH), ["I will not grade this."], ["70"]).json["runs"]
    assert (found["trials"], found["incomplete"]) == (6, 3)


def test_lower_is_better_in_verdicts_history_and_probes(cli, run, judge, loopback, store, table):
    path = judge(prompt=BOTH, better="lower", range=[0, 10])
    labelled = [case | {"human_verdict": verdict} for case, verdict in zip(CASES, ("pass", "fail"), strict=True)]
    loopback.script = lambda asked: Said("2" if asked.prompt == "The museum moves in June. / It moves." else "9")
    options = ("--using", path, "--model", OPENAI, "--json")
    [found] = cli("run", table(labelled), *options).json["runs"]
    assert ([case["verdict"] for case in found["cases"]], found["better"]) == (["pass", "fail"], "lower")
    assert (found["agreement"]["agreement"], history.all_runs(store)[0].agreement) == (1, 1)
    probes = cli("run", table(CASES), *options, "--probes").json["runs"][0]["probes"]
    assert next((probe["shift"], probe["holds"]) for probe in probes if probe["name"] == "junk") == (7, True)


@pytest.mark.parametrize("fields", [{"better": "lower"}, {"range": [0, 200]}])
def test_a_pass_mark_of_60_is_kept_where_it_is_not_the_default(loopback, fields):
    loopback.script = lambda asked: Said("60")
    made = steadyscore.judge("mine", prompt=BOTH, pass_mark=60, **fields)
    assert steadyscore.grade("A", "S", using=made, model=OPENAI).verdict == "pass"


@pytest.mark.parametrize(
    ("turns", "first", "second", "mean"),
    [
        (TALK, "454", "223", 3.333),
        ([{"speaker": turn["role"], "text": turn["content"]} for turn in TALK], "334", "544", 3.833),
    ],
)
def test_each_turn_reaches_the_prompt_with_its_speaker(loopback, turns, first, second, mean):
    replies = dict(zip(PLACES, map(cycle, (first, second)), strict=True))
    loopback.script = lambda asked: Said(next(replies[asked.prompt.split()[0]]))
    made = steadyscore.judge("mine", inputs=["place", "n", "talk"], prompt="{place} {n}\n{talk}", range=[1, 5])
    cases = [{"place": place, "n": 0, "talk": turns} for place in PLACES]
    assert steadyscore.run(cases, using=made, model=OPENAI, repeats=3).mean == pytest.approx(mean, 1e-3)
    assert "museum 0\nuser: Is it open?\nassistant: Until six." in [asked.prompt for asked in loopback.asked]


def test_a_service_and_a_function_get_inputs_in_their_own_shape_and_criteria_get_them_as_text(loopback):
    loopback.script, inputs = lambda asked: Raw({"s": 70, "tips": ["a"]}), {"n": 3, "talk": TALK}
    body = {"n": "${n}", "talk": "{{ talk }}", "said": 'At "{n}": {talk}'}
    endpoint = {"url": f"http://127.0.0.1:{loopback.server_port}/grade", "body": body}
    service = steadyscore.judge("live", inputs=list(inputs), endpoint=endpoint, score="s")
    assert steadyscore.grade(using=service, **inputs).reply == {"s": 70, "tips": ["a"]}
    assert loopback.asked[0].body == inputs | {"said": 'At "3": user: Is it open?\nassistant: Until six.'}

    function = steadyscore.function_judge(lambda n, talk: {"score": n * len(talk), "last": talk[-1]}, better="lower")
    result = steadyscore.grade(using=function, **inputs)
    assert (result.score, result.verdict, result.reply["last"]) == (6, "pass", TALK[-1])

    loopback.script = lambda asked: asked.answer()
    criteria = steadyscore.judge("own", inputs=list(inputs), criteria=[{"name": "a", "ask": "Kind?", "range": [1, 5]}])
    assert steadyscore.grade(using=criteria, model=OPENAI, **inputs).status == "complete"
    assert [loopback.asked[-1].tagged(name) for name in inputs] == ["3", "user: Is it open?\nassistant: Until six."]


def test_a_judge_that_was_run_from_a_file_is_found_by_name_and_a_hidden_one_keeps_its_runs(cli, run, judge):
    def listed():
        return "mine" in [version["name"] for version in cli("versions", "--json").json["versions"]]

    [first] = run(path := judge(prompt=BOTH), "7", "7").json["runs"]
    assert (run("mine", "7", "7").json["runs"][0]["version_id"], listed()) == (first["version_id"], False)
    assert (cli("versions", path).code, listed(), cli("versions", "mine", "--hide").code, listed()) == (
        0,
        True,
        0,
        False,
    )
    assert run(first["version_id"], "7", "7").code == cli("report", first["id"]).code == 0
    assert (cli("versions", "mine", "--show").code, listed()) == (0, True)
    assert (
        cli("versions", "faithful", "--hide").code,
        cli("versions", "mine", "-o", path.with_suffix(".ts")).code,
    ) == (2, 2)
    assert not path.with_suffix(".ts").exists()


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"prompt": BOTH, "components": {"a": {"path": "a", "values": {"OK": 1}, "weight": 3}}}, "can add up to 3,"),
        (
            {"criteria": [{"name": "a", "checklist": ["x"]}, {"name": "b", "checklist": ["y"], "reweigh": {"a": 2}}]},
            "The weight of a has no effect",
        ),
        (
            {
                "criteria": [
                    {"name": "a", "checklist": ["x"]},
                    {"name": "b", "checklist": "sentences", "deducts": {}, "weight": 9},
                ]
            },
            "its weight has no effect",
        ),
    ],
)
def test_a_weight_that_does_not_do_what_it_seems_to_is_warned_of(cli, judge, fields, said):
    assert said in cli("versions", judge(**fields)).err
