"""A team's own criteria, from a file to a diagnosis."""

import csv
from itertools import cycle

import pytest

from steadyscore.judges.judge import judge_of
from steadyscore.models.connecting import Keys
from steadyscore.reports.diagnosis import diagnose
from steadyscore.reports.grades import histograms
from steadyscore.reports.steadying import forecast
from steadyscore.runs import plans, versions
from steadyscore.tables.cases import read_cases
from steadyscore.tuning.improve import starting
from tests.texts import GEMINI, OPENAI, REPLIES

ROWS = [
    {"question": f"{n}번 주문은 언제 오나요?", "reply": f"{n}번 주문은 내일 도착합니다.", "human_verdict": n % 2 == 0}
    for n in range(4)
]


def swinging(asked, turns=cycle(["상", "상", "하"])):  # noqa: B008
    return asked.answer(grade=next(turns) if "정확성" in asked.prompt else 4)


@pytest.fixture
def file(tmp_path):
    def write(text=REPLIES, name="judge.yaml"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return write


@pytest.fixture
def run(cli, file, table, loopback):
    def start(text=REPLIES, *options, rows=ROWS, model=OPENAI):
        ran = cli("run", table(rows), "--using", file(text), "--model", model, "--json", "--concurrency", 1, *options)
        return ran.json["runs"][0]

    return start


@pytest.mark.parametrize("model", [GEMINI, OPENAI])
def test_the_criterion_that_swings_is_named(run, loopback, model):
    loopback.script = swinging
    found = run(REPLIES, "--repeats", 3, model=model)
    assert {score for case in found["cases"] for score in case["scores"]} == {94, 19}
    assert "정확성 causes 100% of it." in found["headline"]
    assert (loopback.asked[0].fields, loopback.asked[0].tagged("reply")) == (["analysis", "grade"], ROWS[0]["reply"])


def test_histograms_what_if_and_exports_follow_the_criteria(run, loopback, store, cli, tmp_path):
    loopback.script = swinging
    diagnosis = diagnose(store, store.run(run(REPLIES, "--repeats", 6)["id"]))
    assert {name: sum(it.values()) for name, it in histograms(diagnosis.marks["1"]).items()} == {"정확성": 6, "tone": 6}
    judge = diagnosis.report.judge
    lighter = judge.model_copy(update={"criteria": [it.model_copy(update={"weight": 1}) for it in judge.criteria]})
    found = forecast(diagnosis.report, diagnosis.marks, votes=4, grading=diagnosis.grading, judge=lighter)
    assert (found.swing, found.cost_multiple) == pytest.approx((diagnosis.report.swing * 2 / 3 / 2, 4))
    for name in ("out.csv", "out.html"):
        assert cli("export", diagnosis.report.run.id, "-o", tmp_path / name).code == 0
    header = next(csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert {"정확성_points", "tone_points", "question", "reply"} <= set(header)


def test_probes_change_the_graded_input_and_leave_out_those_for_summaries(run, loopback):
    names = [probe["name"] for probe in run(REPLIES, "--probes")["probes"]]
    assert ("junk" in names, "copied article" in names) == (True, False)
    assert {asked.tagged("question") for asked in loopback.asked} == {row["question"] for row in ROWS}


def test_a_campaign_can_improve_a_criterions_prompt(file, table, store, loopback):
    version = versions.find(store, str(file()))
    entries = read_cases(table(ROWS).read_bytes(), "rows.csv", plans.columns([version]))
    draft = starting.draft(store, version, entries, starting.terms(model=OPENAI), Keys())
    assert (starting.stages(store, version), len(draft.development), len(draft.held_out)) == (["정확성", "tone"], 2, 2)


def test_a_grade_outside_the_range_is_a_failure(run, loopback):
    loopback.script = lambda asked: asked.answer(grade="상" if "정확성" in asked.prompt else 6)
    found = run()
    assert (found["incomplete"], found["mean"]) == (4, None)


def test_a_criterion_applies_only_where_its_input_is_and_it_alone_reads_that(run, loopback):
    text = f"{REPLIES}  - {{name: relevance, ask: Does it follow the policy, when: policy, weight: 4, range: [0, 1]}}\n"
    found = run(text, rows=[{**ROWS[0], "policy": "환불 불가"}, ROWS[1]])
    assert [case["components"]["정확성"] for case in found["cases"]] == [37.5, 75]
    assert sum("환불 불가" in asked.prompt for asked in loopback.asked) == 1


def test_a_checklist_comes_from_the_file_or_from_the_case(run, loopback):
    def script(asked):
        answer = asked.answer()
        for check, quote in zip(answer["checks"].values(), ("내일 도착", "없는 말", ""), strict=False):
            check["quote"] = quote
        return answer

    loopback.script = script
    text = "inputs: [reply]\ncriteria: [{name: a, checklist: [date, sorry, no jargon]}, {name: b, checklist: musts}]"
    [case] = run(text, rows=[{"reply": ROWS[0]["reply"], "musts": "날짜\n사과"}])["cases"]
    assert (case["components"]["a"], case["components"]["b"]) == pytest.approx((100 / 3, 25))


def test_levels_may_be_called_yes_and_no_or_by_number(file, store):
    text = "criteria: [{name: a, ask: Is it, levels: {no: 0, yes: 1}}, {name: 2, ask: So, levels: {1: 0, 5: 1}}]"
    judge = judge_of(versions.find(store, str(file(text))))
    assert {it.name: list(it.levels) for it in judge.criteria} == {"a": ["yes", "no"], "2": ["5", "1"]}


def test_an_exported_judge_is_the_same_version_and_takes_a_criterion_in_one_line(cli, grade, file, store, loopback):
    exported = file("")
    cli("versions", "faithful", "--output", exported)
    assert versions.find(store, str(exported)).id == versions.builtin()["faithful"].id
    text = exported.read_text(encoding="utf-8").replace("name: faithful\n", "name: 논리/표현 v2 (엄격)\n", 1)
    assert (
        cli("versions", file(f"{text}- {{name: 간결성, ask: 군더더기가 없는가, weight: 25, range: [0, 4]}}\n")).code
        == 0
    )
    components = grade("--using", "논리/표현 v2 (엄격)", "--model", OPENAI).json["components"]
    assert (components["coverage"], components["간결성"]) == (40, 10)
    assert "needs a generative model for 간결성" in grade("--using", "논리/표현 v2 (엄격)").err


def test_grade_takes_another_judges_inputs_from_its_two_files(grade, file, loopback):
    result = grade("--using", file(), "--model", OPENAI, article="언제 오나요?", summary="내일요.").json
    assert (result["score"], loopback.asked[0].tagged("question")) == (81, "언제 오나요?")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("weight: 3", "wieght: 3", "line 6: there is no field 'wieght'. Write 'weight'."),
        ("weight: 3", "weight: heavy", "line 6: criteria.weight should be a valid number"),
        ("weight: 3", "weight: -1", "line 6: criteria.weight should be greater than or equal to 0"),
        ("weight: 3", "weight: .nan", "line 6"),
        ("상: 1", "상: 5", "line 7: criteria.levels.상.value should be less than or equal to 1. Write, for example"),
        ("[1, 5]", "[5, 1]", "line 8: a range goes from low to high"),
        ("    range: [1, 5]\n", "", "line 8: give exactly one scale"),
        ("    ask: Is the reply polite?\n", "", "line 8: say what the model is asked"),
        ("name: tone", "name: 정확성", "two criteria are named '정확성'"),
        ("name: tone", "name: rounding", "uses the name 'rounding'"),
        ("weight: 1", "weight: 1\n    weight: 2", "line 11: 'weight' appears twice"),
        ("polite?", "polite: or not", "line 9, is not valid YAML"),
        ("criteria:", "Criteria:", "line 3: there is no field 'Criteria'. Write 'criteria'."),
        ("name: replies", "name: replies\nprompts: {tone: '{{ summary }}'}", "no placeholder 'summary'"),
        ("name: replies", "name: replies\nprompts: {tone: '{{ reply.__class__ }}'}", "may only use"),
        ("name: replies", "name: !!python/object/apply:os.getcwd []", "not valid YAML"),
    ],
)
def test_a_bad_file_names_the_place_and_what_to_write_and_stores_nothing(cli, file, store, old, new, said):
    ran = cli("versions", file(REPLIES.replace(old, new, 1)))
    assert (ran.code, store.versions()) == (2, [])
    assert said in ran.err
