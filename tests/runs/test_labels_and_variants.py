"""What a file says besides its scores: variants, tags, people's labels, and which way is better."""

import json

import pytest

from steadyscore.reports import history, listing
from steadyscore.reports.run import report
from steadyscore.runs.origin import Origin, origin
from tests.texts import KIMCHI

WORDED = [
    {"case": case, "asked": asked, "score": score + shift}
    for case, shift in (("a", 0), ("b", 1))
    for asked, score in (("plain", 1), ("plain", 3), ("terse", 7), ("terse", 9))
]
LOG = [
    {
        "id": "a",
        "genre": "소설",
        "grade_level": 7,
        "score": 4,
        "logic": 2,
        "만족도": 5,
        "human_logic": 3,
        "human_score": 5,
    },
    {
        "id": "b",
        "genre": "설명문",
        "grade_level": 9,
        "score": 1,
        "logic": 1,
        "만족도": 2,
        "human_logic": 1,
        "human_score": 2,
    },
]


@pytest.fixture
def imported(cli, store):
    return lambda *words: report(store, store.run(cli("import", *words, "--json").json["runs"][0]["id"]))


@pytest.mark.parametrize("options", [("--column", "wording=asked"), ("--vary", "asked")])
def test_every_swing_counts_only_the_trials_of_one_variant_as_repeats(imported, table, store, cli, options):
    found = imported(table(WORDED), *options, "--pass-mark", 5)
    [overview], [row] = listing.overviews(store, [found.run]), history.rows(store, [found.run])
    compared = cli("compare", found.run.id, found.run.id, "--json").json
    swings = [found.swing, found.cases[0].swing, overview.swing, row.swing]
    assert swings == pytest.approx([2**0.5] * 4)
    assert compared["swing_a"] == pytest.approx(3.6515, abs=1e-4), "a comparison goes by the total over variants"
    assert (found.flips.count, row.cases, compared["cases"], row.mean) == (0, 2, 2, 5.5)


def test_other_columns_are_tags_ratings_and_peoples_criteria(imported, table):
    case = imported(table(LOG)).cases[0]
    assert (case.people.tags, case.people.criteria) == ({"genre": "소설", "grade_level": "7"}, {"logic": 3})
    assert (case.people.rating, case.people.score, case.trials[0].parts) == (5, 5, {"logic": 2})


def test_a_criterion_taken_as_the_score_is_set_against_peoples_score_for_it(imported, table):
    assert imported(table(LOG), "--score", "logic").cases[0].people.score == 3


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl", ".parquet"])
def test_variants_tags_and_the_better_side_come_back_from_an_export(imported, table, cli, tmp_path, suffix):
    def content(found):
        cases = [(it.name, it.people.tags, it.people.criteria, it.people.rating) for it in found.cases]
        return cases, [(it.repeat, it.variant, it.score, it.parts) for it in found.dots], found.lower_is_better

    rows = [{**row, "wording": wording} for row in LOG for wording in ("plain", "terse")]
    first = imported(table(rows), "--better", "lower")
    cli("export", first.run.id, "--output", tmp_path / f"out{suffix}")
    assert content(imported(tmp_path / f"out{suffix}")) == content(first)


def test_when_lower_is_better_the_judge_and_people_pass_low_scores(imported, table, store):
    higher = imported(file := table(LOG), "--pass-mark", 3)
    lower = imported(file, "--pass-mark", 3, "--better", "lower")
    assert (higher.lower_is_better, higher.people_passed) == (False, {"a": True, "b": False})
    assert ([dot.passed for dot in lower.dots], lower.people_passed) == ([False, True], {"a": False, "b": True})
    assert history.rows(store, [lower.run])[0].agreement == 1


def test_a_file_that_a_release_read_otherwise_is_still_known_and_gains_its_tags(imported, table, store):
    columns = ("criterion=만족도", "ignore=genre", "ignore=human_logic")
    first = imported(file := table(LOG), *(word for column in columns for word in ("--column", column)))
    store.append(Origin(file=origin(store, first.run.id).file).event(first.run.id))
    for _ in range(2):
        again = imported(file)
        assert (again.run.id, again.cases[0].people.tags["genre"]) == (first.run.id, "소설")


def test_the_result_says_which_column_was_the_score_and_what_made_a_repeat(cli, table):
    out = " ".join(cli("import", table(WORDED), "--vary", "asked").out.split())
    assert "The score is read from “score”. Scores count as repeats when they have the same “case”, “asked”." in out


def test_a_files_roles_are_remembered_and_its_score_only_if_it_needs_one(imported, table):
    file = table([{"who": "a", "mark": 3}, {"who": "a", "mark": 4}], "odd.csv")
    assert imported(file, "--column", "case=who", "--score", "mark").run.id == imported(file).run.id
    assert (imported(file := table(LOG), "--score", "logic").mean, imported(file).mean) == (1.5, 2.5)


def test_a_cases_file_gives_tags_and_a_label_from_each_labeller(cli, table, store, tmp_path):
    case = {"article": KIMCHI.article, "summary": KIMCHI.summaries["good"], "genre": "설명문"}
    rows = [{**case, "평가자": who, "human_score": score} for who, score in (("김", 80), ("이", 70))]
    [run] = cli("run", table(rows), "--json").json["runs"]
    [found] = report(store, store.run(run["id"])).cases
    assert [(it.kind, it.rater, it.value) for it in found.people.labels] == [
        ("tag:genre", "file", "설명문"),
        ("score", "김", 80),
        ("score", "이", 70),
    ]
    cli("export", run["id"], "--output", tmp_path / "out.jsonl")
    assert json.loads((tmp_path / "out.jsonl").read_text())["tag:genre"] == "설명문"


def test_an_encoding_in_doubt_is_asked_for(cli, imported, tmp_path):
    (file := tmp_path / "few.csv").write_text(
        "case,score\n" + "".join(f"요약{n},{n}\n" for n in range(10)) * 2, "cp949"
    )
    assert "--encoding cp949" in cli("import", file).err
    assert [case.name for case in imported(file, "--encoding", "cp949").cases] == [f"요약{n}" for n in range(10)]
    assert "not plain text in klingon" in cli("import", file, "--encoding", "klingon").err
