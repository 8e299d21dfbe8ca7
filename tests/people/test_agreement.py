"""The judge against people."""

import pytest

from steadyscore.reports.diagnosis import diagnose
from steadyscore.reports.history import all_runs
from steadyscore.reviews import labelling
from tests.texts import KIMCHI, OPENAI

SIX = [
    {"case": n, "human_verdict": "fail" if n == 1 else "pass", "verdict": "fail" if n == 6 else "pass"}
    for n in range(1, 7)
]


def agreement_of(cli, file, *options):
    return cli("import", file, "--json", *options).json["runs"][0]["agreement"]


def test_equal_pass_rates_are_not_agreement(cli, table):
    found = agreement_of(cli, table(SIX))
    assert found["human_pass_rate"] == found["judge_pass_rate"] == pytest.approx(5 / 6)
    assert [found[name] for name in ("agreement", "tpr", "tnr", "kappa")] == pytest.approx([4 / 6, 4 / 5, 0, -0.2])
    assert found["too_few"]


def test_a_rate_with_nothing_under_it_is_unknown(cli, table):
    assert agreement_of(cli, table(SIX[1:]))["tnr"] is None


def test_repeats_of_a_case_do_not_multiply_its_label(cli, table):
    assert agreement_of(cli, table(SIX * 5))["counts"]["agreement"] == [4, 6]


def test_scores_without_a_pass_mark_give_the_best_one_and_no_guess(cli, table):
    rows = [
        {"case": n, "score": n, "human_score": n + 1, "human_verdict": "pass" if n > 2 else "fail"} for n in range(5)
    ]
    found = agreement_of(cli, table(rows))
    assert (found["agreement"], found["best_pass_mark"], found["spearman"], found["bias"]) == (None, 3, 1, -1)
    assert agreement_of(cli, table(rows), "--pass-mark", 3)["agreement"] == 1


@pytest.mark.parametrize(("rows", "least", "code"), [(SIX, 0.6, 0), (SIX, 0.7, 1), ([{"case": 1, "score": 1}], 0, 1)])
def test_the_agreement_gate_fails_below_its_mark_and_without_labels(cli, table, rows, least, code):
    cli("import", table(rows))
    assert cli("report", "--min-agreement", least).code == code


DECISIVE = ("--using", "grounded", "--model", OPENAI, "--json")


def test_labels_arrive_in_a_cases_file(cli, table, loopback):
    said = {"good": "pass", "junk": "pass"}
    rows = [
        {"article": KIMCHI.article, "summary": KIMCHI.summaries[kind], "human_verdict": said[kind]} for kind in said
    ]
    assert cli("run", table(rows), *DECISIVE).json["runs"][0]["agreement"]["agreement"] == 0.5


def test_the_queue_is_per_rater_and_a_correction_supersedes(cli, cases, store, loopback):
    run = store.run(cli("run", cases, *DECISIVE).json["runs"][0]["id"])
    good, partial = store.run_cases(run.id)
    for rater in ("one", "two"):
        labelling.judge_case(store, good.case_id, passed=True, rater=rater)
        labelling.judge_case(store, partial.case_id, passed=True, rater=rater)
        labelling.judge_case(store, partial.case_id, passed=False, rater=rater, reason="half of it")
    assert (labelling.queue(store, run.id, "one")[0], len(labelling.queue(store, run.id, "three")[0])) == ([], 2)
    check = diagnose(store, run).check
    assert (check.verdicts.human_pass_rate.count, check.verdicts.agreement.total, check.verdict_alpha) == (1, 2, 1)


def about_people(cli, file, *options):
    [run] = cli("import", file, "--json", *options).json["runs"]
    return [(finding["tone"], finding["text"]) for finding in run["findings"] if finding["topic"] == "people"]


def scored(judge, people=range(50, 90)):
    return [{"case": n, "score": judge(theirs), "human_score": theirs} for n, theirs in enumerate(people)]


def test_a_harsh_judge_is_told_its_bias_and_whom_it_fails(cli, table, store, tmp_path):
    file = table(scored(lambda theirs: theirs - 20, [*range(50, 60), *range(60, 75), *range(60, 75)]))
    printed = cli("import", file, "--scale", "0-100", "--pass-mark", 60).out
    [run] = cli("report", "--json").json["runs"]
    cli("export", run["id"], "-o", tmp_path / "report.html")
    for text in (printed, str(run["warnings"]), (tmp_path / "report.html").read_text(encoding="utf-8")):
        assert "20 lower than people" in text
        assert "It passes 0 of them, and people pass 30." in text
    assert "good" not in [finding["tone"] for finding in run["findings"]]
    assert run["agreement"]["agreement"] == all_runs(store)[0].agreement == 0.25


@pytest.mark.parametrize(
    ("judge", "tone", "words"),
    [
        (lambda theirs: theirs + (-1) ** theirs, "good", "the same as people"),
        (lambda theirs: theirs + 8, "warning", "8 higher than people"),
        (lambda theirs: 69.5, "warning", "Nothing shows that it ranks"),
        (lambda theirs: 139 - theirs, "warning", "Nothing shows that it ranks"),
    ],
)
def test_scores_are_good_only_at_peoples_level_and_in_their_order(cli, table, judge, tone, words):
    [(found, text)] = about_people(cli, table(scored(judge)))
    assert (found, words in text) == (tone, True)


def test_scores_on_another_scale_are_not_held_to_the_pass_mark(cli, table):
    [(tone, text)] = about_people(
        cli, table(scored(lambda theirs: 20 * theirs, [1, 2, 3, 4, 5] * 4)), "--pass-mark", 60
    )
    assert (tone, "another scale" in text) == ("warning", True)


def test_a_verdict_from_people_outranks_their_score(cli, table):
    rows = [{"case": 1, "score": 80, "human_score": 80, "human_verdict": "fail"}]
    assert agreement_of(cli, table(rows), "--pass-mark", 60)["human_pass_rate"] == 0


@pytest.mark.parametrize(
    ("counts", "tone", "words"),
    [
        ((280, 220, 220, 280), "warning", "kappa is 0.12"),
        ((180, 0, 18, 2), "warning", "Passing every case would match people in 180"),
        ((170, 15, 0, 15), "warning", "Passing every case would match people in 185"),
        ((15, 0, 15, 170), "warning", "Failing every case would match people in 185"),
        ((30, 0, 30, 0), "warning", "no better than chance"),
        ((27, 3, 3, 27), "good", "54 of 60"),
    ],
)
def test_verdicts_are_good_only_well_beyond_chance_and_any_fixed_verdict(cli, table, counts, tone, words):
    kinds = [(people, judge) for people in ("pass", "fail") for judge in ("pass", "fail")]
    pairs = [kind for kind, count in zip(kinds, counts, strict=True) for _ in range(count)]
    rows = [{"case": n, "human_verdict": people, "verdict": judge} for n, (people, judge) in enumerate(pairs)]
    [(found, text)] = about_people(cli, table(rows))
    assert (found, words in text) == (tone, True)
