"""A team's own prompt, and its service on loopback."""

import json
from itertools import cycle

import pytest

from benchmarks.loopback import Raw, Said
from steadyscore.runs import versions
from tests.texts import GEMINI, KIMCHI, OPENAI

PLACES = """\
score: result.total
components: {사실성: result.parts.사실성, style: result.parts.style}
reasoning: why
range: [0, 100]
"""
PROMPT = 'name: mine\nprompt: "채점하세요. {{ article }} / {{summary}} {{\\"a\\": 1}} {% raw {# x\\n"\n'
SERVICE = """\
name: live
endpoint:
  url: URL/grade
  headers: {Authorization: "Bearer ${STEADYSCORE_SECRET_JUDGE}"}
  body: {text: "{{ article }}", answer: ["It says: {{ summary }}"], n: 1}
"""
SECRET = "s3cret/value+42"
AWKWARD = 'He said "no" \\n\n<b>{{ article }}</b> ${STEADYSCORE_SECRET_JUDGE} $5 \u2028 끝'


def reply(facts=50, style=20, **changes):
    return {
        "result": {"total": facts + style, "parts": {"사실성": facts, "style": style}},
        "why": "그럭저럭",
        **changes,
    }


@pytest.fixture
def file(tmp_path, loopback, monkeypatch):
    monkeypatch.setenv("STEADYSCORE_SECRET_JUDGE", SECRET)

    def write(text):
        path = tmp_path / "judge.yaml"
        path.write_text(text.replace("URL", f"http://127.0.0.1:{loopback.server_port}"), encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize("model", [GEMINI, OPENAI])
def test_a_prompt_is_sent_exactly_as_written_with_no_schema_or_settings(grade, file, loopback, model):
    loopback.script = lambda asked: Said(f"Here it is:\n```json\n{json.dumps(reply())}\n```")
    result = grade("--using", file(PROMPT + PLACES), "--model", model, article="원문", summary=AWKWARD).json
    [asked] = loopback.asked
    assert asked.turns == [f'채점하세요. 원문 / {AWKWARD} {{{{"a": 1}}}} {{% raw {{# x\n']
    assert not asked.body.get("generationConfig") and asked.body.keys() <= {
        "model",
        "messages",
        "contents",
        "generationConfig",
    }
    assert (result["score"], result["components"], result["explanation"]) == (
        70,
        {"사실성": 50, "style": 20},
        "그럭저럭",
    )


@pytest.mark.parametrize("model", [GEMINI, OPENAI])
def test_a_schema_of_their_own_is_passed_on(grade, file, loopback, model):
    loopback.script = lambda asked: reply()
    grade("--using", file(PROMPT + PLACES + "schema: {type: object, title: Theirs}"), "--model", model)
    assert "Theirs" in loopback.asked[0].raw


@pytest.mark.parametrize(
    ("said", "places", "score"),
    [
        ("85", "", 85),
        ("**점수: 72.5점**", "", 72.5),
        ("Score: 4/5", "range: [1, 5]", 4),
        ("4/5", "", None),
        ("I refuse under rule 3", "", None),
        ("101", "", None),
        ('{"a": "40", "b": 2}', "components: {a: a, b: b}", 42),
        ('[{"s": 1}, {"s": 3}]', "score: avg([].s)", 2),
        ('{"s": true}', "score: s", None),
        ('{"s": NaN}', "score: s", None),
        ('{"s": 10} or {"s": 90}', "score: s", None),
        ('{"s": 10}', "score: s\ncomponents: {a: a}", None),
    ],
)
def test_a_reply_is_a_score_only_when_it_plainly_holds_one(grade, file, loopback, said, places, score):
    loopback.script = lambda asked: Said(said)
    assert grade("--using", file(PROMPT + places), "--model", OPENAI).json["score"] == score
    assert len(loopback.asked) == (1 if score else 2)


@pytest.mark.parametrize(("judge", "wrap"), [(PROMPT, dict), (SERVICE, Raw)], ids=["prompt", "service"])
def test_their_component_that_swings_is_named_and_votes_and_probes_work(cli, cases, file, loopback, judge, wrap):
    facts = cycle([60, 30, 45])
    loopback.script = lambda asked: wrap(reply(next(facts)))
    options = ("--using", file(judge + PLACES), "--model", OPENAI, "--concurrency", 1, "--repeats", 3, "--json")
    [plain], [voted], [probed] = (
        cli("run", cases, *options, *it).json["runs"] for it in ([], ["--votes", 3], ["--probes"])
    )
    assert "사실성 causes 100% of it." in plain["headline"]
    assert (voted["calls"], voted["mean"], len(probed["probes"]) > 8) == (18, pytest.approx(65), True)


def test_texts_reach_a_service_intact_and_its_secret_is_kept_nowhere(cli, grade, file, loopback, store, tmp_path):
    loopback.script = lambda asked: Raw(reply(why=asked.headers["authorization"]))
    ran = grade("--using", file(SERVICE + PLACES), summary=AWKWARD)
    [asked] = loopback.asked
    assert asked.body == {"text": KIMCHI.article, "answer": [f"It says: {AWKWARD}"], "n": 1}
    assert (asked.headers["authorization"], ran.json["explanation"]) == (f"Bearer {SECRET}", "Bearer [secret]")
    assert f"127.0.0.1:{loopback.server_port}" in ran.err
    stored = [store.query(f"SELECT it::VARCHAR FROM {table} it") for table in ("calls", "trials", "versions", "runs")]
    assert "s3cret" not in f"{stored}{ran}"


@pytest.mark.parametrize(
    ("response", "cause", "calls"),
    [
        (Raw("", 307, {"location": "/elsewhere"}), "unknown_model", 1),
        (Raw(f"bad token {SECRET}", 401), "bad_key", 1),
        (Raw("busy", 503), "server_error", 4),
        (Raw("no", 422), "rejected", 1),
        (Raw("<html>"), "malformed", 2),
        (Raw(reply(200)), "out_of_range", 2),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_a_services_failure_is_never_a_score(grade, file, loopback, response, cause, calls):
    loopback.script = lambda asked: response
    ran = grade("--using", file(SERVICE + PLACES))
    assert (ran.code, ran.json["score"], ran.json["failures"][0]["cause"]) == (1, None, cause)
    assert ([asked.path for asked in loopback.asked], "s3cret" in ran.out + ran.err) == (["/grade"] * calls, False)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("STEADYSCORE_SECRET_JUDGE", "OPENAI_API_KEY", "starts with STEADYSCORE_SECRET_"),
        ("n: 1", 'n: "${HOME}"', "starts with STEADYSCORE_SECRET_"),
        ("SECRET_JUDGE", "SECRET_UNSET", "Set STEADYSCORE_SECRET_UNSET"),
        ("${STEADYSCORE_SECRET_JUDGE}", "abc123", "would be stored"),
        ("n: 1", "api_key: abc123", "would be stored"),
        ("URL", "file:///tmp", "plain address"),
        ("URL", "http://${STEADYSCORE_SECRET_JUDGE}", "plain address"),
        ("{{ summary }}", "{{ sumary }}", "no input 'sumary'"),
        ("score: result.total", "score: 'a..b'", "line 6: 'a..b' is not a JMESPath"),
        ("name: live", "prompt: hi", "exactly one of"),
    ],
)
def test_a_faulty_service_file_is_refused_before_any_call(grade, file, loopback, store, old, new, said):
    ran = grade("--using", file((SERVICE + PLACES).replace(old, new)))
    assert (ran.code, loopback.asked, store.runs()) == (2, [], [])
    assert said in ran.err


@pytest.mark.parametrize("judge", [PROMPT, SERVICE])
def test_an_export_gives_the_same_version(cli, file, store, judge):
    path = file(judge + PLACES)
    [added] = cli("versions", path, "--json").json["versions"]
    cli("versions", added["name"], "--output", path)
    assert versions.find(store, str(path)).id == added["id"]


def test_a_prompt_that_never_reads_an_input_is_warned_of(cli, file):
    warned = cli("versions", file(PROMPT.replace("{{summary}}", "{sumary}"))).err
    assert ("{sumary} will be sent exactly" in warned, "No prompt uses the summary" in warned) == (True, True)
    assert [name for name in versions.builtin() if "Warning" in cli("versions", name).err] == []


def test_a_name_that_is_taken_can_be_changed_on_the_way_in(cli, file):
    path = file(PROMPT.replace("mine", "grounded"))
    assert cli("versions", path).code == 2
    assert cli("versions", path, "--name", "grounded (엄격)", "--json").json["versions"][0]["name"] == "grounded (엄격)"


@pytest.mark.parametrize(("name", "trials"), [("faithful-ko", 18), ("support-replies", 4)])
def test_the_shipped_judge_files_run_on_their_samples(cli, loopback, name, trials):
    [run] = cli("run", "samples", "--using", name, "--model", GEMINI, "--json").json["runs"]
    assert (run["trials"], run["incomplete"]) == (trials, 0)
    assert all("careful" not in asked.prompt for asked in loopback.asked) == (name == "faithful-ko")
