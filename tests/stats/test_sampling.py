"""Estimates from a sample of labels, on populations whose truth is known."""

import numpy as np
import pytest
from scipy.stats import spearmanr

from steadyscore.stats import correlation, monotone, sampling
from steadyscore.stats.intervals import Interval, Rate

RATE, SIZE = Interval(0, 1), 1000
ALONE, ARTICLES = np.arange(SIZE), np.arange(SIZE) // 20


def population(rng, noise=0.6, shared=0.0):
    worth = rng.normal(size=SIZE)
    return worth + rng.normal(0, noise, SIZE), 1.0 * (worth + rng.normal(0, shared, 50)[ARTICLES] > -0.3)


def sample(scores, groups, *rounds):
    known = np.isin(ALONE, np.concatenate([places for places, _ in rounds]))
    return sampling.WeightedLabels(scores, groups, sampling.weights(SIZE, known, rounds))


def evenly(places):
    return places, np.ones(len(places))


def test_a_good_judge_narrows_the_interval_and_it_still_holds_the_truth():
    rng, held, widths = np.random.default_rng(0), 0, []
    scores, passed = population(rng)
    for _ in range(200):
        places = rng.choice(SIZE, 100, replace=False)
        found = sample(scores, ALONE, evenly(places)).mean(passed, RATE).interval
        plain = Rate(int(passed[places].sum()), 100).interval
        held += passed.mean() in found
        widths.append((found.high - found.low) / (plain.high - plain.low))
    assert held >= 186
    assert np.mean(widths) < 0.85


def test_recorded_chances_undo_a_draw_that_favours_low_scores():
    rng = np.random.default_rng(0)
    scores, passed = population(rng)
    draws = [sampling.draw(np.where(scores < 0, 4.0, 1.0), scores, 60, rng) for _ in range(100)]
    assert np.mean([passed[places].mean() for places, _ in draws]) < passed.mean() - 0.1
    estimates = [sample(scores, ALONE, draw).mean(passed, RATE).value for draw in draws]
    assert np.mean(estimates) == pytest.approx(passed.mean(), abs=0.02)


def test_each_case_is_drawn_as_often_as_its_chance_says_and_never_twice():
    rng, appeal = np.random.default_rng(0), np.array([20.0, 2, 1, 1, 1, 1])
    draws = [sampling.draw(appeal, np.zeros(6), 3, rng) for _ in range(1500)]
    assert {len(set(places)) for places, _ in draws} == {3}
    chances = {place: chance for draw in draws for place, chance in zip(*draw, strict=True)}
    assert [chances[place] for place in range(6)] == pytest.approx([1, 2 / 3, 1 / 3, 1 / 3, 1 / 3, 1 / 3])
    shares = np.bincount(np.concatenate([places for places, _ in draws])) / 1500
    assert shares == pytest.approx([chances[place] for place in range(6)], abs=0.04)


def test_even_rounds_weigh_every_label_alike():
    weights = sample(np.zeros(SIZE), ALONE, evenly(ALONE[:500]), evenly(ALONE[500:750])).weights
    assert weights[:750] == pytest.approx(4 / 3)


def test_labels_on_whole_articles_count_as_few():
    rng, held = np.random.default_rng(0), {"grouped": 0, "alone": 0}
    scores, passed = population(rng, shared=1.5)
    for _ in range(150):
        places = np.flatnonzero(np.isin(ARTICLES, rng.choice(50, 8, replace=False)))
        for name, groups in (("grouped", ARTICLES), ("alone", ALONE)):
            held[name] += passed.mean() in sample(scores, groups, evenly(places)).mean(passed, RATE).interval
    assert held["grouped"] >= 138 > 100 > held["alone"]


def test_labels_that_all_pass_leave_doubt():
    found = sample(np.arange(SIZE) / 1.0, ALONE, evenly(ALONE[::50])).mean(np.ones(SIZE), RATE)
    assert (found.value, found.interval.high, found.interval.low < 0.85) == (1, 1, True)


def test_the_map_never_falls_and_is_level_for_a_judge_that_is_backwards():
    rng = np.random.default_rng(0)
    x = rng.uniform(0, 10, 300)
    assert np.all(np.diff(monotone.fit(x, x + 4 * np.sin(x), np.ones(300)).y) >= 0)
    assert np.ptp(monotone.fit(x, -x, np.ones(300)).y) < 1e-9


def test_verdicts_outside_the_band_meet_the_agreement_on_new_cases():
    rng = np.random.default_rng(0)
    scores, passed = population(rng)
    band = monotone.unsure_band(scores[:300], passed[:300] == 1, np.ones(300), -0.3, 0.92)
    sure = (scores < band.low) | (scores > band.high)
    right = (scores >= -0.3) == passed
    assert right.mean() < 0.88 < 0.91 < right[300:][sure[300:]].mean()
    assert sure.mean() > 0.5


def test_slices_made_of_whole_articles_are_not_flagged_for_their_articles():
    rng, flagged = np.random.default_rng(0), {"grouped": 0, "alone": 0}
    for _ in range(100):
        values, tags = rng.normal(size=SIZE) + rng.normal(size=50)[ARTICLES], ARTICLES % 4
        for name, groups in (("grouped", ARTICLES), ("alone", ALONE)):
            flagged[name] += bool(sampling.standing_out(values, tags, groups, 0.05 / 4))
    assert flagged["grouped"] <= 8 < 50 < flagged["alone"]


def test_one_odd_slice_does_not_drag_the_others_with_it():
    tags = ALONE % 4
    values = np.random.default_rng(0).normal(size=SIZE) - 3 * (tags == 2)
    assert sampling.standing_out(values, tags, ALONE, 0.01) == [2]


def test_correlations_are_spearmans_and_equal_judges_are_seldom_parted():
    rng, parted = np.random.default_rng(0), 0
    for _ in range(40):
        people = rng.integers(1, 6, 60) * 1.0
        judges = [np.round(people + rng.normal(0, noise, 60)) for noise in (1, 1, 8)]
        a, b, poor = correlation.correlations(judges, people, np.arange(60), np.ones(60))
        parted += a.beats(b, 0.05) or b.beats(a, 0.05)
    assert a.value == pytest.approx(spearmanr(judges[0], people).statistic)
    assert (parted <= 4, a.beats(poor, 0.05)) == (True, True)
