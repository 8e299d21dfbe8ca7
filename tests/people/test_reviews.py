"""Ratings, and the rules of a review."""

import csv

import pytest

from dashboard.core.errors import InputError
from dashboard.pipelines import labelling, reviews
from dashboard.reports import ratings


@pytest.fixture
def pair(grade):
    return [grade("--using", name).json["id"] for name in ("grounded", "parallel")]


def vote(store, review, stars, rater="guest"):
    reviews.vote(store, review.token, 0, 0, stars, rater=rater, reason="", comment="")


def test_a_changed_rating_never_counts_twice(store, pair):
    for rater, stars in (("one", 1), ("one", 5), ("two", 4)):
        labelling.rate(store, pair[0], {"feedback": stars}, rater=rater)
    [found] = ratings.satisfaction(store)
    assert (found.version, found.count, found.mean) == ("grounded", 2, 4.5)
    assert found.interval.low < 4.5 < found.interval.high
    assert store.query("SELECT count(*) FROM labels") == [(3,)]


@pytest.mark.parametrize("stars", [{}, {"feedback": 0}, {"feedback": 6}, {"verdict": 3}])
def test_only_one_to_five_stars_are_a_rating(store, pair, stars):
    with pytest.raises(InputError):
        labelling.rate(store, pair[0], stars, rater="one")


def test_the_worst_rated_come_first_with_their_comments_and_export_as_text(store, pair, cli, tmp_path):
    labelling.rate(store, pair[0], {"feedback": 5}, rater="one")
    labelling.rate(store, pair[1], {"feedback": 1, "reference": 2}, rater="one", reason="Too vague", comment="=모호함")
    worst = ratings.worst_rated(store)[0]
    assert (worst.trial_id, worst.mean, worst.comments) == (pair[1], 1.5, ["Too vague: =모호함"])
    cli("export", "ratings", "--output", tmp_path / "ratings.csv")
    rows = list(csv.DictReader((tmp_path / "ratings.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["version"], row["comment"]) for row in rows] == [("grounded", ""), *[("parallel", "'=모호함")] * 2]


def test_a_link_ends_when_its_review_closes(store, pair):
    review = reviews.create(store, "Friday", [pair[:1]])
    vote(store, review, {"feedback": 4})
    reviews.close(store, review)
    with pytest.raises(InputError, match="closed"):
        vote(store, review, {"feedback": 1})
    assert ratings.tally(store, review.id, pair[0]).mean("feedback") == 4


def test_a_reviews_id_is_not_its_link(store, pair):
    review = reviews.create(store, "Friday", [pair[:1]])
    for guess in ("", review.id, review.token[:-1]):
        with pytest.raises(InputError):
            reviews.opened_by(store, guess)


def test_fairness_is_rated_only_after_the_reveal(store, pair):
    review = reviews.create(store, "Friday", [pair[:1]])
    with pytest.raises(InputError, match="not revealed"):
        vote(store, review, {"fairness": 3})
    reviews.reveal(store, review, 0)
    vote(store, review, {"fairness": 3})
    assert ratings.tally(store, review.id, pair[0]).mean("fairness") == 3


def test_pairs_come_in_either_order_and_a_choice_goes_to_the_right_version(store, pair):
    review = reviews.create(store, "Blind", [pair] * 60)
    assert {item[0] for item in review.items} == set(pair)
    reviews.prefer(store, review.token, 0, review.items[0].index(pair[1]), rater="guest")
    assert {name: rate.value for name, rate in ratings.preferences(store).items()} == {"grounded": 0, "parallel": 1}
