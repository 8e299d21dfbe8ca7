"""Tables and exports as other teams and tools lay them out."""

import json

import pytest

from steadyscore.base.errors import InputError
from steadyscore.tables.cases import KINDS, cases_sheet, likely_roles, read_cases
from tests.files.tables import json_lines, read_results, workbook


def read(content, score=None, **named):
    data = content if isinstance(content, bytes) else content.encode()
    return read_results(data, "file", score, named=tuple(named.items()))


def scores(run):
    found = {}
    for trial in run.trials:
        found.setdefault(trial.case, []).append(trial.score)
    return found


WIDE = [
    "case,run1,run2,run3",
    "id,Run 1,Run 2,Run 3",
    "case,score_1,score_2,score_3",
    "케이스,1회차,2회차,3회차",
    "번호,1차 점수,2차 점수,3차 점수",
    "case,1,2,3",
]


@pytest.mark.parametrize("header", WIDE)
def test_the_columns_of_a_wide_table_are_repeats_and_its_mean_is_none(header):
    [run] = read(f"{header},mean\nlake,60,70,80,70\ntram,50,,50,50\n")
    assert (scores(run), run.origin.left_out) == ({"lake": [60, 70, 80], "tram": [50, None, 50]}, ("mean",))


def test_a_wide_table_may_hold_verdicts():
    [run] = read("case,run1,run2\nlake,pass,fail\n")
    assert [trial.passed for trial in run.trials] == [True, False]


def test_each_repeat_of_a_wide_table_keeps_its_own_criteria_and_reasoning():
    [run] = read("case,score_run1,tone_run1,reason_run1,score_run2,tone_run2,reason_run2\nlake,7,3,Flat,9,5,Warm\n")
    assert [(it.score, it.parts, it.explanation) for it in run.trials] == [
        (7, {"tone": 3}, "Flat"),
        (9, {"tone": 5}, "Warm"),
    ]


@pytest.mark.parametrize("title", ["model", "metric", "모델", "평가 항목"])
def test_a_model_or_metric_column_gives_a_run_each(title):
    runs = read(f"case,{title},score\nlake,x,90\nlake,y,40\nlake,x,90\nlake,y,40\n")
    assert [(run.version[-1], scores(run)) for run in runs] == [("x", {"lake": [90, 90]}), ("y", {"lake": [40, 40]})]


def test_a_failed_call_need_not_name_the_only_model():
    [run] = read("case,model,score\nlake,x,3\nlake,,\n")
    assert (run.model, scores(run)) == ("x", {"lake": [3, None]})


def test_beside_a_metric_called_the_total_the_others_are_its_criteria():
    text = "case,metric,score\nlake,facts,1\nlake,tone,3\nlake,total,4\n"
    assert [(it.score, it.parts) for run in read(text) for it in run.trials] == [(4, {"facts": 1, "tone": 3})]
    assert scores(read(text, "tone")[0]) == {"lake": [3]}


def test_fields_of_nested_objects_are_columns():
    [run] = read(json_lines([{"id": 1, "result": {"total": 4, "parts": {"facts": 1, "tone": 3}, "reason": "Thin."}}]))
    assert [(it.score, it.parts, it.explanation) for it in run.trials] == [(4, {"facts": 1, "tone": 3}, "Thin.")]


def test_bookkeeping_and_peoples_numbers_are_no_criteria():
    [run] = read("case,score,tone,latency_ms,promptTokens,gold,remark,empty\nlake,7,3,120,900,8,ok,\n")
    assert (run.trials[0].parts, run.origin.left_out) == ({"tone": 3}, ("latency_ms", "promptTokens"))
    assert run.origin.reading.tags == ["gold", "remark"]


RAGAS = """,user_input,retrieved_contexts,response,faithfulness,answer_relevancy
0,Is it open?,['It is open.'],Yes.,1.0,0.9
1,Is it open?,['It is open.'],Yes.,NaN,0.8
2,Is it open?,['It is open.'],No.,0.0,0.7
"""


def test_ragas_has_a_run_for_each_metric_and_rows_with_the_same_texts_are_repeats():
    faithful, relevant = read(RAGAS)
    assert (faithful.version, relevant.version) == ("file / faithfulness", "file / answer_relevancy")
    assert scores(faithful) == {"Is it open?": [1, None], "Is it open? (2)": [0]}
    assert faithful.trials[2].texts["response"] == "No."


def test_a_table_that_pandas_saved_by_columns_is_read_by_rows():
    [run] = read(json.dumps({"user_input": {"0": "Why?", "1": "Why?"}, "faithfulness": {"0": 1, "1": 0.5}}))
    assert scores(run) == {"Why?": [1, 0.5]}


def test_a_chosen_role_beats_a_title():
    [run] = read("case,who,score,mark\n1,lake,9,3\n2,lake,9,4\n", "mark", case="who")
    assert (scores(run), run.origin.left_out) == ({"lake": [3, 4]}, ("case", "score"))


@pytest.mark.parametrize(
    ("named", "message"),
    [
        ({"case": "name"}, "no column 'name'. Found: 'case', 'score'"),
        ({"colour": "case"}, "'colour' is not a role that a column can have here. The roles are case"),
        ({"version": "case", "model": "case"}, "given two roles"),
    ],
)
def test_a_role_that_cannot_be_given_is_refused(named, message):
    with pytest.raises(InputError, match=message):
        read("case,score\nlake,1\n", **named)


def deepeval(*metrics, **test):
    return {"name": "test_case_0", "input": "Is it open?", "actualOutput": "Yes.", "metricsData": metrics, **test}


def test_deepeval_has_a_run_for_each_metric_and_a_failed_one_is_incomplete():
    bias = {"name": "Bias", "score": 0, "error": "Invalid JSON."}
    truth = {"name": "Truth", "score": 0.4, "threshold": 0.5, "success": False, "reason": "Half right."}
    tests = [deepeval(truth, bias), deepeval(truth, name="test_case_1"), deepeval(truth, name="other", input="Why?")]
    first, second = read(json.dumps({"testCases": tests}))
    assert (first.pass_mark, scores(first)) == (0.5, {"test_case_0": [0.4, 0.4], "other": [0.4]})
    assert (first.trials[0].explanation, first.trials[0].texts["actual_output"]) == ("Half right.", "Yes.")
    assert [(it.score, it.problem) for it in second.trials] == [(None, "The metric failed: Invalid JSON.")]


SENTENCES = ["배가 떠났다.", "곧 돌아온다."]


@pytest.mark.parametrize(
    "article",
    [SENTENCES, str(SENTENCES), [[{"index": 0, "sentence": it}] for it in SENTENCES]],
    ids=["list", "as pandas writes it", "by paragraph"],
)
def test_an_article_may_be_a_list_of_sentences(article):
    [entry] = read_cases(json_lines([{"article": article, "summary": SENTENCES[:1]}]), "cases.jsonl")
    assert entry.case.inputs == {"article": "배가 떠났다. 곧 돌아온다.", "summary": "배가 떠났다."}


def test_of_two_unknown_texts_the_longer_is_offered_as_the_article():
    data = b"url,short,long\nhttp://x,The ferry is late.,The ferry left late and is due at noon.\n"
    roles = likely_roles(cases_sheet(data, "cases.csv", KINDS["judge"]), KINDS["judge"])
    assert roles == {"url": "tag", "short": "summary", "long": "article"}


def test_a_workbook_with_unknown_titles_is_read_once_they_are_named():
    [run] = read(workbook([["Results"], [], ["who", "mark"], ["lake", 3], ["lake", 4]]), "mark", case="who")
    assert scores(run) == {"lake": [3, 4]}
