"""Worked examples from the literature, to the digits in which they were published."""

from dataclasses import astuple

import pytest

from steadyscore.stats.agreement import cohen_kappa, krippendorff_alpha
from steadyscore.stats.intervals import Rate
from steadyscore.stats.swing import icc

# Krippendorff's examples: a string per rater, with a dot where the rater gave no value.
FOUR_RATERS = ["123321412...", "1233224125.3", ".3332342251.", "12332441251."]
THREE_RATERS = [".....34121133.3", "1.213343.......", "..21344.21133.4"]


def test_icc_matches_shrout_and_fleiss_1979():
    targets = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]
    result = icc({str(number): ratings for number, ratings in enumerate(targets)})
    assert (result.value, *astuple(result.interval)) == pytest.approx((0.17, -0.13, 0.72), abs=0.005)


@pytest.mark.parametrize(
    ("raters", "level", "alpha", "digits"),
    [
        (FOUR_RATERS, "nominal", 0.743, 3),
        (THREE_RATERS, "nominal", 0.691358, 6),
        (THREE_RATERS, "interval", 0.810845, 6),
    ],
)
def test_alpha_matches_krippendorffs_examples(raters, level, alpha, digits):
    units = [[int(value) for value in unit if value != "."] for unit in zip(*raters, strict=True)]
    assert round(krippendorff_alpha(units, level), digits) == alpha


def test_kappa_matches_the_sas_example():
    assert round(cohen_kappa([[0, 4, 1], [0, 8, 0], [0, 1, 5]]), 4) == 0.4842


@pytest.mark.parametrize(
    ("count", "total", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_wilson_intervals_match_newcombe_1998(count, total, low, high):
    assert astuple(Rate(count, total).interval) == pytest.approx((low, high), abs=0.00005)
