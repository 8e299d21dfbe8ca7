"""People's satisfaction with results, and their choices between two that were shown blind."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from statistics import fmean
from typing import NamedTuple

from steadyscore.base.ids import position_sql, run_sql
from steadyscore.base.messages import joined, tr, tr_later
from steadyscore.base.records import Json, Run
from steadyscore.base.words import counted
from steadyscore.stats.intervals import Interval, Rate, t_interval
from steadyscore.store import Store
from steadyscore.store.database import among, listed
from steadyscore.store.store import BY_REVIEW

ASPECTS = {
    "reference": tr_later("Reference summary"),
    "feedback": tr_later("Feedback"),
    "fairness": tr_later("Fairness of the score"),
    "draft": tr_later("Draft"),
}
"""What can be rated from 1 to 5, by label kind."""
REASONS = (
    tr_later("Inaccurate"),
    tr_later("Misses the point"),
    tr_later("Too vague"),
    tr_later("Too harsh"),
    tr_later("Too generous"),
    tr_later("Too long"),
    tr_later("Clear and useful"),
)
"""What a rater can pick. It is stored in English."""
PREFERRED = "preferred"
"""The label kind for one of two results shown together: 1 if it was the better, 0 if the worse, 0.5 if neither."""
SATISFIED = 4
"""Stars. Only a result with fewer is among the worst-rated."""
COLUMNS = (
    *("created_at", "version", "model", "run", "trial", "case", "score"),
    *("aspect", "rating", "reason", "comment", "rater", "review", "replaced"),
    *("choice", "other_version", "other_model", "other_trial"),
)

# A trial's id starts with its run's and its case's place, so a rating finds both without the large table of trials.
# Each review keeps its own ratings, but in the totals a person's opinion of a result counts once: the latest.
_RATINGS = f"""(
    SELECT said.*, value::DOUBLE AS rating, runs.id AS run_id, version_id, version_name, model, case_id,
        name AS case_name,
        said.seq < max(said.seq) OVER (PARTITION BY subject, kind, rater) AS replaced
    FROM {BY_REVIEW} said JOIN runs ON runs.id = {run_sql("subject")}
        JOIN run_cases ON run_cases.run_id = runs.id AND position = {position_sql("subject")}
    WHERE kind IN ({", ".join(f"'{kind}'" for kind in ASPECTS)}) AND runs.id = coalesce(?, runs.id)
)"""
# A choice is a label on each of the two trials, and the review says which two were shown together.
_CHOICES = f"""
WITH pairs AS (
    SELECT DISTINCT subject AS review, list_sort(unnest(from_json(data -> 'items', '[["VARCHAR"]]'))) AS pair
    FROM events WHERE topic = 'review' AND kind = 'created'
)
SELECT said.created_at, rater, said.review, value::DOUBLE, seq < max(seq) OVER (PARTITION BY pair, rater),
    pair[1], a.version_name, a.model, pair[2], b.version_name, b.model
FROM {BY_REVIEW} said JOIN pairs ON pairs.review = said.review AND subject = pair[1]
    JOIN (SELECT id, version_name, model FROM runs) a ON a.id = {run_sql("pair[1]")}
    JOIN (SELECT id, version_name, model FROM runs) b ON b.id = {run_sql("pair[2]")}
