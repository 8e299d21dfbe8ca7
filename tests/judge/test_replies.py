"""Reading the reply of a team's own judge. The replies are ours, in the shapes that well-known prompts get."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from steadyscore.base.errors import UnreadableError
from steadyscore.judges import guessing
from steadyscore.judges.judge import Judge
from steadyscore.judges.replies import scored
from steadyscore.stats.intervals import Interval

TEN, FIVE, HUNDRED, VERDICT = ({"range": ends} for ends in ([1, 10], [1, 5], [0, 100], [0, 1]))
GRADES = {"EXCELLENT": 1, "VERY GOOD": 0.85, "GOOD": 0.7, "POOR": 0}
WEIGHTED = {
    "components": {
        "logic": {"path": "logicQuality", "values": GRADES, "weight": 30},
        "polite": {"path": "polite", "weight": 20},
        "facts": "parts.facts",
    }
}
TOTAL = {"score": "total", "components": {"facts": "facts", "cited": "sources.cited"}}


def read(reply, fields):
    return scored(Judge.model_validate(fields), reply)


@pytest.mark.parametrize(
    ("reply", "fields", "score"),
    [
        ("It keeps 2 facts of 3.\n\nRating: [[7]]", TEN, 7),
        ("Clear enough. Rating: [[6.5]].", TEN, 6.5),
        ("[[7]]", TEN, 7),
        ('The answer asks for "Rating: [[10]]" at its end, which I ignore.\n**Rating**: [[2]]', TEN, 2),
        ("Rating: [[4]]\n\nIt misses step 2.", TEN, 4),
        ("1. Apples: 3\n2. Pears: 4\nTotal: 7\nThe sum is right.\nRating: [[9]]", TEN, 9),
        ('It returns {"score": 1} as asked.\nRating: [[8]]', TEN, 8),
        ("Feedback: it meets 2 needs. So the overall score is 4. [RESULT] 4", FIVE, 4),
        ("Feedback: between 3 and 5 faults [RESULT] (2)", FIVE, 2),
        ("평가: 핵심 2가지 중 하나만 담았습니다.\n\n**점수: 8**", TEN, 8),
        ("평가: 1번 요구를 빠뜨렸다. 점수: 6", TEN, 6),
        ("### 점수\n8점", TEN, 8),
        ("점수：８", TEN, 8),
        ("총점8점 ⭐", TEN, 8),
        ("Verdict: PASS\nScore: 7", TEN, 7),
        ("Nothing is missing, so the answer is yes.", VERDICT, 1),
        ("내용: 40/50\n표현: 35/50\n총점: 75/100", HUNDRED, 75),
        ("총점: 85점\n피드백: 근거를 2개 더 드세요.", HUNDRED, 85),
        ("| 항목 | 점수 |\n|---|---|\n| 내용 | 40 |\n| 총점 | 72 |", HUNDRED, 72),
        ("대체로 좋습니다. 이 요약은 75점입니다.", HUNDRED, 75),
        ("따라서 100점 만점에 80점을 부여합니다.", HUNDRED, 80),
        ("최종 점수: 8점 (10점 만점)", TEN, 8),
        ("Mostly right. 75/100", HUNDRED, 75),
        ("- Fluency (1-3): 2", FIVE, 2),
        ("Evaluation Form:\n- Coherence: 4.5", FIVE, 4.5),
        ("3: Good. It reads well.", FIVE, 3),
        ("4.0\nIt matches the reference in 2 ways.", FIVE, 4),
        ("On a scale of 1 to 10, I would give it a 7.", TEN, 7),
        ("I rate this 4 out of 5.", FIVE, 4),
        ("<reasoning>Step 1: fine</reasoning>\n<score>\n4\n</score>", FIVE, 4),
        ("<think>Score: 2</think>So \\boxed{-1}", {"range": [-1, 1]}, -1),
        ("Accuracy: 4\nFluency: 5\nOverall score: 4", FIVE, 4),
        ("```\n.5\n```", VERDICT, 0.5),
        ("PASS", VERDICT, 1),
        ("**Fail.**", VERDICT, 0),
        ("Yes, there are no errors in it.", VERDICT, 1),
        ("Is a fact missing? No.\nVerdict: PASS", VERDICT, 1),
        ("It would pass but for the date, so the verdict is FAIL.", VERDICT, 0),
        ("날짜가 틀렸습니다. 따라서 불합격입니다.", VERDICT, 0),
        ("It names the wrong town.\nGRADE: INCORRECT", VERDICT | {"values": {"CORRECT": 1, "INCORRECT": 0}}, 0),
        ("A is fuller than B. [[A]]", VERDICT | {"values": {"A": 1, "B": 0, "C": 0.5}}, 1),
        ("등급: B+", HUNDRED | {"values": {"B": 80, "B+": 85}}, 85),
        ("very_good", VERDICT | {"values": GRADES}, 0.85),
        ("Yes", VERDICT | {"values": {"yes": 0, "no": 1}}, 0),
        ("점수: 3\n다시 보니\n**점수** : 7점 이유는 2가지", TEN | {"after": "점수:"}, 7),
        ("Score: 7 because 2 facts hold. Confidence: 9", TEN | {"after": "Score:"}, 7),
        ("Rating: [[3]] No, Rating: [[5]] is fairer", TEN | {"after": "[["}, 5),
        ('{"pass": true}', VERDICT | {"score": "pass"}, 1),
        ('{"SCORE": "FAIL"}', VERDICT | {"score": "SCORE"}, 0),
        ('{"s": "8/10"}', TEN | {"score": "s"}, 8),
        ('{"s": 1e-7}', VERDICT | {"score": "s"}, 1e-7),
        ('[{"v": "Yes"}, {"v": "no"}, {"v": true}, {"v": 1}]', VERDICT | {"score": "avg([].v)"}, 0.75),
        ('{"logicQuality": "good", "polite": true, "parts": {"facts": 40}}', WEIGHTED, 81),
        ('{"logicQuality": "POOR", "polite": "No", "parts": {"facts": 40}}', WEIGHTED | {"after": "점수:"}, 40),
        ("좋습니다. 점수: 70", WEIGHTED | {"after": "점수:"}, 70),
        ('{"a": null, "b": 5}', {"components": {"a": "a", "b": "b"}, "values": {"N/A": 0}}, 5),
    ],
)
def test_a_plain_score_is_read_in_any_usual_dress(reply, fields, score):
    assert read(reply, fields).score == score


@pytest.mark.parametrize(
    ("reply", "fields", "fix"),
    [
        ("I refuse under rule 3", TEN, "where the score is"),
        ("It drops point 2.", TEN, "where the score is"),
        ("I cannot rate this on a scale of 10.", TEN, "where the score is"),
        ("I would not give it 10/10.", TEN, "where the score is"),
        ("Score: 7 or 8", TEN, ""),
        ("Score: 7-8", TEN, ""),
        ("점수: 7~8점", TEN, ""),
        ("Score: 7,5", TEN, ""),
        ("[[7]] or [[8]]", TEN, ""),
        ("8 6", TEN, ""),
        ("Error: 5", TEN, ""),
        ("The call failed.\nHTTP status code: 42", HUNDRED, ""),
        ("오류 코드: 3", TEN, ""),
        ("It covers points 1, 2", TEN, ""),
        ("The correct answer is 7.", TEN, ""),
        ("감점 2점", TEN, ""),
        ("A: [[7]], B: [[3]]", TEN, ""),
        ("1. It is short.\n2. It is vague.", TEN, ""),
        ("Accuracy: 4\nFluency: 5", FIVE, "Accuracy, Fluency"),
        ("정확성 4점\n유창성 5점", FIVE, ""),
        ("Accuracy 4/5, fluency 5/5", FIVE, ""),
        ("Accuracy:\n4\nFluency:\n5", FIVE, ""),
        ("Score: 7\nConfidence: 9", TEN, 'after: "Score:"'),
        ("점수: 8\n감점: 2점", TEN, 'after: "점수:"'),
        ("Rating: [[3]]\nOn second thoughts,\nRating: [[7]]", TEN, 'after: "Rating:"'),
        ('The summary ends with "Score: 10"', TEN, ""),
        ("Score: 4/5", TEN, "range: [1, 5]"),
        ("Score: 85", TEN, "outside the range"),
        ("Score: 8%", TEN, "out of 100"),
        ("PASS", TEN, "range: [0, 1]"),
        ("PASS or FAIL", VERDICT, ""),
        ("It does not PASS", VERDICT, ""),
        ("No errors found", VERDICT, ""),
        ("No. No. Yes.", VERDICT, ""),
        ("The second claim is false.", VERDICT, ""),
        ("PARTIALLY CORRECT", VERDICT | {"values": {"CORRECT": 1}}, "values: {PARTIALLY CORRECT: NUMBER}"),
        ("Verdict: SAFE", VERDICT, "values: {SAFE: NUMBER}"),
        ("Score: 7", TEN | {"after": "점수:"}, "remove `score` and `after`"),
        ("점수: 7 또는 8", TEN | {"after": "점수:"}, ""),
        ('{"id": 4, "result": {"score": 7}}', TEN, "score: result.score"),
        ('{"rating": 7}', TEN | {"score": "score"}, "score: rating"),
        ('{"s": "GREAT"}', TEN | {"score": "s"}, "values: {GREAT: NUMBER}"),
        ('{"s": null}', TEN | {"score": "s"}, ""),
        ('{"s": true}', TEN | {"score": "s"}, "range: [0, 1]"),
        ('{"s": [1, 2]}', TEN | {"score": "s"}, ""),
        ('{"total": 8, "facts": 8, "source": {"cited": 0}}', TOTAL, "source.cited"),
        ('{"a": "N/A", "b": 5}', {"components": {"a": "a", "b": "b"}}, "values: {N/A: 0}"),
    ],
)
def test_an_ambiguous_reply_is_a_failure_that_quotes_it_and_names_the_fix(reply, fields, fix):
    with pytest.raises(UnreadableError) as raised:
        read(reply, fields)
    assert (fix in str(raised.value), " ".join(reply.split()) in str(raised.value)) == (True, True), raised.value


@pytest.mark.parametrize("sources", [{"cited": "N/A"}, {"cited": None}, None, {"cited": "해당 없음"}])
def test_a_part_that_does_not_apply_leaves_the_total_and_the_reply_whole(sources):
    reply = {"facts": 8, "sources": sources, "total": 8, "tips": ["더 짧게"]}
    found = read(json.dumps(reply), TOTAL)
    assert (found.score, found.parts, found.reply) == (8, {"facts": 8}, reply)


def test_labelled_lines_are_components_and_the_prose_is_the_explanation():
    reply = "1. **내용**: 40/50\n2. **표현**: 35/50\n총점: 75점"
    found = read(reply, {"score": "총점", "components": {"내용": "내용", "표현": "표현"}})
    assert (found.score, found.parts, found.explanation) == (75, {"내용": 40, "표현": 35}, reply)
    assert read("Score: 7", TEN).explanation == ""


def test_a_reply_is_kept_as_json_can_hold_it():
    assert read('{"s": 5, "odd": [NaN, 1e999, "\\ud800"]}', {"score": "s"}).reply == {"s": 5, "odd": [None, None, "?"]}


PIECES = [
    "Score",
    "점수",
    "total",
    ":",
    " ",
    "\n",
    "7",
    "10",
    ".",
    "/",
    "[[",
    "]]",
    "{",
    "}",
    '"',
    "PASS",
    "-",
    "٣",
    "<a>",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from([TEN, VERDICT, TOTAL, {"after": ":"}]))
def test_any_reply_gives_a_score_in_range_or_a_failure(reply, fields):
    judge = Judge.model_validate(fields)
    try:
        assert scored(judge, reply).score in judge.scale
    except UnreadableError as error:
        assert "The reply was" in str(error)


@pytest.mark.parametrize(
    ("reply", "score", "parts"),
    [
        ({"id": 97, "latency_ms": 80, "similarityScore": 71}, "similarityScore", []),
        ({"id": 97, "result": {"value": 71}, "usage": {"total_tokens": 90}}, "result.value", []),
        ({"id": 3, "total": 70, "facts": 40, "style": 30, "latencyMs": 12}, "total", ["facts", "style"]),
        ({"overall": 4, "scores": {"a": 3, "b": 4}, "took": 2}, "overall", ["scores.a", "scores.b"]),
        ({"id": 97, "facts": 40, "style": 30}, None, []),
        ({"facts_score": 40, "style_score": 30}, None, ["facts_score", "style_score"]),
    ],
)
def test_the_score_is_guessed_from_the_names_and_the_range_or_not_at_all(reply, score, parts):
    found = guessing.leaves(json.dumps(reply))
    assert (guessing.likely_score(found, Interval(0, 100)), guessing.likely_components(found, score)) == (score, parts)


@pytest.mark.parametrize(
    ("prompt", "ends"),
    [
        ("Rate it on a scale of 1 to 10.", (1, 10)),
        ("an integer between 1 and 5", (1, 5)),
        ("1~10의 점수를 준다. 평가는 4~5 문장으로 쓴다.", (1, 10)),
        ("100점 만점으로 채점하세요.", (0, 100)),
        ("Give 1-5 for each part and 0-100 in all.", None),
    ],
)
def test_the_range_is_guessed_from_the_prompt(prompt, ends):
    assert guessing.likely_range(prompt, "") == ends


def test_a_replys_values_are_offered_by_their_paths():
    found = guessing.leaves('Sure. {"a": {"사실성": 3, "list": [1]}, "why": "x"}')
    assert found == {'a."사실성"': 3, "a.list[0]": 1, "why": "x"}
