"""The judge against people."""

import pytest

from dashboard.pipelines import labelling
from dashboard.reports.diagnosis import diagnose
from tests.texts import KIMCHI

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


def test_labels_arrive_in_a_cases_file(cli, table):
    said = {"good": "pass", "junk": "pass"}
    rows = [
        {"article": KIMCHI.article, "summary": KIMCHI.summaries[kind], "human_verdict": said[kind]} for kind in said
    ]
    assert cli("run", table(rows), "--json").json["runs"][0]["agreement"]["agreement"] == 0.5


def test_the_queue_is_per_rater_and_a_correction_supersedes(cli, cases, store):
    run = store.run(cli("run", cases, "--json").json["runs"][0]["id"])
    good, partial = store.run_cases(run.id)
    for rater in ("one", "two"):
        labelling.judge_case(store, good.case_id, passed=True, rater=rater)
        labelling.judge_case(store, partial.case_id, passed=True, rater=rater)
        labelling.judge_case(store, partial.case_id, passed=False, rater=rater, reason="half of it")
    assert (labelling.queue(store, run.id, "one")[0], len(labelling.queue(store, run.id, "three")[0])) == ([], 2)
    check = diagnose(store, run).check
    assert (check.verdicts.human_pass_rate.count, check.verdicts.agreement.total, check.verdict_alpha) == (1, 2, 1)
