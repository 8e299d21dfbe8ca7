"""People's satisfaction with results."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from dashboard.core.records import Json
from dashboard.core.stats.intervals import Interval, Rate, t_interval
from dashboard.core.words import counted
from dashboard.store import Store

ASPECTS = {
    "reference": "Reference summary",
    "feedback": "Feedback",
    "fairness": "Fairness of the score",
    "draft": "Draft",
}
"""What can be rated from 1 to 5, by label kind."""
PREFERRED = "preferred"
"""The label kind for one of two results shown together: 1 if it was the better, 0 if the worse, 0.5 if neither."""
COLUMNS = (
    *("created_at", "version", "model", "run", "trial", "case", "score"),
    *("aspect", "rating", "reason", "comment", "rater", "review"),
)

# A trial's id starts with its run's, so a rating finds its version without the large table of trials.
_RATINGS = f"""(
    SELECT labels.*, value::DOUBLE AS rating, runs.id AS run_id, version_id, version_name, model
    FROM current_labels labels JOIN runs ON runs.id = split_part(subject, '-', 1)
    WHERE kind IN ({", ".join(f"'{kind}'" for kind in (*ASPECTS, PREFERRED))}) AND runs.id = coalesce(?, runs.id)
)"""


@dataclass(frozen=True)
class Satisfaction:
    version: str
    aspect: str
    week: date | None
    count: int
    mean: float
    variance: float | None

    @property
    def interval(self) -> Interval | None:
        """Student's t, within the scale. A few equal ratings are given the doubt of one that differs by a star."""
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


def satisfaction(store: Store, *, run_id: str | None = None, weekly: bool = False) -> list[Satisfaction]:
    week = "date_trunc('week', created_at)::DATE" if weekly else "NULL"
    sql = f"""SELECT version_name, kind, {week}, count(*), avg(rating), var_samp(rating)
        FROM {_RATINGS} WHERE kind != '{PREFERRED}' GROUP BY ALL ORDER BY ALL"""
    return [Satisfaction(*row) for row in store.query(sql, run_id)]


def headline(found: Sequence[Satisfaction]) -> str:
    if not found:
        return "Nobody has rated a result yet."
    totals: dict[str, list[Satisfaction]] = defaultdict(list)
    for it in found:
        totals[it.version].append(it)
    means = {version: fmean([it.mean for it in own], [it.count for it in own]) for version, own in totals.items()}
    best, *others = sorted(means, key=means.__getitem__, reverse=True)
    words = f"{best} has {means[best]:.1f} of 5 stars from {counted(sum(it.count for it in totals[best]), 'rating')}."
    if not others:
        return words
    runner_up = {it.aspect: it.interval for it in totals[others[0]]}
    clear = any(
        it.interval and (other := runner_up.get(it.aspect)) and it.interval.low > other.high for it in totals[best]
    )
    return f"{words} {others[0]} is next with {means[others[0]]:.1f}{'' if clear else ', a gap that could be chance'}."


def preferences(store: Store) -> dict[str, Rate]:
    """How often each version won a blind pair, leaving out the draws."""
    sql = f"""SELECT version_name, count(*) FILTER (rating = 1), count(*) FROM {_RATINGS}
        WHERE kind = '{PREFERRED}' AND rating != 0.5 GROUP BY ALL ORDER BY ALL"""
    return {version: Rate(won, total) for version, won, total in store.query(sql, None)}


def worst_rated(store: Store, *, run_id: str | None = None, limit: int = 10) -> list[Complaint]:
    sql = f"""SELECT subject, version_name, count(*), avg(rating),
            list_sort(list_distinct(list(nullif(concat_ws(': ', nullif(reason, ''), nullif(comment, '')), ''))))
        FROM {_RATINGS} WHERE kind != '{PREFERRED}' GROUP BY ALL ORDER BY 4, 3 DESC, 1 LIMIT ?"""
    return [Complaint(*row) for row in store.query(sql, run_id, limit)]


@dataclass(frozen=True)
class Tally:
    """The ratings that one review gave one result."""

    raters: set[str]
    values: dict[str, Counter[float]]
    """By label kind."""
    comments: list[str]

    def mean(self, kind: str) -> float | None:
        return fmean(self.values[kind].elements()) if self.values[kind] else None


def tally(store: Store, review_id: str, trial_id: str) -> Tally:
    labels = [label for label in store.labels([trial_id]) if label.review == review_id]
    values: dict[str, Counter[float]] = defaultdict(Counter)
    for label in labels:
        values[label.kind][float(label.value or 0)] += 1
    said = {label.rater: ": ".join(filter(None, (label.reason, label.comment))) for label in labels}
    return Tally(set(said), values, [text for text in said.values() if text])


def review_comments(store: Store, review_id: str, trial_ids: Sequence[str]) -> list[str]:
    return [comment for trial_id in trial_ids for comment in tally(store, review_id, trial_id).comments]


def rating_rows(store: Store) -> list[Json]:
    """The ratings that count, under `COLUMNS`."""
    sql = f"""SELECT ratings.created_at, version_name, model, ratings.run_id, subject, case_name, score, kind, rating,
            reason, comment, rater, review
        FROM {_RATINGS} ratings JOIN current_trials trials ON trials.id = subject ORDER BY ratings.seq"""
    return [dict(zip(COLUMNS, row, strict=True)) for row in store.query(sql, None)]
