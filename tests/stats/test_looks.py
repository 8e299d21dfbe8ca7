from statistics import fmean

import pytest

from benchmarks.comparison_power import Design
from benchmarks.stopping import simulate
from steadyscore.stats.comparison import Looks


@pytest.mark.parametrize(("most", "repeats"), [(2, [2]), (4, [3, 4]), (10, [3, 5, 7, 10]), (41, [11, 21, 31, 41])])
def test_looks_end_at_the_most_repeats_and_share_the_error(most, repeats):
    assert Looks(most).repeats == repeats
    assert 0.05 / len(repeats) <= Looks(most).level <= 0.05
    assert (Looks(most).level == 0.05) == (len(repeats) == 1)


def test_a_halved_swing_is_decided_with_half_the_repeats():
    verdicts, repeats = zip(*simulate("grades", Design(12, 10, 0.5), 30), strict=True)
    assert set(verdicts) == {"b"} and fmean(repeats) <= 5


def test_equal_judges_seldom_get_a_verdict_at_any_look():
    assert sum(verdict != "undecided" for verdict, _ in simulate("skewed", Design(6, 10), 80)) <= 4