WHERE kind = '{PREFERRED}' ORDER BY seq
"""


class Contestant(NamedTuple):
    version: str
    model: str

    def __str__(self) -> str:
        return tr("{version} on {model}", version=self.version, model=self.model)

    def among(self, others: Iterable["Contestant"]) -> str:
        """The version alone, where that tells it from the others."""
        return str(self) if any(other.version == self.version and other != self for other in others) else self.version


class Preference(NamedTuple):
    created_at: datetime
    rater: str
    review: str
    trial_ids: tuple[str, str]
    """The better one first."""
    contestants: tuple[Contestant, Contestant]
    draw: bool
    replaced: bool
    """The same person chose between the same two results in a later review, so only that choice is in the totals."""


class Duel(NamedTuple):
    """All the choices between two contestants."""

    leader: Contestant
    other: Contestant
    wins: Rate
    """The leader's, leaving out the draws."""
    draws: int

    @property
    def finding(self) -> str:
        names, (won, total) = {"leader": self.leader, "other": self.other}, (self.wins.count, self.wins.total)
        if 2 * won == total:
            made = counted(total + self.draws, "choice")
            return tr("{leader} and {other} are level after {choices}.", choices=made, **names)
        words = tr_later("People preferred {leader} to {other} in {won:,} of {choices}, which could be chance.")
        if self.wins.interval and self.wins.interval.low > 0.5:
            words = tr_later("People preferred {leader} to {other} in {won:,} of {choices}.")
        return tr(words, won=won, choices=counted(total, "blind choice"), **names)


def choices(store: Store) -> list[Preference]:
    """People's blind choices, oldest first."""
    found = []
    for created_at, rater, review, value, replaced, *sides in store.query(_CHOICES):
        (better, *a), (worse, *b) = (sides[:3], sides[3:]) if value else (sides[3:], sides[:3])
        contestants = Contestant(*a), Contestant(*b)
        found.append(Preference(created_at, rater, review, (better, worse), contestants, value == 0.5, replaced))
    return found


def duels(store: Store) -> list[Duel]:
    """The choices gathered by pair of contestants, those with the most first."""
    winners: dict[tuple[Contestant, ...], Counter[Contestant | None]] = defaultdict(Counter)
    for choice in choices(store):
        if not choice.replaced and len(set(choice.contestants)) == 2:
            winners[tuple(sorted(choice.contestants))][None if choice.draw else choice.contestants[0]] += 1
    found = []
    for pair, won in sorted(winners.items(), key=lambda item: -item[1].total()):
        leader, other = sorted(pair, key=won.__getitem__, reverse=True)
        found.append(Duel(leader, other, Rate(won[leader], won[leader] + won[other]), won[None]))
    return found


@dataclass(frozen=True)
class Satisfaction:
    version: str
    aspect: str
    week: date | None
    count: int
    mean: float
    variance: float | None
    model: str = ""

    @property
    def contestant(self) -> Contestant:
        return Contestant(self.version, self.model)

    @property
    def interval(self) -> Interval | None:
        """The mean's interval, by Student's t and within the scale.

        A few equal ratings are given the doubt of one that differs by a star.
        """
        if self.variance is None:
            return None
        found = t_interval(self.mean, max(self.variance, 1 / self.count) / self.count, self.count - 1)
        return Interval(max(found.low, 1), min(found.high, 5))


@dataclass(frozen=True)
class Complaint:
    trial_id: str
    version: str
    count: int
    mean: float
    comments: list[str]
    model: str = ""
    case: str = ""


def satisfaction(store: Store, *, run_id: str | None = None, weekly: bool = False) -> list[Satisfaction]:
    week = "date_trunc('week', created_at)::DATE" if weekly else "NULL"
    sql = f"""SELECT version_name, kind, {week}, count(*), avg(rating), var_samp(rating), model
        FROM {_RATINGS} WHERE NOT replaced GROUP BY ALL ORDER BY 1, model, 2, 3"""
    return [Satisfaction(*row) for row in store.query(sql, run_id)]


def stars_by_case(store: Store, run: Run) -> dict[str, float]:
    """The mean rating of the results that this run's version and model gave each case, in whichever run."""
    sql = f"""SELECT case_id, avg(rating) FROM {_RATINGS}
        WHERE NOT replaced AND (run_id = ? OR version_id = ? AND model = ?) GROUP BY case_id"""
    return dict(store.query(sql, None, run.id, run.version_id, run.model))


