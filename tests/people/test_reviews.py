"""Ratings, and the rules of a review."""

import csv
import lzma
from pathlib import Path

import pytest

from steadyscore.base.errors import InputError
from steadyscore.reports import ratings
from steadyscore.reviews import labelling, meetings
from steadyscore.stats.intervals import Rate
from steadyscore.store import upkeep
from tests.texts import OPENAI

GROUNDED, PARALLEL, FAITHFUL = (f"{name} on builtin:lexical" for name in ("grounded", "parallel", "faithful"))


@pytest.fixture
def pair(grade):
    return [grade("--using", name).json["id"] for name in ("grounded", "parallel")]


def wins(store):
    return {(str(duel.leader), str(duel.other)): duel.wins for duel in ratings.duels(store)}


def vote(store, review, stars, rater="guest"):
    meetings.vote(store, review.token, 0, 0, stars, rater=rater, reason="", comment="")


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
    review = meetings.create(store, "Friday", [pair[:1]])
    vote(store, review, {"feedback": 4})
    meetings.close(store, review)
    with pytest.raises(InputError, match="closed"):
        vote(store, review, {"feedback": 1})
    assert ratings.tally(store, review.id, pair[0]).mean("feedback") == 4


def test_a_reviews_id_is_not_its_link(store, pair):
    review = meetings.create(store, "Friday", [pair[:1]])
    for guess in ("", review.id, review.token[:-1]):
        with pytest.raises(InputError):
            meetings.opened_by(store, guess)


def test_fairness_is_rated_only_after_the_reveal(store, pair):
    review = meetings.create(store, "Friday", [pair[:1]])
    with pytest.raises(InputError, match="not revealed"):
        vote(store, review, {"fairness": 3})
    meetings.reveal(store, review, 0)
    vote(store, review, {"fairness": 3})
    assert ratings.tally(store, review.id, pair[0]).mean("fairness") == 3


def test_pairs_come_in_either_order_and_a_choice_goes_to_the_right_version(store, pair):
    review = meetings.create(store, "Blind", [pair] * 60)
    assert {item[0] for item in review.items} == set(pair)
    meetings.prefer(store, review.token, 0, review.items[0].index(pair[1]), rater="guest")
    assert wins(store) == {(PARALLEL, GROUNDED): Rate(1, 1)}


def choose(store, trials, better, rater="guest"):
    """A blind vote in a review of its own."""
    review = meetings.create(store, "Blind", [trials])
    assert labelling.said_in(store, review.id, trials[0], rater) == []
    meetings.prefer(store, review.token, 0, review.items[0].index(better) if better else 0.5, rater=rater)
    return review


def test_each_review_keeps_its_own_choices_and_a_pair_counts_once_a_person(store, pair, grade):
    a, b, c = *pair, grade("--using", "faithful").json["id"]
    first, second = choose(store, [a, b], a), choose(store, [a, c], c)
    assert [ratings.tally(store, it.id, a).values["preferred"] for it in (first, second)] == [{1: 1}, {0: 1}]
    choose(store, [a, c], a)
    choose(store, [a, c], None, rater="another")
    assert wins(store) == {(GROUNDED, PARALLEL): Rate(1, 1), (GROUNDED, FAITHFUL): Rate(1, 1)}
    assert [(it.other.version, it.draws) for it in ratings.duels(store)] == [("faithful", 1), ("parallel", 0)]
    assert ratings.headline([], ratings.duels(store)).endswith("in 1 of 1 blind choice, which could be chance.")
    with pytest.raises(InputError, match="only one pair"):
        meetings.create(store, "Both", [[a, b], [a, c]])


def test_a_later_rating_leaves_the_earlier_meeting_alone_and_replaces_it_in_the_totals(store, pair):
    first, second = (meetings.create(store, title, [pair[:1]]) for title in ("Monday", "Friday"))
    vote(store, first, {"feedback": 2})
    vote(store, second, {"feedback": 5})
    assert [ratings.tally(store, it.id, pair[0]).mean("feedback") for it in (first, second)] == [2, 5]
    assert [(it.count, it.mean) for it in ratings.satisfaction(store)] == [(1, 5)]
    assert [(row["rating"], row["replaced"]) for row in ratings.rating_rows(store)] == [(2, True), (5, False)]
    vote(store, second, {"feedback": None})
    assert [(it.count, it.mean) for it in ratings.satisfaction(store)] == [(1, 2)]


