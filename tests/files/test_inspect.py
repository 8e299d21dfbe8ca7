import io
import json
import math
import sys
from importlib import import_module

import pytest

from steadyscore.base.errors import InputError
from tests.files.tables import read_results

zipfile = import_module("zipfile" if sys.version_info >= (3, 14) else "backports.zstd.zipfile")

SPEC = {"task": "judge", "model": "mock/judge", "dataset": {"sample_ids": ["bridge"]}, "config": {"epochs": 2}}
GRADES = {"coverage": 40, "logic": 21, "confidence": 0.9, "total": 61}


def sample(epoch, value, **more):
    return {"id": "bridge", "epoch": epoch, "scores": {"rubric": {"value": value, "explanation": "Clear."}}, **more}


def archive(*samples, finished=True):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_ZSTANDARD) as log:
        log.writestr("_journal/start.json", json.dumps({"eval": SPEC}))
        for one in samples:
            log.writestr(f"samples/{one['id']}_epoch_{one['epoch']}.json", json.dumps(one))
        if finished:
            log.writestr("header.json", json.dumps({"status": "success", "eval": SPEC}))
    return buffer.getvalue()


def trials(data, score=None):
    (run,) = read_results(data, "log.eval", score)
    return run.trials


def test_epochs_are_repeats_in_order():
    (run,) = read_results(archive(sample(2, 0.5), sample(1, 0.7, metadata={"human": "fail"})), "log.eval")
    assert (run.version, run.tool, run.model) == ("log", "Inspect", "mock/judge")
    assert [(one.repeat, one.score, one.human_passed) for one in run.trials] == [(1, 0.7, False), (2, 0.5, None)]


def test_only_the_values_that_add_up_to_the_score_are_its_components():
    first, second = trials(archive(sample(1, GRADES), sample(2, {**GRADES, "logic": 9, "total": 49})), "total")
    assert (first.score, first.components) == (61, {"coverage": 40, "logic": 21})
    assert (second.score, second.components) == (49, {"coverage": 40, "logic": 9})


def test_several_scores_need_one_to_be_named():
    with pytest.raises(InputError, match="has several scores") as asked:
        trials(archive(sample(1, GRADES)))
    assert asked.value.options == ["coverage", "logic", "confidence", "total"]


def test_letter_grades_are_scores_and_verdicts():
    read = trials(archive(sample(1, "C"), sample(2, "P"), sample(3, "I")))
    assert [(trial.score, trial.passed) for trial in read] == [(1, True), (0.5, False), (0, False)]


def test_errors_and_unscored_samples_are_incomplete():
    read = trials(archive(sample(1, 3), sample(2, math.nan), sample(3, 0, error={"message": "timed out"})))
    assert [trial.score for trial in read] == [3, None, None]
    assert read[2].problem == "The sample failed: timed out"


def test_what_a_stopped_evaluation_never_reached_is_incomplete():
    assert [trial.score for trial in trials(archive(sample(1, 3), finished=False))] == [3, None]


def test_a_json_log_gives_the_same_run_as_an_archive():
    samples = [sample(1, 3), sample(2, 4)]
    log = json.dumps({"status": "success", "eval": SPEC, "samples": samples}).encode()
    assert read_results(log, "log.json") == read_results(archive(*samples), "log.eval")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (archive(), "has no results"),
        (archive(sample(1, "fine")), "no scores"),
        (archive(sample(1, 3))[:-30], "damaged"),
    ],
    ids=["empty", "words", "cut short"],
)
def test_a_bad_log_is_refused_with_the_cause(data, message):
    with pytest.raises(InputError, match=message):
        trials(data)