def headline(found: Sequence[Satisfaction], blind: Sequence[Duel] = ()) -> str:
    if not found:
        return blind[0].finding if blind else tr("Nobody has rated a result yet.")
    totals: dict[Contestant, list[Satisfaction]] = defaultdict(list)
    for rated in found:
        totals[rated.contestant].append(rated)
    means = {name: fmean([rated.mean for rated in own], [rated.count for rated in own]) for name, own in totals.items()}
    best, *others = sorted(means, key=means.__getitem__, reverse=True)
    name, count = best.among(totals), counted(sum(rated.count for rated in totals[best]), "rating")
    lead = tr("{name} has {mean:.1f} of 5 stars from {ratings}.", name=name, mean=means[best], ratings=count)
    if not others:
        return lead
    runner_up = {rated.aspect: rated.interval for rated in totals[others[0]]}
    words = tr_later("{name} is next with {mean:.1f}, a gap that could be chance.")
    for rated in totals[best]:
        if rated.interval and (other := runner_up.get(rated.aspect)) and rated.interval.low > other.high:
            words = tr_later("{name} is next with {mean:.1f}.")
    return joined([lead, tr(words, name=others[0].among(totals), mean=means[others[0]])])


def worst_rated(store: Store, *, run_id: str | None = None, limit: int = 10) -> list[Complaint]:
    sql = f"""SELECT subject, version_name, count(*), avg(rating),
            list_sort(list_distinct(list(nullif(concat_ws(': ', nullif(reason, ''), nullif(comment, '')), '')))),
            model, case_name
        FROM {_RATINGS} WHERE NOT replaced GROUP BY ALL HAVING avg(rating) < {SATISFIED}
        ORDER BY 4, 3 DESC, 1 LIMIT ?"""
    return [Complaint(*row) for row in store.query(sql, run_id, limit)]


class Tally(NamedTuple):
    """The ratings that one review gave one result."""

    raters: set[str]
    values: dict[str, Counter[float]]
    """By label kind."""
    comments: list[str]

    def mean(self, kind: str) -> float | None:
        return fmean(self.values[kind].elements()) if self.values[kind] else None


def tally(store: Store, review_id: str, trial_id: str) -> Tally:
    labels = store.review_labels(review_id, [trial_id])
    values: dict[str, Counter[float]] = defaultdict(Counter)
    for label in labels:
        values[label.kind][float(label.value or 0)] += 1
    said = {label.rater: ": ".join(filter(None, (label.reason, label.comment))) for label in labels}
    return Tally(set(said), values, [text for text in said.values() if text])


def review_comments(store: Store, review_id: str, trial_ids: Sequence[str]) -> list[str]:
    return [comment for trial_id in trial_ids for comment in tally(store, review_id, trial_id).comments]


def rating_count(store: Store) -> int:
    """How many ratings there are to export, over every review."""
    return int(store.query(f"SELECT count(*) FROM {_RATINGS}", None)[0][0])


def rating_rows(store: Store) -> list[Json]:
    """Under `COLUMNS`, oldest first: a row for each rating, and one for each blind choice, with the winner first."""
    sql = f"""SELECT created_at, version_name, model, subject, kind, rating, reason, comment, rater, review, replaced
        FROM {_RATINGS} ORDER BY seq"""
    names = ("created_at", "version", "model", "trial", "aspect", "rating", "reason", "comment", "rater", "review")
    with store.lease.hold():
        rows = [dict(zip((*names, "replaced"), row, strict=True)) for row in store.query(sql, None)]
        for choice in choices(store):
            row = {name: getattr(choice, name) for name in ("created_at", "rater", "review", "replaced")}
            for side, trial_id, contestant in zip(("", "other_"), choice.trial_ids, choice.contestants, strict=True):
                row |= {f"{side}version": contestant.version, f"{side}model": contestant.model}
                row[f"{side}trial"] = trial_id
            rows.append({**row, "aspect": PREFERRED, "choice": "neither" if choice.draw else "better"})
        sql = f"SELECT id, {{'run': run_id, 'case': case_name, 'score': score}} FROM current_trials WHERE {among('id')}"
        trials = dict(store.query(sql, listed([row["trial"] for row in rows])))
    rows.sort(key=lambda row: row["created_at"])
    return [dict.fromkeys(COLUMNS) | row | trials.get(row["trial"], {}) for row in rows]
