import random

import pytest

from steadyscore.stats.comparison import compare, paired_rates

NOISES = {
    "normal": lambda rng: rng.gauss(0, 5),
    "skewed": lambda rng: -rng.expovariate(1 / 5),
    "grades": lambda rng: rng.choices([15, 21, 25.5, 30], [1, 4, 4, 1])[0],
}


def run(rng, cases, repeats, scale=1.0, noise="normal"):
    return {f"case {n}": [3 * n + scale * NOISES[noise](rng) for _ in range(repeats)] for n in range(cases)}


@pytest.mark.parametrize("noise", NOISES)
@pytest.mark.parametrize(("cases", "repeats"), [(1, 10), (6, 5)])
def test_equal_judges_seldom_get_a_verdict(cases, repeats, noise):
    rng = random.Random(0)
    results = [compare(*(run(rng, cases, repeats, noise=noise) for _ in "ab")) for _ in range(100)]
    # At a true 5%, more than 9 in 100 comes up one time in 35.
    assert sum(result.steadier != "undecided" for result in results) <= 9
    assert sum(result.higher != "undecided" for result in results) <= 9


@pytest.mark.parametrize("noise", NOISES)
def test_a_halved_swing_is_found_at_twelve_cases_by_ten_repeats(noise):
    rng = random.Random(0)
    verdicts = [compare(run(rng, 12, 10, 1, noise), run(rng, 12, 10, 0.5, noise)).steadier for _ in range(40)]
    assert verdicts.count("b") >= 38


@pytest.mark.parametrize(("cases", "repeats"), [(1000, 10), (1, 1000)])
def test_large_runs_are_decided_with_a_narrow_interval(cases, repeats):
    rng = random.Random(1)
    result = compare(run(rng, cases, repeats, 0.5), run(rng, cases, repeats))
    assert result.steadier == "a"
    assert 2 < result.difference_interval.low < 2.5 < result.difference_interval.high < 3


@pytest.mark.parametrize("steady", [[5] * 10, [5, 6, 5, 4, 5, 5, 6, 5, 5, 4]])
def test_a_single_case_that_jumps_across_the_scale_loses_to_one_that_stays_put(steady):
    assert compare({"junk": [0, 95, 80, 0, 45, 90, 100, 100, 70, 85]}, {"junk": steady}).steadier == "b"


def test_cases_with_different_numbers_of_complete_trials_are_compared():
    rng = random.Random(0)
    a, b = run(rng, 12, 14), run(rng, 12, 10, 0.3)
    assert compare({case: scores[n:] for n, (case, scores) in enumerate(a.items())}, b).steadier == "b"


def test_a_shifted_judge_is_higher_but_not_steadier():
    a = run(random.Random(0), 8, 6)
    result = compare(a, {case: [score + 20 for score in scores] for case, scores in a.items()})
    assert (result.higher, result.steadier) == ("b", "undecided")
    assert result.mean_shift == pytest.approx(20)


def test_only_cases_scored_in_both_runs_count():
    result = compare({"both": [1, 3], "once": [5], "a": [0, 99]}, {"both": [2, 2], "once": [5, 50], "b": [0, 99]})
    assert (result.cases, result.repeated_cases, result.swing_b) == (2, 1, 0)


def test_runs_with_no_case_in_common_are_undecided():
    result = compare({"a": [1, 2]}, {"b": [1, 2]})
    assert (result.cases, result.mean_shift, result.difference, result.steadier) == (0, None, None, "undecided")


def test_two_deterministic_judges_are_undecided_and_more_repeats_would_not_help():
    result = compare({"a": [5] * 10}, {"a": [9] * 10})
    assert (result.steadier, result.difference, result.more_repeats, result.higher) == ("undecided", 0, None, "b")


def test_three_fails_that_became_passes_prove_nothing():
    assert compare({case: [0] for case in "abc"}, {case: [1] for case in "abc"}).higher == "undecided"


def test_the_repeats_or_cases_that_an_undecided_comparison_asks_for_mostly_decide_it():
    rng = random.Random(0)
    pilots = [run(rng, 4, 5) for _ in range(50)]
    results = [compare(a, {case: [0.7 * score for score in scores] for case, scores in a.items()}) for a in pilots]
    undecided = [result for result in results if result.steadier == "undecided"]
    assert len(undecided) >= 40
    longer = [(4, 5 + result.more_repeats) for result in undecided]
    wider = [(4 + result.more_cases, 5) for result in undecided]
    for sizes in (longer, wider):
        found = sum(compare(run(rng, *size), run(rng, *size, 0.7)).steadier == "b" for size in sizes)
        assert found / len(sizes) >= 0.6


@pytest.mark.parametrize(("gains", "p_value", "better"), [(5, 2 / 32, "undecided"), (6, 2 / 64, "b")])
def test_paired_rates_need_six_gains_without_a_loss(gains, p_value, better):
    result = paired_rates([False] * gains + [True] * (20 - gains), [True] * 20)
    assert (result.only_a, result.only_b, result.better) == (0, gains, better)
    assert (result.difference, result.p_value) == pytest.approx((gains / 20, p_value))


def test_paired_rates_of_no_cases_are_undecided():
    assert (paired_rates([], []).difference, paired_rates([], []).better) == (None, "undecided")
