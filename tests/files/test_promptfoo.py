import gzip
import json

import pytest

from steadyscore.base.errors import InputError
from tests.files.tables import json_lines, read_results


def graded(metric, weight, score, **more):
    assertion = {"type": "llm-rubric", "metric": metric, "weight": weight}
    return {"assertion": assertion, "score": score, "pass": score >= 0.5, "reason": f"About {metric}.", **more}


def result(coverage=1.0, logic=0.6, *, broken=False, variables=None, **more):
    score = 0.75 * coverage + 0.25 * logic
    parts = [graded("coverage", 3, coverage), graded("logic", 1, logic, metadata={"graderError": broken or None})]
    return {
        "promptIdx": 0,
        "provider": {"id": "echo"},
        "testCase": {
            "vars": variables or {"case": "bridge", "human": "pass"},
            "threshold": 0.5,
            "options": {"provider": {"id": "openai:judge"}},
        },
        "score": score,
        "success": score >= 0.5,
        "error": None if score >= 0.5 else "Aggregate score is under the threshold",
        "failureReason": 0 if score >= 0.5 else 1,
        "namedScores": {"coverage": coverage, "logic": logic},
        "gradingResult": {"pass": score >= 0.5, "score": score, "componentResults": parts},
        **more,
    }


def export(*results):
    return json.dumps({"evalId": "eval-1", "results": {"version": 3, "results": results}}).encode()


def trials(*results, score=None):
    (run,) = read_results(export(*results), "judge.json", score)
    return run.trials


def test_results_of_one_test_are_its_repeats():
    (run,) = read_results(export(result(), result(logic=0.2)), "judge.json")
    assert (run.version, run.tool, run.model, run.pass_mark) == ("judge", "promptfoo", "openai:judge", 0.5)
    assert [(trial.case, trial.repeat, trial.human_passed) for trial in run.trials] == [
        ("bridge", 1, True),
        ("bridge", 2, True),
    ]


def test_weighted_assertions_become_components_that_add_up():
    (trial,) = trials(result())
    assert trial.score == pytest.approx(0.9)
    assert trial.components == pytest.approx({"coverage": 0.75, "logic": 0.15})
    assert "logic: About logic." in trial.explanation


def test_a_failed_assertion_keeps_its_score():
    (trial,) = trials(result(0, 0.4))
    assert (trial.score, trial.passed, trial.problem) == (0.1, False, "")


def test_a_broken_grader_reply_is_incomplete_and_not_a_zero():
    (trial,) = trials(result(logic=0, broken=True))
    assert (trial.score, trial.passed, trial.components) == (None, None, {})
    assert "The grader of logic failed" in trial.problem


def test_a_provider_error_is_incomplete():
    (trial,) = trials(result(0, 0, gradingResult=None, failureReason=2, error="timed out"))
    assert (trial.score, trial.problem) == (None, "The provider failed: timed out")


def test_a_named_metric_is_untouched_by_another_metrics_broken_reply():
    broken = result(0.8, 0, broken=True)
    assert [trials(broken, score=metric)[0].score for metric in ("coverage", "logic")] == [0.8, None]


def test_a_custom_score_has_no_components():
    assert [trial.components for trial in trials(result(), result(score=0.123))] == [{}, {}]


def test_the_members_of_an_assertion_set_are_not_counted_twice():
    members = [graded("a", 1, 1.0), graded("b", 1, 0.0)]
    group = {"score": 0.5, "componentResults": members, "metadata": {"assertionSet": {"metric": "style"}}}
    grading = {"componentResults": [group, *members, graded("logic", 1, 1.0)]}
    assert trials(result(score=0.75, gradingResult=grading))[0].components == {"style": 0.25, "logic": 0.5}


def test_unnamed_tests_are_told_apart_by_their_variables():
    results = [result(variables={"summary": text, "__repeatIndex": n}) for n, text in enumerate("aab")]
    assert [(trial.case, trial.repeat) for trial in trials(*results)] == [("test 1", 1), ("test 1", 2), ("test 2", 1)]


def test_each_prompt_is_a_run_of_its_own():
    data = export(result(prompt={"label": "short"}), result(promptIdx=1, prompt={"label": "long"}))
    assert [run.version for run in read_results(data, "judge.json")] == ["judge / short / echo", "judge / long / echo"]


def test_gzip_and_json_lines_give_the_same_run():
    results = [result(), result(logic=0.2)]
    assert read_results(gzip.compress(export(*results)), "judge.json.gz")[0].trials == trials(*results)
    assert read_results(json_lines(results), "judge.jsonl")[0].trials == trials(*results)


@pytest.mark.parametrize(
    ("data", "score", "message"),
    [
        (export(), None, "has no results"),
        (export(result()), "style", "no score named 'style'"),
        (export(result(), result(testCase=7)), None, "result 2: this does not look like a file that promptfoo wrote"),
        (export(result()) * 2, None, "several exports"),
        (gzip.compress(export(result()))[:-20], None, "damaged"),
    ],
    ids=["empty", "unknown metric", "bad result", "joined", "cut short"],
)
def test_a_bad_export_is_refused_with_the_cause(data, score, message):
    with pytest.raises(InputError, match=message):
        read_results(data, "judge.json", score)


@pytest.mark.parametrize(
    ("reason", "score"),
    [
        ("Could not extract JSON from llm-rubric response", None),
        ("Custom function threw error: x is not defined", None),
        ("Python code execution failed: KeyError", None),
        ("The summary mentions an API error that the article lacks.", 0),
    ],
)
def test_a_grader_or_script_that_crashed_is_incomplete_though_nothing_marks_it(reason, score):
    grading = {"pass": False, "score": 0, "componentResults": [graded("logic", 1, 0, reason=reason)]}
    assert trials(result(0, 0, gradingResult=grading))[0].score == score


def test_only_a_cached_grade_counts_as_a_copy():
    def cached(tokens):
        grading = {"componentResults": [graded("logic", 1, 1, tokensUsed={"total": 90, "cached": tokens})]}
        return result(gradingResult=grading, response={"output": "x", "cached": True})

    assert read_results(export(cached(0), cached(30), cached(90)), "judge.json")[0].origin.cached == 1
