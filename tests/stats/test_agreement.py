import math
import random

import numpy as np
import pytest

from benchmarks.agreement import partial_spearman
from steadyscore.stats.agreement import agreement, best_pass_mark, krippendorff_alpha
from steadyscore.stats.correlation import spearman, spearman_interval
from steadyscore.stats.intervals import Rate


def test_equal_pass_rates_can_hide_disagreement():
    result = agreement([(item != 1, item != 6) for item in range(1, 7)])
    assert result.human_pass_rate == result.judge_pass_rate == Rate(5, 6)
    assert (result.agreement, result.tpr, result.tnr) == (Rate(4, 6), Rate(4, 5), Rate(0, 1))
    assert result.kappa == pytest.approx(-0.2)
    assert result.too_few


def test_a_zero_denominator_is_unknown():
    result = agreement([(True, True)] * 3)
    assert (result.tnr.value, result.tnr.interval, result.kappa, result.kappa_interval) == (None,) * 4
    assert agreement([]).agreement.value is None


def test_an_incomplete_verdict_stays_in_the_denominators_and_matches_nothing():
    result = agreement([(True, True), (True, None), (False, False), (False, None)])
    assert (result.agreement, result.tnr, result.judge_pass_rate) == (Rate(2, 4), Rate(1, 2), Rate(1, 4))


def test_faultless_agreement_beats_chance_only_on_enough_labels():
    few, many = (agreement([(True, True), (False, False)] * count) for count in (2, 10))
    assert few.kappa == many.kappa == 1
    assert (few.too_few, few.beats_chance, 0 in few.kappa_interval) == (True, False, True)
    assert (many.too_few, many.beats_chance) == (False, True)
    assert 0.5 < many.kappa_interval.low < 1


def test_spearman_gives_ties_their_mean_rank():
    assert spearman([1, 2, 2, 9], [10, 20, 30, 40]) == pytest.approx(math.sqrt(0.9))


@pytest.mark.parametrize(("x", "y"), [([], []), ([1], [2]), ([3, 3, 3], [1, 2, 3])])
def test_spearman_is_unknown_when_a_side_does_not_vary(x, y):
    assert spearman(x, y) is None


def test_a_perfect_order_of_a_few_pairs_is_still_doubted():
    assert spearman_interval(1, 3) is None
    assert spearman_interval(1, 5).low < 0.5 < spearman_interval(1, 20).low < 1


def test_a_correlation_that_length_explains_vanishes_with_length_held():
    rng = random.Random(0)
    lengths = [rng.random() for _ in range(500)]
    judge, human = ([length + rng.gauss(0, 0.2) for length in lengths] for _ in range(2))
    assert spearman(judge, human) > 0.6
    assert abs(partial_spearman(judge, human, lengths)) < 0.15
    assert partial_spearman(lengths, human, lengths) is None


@pytest.mark.parametrize("units", [[], [[1], [2]], [[3, 3], [3, 3]]])
def test_alpha_is_unknown_without_a_second_rater_or_a_second_value(units):
    assert krippendorff_alpha(units, "interval") is None


def test_the_best_pass_mark_is_the_strictest_of_those_that_agree_most():
    assert best_pass_mark([(10, False), (40, True), (60, False), (80, True)], [1] * 4) == (80, Rate(3, 4))
    assert best_pass_mark([(10, True), (40, True)], [1, 1]) is None


def test_a_weight_counts_as_that_many_copies_of_its_label():
    rng, weights = np.random.default_rng(0), np.tile([1, 2, 5], 10)
    judge, people = rng.integers(1, 6, (2, 30))
    pairs = list(zip((people > 2).tolist(), (judge > 2).tolist(), strict=True))
    weighted, copied = agreement(pairs, weights.tolist()), agreement([pairs[n] for n in np.arange(30).repeat(weights)])
    for name in ("agreement", "tpr", "tnr", "human_pass_rate", "judge_pass_rate"):
        assert getattr(weighted, name).value == pytest.approx(getattr(copied, name).value)
    assert weighted.kappa == pytest.approx(copied.kappa)
    assert spearman(judge, people, weights=weights) == pytest.approx(
        spearman(judge.repeat(weights), people.repeat(weights))
    )
    assert weighted.agreement.interval.width > agreement(pairs).agreement.interval.width
