"""`import steadyscore`."""

import asyncio
import math
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

import steadyscore
from tests.test_docs import blocks
from tests.texts import GEMINI, KIMCHI

CASES = [{"question": f"q{n}", "reply": "r" * n} for n in range(1, 4)]


def in_a_loop(notebook):
    """On a thread of its own, since the browser's driver keeps a loop running on this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, notebook()).result()


def test_the_examples_in_the_docs_run_inside_an_event_loop(loopback, capsys):
    async def notebook():
        names = {}
        for block in blocks("python.md", "python"):
            exec(block, names)
        return names

    names = in_a_loop(notebook)
    assert names["result"].score >= 65
    assert max(names["noisy"].shares, key=names["noisy"].shares.get) == "tone"
    assert len(names["noisy"].trials()) == 60
    assert len(names["noisy"].swing_figure().data) and len(names["noisy"].shares_figure().data)
    assert (names["verdict"].steadier, len(names["verdict"].sides())) == ("b", 2)
    assert len(names["search"].candidates()) > 0


def test_the_gemini_sdk_works_inside_an_event_loop_and_the_run_is_the_commands_too(loopback, cli):
    async def notebook():
        return steadyscore.run([{"원문": KIMCHI.article, "요약": "김치는 익는다."}], model=GEMINI, repeats=2)

    made = in_a_loop(notebook)
    assert made.incomplete == 0
    assert cli("report", made.id, "--json").json["runs"] == [made.json] == [steadyscore.report().json]


@pytest.mark.parametrize("answer", [lambda: 1 / 0, lambda: 101, lambda: math.nan, lambda: "80", lambda: True, dict])
def test_what_a_function_fails_to_score_is_incomplete(answer):
    judge = steadyscore.function_judge(lambda question, reply: answer(), name="odd")
    graded = steadyscore.grade(**CASES[0], using=judge)
    assert (graded.status, graded.score) == ("incomplete", None)


def test_a_functions_run_cannot_be_resumed_without_it(cli):
    made = steadyscore.run(CASES, using=steadyscore.function_judge(lambda question, reply: None, name="odd"))
    assert "only from Python" in cli("run", "--resume", made.id).err


def test_bad_input_raises_the_packages_own_error():
    for wrong in (lambda: steadyscore.grade("An article."), lambda: steadyscore.run(CASES), steadyscore.report):
        with pytest.raises(steadyscore.InputError):
            wrong()


def test_two_closures_of_one_function_are_two_judges():
    def scoring(points):
        return lambda question, reply: points

    def added(question, reply, *, points):
        return points

    made = [scoring(10), scoring(10), scoring(90), partial(added, points=10), partial(added, points=90)]
    first, same, *others = (steadyscore.function_judge(function).version.id for function in made)
    assert (first == same, len({first, *others})) == (True, 4)


def test_a_grading_has_the_same_json_as_the_commands(grade):
    graded = steadyscore.grade(KIMCHI.article, KIMCHI.summaries["good"]).json
    assert graded | {"id": ""} == grade("--fresh").json | {"id": ""}


def test_a_question_that_a_scores_file_raises_is_answered_by_arguments(store, tmp_path):
    file = tmp_path / "scores.csv"
    file.write_text("item name,verdict\na,factual\na,invented\nb,factual\nb,factual\n")
    with pytest.raises(steadyscore.InputError, match="no column 'case'"):
        steadyscore.import_scores(file)
    [run] = steadyscore.import_scores(file, columns={"item name": "case"}, pass_words=["factual"])
    assert [case["scores"] for case in run.json["cases"]] == [[1, 0], [1, 1]]


def test_a_files_question_says_which_argument_answers_it(store, tmp_path):
    (file := tmp_path / "scores.csv").write_text("case,server,score\na,x,3\na,y,4\n")
    with pytest.raises(steadyscore.InputError, match=r"Give columns=.*\['server'\]"):
        steadyscore.import_scores(file)
    assert len(steadyscore.import_scores(file, columns={"server": "setting"})) == 2


def test_a_notebook_can_complete_the_names_before_any_is_used():
    assert {"grade", "run", "InputError"} <= set(dir(steadyscore))
