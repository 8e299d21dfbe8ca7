"""The layouts of other tools, each with the figures that it must give."""

import json

import pytest

from tests.files.tables import delimited, figures, json_lines
from tests.files.test_layouts import read, scores
from tests.files.test_promptfoo import export, result

PLACES = ("ferry", "bakery", "museum")


def dumped(document):
    return read(json.dumps(document))


def said(run, case):
    return {label.kind: label.value for label in run.labels[case]}


def old_result(prompt, place, score, rubric="Is it clear?"):
    part = {"pass": score > 0.5, "score": score, "assertion": {"type": "llm-rubric", "value": rubric}}
    return {
        "provider": {"id": "echo"},
        "prompt": {"raw": f"{prompt}: {place}", "display": f"{prompt}: {{{{topic}}}}"},
        "vars": {"topic": place},
        "success": score > 0.5,
        "score": score,
        "gradingResult": {**part, "componentResults": [part]},
    }


@pytest.mark.parametrize("wrapped", [True, False], ids=["version 2", "version 1"])
def test_an_older_promptfoo_export_has_a_run_for_each_prompt(wrapped):
    marks = {"Brief": (0.9, 0.8, 0.7), "Long": (0.3, 0.2, 0.4)}
    summary = {"results": [old_result(it, place, marks[it][n]) for n, place in enumerate(PLACES) for it in marks]}
    runs = dumped({"results": summary} if wrapped else summary)
    assert [figures(run) for run in runs] == [(0.8, None), (0.3, None)]


def test_promptfoo_tests_with_other_assertions_are_other_cases():
    results = [old_result("Brief", "ferry", 0.9), old_result("Brief", "ferry", 0.1, "Is it kind?")]
    assert scores(dumped({"results": results})[0]) == {"test 1": [0.9], "test 2": [0.1]}


def test_promptfoo_has_a_run_for_each_grader():
    tests = [{"vars": {"case": "a"}, "options": {"provider": grader}} for grader in ("x", "y")]
    assert [run.model for run in read(export(*(result(testCase=test) for test in tests)))] == ["x", "y"]


def test_an_output_that_a_model_grades_is_a_variant_and_one_that_code_reads_is_the_judges_reply():
    def variants(kind):
        grading = {"componentResults": [{"assertion": {"type": kind}, "score": 1}]}
        results = (result(response={"output": text}, gradingResult=grading) for text in "aab")
        return [trial.variant for trial in read(export(*results))[0].trials]

    assert (variants("llm-rubric"), variants("javascript")) == (["output=1", "output=1", "output=2"], [""] * 3)


def case(place, score, model="judge-a", passed=None, **more):
    success = score >= 0.5 if passed is None else passed
    metric = {"name": "Truth", "threshold": 0.5, "success": success, "score": score, "evaluationModel": model}
    return {"name": "test_chat", "input": f"Tell me of the {place}.", "metricsData": [metric], **more}


def test_deepeval_has_a_run_for_each_evaluation_model():
    marks = {"judge-a": (0.9, 0.8), "judge-b": (0.4, 0.2)}
    tests = [case(place, own[n], model) for model, own in marks.items() for n, place in enumerate(PLACES[:2])] * 2
    assert [(run.model, figures(run)) for run in dumped({"testCases": tests})] == [
        ("judge-a", (0.85, 0)),
        ("judge-b", (0.3, 0)),
    ]


def test_deepevals_conversations_under_one_name_are_cases_of_their_own():
    talks = (
        [{"role": "user", "content": f"Is the {it} open?"}, {"role": "assistant", "content": "Yes."}] for it in PLACES
    )
    tests = [case("", score, input=None, turns=turns) for score, turns in zip((1, 0.2, 0.6), talks, strict=True)]
    [run] = dumped({"testCases": [], "conversationalTestCases": tests})
    assert (len(scores(run)), figures(run)) == (3, (0.6, None))
    assert run.trials[0].texts == {"turns": "user: Is the ferry open?\nassistant: Yes."}


