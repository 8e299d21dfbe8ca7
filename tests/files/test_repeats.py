"""Rows are repeats only when nothing but the repeat, the time and the judge's own output tells them apart."""

import random
from itertools import product
from statistics import fmean

import pytest

from steadyscore.base.errors import InputError
from steadyscore.imports.imported import UnclearFileError, distinct
from tests.files.tables import figures, json_lines
from tests.files.test_layouts import read, scores


def crossed(title, values, marks=(9, 9, 4, 4)):
    rows = (f"{case},{value},{mark}\n" for case in ("lake", "tram") for value, mark in zip(values, marks, strict=True))
    return f"case,{title},score\n{''.join(rows)}"


@pytest.mark.parametrize(
    ("title", "values"),
    [
        ("system", "xxyy"),
        ("temperature", "0011"),
        ("언어", "한한영영"),
        ("run", "1122"),
        ("user_id", "7788"),
        ("rater", "xxyy"),
        ("max_tokens", (64, 64, 512, 512)),
        ("thinking_tokens", (0, 0, 512, 512)),
        ("prompt", "1122"),
    ],
)
def test_a_column_whose_values_every_case_has_gives_a_run_each(title, values):
    runs = read(crossed(title, values))
    assert [(run.version, figures(run)) for run in runs] == [
        (f"file / {title} {values[0]}", (9, 0)),
        (f"file / {title} {values[2]}", (4, 0)),
    ]
    assert runs[0].origin.reading.alike == ["case", title]


def test_turns_are_not_repeats_though_a_conversation_may_lack_the_last():
    runs = read("question_id,turn,score\n11,1,9\n11,2,4\n11,3,2\n12,1,8\n12,2,3\n13,1,7\n")
    assert [figures(run) for run in runs] == [(8, None), (3.5, None), (2, None)]


def test_a_second_model_column_is_not_lost_to_the_first():
    rows = "".join(f"{case},pupil,{judge},{mark}\n" for case in "ab" for judge, mark in (("x", 9), ("y", 4)))
    assert [figures(run) for run in read(f"case,model,judge_model,score\n{rows}")] == [(9, None), (4, None)]


@pytest.mark.parametrize(
    ("title", "values"),
    [
        ("attempt", "1234"),
        ("request_id", ["r1", "r2", "r3", "r4"]),
        ("when", ["2026-03-04 10:00", "2026-03-04 10:01", "2026-03-05 09:00", "2026-03-05 09:01"]),
        ("latency_ms", "1122"),
        ("label", ["good", "good", "poor", "poor"]),
        ("completion", ["I give it 9.", "Surely 9", "Only 4 here", "A 4."]),
        ("genre", ["essay", "", "", ""]),
        ("logic", ["VERY_GOOD", "GOOD", "GOOD", "POOR"]),
        ("논리", "상상하하"),
        ("word_count", (31, 25, 42, 33)),
        ("총평", ["좋다", "무난하다", "아쉽다", "짧다"]),
    ],
)
def test_the_repeat_the_time_and_the_judges_own_output_leave_rows_repeats(title, values):
    [run] = read(crossed(title, values))
    assert scores(run) == {"lake": [9, 9, 4, 4], "tram": [9, 9, 4, 4]}


@pytest.mark.parametrize(("title", "values"), [("server", "xxxy"), ("passage", "0011"), ("cot", ["", "", "", "yes"])])
def test_any_other_column_that_tells_rows_apart_is_asked_about(title, values):
    with pytest.raises(UnclearFileError, match=f"same case as row 2, but “{title}”") as asked:
        read(crossed(title, values))
    assert (asked.value.about, asked.value.options) == ("column", [title])


def with_numbers(number, score="score", **more):
    """Twelve cases of four rows. Each case has its own level, around which the judge's answers move."""
    chance = random.Random(0)
    rows = []
    for case, repeat in product(range(12), range(4)):
        mark = case * 5 % 12 + chance.randint(0, 2)
        cells = {
            "case": case,
            score: mark if score == "score" else mark > 6,
            "lens": number(case, repeat, mark, chance),
        }
        rows.append(cells | {title: make(repeat, mark) for title, make in more.items()})
    return json_lines(rows)


