"""Many runs at once, each as a row."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from math import inf
from statistics import fmean

from pydantic import TypeAdapter

from steadyscore.base.records import Run, Version
from steadyscore.judges.kinds import is_judge, judge_of
from steadyscore.reports.listing import MEASURING, answered_by
from steadyscore.reports.people import is_unsure, opinions, people_verdicts, verdict
from steadyscore.runs.origin import origins
from steadyscore.stats import swing as stats
from steadyscore.stats.intervals import Interval, Rate
from steadyscore.store import Store
from steadyscore.store.database import among, listed
from steadyscore.store.runs import ARCHIVED, Note, notes


@dataclass(frozen=True)
class Row:
    run: Run
    note: Note
    model: str
    cases: int
    unscored: int
    """Trials that are incomplete or not made."""
    mean: float | None
    swing: float | None
    interval: Interval | None
    agreement: float | None
    cost: float | None
    served: tuple[str, ...]
    """The models that the server said it used."""


UNSURE = "unsure"
_CASES = f"""SELECT run_id, to_json(list(json_array(variants, [passes, fails, unsure]) ORDER BY case_id))::VARCHAR,
    list(case_id ORDER BY case_id) FROM (
    SELECT run_id, case_id, list(scores ORDER BY variant) AS variants, sum(passes) AS passes, sum(fails) AS fails,
        sum(unsure) AS unsure FROM (
        SELECT run_id, case_name, case_id, variant,
            coalesce(list(score ORDER BY repeat) FILTER (done AND score NOT NULL), []) AS scores,
            count(*) FILTER (done AND passed) AS passes, count(*) FILTER (done AND NOT passed) AS fails,
            count(*) FILTER (unsure) AS unsure
        FROM (SELECT *, status = 'complete' AS done FROM current_trials WHERE {among("run_id")}) GROUP BY ALL
    ) GROUP BY run_id, case_name, case_id
) GROUP BY run_id"""
_CALLS = f"""SELECT run_id,
    CASE WHEN NOT bool_or(cost IS NULL AND (cause IS NULL OR input_tokens IS NOT NULL)) THEN sum(cost) END,
    list_sort(list(DISTINCT served_model) FILTER (served_model NOT NULL))
FROM calls WHERE {among("run_id")} GROUP BY run_id"""
_SCORES = TypeAdapter(list[tuple[list[list[float]], tuple[int, int, int]]])


def all_runs(store: Store, *, archived: bool = False) -> list[Row]:
    """A row for each run, newest first."""
    return rows(store, store.select(Run, f"runs WHERE {MEASURING} AND ({ARCHIVED}) = ? ORDER BY seq DESC", archived))


def rows(store: Store, runs: Sequence[Run]) -> list[Row]:
    """A row for each of these runs. A report on each would take too long, so this reads only what a row needs."""
    ids = listed([run.id for run in runs])
    with store.lease.hold():
        cases = {run_id: rest for run_id, *rest in store.query(_CASES, ids)}
        calls = {run_id: rest for run_id, *rest in store.query(_CALLS, ids)}
        labelled = store.query("SELECT DISTINCT subject FROM labels WHERE kind IN ('verdict', 'score')")
        said = opinions(store, [subject for (subject,) in labelled])
        versions, written = {version.id: version for version in store.versions()}, notes(store)
        known = origins(store)

    def row(run: Run) -> Row:
        version, (stored, case_ids) = versions.get(run.version_id or ""), cases.get(run.id, ("[]", []))
        stated = judge_of(version) if version and is_judge(version) else known.get(run.id)
        lower = stated is not None and stated.better == "lower"
        scored, mean, top, swing, interval, verdicts = _figures(stored, _width(version), run.pass_mark, lower)
        people = people_verdicts([said[case_id] for case_id in case_ids], [top], run.pass_mark, lower)
        matched = [
            own == theirs for own, theirs in zip(verdicts, people, strict=True) if theirs is not None and own != UNSURE
        ]
        decides = any(own is not None for own in verdicts)
        cost, served = calls.get(run.id, (None, None))
        size = -(-run.planned // run.repeats) if version else len(case_ids)
        agreement = Rate(sum(matched), len(matched) * decides).value
        model, unscored = answered_by(run, version), run.planned - scored
        return Row(
            run, written[run.id], model, size, unscored, mean, swing, interval, agreement, cost, (*(served or ()),)
        )

    return [row(run) for run in runs]


def _width(version: Version | None) -> float:
    scale = judge_of(version).final_scale if version and is_judge(version) else None
    return scale.high - scale.low if scale else inf


@lru_cache(maxsize=4096)
def _figures(
    stored: str, width: float, pass_mark: float | None, lower: bool
) -> tuple[int, float | None, float, float | None, Interval | None, list[bool | str | None]]:
    """How many trials have a result, their mean, top score, swing and its interval, and the verdict on each case."""
    by_variant = _SCORES.validate_json(stored)
    cases = [([*chain(*variants)], counts) for variants, counts in by_variant]
    scores = {str(n): own for n, own in enumerate(own for variants, _ in by_variant for own in variants)}
    every = [score for own in scores.values() for score in own]
    decided = ((own, [True] * passes + [False] * fails, unsure) for own, (passes, fails, unsure) in cases)
    verdicts = [
        UNSURE if is_unsure(said, unsure) else verdict(said, own, pass_mark, lower) for own, said, unsure in decided
    ]
    scored = sum(max(len(own), sum(counts)) for own, counts in cases)
    mean, top = fmean(every) if every else None, max(every, default=0)
    return scored, mean, top, stats.swing(scores), stats.swing_interval(scores, width), verdicts