def test_deepevals_typescript_layout_keeps_the_texts_under_entry():
    tests = [case(PLACES[n // 2], score) for n, score in enumerate((0.9, 0.7, 0.4, 0.5))]
    [run] = dumped({"cases": [{"metricsData": test["metricsData"], "entry": test} for test in tests]})
    assert figures(run) == (0.625, 0.112)


@pytest.mark.parametrize("key", ["metadata", "additionalMetadata"])
def test_deepevals_metadata_gives_labels_tags_and_settings(key):
    fields = ({"human_verdict": "pass", "genre": "news", "prompt": prompt} for prompt in "xyxy")
    runs = dumped({"testCases": [case(PLACES[n // 2], 0.9, **{key: own}) for n, own in enumerate(fields)]})
    assert [run.version for run in runs] == ["file / prompt x / Truth", "file / prompt y / Truth"]
    assert said(runs[0], "test_chat") == {"verdict": "pass", "tag:genre": "news"}


def test_where_the_low_scores_passed_lower_is_better(cli, tmp_path):
    marks = {"ferry": (0, 0.1), "bakery": (0.9, 0.8), "museum": (0.1, 0.2)}
    tests = [
        case(place, score, passed=score <= 0.5, metadata={"human_verdict": "fail" if place == "bakery" else "pass"})
        for place, own in marks.items()
        for score in own
    ]
    (file := tmp_path / "run.json").write_text(json.dumps({"testCases": tests}))
    [run] = cli("import", file, "--pass-mark", 0.4, "--json").json["runs"]
    assert (run["better"], run["agreement"]["agreement"], run["agreement"]["best_pass_mark"]) == (
        "lower",
        1,
        pytest.approx(0.15),
    )


def test_langfuse_has_a_run_for_each_name_and_its_annotations_are_peoples():
    marks = [
        ("helpfulness", place, it)
        for place, own in zip(PLACES, ((0.9, 0.8), (0.7, 0.7), (0.8, 0.6)), strict=True)
        for it in own
    ]
    marks += [("toxicity", PLACES[n // 2], it) for n, it in enumerate((0, 0.1, 0, 0))]
    rows = [[place, "EVAL", name, "NUMERIC", value, ""] for name, place, value in marks]
    rows += [
        ["ferry", "EVAL", "tone", "CATEGORICAL", 0, "friendly"],
        ["ferry", "ANNOTATION", "helpfulness", "NUMERIC", 0.2, ""],
    ]
    header = ["id", "metadata", "traceId", "source", "name", "dataType", "value", "stringValue"]
    runs = read(
        delimited([header, *([f"s{n}", json.dumps({"job_execution_id": f"j{n}"}), *row] for n, row in enumerate(rows))])
    )
    assert [(run.version, figures(run)[0]) for run in runs] == [
        ("file / helpfulness", 0.75),
        ("file / toxicity", 0.025),
    ]
    assert (said(runs[0], "ferry")["score"], runs[0].origin.reading.unread) == (0.2, ("tone",))


def test_langsmiths_example_is_the_case():
    marks = {"ferry": (1, 0, 1), "bakery": (1, 1, 1), "museum": (0, 0, 1)}
    header = [
        "inputs.question",
        "outputs.answer",
        "error",
        "feedback.correctness",
        "execution_time",
        "example_id",
        "id",
    ]
    rows = [
        [f"{it}?", "Here.", "", mark, n, f"ex-{it}", f"{it}{n}"] for it in marks for n, mark in enumerate(marks[it])
    ]
    [run] = read(delimited([header, *rows, ["ferry?", "", "Timed out", 0, 9, "ex-ferry", "x"]]))
    assert (list(scores(run)), figures(run)) == (["ex-ferry", "ex-bakery", "ex-museum"], (0.667, 0.471))


def test_mlflows_table_has_its_columns_apart_from_its_data():
    columns = ["inputs", "outputs", "token_count", "correctness/v1/score", "correctness/v1/justification"]
    data = [[f"{PLACES[n // 2]}?", "Here.", 9, mark, "Fair."] for n, mark in enumerate((4, 5, 2, 2, 3, None))]
    [run] = dumped({"columns": columns, "data": data})
    assert (list(scores(run).values()), figures(run)) == ([[4, 5], [2, 2], [3, None]], (3.2, 0.5))


def test_each_of_mlflows_judges_has_its_own_words_and_failures():
    row = {"request": {"question": "Why?"}, "safety/value": "yes", "safety/rationale": "Safe.", "tone/value": 3}
    safety, tone = read(
        json_lines([{"trace_id": "t1", **row}, {"trace_id": "t2", **row, "tone/error_message": "Late"}])
    )
    assert [(it.score, it.explanation) for it in safety.trials] == [(1, "Safe.")] * 2
    assert [(it.score, it.explanation) for it in tone.trials] == [(3, ""), (None, "")]


def test_g_evals_scores_are_peoples_and_its_responses_the_judges():
    replies = (["2", "3", "2", "2"], ["4", "4", "5", "3"], ["1", "2", "2", "1", "I cannot say."])
    rows = [
        {
            "doc_id": "d0",
            "system_id": n,
            "system_output": place,
            "scores": {"coherence": 4, "overall": 4.5},
            "all_responses": own,
        }
        for n, (place, own) in enumerate(zip(PLACES, replies, strict=True))
    ]
    [run] = dumped(rows)
    assert (figures(run), said(run, "d0")) == (
        (2.583, 0.645),
        {"tag:system_id": "0", "score:coherence": 4, "score": 4.5},
    )
