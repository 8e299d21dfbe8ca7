import itertools
import math
import random
import statistics
from dataclasses import astuple

import pytest

from steadyscore.stats.swing import icc, shares, spread, swing, swing_interval
from steadyscore.stats.votes import median_leaves, voted


def test_swing_is_the_root_of_the_mean_variance_with_each_case_counted_once():
    assert swing({"a": [1, 3], "b": [10, 14, 18], "once": [99], "never": []}) == pytest.approx(math.sqrt((2 + 16) / 2))


def test_the_spread_between_cases_is_not_swing():
    scores = {"junk": [5, 5, 5], "good": [90, 90, 90]}
    assert (swing(scores), icc(scores).value) == (0, 1)


def test_rounding_error_is_not_swing():
    assert swing({"a": [0.1 + 0.2, 0.3]}) == 0
    assert shares({"a": [(0.1 + 0.2, {"logic": 0.1 + 0.2}), (0.3, {"logic": 0.3})]}) == {}


@pytest.mark.parametrize("scores", [{}, {"a": []}, {"a": [1], "b": [2]}])
def test_without_repeats_nothing_is_known(scores):
    assert (swing(scores), swing_interval(scores), icc(scores)) == (None, None, None)


def test_reliability_needs_two_cases_and_two_different_scores():
    assert (icc({"a": [1, 2, 3]}), icc({"a": [4, 4], "b": [4, 4]})) == (None, None)


def test_light_tails_get_the_chi_square_interval():
    # The 97.5% and 2.5% points of chi-square with 9 degrees of freedom.
    expected = [statistics.stdev(range(10)) * math.sqrt(9 / point) for point in (19.023, 2.700)]
    assert astuple(swing_interval({"a": list(range(10))})) == pytest.approx(expected, rel=1e-3)


def test_a_swing_that_rests_on_one_outlier_is_less_certain():
    even, lopsided = {"a": [0, 1] * 10}, {"a": [0] * 19 + [1]}
    assert swing_interval(lopsided).high / swing(lopsided) > 2 * swing_interval(even).high / swing(even)


def test_a_component_that_only_differs_between_cases_has_no_share():
    trials = {
        case: [(coverage + logic, {"coverage": coverage, "logic": logic}) for logic in (9, 15, 21)]
        for case, coverage in (("junk", 0), ("good", 50))
    }
    assert shares(trials) == pytest.approx({"coverage": 0, "logic": 1})


def test_a_component_that_moves_against_the_score_has_a_negative_share():
    trials = {"a": [(0, {"logic": 0}), (10, {"logic": 15, "relevance": -5})]}
    assert shares(trials) == pytest.approx({"logic": 1.5, "relevance": -0.5})


@pytest.mark.parametrize("k", [1, 2, 3, 5])
def test_votes_give_the_median_over_every_possible_draw(k):
    values = [9, 21, 21, 30]
    medians = [statistics.median_low(draw) for draw in itertools.product(values, repeat=k)]
    assert voted(values, k) == pytest.approx((statistics.mean(medians), statistics.pvariance(medians) * 4 / 3))


def test_votes_leave_a_steady_grade_alone():
    assert voted([21], 3) == voted([21, 21], 5) == (21, 0)


@pytest.mark.parametrize("repeats", [3, 5, 10, 50])
@pytest.mark.parametrize(("votes", "left"), [(3, 0.670), (5, 0.536)])
def test_a_few_repeats_forecast_what_a_median_does_to_normal_scores(repeats, votes, left):
    draws = random.Random(1)
    cases = [[draws.gauss(50, 10) for _ in range(repeats)] for _ in range(1000 // repeats)]
    assert math.sqrt(median_leaves(cases, votes)) == pytest.approx(left, abs=0.05)


@pytest.mark.parametrize("grades", [[0, 1], [0, 0, 0, 1], [0] * 9 + [1], [15, 21, 21, 21, 25, 25, 30]])
def test_they_forecast_it_for_coarse_grades_too(grades):
    draws = random.Random(1)
    cases = [draws.choices(grades, k=6) for _ in range(400)]
    assert median_leaves(cases, 3) == pytest.approx(voted(grades, 3)[1] / voted(grades, 1)[1], abs=0.08)


def test_one_outlier_in_one_case_is_no_promise_that_votes_end_the_swing():
    assert 0.2 < median_leaves([[0, 0, 0, 0, 1]], 3) < 1 == median_leaves([[4, 4], [1]], 3)


def test_a_sources_interval_allows_for_skewed_shifts_that_all_cases_share():
    draws = random.Random(0)
    shifts = ({str(variant): [draws.expovariate(1)] for variant in range(4)} for _ in range(400))
    assert sum(1 in spread([case] * 3).interval() for case in shifts) >= 360
