import math

import pytest

from steadyscore.base.errors import InputError
from tests.files.tables import SAVED, delimited, json_lines, read_results

ROWS = [
    ["version", "case", "repeat", "score", "verdict", "human_score", "human_verdict"],
    ["old", "다리 요약", 1, 70.5, "pass", 2.667, "fail"],
    ["old", "다리 요약", 2, 40, "fail", 2.667, "fail"],
    ["new", "다리 요약", 1, None, None, 2.667, "fail"],
]


def read(text, score=None):
    return read_results(text.encode(), "scores.csv", score)


def column(text, field, score=None):
    (run,) = read(text, score)
    return [getattr(trial, field) for trial in run.trials]


def test_each_version_is_a_run_and_each_row_a_trial():
    old, new = read(delimited(ROWS))
    assert (old.version, new.version) == ("old", "new")
    assert [(one.repeat, one.score, one.passed, one.human_score, one.human_passed) for one in old.trials] == [
        (1, 70.5, True, 2.667, False),
        (2, 40, False, 2.667, False),
    ]


def test_an_empty_score_is_an_incomplete_trial_and_not_a_zero():
    (trial,) = read(delimited(ROWS))[1].trials
    assert (trial.score, trial.passed, trial.problem) == (None, None, "The file gives no score.")


def test_a_null_a_nan_and_a_missing_key_are_all_empty_scores():
    lines = [{"case": "a", "score": 3}, {"case": "a", "score": None}, {"case": "a", "score": math.nan}, {"case": "a"}]
    assert column(json_lines(lines).decode(), "score") == [3, None, None, None]


@pytest.mark.parametrize("name", SAVED)
def test_however_it_is_saved_a_file_gives_the_same_runs(name):
    assert [(run.version, run.trials) for run in read_results(SAVED[name](ROWS), name)] == [
        (run.version, run.trials) for run in read(delimited(ROWS))
    ]


def test_without_versions_the_run_is_named_after_the_file():
    assert read("case,score\na,1\n")[0].version == "scores"


def test_a_version_typed_in_another_way_stays_one_run():
    (run,) = read("version,case,score\nOLD,a,1\nold,a,2\nｏｌｄ,a,3\nold.,a,4\nold,a,5\n")
    assert (run.version, len(run.trials)) == ("old", 5)


def test_cases_that_differ_in_letter_case_are_two_when_each_has_its_own_repeats():
    assert column("case,repeat,score\nxQ,1,1\nXq,1,2\n", "case") == ["xQ", "Xq"]


def test_rows_of_one_case_are_its_repeats():
    assert column("case,score\na,1\nb,2\na,3\n", "repeat") == [1, 1, 2]


def test_repeats_counted_from_zero_are_moved_up():
    assert column("case,repeat,score\na,0,1\na,1,2\n", "repeat") == [1, 2]


def test_a_bare_verdict_scores_one_or_zero():
    assert column("case,verdict\na,PASS\na,Fail.\na,합격\na,false\n", "score") == [1, 0, 1, 0]


def test_a_bare_verdict_among_real_scores_is_no_score():
    assert column("case,score,verdict\na,80,pass\na,,pass\n", "score") == [80, None]


def test_another_column_can_be_named_as_the_score():
    assert column("case,score,logic\na,80,24\n", "score", score="logic") == [24]


def test_a_note_in_words_does_not_make_a_column_the_judges():
    assert column("case,score (1-5),verdict (human)\na,4,pass\n", "passed") == [None]


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("case;score\na;2,667\n", [2.667]),
        ('case,score\na,"2,667"\na,"0,5"\n', [2.667, 0.5]),
        ("case,score\na, ７２ \na,−1.5\na,1e-2\n", [72, -1.5, 0.01]),
    ],
)
def test_numbers_are_read_as_they_are_typed(text, scores):
    assert column(text, "score") == scores


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("case,points\na,1\n", "no column 'score' .* or 'verdict'"),
        ('{"case": "a", "points": 1}\n', "no column 'score' .* or 'verdict'"),
        ("case,score\na,1\n\na,about 3\n", "row 4: the score 'about 3' is not a number"),
        ("case,score\na,inf\n", "row 2: the score 'inf' is not a number"),
        ("case,score\na,1e200\n", "row 2: the score '1e200' is too large"),
        ('case,score\na,"1,234"\n', r"row 2: the score '1,234' could be 1\.234 or 1234"),
        ("case,score\na,1\na,0,5\n", "row 3: it has 3 cells"),
        ("case,verdict\na,maybe\n", "row 2: the verdict 'maybe' is not a number, nor a verdict"),
        ("case,score\na,1\n,2\n", "row 3: the case is empty"),
        ("version,case,score\nold,a,1\n,a,2\n", "row 3: the version is empty"),
        ("case,repeat,score\na,1,1\na,1,2\n", "row 3: case 'a', repeat 1 is already in row 2"),
        ("case,repeat,score\na,1.5,1\n", r"row 2: the repeat '1\.5' is not a whole number"),
        ("case,score\nitem-1,1\nItem-1,2\n", "row 3: the case 'Item-1' may be the same case as 'item-1' in row 2"),
    ],
)
def test_a_bad_row_is_reported_by_its_number_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)
