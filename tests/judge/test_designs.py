"""The fields that set the ladder's versions apart work on a team's own criteria too."""

import json

import pytest

from tests.texts import GEMINI, KIMCHI, OPENAI

SCALES = [
    {"name": "정확성", "ask": "맞는가?", "levels": {"상": 1, "하": 0}},
    {"name": "tone", "ask": "Is it polite?", "range": [1, 5]},
]
POINTS = {"name": "content", "checklist": "key_points"}


@pytest.fixture
def using(grade, loopback, tmp_path):
    def run(*options, model=OPENAI, **fields):
        (tmp_path / "judge.yaml").write_text(json.dumps(fields))
        return grade("--using", tmp_path / "judge.yaml", "--model", model, *options)

    return run


@pytest.mark.parametrize("model", [GEMINI, OPENAI])
@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize(
    ("fields", "asked"),
    [
        ({"calls": "one"}, [["정확성Analysis", "toneAnalysis", "정확성Grade", "toneGrade"]]),
        ({"calls": "one", "analysis": False}, [["정확성Grade", "toneGrade"]]),
        ({"analysis": False}, [["toneGrade"], ["정확성Grade"]]),
    ],
)
def test_criteria_share_a_call_or_skip_their_analysis(using, loopback, fields, asked, model, language):
    result = using(criteria=SCALES, model=model, language=language, **fields).json
    assert (sorted(request.fields for request in loopback.asked), result["score"]) == (asked, 63)
    assert all(KIMCHI.summaries["good"] in request.prompt for request in loopback.asked)


def test_a_conversation_asks_the_criteria_in_turn(using, loopback):
    assert using(criteria=SCALES, calls="conversation").code == 0
    assert [len(request.turns) for request in loopback.asked] == [1, 3]


def test_key_points_can_be_named_where_they_are_checked(using, loopback):
    result = using(criteria=[POINTS], reference=True, pinned=False, key_points="with_coverage").json
    assert [request.fields for request in loopback.asked] == [["candidates"], ["keyPoints", "userCoverage"]]
    assert [item["text"] for item in result["marks"][0]["items"]] == result["analysis"]["keyPoints"] != []


def test_a_rubric_is_written_once_and_read_by_every_criterion(using, loopback):
    assert using(criteria=[POINTS, *SCALES], reference=True, rubric=True).code == 0
    written, *graded = loopback.asked
    assert (written.fields[2:], len(graded)) == (["정확성Standard", "toneStandard"], 3)
    assert all("Tone: Some toneStandard." in request.tagged("rubric") for request in graded)


@pytest.mark.parametrize(("quotes", "score"), [("trusted", 100), ("checked", 0)])
def test_an_invented_quote_counts_only_if_quotes_are_trusted(using, loopback, quotes, score):
    def script(asked):
        if asked.fields != ["checks"]:
            return asked.answer()
        invented = "김치 속 유산균은 해마다 종류가 달라져서 맛을 예측하기 어렵다는 연구가 있다"
        return {"checks": {key: {**check, "quote": invented} for key, check in asked.answer()["checks"].items()}}

    loopback.script = script
    assert using(criteria=[POINTS], reference=True, quotes=quotes).json["score"] == score


@pytest.mark.parametrize(("combine", "score"), [("mean", 67), ("median", 100)])
def test_votes_are_combined_as_the_file_says(using, loopback, combine, score):
    grades = [1, 5, 5]
    loopback.script = lambda asked: asked.answer(grade=grades.pop())
    assert using(criteria=SCALES[1:], votes=3, combine=combine).json["score"] == score


@pytest.mark.parametrize("name", ["single-prompt", "grades", "article-rubric", "grounded"])
def test_every_version_gives_marks_and_takes_the_readers_view(grade, loopback, name):
    result = grade("--using", name, "--model", OPENAI, "--weakness", "근거가 없다.").json
    assert {mark["criterion"] for mark in result["marks"]} == result["components"].keys() - {"rounding", "relevance"}


def test_the_ladder_takes_any_weights(cli, grade, loopback, tmp_path):
    cli("versions", "grades", "--output", file := tmp_path / "mine.yaml")
    file.write_text(file.read_text().replace("name: grades", "name: mine").replace("weight: 50", "weight: 450"))
    assert grade("--using", file, "--model", OPENAI).json["components"]["coverage"] == 90