SETTINGS = {
    "unevenly": lambda case, repeat, mark, chance: (5, 5, 5, 40)[repeat],
    "at random": lambda case, repeat, mark, chance: chance.choice((5, 10, 40)),
    "for a few cases": lambda case, repeat, mark, chance: 40 if case < 2 and repeat > 1 else 5,
    "by kind of case": lambda case, repeat, mark, chance: case % 2 * 10 + repeat // 2,
    "counted up": lambda case, repeat, mark, chance: case * 2 + repeat // 2,
}
BESIDE = {
    "a score": {},
    "a verdict": {"score": "verdict"},
    "numbered repeats": {"repeat": lambda repeat, mark: repeat},
    "the score's parts": {"tone": lambda repeat, mark: repeat % 2, "depth": lambda repeat, mark: mark - repeat % 2},
}


@pytest.mark.parametrize("beside", BESIDE)
@pytest.mark.parametrize("dealt", SETTINGS)
def test_unfamiliar_numbers_that_do_not_depend_on_the_case_are_asked_about(dealt, beside):
    with pytest.raises(UnclearFileError) as asked:
        read(with_numbers(SETTINGS[dealt], **BESIDE[beside]))
    assert asked.value.options == ["lens"]


@pytest.mark.parametrize("beside", BESIDE)
def test_unfamiliar_numbers_that_depend_on_the_case_are_the_judges_marks(beside):
    [run] = read(with_numbers(lambda case, repeat, mark, chance: mark // 3 + chance.randint(0, 1), **BESIDE[beside]))
    assert (len(scores(run)), "lens" in run.trials[0].parts) == (12, True)


def marked(names, cases, total):
    """Three repeats of each case. The first criterion is steady, and the second is nothing but noise."""
    chance = random.Random(cases)
    rows = []
    for case in range(cases):
        for _ in range(3):
            steady, noisy = case % 5 + 1, chance.randint(1, 5)
            cells = {"case": case, names[0]: steady, names[1]: noisy, "time_taken": chance.random()}
            rows.append(cells | {"score": total(steady, noisy, chance)})
    return rows


TOTALS = {
    "sum": lambda steady, noisy, chance: steady + noisy,
    "mean": lambda steady, noisy, chance: (steady + noisy) / 2,
    "loose": lambda steady, noisy, chance: 10 * (steady + noisy) + chance.randint(-9, 9),
}


@pytest.mark.parametrize("cases", [1, 3, 40])
@pytest.mark.parametrize("total", TOTALS)
@pytest.mark.parametrize(
    "names", [("depth", "wit"), ("난이도 적합", "맞춤법"), ("age_appropriate", "prompt_adherence")]
)
def test_a_teams_own_criteria_are_read_without_a_question(names, total, cases):
    [run] = read(json_lines(marked(names, cases, TOTALS[total])))
    assert (len(scores(run)), tuple(run.trials[0].parts)) == (cases, names)
    assert [f"“{names[1]}” differ" in warning for warning in run.origin.warnings] == [True] * (total == "loose")


def test_marks_of_few_values_are_no_plan_though_many_cases_then_have_the_same():
    chance = random.Random(0)
    rows = [{"case": n // 10, "depth": chance.randint(0, 1), "wit": chance.randint(0, 1)} for n in range(400)]
    [run] = read(json_lines([row | {"score": chance.randint(0, 100)} for row in rows]))
    assert list(run.trials[0].parts) == ["depth", "wit"]


@pytest.mark.parametrize("names", [("difficulty", "wit"), ("depth", "format"), ("depth", "repetition")])
def test_a_column_that_makes_up_the_score_is_a_criterion_whatever_its_title(names):
    [run] = read(json_lines(marked(names, 6, TOTALS["sum"])))
    assert (tuple(run.trials[0].parts), {trial.variant for trial in run.trials}) == (names, {""})


def test_a_constant_does_not_become_a_criterion_by_standing_in_for_the_base():
    rows = marked(("depth", "wit"), 6, lambda steady, noisy, chance: 25 * noisy - 25)
    [run] = read(
        json_lines([{"case": row["case"], "tone": row["wit"], "max": 100, "score": row["score"]} for row in rows])
    )
    assert list(run.trials[0].parts) == ["tone"]


def test_a_format_is_a_criterion_if_it_depends_on_the_case_and_a_variant_if_it_is_dealt_out():
    def variants(number):
        [run] = read(with_numbers(lambda case, repeat, mark, chance: case % 5, format=number))
        return {trial.variant for trial in run.trials}

    assert variants(lambda repeat, mark: mark // 2) == {""}
    assert variants(lambda repeat, mark: repeat // 2) == {"format=0", "format=1"}


@pytest.mark.parametrize("title", ["prompt", "프롬프트", "k", "rubric_version", "chunk_size"])
def test_numbers_under_a_settings_title_are_asked_about_however_few_they_are(title):
    with pytest.raises(UnclearFileError, match=title):
        read(f"case,repeat,{title},wit,score\na,1,2,4,70\na,2,1,2,40\na,3,2,3,75\n")


def test_numbers_in_order_within_each_case_are_asked_about_even_beside_criteria():
    rows = [row | {"lens": n % 3 + n // 9} for n, row in enumerate(marked(("depth", "wit"), 6, TOTALS["loose"]))]
    with pytest.raises(UnclearFileError) as asked:
        read(json_lines(rows))
    assert asked.value.options == ["lens"]


def test_the_report_names_what_was_only_assumed_to_be_a_criterion_until_it_is_told(cli, table):
    file = table([{"case": "a", "wit": wit, "score": score} for wit, score in ((4, 70), (2, 40))])
    assert "“wit” differ among a case's rows" in " ".join(cli("import", file).out.split())
    assert "“wit” differ" not in cli("import", file, "--column", "criterion=wit").out


@pytest.mark.parametrize(
    ("role", "runs", "cases", "variants"),
    [
        ("setting", 2, 2, {""}),
        ("text", 1, 4, {""}),
        ("variant", 1, 2, {"server=x", "server=y"}),
        ("ignore", 1, 2, {""}),
    ],
)
def test_the_answer_makes_it_a_run_a_case_or_a_variant(role, runs, cases, variants):
    found = read(crossed("server", "xxxy"), **{role: "server"})
    assert (len(found), len(scores(found[0])), {it.variant for it in found[0].trials}) == (runs, cases, variants)


def test_a_cases_trials_are_numbered_through_its_variants():
    [run] = read("case,wording,order,repeat,score\na,plain,1,1,3\na,plain,1,2,3\na,terse,1,1,5\na,terse,2,1,4\n")
    assert [(trial.repeat, trial.variant) for trial in run.trials] == [
        (1, "wording=plain; order=1"),
        (2, "wording=plain; order=1"),
        (3, "wording=terse; order=1"),
        (4, "wording=terse; order=2"),
    ]


def test_a_paraphrase_is_a_variant_of_its_case_and_keeps_its_own_text():
    [run] = read("case,paraphrase,summary,score\na,1,It rained.,3\na,2,Rain fell.,5\n")
    assert [(it.case, it.variant, it.texts["summary"]) for it in run.trials] == [
        ("a", "paraphrase=1", "It rained."),
        ("a", "paraphrase=2", "Rain fell."),
    ]


def test_a_format_that_each_case_keeps_and_an_order_that_numbers_the_rows_are_no_variants():
    [run] = read("order,case,format,score\n1,a,list,3\n2,a,list,4\n3,b,prose,5\n4,b,prose,5\n")
    assert ({trial.variant for trial in run.trials}, run.origin.reading.tags) == ({""}, ["format"])


def test_each_labellers_row_copies_the_score_and_is_no_repeat():
    [run] = read("case,annotator,human_score,score\na,Kim,4,3\na,Lee,5,3\nb,Kim,2,1\nb,Lee,2,1\n")
    assert scores(run) == {"a": [3], "b": [1]}
    assert [(label.rater, label.value) for label in run.labels["b"]] == [("Kim", 2), ("Lee", 2)]


def test_repeats_that_different_people_labelled_stay_repeats():
    [run] = read("case,human_score,score\na,4,3\na,5,4\nb,2,1\nb,3,1\n")
    assert (scores(run), [label.value for label in run.labels["a"]]) == ({"a": [3, 4], "b": [1, 1]}, [4, 5])


def test_names_made_from_texts_never_clash():
    start = "Here is a short summary of the passage: {} ferry stops running for two weeks this spring, and "
    texts = [start.format("the") + "buses replace it.", start.format("The") + "nobody says why."]
    rows = [{"summary": texts[n // 2], "score": score} for n, score in enumerate((4, 5, 2, 2))]
    [run] = read(json_lines(rows))
    assert (len(scores(run)), figures(run)) == (2, (3.25, 0.5))
    assert distinct([(1, "a"), (2, "a"), (3, "a (2)"), (1, "b")]) == ["a", "a (3)", "a (2)", "a"]


MARKED = [(1, 8), (1, 8), (1, None), (2, 6), (2, None), (2, 7), (3, 9), (3, 9), (3, 8)]


@pytest.mark.parametrize(
    ("title", "good", "mark", "written"),
    [
        ("judgment", "Fair.", "$ERROR$", -1),
        ("judgment", "Fair.", "I cannot rate this.", -1),
        ("label", "relevant", "NOT_PARSABLE", 0),
        ("status", "ok", "timeout", 0),
        ("status", "ok", "failed", 0),
        ("error", None, "Rate limit reached", 0),
        ("parse_ok", True, False, 5),
    ],
)
def test_a_failure_marked_in_another_column_is_no_score(cli, table, title, good, mark, written):
    rows = [{"question_id": case, title: good if score else mark, "score": score or written} for case, score in MARKED]
    [run] = cli("import", table(rows, "marked.jsonl"), "--json").json["runs"]
    assert (run["incomplete"], round(run["mean"], 3), round(run["swing"], 3)) == (2, 7.857, 0.527)


def test_minus_one_is_a_score_on_a_scale_that_holds_it(cli, table):
    file = table([{"case": "a", "score": score} for score in (-1, 2)])
    assert cli("import", file, "--scale=-2 to 2", "--json").json["runs"][0]["mean"] == 0.5


@pytest.mark.parametrize("last", ["Total,12,275.25", "합계,,275.25", "Average,2,45.88", "Total,,275.25\nMean,,45.875"])
def test_a_total_row_is_no_case(last):
    marks = [40, 50.25, 45, 47, 44, 49]
    rows = "".join(f"c{n // 2},{n % 2 + 1},{mark}\n" for n, mark in enumerate(marks))
    [run] = read(f"case,repeat,score\n{rows}{last}\n")
    assert (figures(run)[0], run.origin.reading.totals) == (fmean(marks), last.count("\n") + 1)


def test_a_subtotal_is_known_by_its_sum_and_a_case_may_be_called_sum():
    runs = read("version,case,score\nold,sum,3\nold,b,4\nold Total,,7\nnew,b,5\nnew,sum,2\nnew Total,,7\n")
    assert [scores(run) for run in runs] == [{"sum": [3], "b": [4]}, {"b": [5], "sum": [2]}]


@pytest.mark.parametrize("cell", ['"[2, 3, 4]"', "\"['2', '3', '4']\"", "2;3;4", '"2, 3, 4"'])
@pytest.mark.parametrize("title", ["score", "scores", "samples"])
def test_a_list_in_a_cell_is_the_repeats(title, cell):
    assert scores(read(f"case,{title}\na,{cell}\n")[0]) == {"a": [2, 3, 4]}


def test_a_list_of_objects_is_a_row_each_under_the_same_rule():
    def runs(*items):
        return [scores(run) for run in read(json_lines([{"id": case, "grades": items} for case in "ab"]))]

    assert runs({"score": 3}, {"score": 4}) == [{"a": [3, 4], "b": [3, 4]}]
    assert runs({"name": "x", "score": 3}, {"name": "y", "score": 4}) == [{"a": [3], "b": [3]}, {"a": [4], "b": [4]}]


def test_a_list_beside_a_score_is_asked_about():
    data = json_lines([{"id": "a", "overall": 4.5, "votes": [2, 3], "reason": ["Thin.", "Fair."]}])
    with pytest.raises(UnclearFileError, match="several scores") as asked:
        read(data)
    assert asked.value.options == ["votes", "overall"]
    assert [(it.score, it.explanation) for it in read(data, "votes")[0].trials] == [(2, "Thin."), (3, "Fair.")]


WORDS = "id,label\n" + "".join(
    f"{case},{'factual' if mark == 'f' else 'hallucinated'}\n"
    for case, marks in (("ferry", "ffh"), ("bakery", "hhh"), ("museum", "fff"))
    for mark in marks
)


def test_a_files_own_words_are_asked_about_and_remembered(cli, tmp_path):
    (file := tmp_path / "words.csv").write_text(f"{WORDS}museum,NOT_PARSABLE\n")
    assert "the others fail. The words are: factual, hallucinated." in cli("import", file).err
    assert "The file has no verdict 'factul'" in cli("import", file, "--pass-word", "factul").err
    [run] = cli("import", file, "--pass-word", "Factual", "--json").json["runs"]
    assert (round(run["mean"], 3), round(run["swing"], 3), run["incomplete"]) == (0.556, 0.333, 1)
    again = cli("import", file, "--json")
    assert (again.json["runs"][0]["id"], "last imported with" in again.err) == (run["id"], True)


def test_a_metric_left_empty_is_refused():
    with pytest.raises(InputError, match="row 3: the metric is empty"):
        read("case,metric,score\na,tone,1\na,,2\n")
