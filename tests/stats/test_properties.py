import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steadyscore.stats.agreement import agreement, best_pass_mark
from steadyscore.stats.comparison import compare, paired_rates
from steadyscore.stats.correlation import spearman
from steadyscore.stats.intervals import Rate
from steadyscore.stats.swing import shares, swing, swing_interval

seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)
points = st.sampled_from([0, 9, 15, 21, 25.5, 30]) | st.integers(-5000, 5000).map(lambda hundredths: hundredths / 100)
flags = st.booleans()
MIRROR = {"a": "b", "b": "a", "undecided": "undecided"}


def runs(trial=points, fewest=2):
    return st.lists(st.lists(trial, min_size=fewest, max_size=10), min_size=1, max_size=4).map(
        lambda cases: {str(number): trials for number, trials in enumerate(cases)}
    )


@seeded
@given(runs(st.dictionaries(st.sampled_from(["coverage", "logic", "relevance"]), points), fewest=1))
def test_shares_add_up_to_one_whenever_the_score_swings(cases):
    trials = {case: [(round(sum(parts.values()), 2), parts) for parts in repeats] for case, repeats in cases.items()}
    swings = swing({case: [score for score, _ in repeats] for case, repeats in trials.items()})
    assert sum(shares(trials).values()) == pytest.approx(1 if swings else 0)


@seeded
@given(runs(), points, st.integers(1, 100))
def test_swing_ignores_each_cases_level_and_follows_the_unit(scores, step, unit):
    moved = {case: [unit * value + step * int(case) for value in values] for case, values in scores.items()}
    assert swing(moved) == pytest.approx(unit * swing(scores))
    assert swing(scores) in swing_interval(scores)


@seeded
@given(runs(fewest=0), runs(fewest=0))
def test_swapping_the_runs_mirrors_the_verdicts(a, b):
    there, back = compare(a, b), compare(b, a)
    assert (back.steadier, back.higher, back.p_value) == (MIRROR[there.steadier], MIRROR[there.higher], there.p_value)


@seeded
@given(runs(), runs(), st.sampled_from([0, 0.1, 1]))
def test_the_verdict_the_interval_and_the_p_value_tell_one_story(a, b, scale):
    result = compare(a, {case: [scale * value for value in values] for case, values in b.items()})
    assert result.difference in result.difference_interval
    assert (result.steadier == "undecided") == (0 in result.difference_interval) == (result.p_value >= 0.05)


@seeded
@given(runs(), runs())
def test_the_order_in_which_trials_finished_changes_nothing(a, b):
    assert compare({case: values[::-1] for case, values in reversed(a.items())}, b) == compare(a, b)


@seeded
@given(st.lists(st.tuples(flags, flags), min_size=1, max_size=40))
def test_paired_rates_name_a_run_exactly_when_the_test_is_significant(pairs):
    result = paired_rates(*zip(*pairs, strict=True))
    assert (result.better == "undecided") == (result.p_value >= 0.05)


@seeded
@given(st.lists(st.tuples(flags, flags | st.none()), min_size=1, max_size=30))
def test_every_agreement_figure_lies_in_its_interval(pairs):
    result = agreement(pairs)
    assert 0 <= result.agreement.interval.low <= result.agreement.value <= result.agreement.interval.high <= 1
    assert result.kappa is None or result.kappa in result.kappa_interval


@seeded
@given(st.lists(st.tuples(points, points), max_size=20))
def test_spearman_depends_on_order_alone(pairs):
    x, y = [first for first, _ in pairs], [second for _, second in pairs]
    assert spearman([value**3 for value in x], y) == spearman(y, x)


@seeded
@given(st.lists(st.tuples(points, flags), max_size=20))
def test_no_observed_score_is_a_better_pass_mark_than_the_best(labelled):
    labelled = [*labelled, (0, False), (30, True)]
    matches = {mark: sum((score >= mark) == passed for score, passed in labelled) for mark, _ in labelled}
    mark, rate = best_pass_mark(labelled, [1] * len(labelled))
    assert rate == Rate(matches[mark], len(labelled)) == Rate(max(matches.values()), len(labelled))