def test_one_version_on_two_models_is_two_contestants(store, grade, loopback):
    lexical, other = (grade("--using", "grounded", *model).json["id"] for model in ((), ("--model", OPENAI)))
    choose(store, [lexical, other], other)
    for trial_id, stars in ((lexical, 1), (other, 5)):
        labelling.rate(store, trial_id, {"fairness": stars}, rater="one")
    names = ["grounded on builtin:lexical", f"grounded on {OPENAI}"]
    assert wins(store) == {(names[1], names[0]): Rate(1, 1)}
    assert ratings.headline(ratings.satisfaction(store)).startswith(f"{names[1]} has 5.0 of 5 stars from 1 rating.")


def test_the_assistant_tells_of_blind_choices_alone_and_only_for_the_versions_asked_about(store, pair, cli):
    choose(store, pair, pair[1])

    def asked(about=""):
        return cli("ask", f"Show the ratings{about}").out

    preferred = "People preferred parallel on builtin:lexical to grounded on builtin:lexical"
    assert preferred in asked()
    assert preferred in asked(" of Grounded")
    assert "Nobody has rated faithful yet." in asked(" of faithful")


def test_what_is_cleared_stops_counting(store, pair):
    review = choose(store, pair, pair[0])
    rated = review.items[0][0]
    meetings.vote(store, review.token, 0, 0, {"feedback": 1, "reference": 1}, rater="guest", reason="", comment="Oops")
    vote(store, review, {"feedback": 4, "reference": None})
    meetings.prefer(store, review.token, 0, None, rater="guest")
    found = ratings.tally(store, review.id, rated)
    assert (found.values, found.comments, wins(store)) == ({"feedback": {4: 1}}, [], {})
    vote(store, review, {"feedback": None, "reference": None})
    assert ratings.rating_rows(store) == []
    with pytest.raises(InputError, match="at least one"):
        vote(store, review, {"feedback": None})


def test_an_erased_item_cannot_be_rated_or_chosen(store, pair):
    review = meetings.create(store, "Blind", [pair])
    upkeep.erase(store, [store.trial(pair[0]).case_id])
    with pytest.raises(InputError, match="deleted"):
        vote(store, review, {"feedback": 4})
    with pytest.raises(InputError, match="deleted"):
        meetings.prefer(store, review.token, 0, 0, rater="guest")
    assert store.query("FROM labels") == []


def test_the_export_has_one_row_a_choice_and_only_stars_in_the_stars_column(store, pair):
    choose(store, pair, pair[1])
    choose(store, pair, None, rater="another")
    labelling.rate(store, pair[0], {"feedback": 3}, rater="one")
    better, neither, stars = ratings.rating_rows(store)
    assert [(it["rating"], it["choice"]) for it in (better, neither, stars)] == [
        (None, "better"),
        (None, "neither"),
        (3, None),
    ]
    assert (better["version"], better["other_version"], better["trial"]) == ("parallel", "grounded", pair[1])
    assert stars["case"] == ratings.worst_rated(store)[0].case == store.trial(pair[0]).case_name
    assert (ratings.rating_count(store), len(ratings.choices(store))) == (1, 2)


def test_the_ratings_of_a_format_1_database_count_as_they_did(home, store):
    home.mkdir()
    released = Path(__file__).parent.parent / "store" / "format-1.xz"
    (home / "steadyscore.duckdb").write_bytes(lzma.decompress(released.read_bytes()))
    then = store.query("SELECT kind, value::DOUBLE FROM current_labels WHERE subject LIKE '%-%' ORDER BY kind")
    assert [(it.aspect, it.mean) for it in ratings.satisfaction(store)] == then != []
