"""Many runs at once, each as a row, and one judge's drift from run to run."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, pairwise
from math import inf
from statistics import fmean

from pydantic import TypeAdapter

from steadyscore.base.finding import Finding
from steadyscore.base.messages import tr, tr_later
from steadyscore.base.records import Run
from steadyscore.base.words import counted
from steadyscore.judges.judge import is_judge, judge_of
from steadyscore.reports.agreement import with_people
from steadyscore.reports.comparison import compare_stored
from steadyscore.reports.gates import regressions, unmeasured
from steadyscore.reports.listing import MEASURING, answered_by
from steadyscore.reports.people import DRAWS, is_unsure, opinions, people_verdicts, verdict
from steadyscore.reports.run import COST, report
from steadyscore.runs.origin import IMPORTED, Origin, origin, origins
from steadyscore.stats import swing as stats
from steadyscore.stats.intervals import Interval
from steadyscore.store import Store
from steadyscore.store.database import among, listed
from steadyscore.store.runs import ARCHIVED, Note, notes


@dataclass(frozen=True)
class ListedRun:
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


TOPIC = "drift"
MOST_RUNS = 200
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
_CALLS = f"""SELECT run_id, {COST}, list_sort(list(DISTINCT served_model) FILTER (served_model NOT NULL))
FROM calls WHERE {among("run_id")} GROUP BY run_id"""
_SCORES = TypeAdapter(list[tuple[list[list[float]], tuple[int, int, int]]])
# Each import has case ids of its own, so its cases are known by their texts, or else by their names.
_SAME_CASES = f"""runs WHERE id IN (
    WITH sets AS (
        SELECT run_id, list_sort(list(
            CASE WHEN ? THEN coalesce(inputs ->> '$.{IMPORTED}.content', name) ELSE case_id END
        )) AS cases
        FROM run_cases JOIN cases ON cases.id = case_id WHERE {among("run_id")} GROUP BY run_id
    ) SELECT run_id FROM sets WHERE cases = (SELECT cases FROM sets WHERE run_id = ?)
) ORDER BY created_at DESC, seq DESC LIMIT {MOST_RUNS}"""
# A call that the first release stored names no server, and counts for the first that its model had since.
_SERVERS = f"""SELECT run_id, model, list_sort(list(DISTINCT coalesce(server, first_named, ''))) FROM calls JOIN (
    SELECT model, arg_min(server, seq) AS first_named FROM calls WHERE cause IS NULL GROUP BY model
) USING (model) WHERE {among("run_id")} AND cause IS NULL GROUP BY ALL"""


def all_runs(store: Store, *, archived: bool = False) -> list[ListedRun]:
    """A row for each run, newest first."""
    return rows(store, store.select(Run, f"runs WHERE {MEASURING} AND ({ARCHIVED}) = ? ORDER BY seq DESC", archived))


def rows(store: Store, runs: Sequence[Run]) -> list[ListedRun]:
    """A row for each of these runs. A report on each would take too long, so this reads only what a row needs."""
    ids = listed([run.id for run in runs])
    with store.lease.hold():
        cases = {run_id: rest for run_id, *rest in store.query(_CASES, ids)}
        calls = {run_id: rest for run_id, *rest in store.query(_CALLS, ids)}
        labelled = store.query("SELECT DISTINCT subject FROM labels WHERE kind IN ('verdict', 'score')")
        said = opinions(store, [subject for (subject,) in labelled])
        versions, written = {version.id: version for version in store.versions()}, notes(store)
        known = origins(store)
        draws = store.query("SELECT json_keys(data, 'chances') FROM events WHERE topic = ?", DRAWS.topic)
    drawn = {case_id for (chosen,) in draws for case_id in chosen if said[case_id].judged}

    def row(run: Run) -> ListedRun:
        version, (stored, case_ids) = versions.get(run.version_id or ""), cases.get(run.id, ("[]", []))
        judge, read = judge_of(version) if version and is_judge(version) else None, known.get(run.id) or Origin()
        lower, scale = (judge or read).better == "lower", judge.final_scale if judge else read.scale
        figures = _figures(stored, scale.width if scale else inf, run.pass_mark, lower)
        scored, mean, ends, swing, interval, verdicts = figures
        people = people_verdicts([said[case_id] for case_id in case_ids], ends, run.pass_mark, lower)
        both = zip(verdicts, people, strict=True)
        matched = [own == theirs for own, theirs in both if theirs is not None and own != UNSURE]
        agreement = fmean(matched) if matched and any(own is not None for own in verdicts) else None
        if not drawn.isdisjoint(case_ids):
            agreement = _weighted_agreement(store, run.id, hash((stored, *people, len(draws))))
        cost, served = calls.get(run.id, (None, None))
        size = -(-run.planned // run.repeats) if version else len(case_ids)
        about = run, written[run.id], answered_by(run, version), size, run.planned - scored
        return ListedRun(*about, mean, swing, interval, agreement, cost, tuple(served or ()))

    return [row(run) for run in runs]


@lru_cache(maxsize=4096)
def _weighted_agreement(store: Store, run_id: str, state: int) -> float | None:
    """The weights of drawn labels take a whole report, so the result is kept until the run's `state` changes."""
    return with_people(report(store, store.run(run_id))).get("agreement")


@lru_cache(maxsize=4096)
def _figures(
    stored: str, width: float, pass_mark: float | None, lower: bool
) -> tuple[int, float | None, list[float], float | None, Interval | None, list[bool | str | None]]:
    """How many trials have a result, their mean, extremes, swing and its interval, and the verdict on each case."""
    by_variant = _SCORES.validate_json(stored)
    cases = [([*chain(*variants)], counts) for variants, counts in by_variant]
    scores = {str(n): own for n, own in enumerate(own for variants, _ in by_variant for own in variants)}
    every = [score for own in scores.values() for score in own]
    decided = ((own, [True] * passes + [False] * fails, unsure) for own, (passes, fails, unsure) in cases)
    verdicts = [
        UNSURE if is_unsure(said, unsure) else verdict(said, own, pass_mark, lower) for own, said, unsure in decided
    ]
    scored = sum(max(len(own), sum(counts)) for own, counts in cases)
    mean, ends = (fmean(every), [min(every), max(every)]) if every else (None, [])
    return scored, mean, ends, stats.swing(scores), stats.swing_interval(scores, width), verdicts


@dataclass(frozen=True)
class Drift:
    rows: list[ListedRun]
    """Oldest first."""
    headline: str
    findings: list[Finding]

    @property
    def model_changes(self) -> list[ListedRun]:
        """The runs that a model served which had not served the run before. Pinned stages may call none."""
        known = [row for row in self.rows if row.served]
        return [now for before, now in pairwise(known) if set(now.served) - set(before.served)]


def drift(store: Store, run: Run) -> Drift:
    """The latest run of this one's judge on its cases, against the first. Archived and failed runs take no part."""
    series = [row for row in rows(store, _series(store, run)) if not row.note.archived]
    elsewhere = _asked_elsewhere(store, run, [row.run.id for row in series])
    kept = [row for row in series if row.run.id not in elsewhere and 2 * row.unscored < row.run.planned]
    failed = len(series) - len(elsewhere) - len(kept)
    left_out = {
        tr_later("Left out, since another server answered: {runs}."): len(elsewhere),
        tr_later("Left out, since half or more of the trials have no score: {runs}."): failed,
    }
    findings = [Finding(TOPIC, tr(words, runs=counted(count, "run"))) for words, count in left_out.items() if count]
    if len(kept) < 2:
        headline = tr("Drift shows in two or more runs of {version} on these cases.", version=run.version_name)
        return Drift(kept, headline, findings)
    found = compare_stored(store, kept[0].run, kept[-1].run)
    worse = [Finding(TOPIC, text, "warning") for text in regressions(found)]
    unknown = [Finding(TOPIC, text) for text in unmeasured(found)]
    words = tr_later(
        "Of {count:,} runs on these cases, the latest is no worse than the first, as far as the trials can tell."
    )
    if worse:
        words = tr_later("Of {count:,} runs on these cases, the latest differs from the first.")
    elif unknown:
        words = tr_later("Of {count:,} runs on these cases, the latest cannot be compared with the first.")
    return Drift(kept, tr(words, count=len(kept)), [*worse, *unknown, *findings])


def _series(store: Store, run: Run) -> list[Run]:
    """The runs of its judge on the very same cases, oldest first. Another chosen model makes another judge."""
    source = f"runs WHERE version_id IS NOT DISTINCT FROM ? AND model = ? AND (id = ? OR {MEASURING})"
    runs = store.select(Run, source, run.version_id, run.model, run.id)
    imported = run.version_id is None
    if imported:
        runs = _imports_of_one_judge(store, run, runs)
    return store.select(Run, _SAME_CASES, imported, listed([other.id for other in runs]), run.id)[::-1]


def _imports_of_one_judge(store: Store, run: Run, imports: list[Run]) -> list[Run]:
    """Those with its version's name, or with the name that a person gave it. A file read twice counts once."""
    given = notes(store)
    name = given[run.id].name
    same = [
        other for other in imports if other.version_name == run.version_name or (name and given[other.id].name == name)
    ]
    return list({origin(store, other.id).file or other.id: other for other in [*same, run]}.values())


def _asked_elsewhere(store: Store, run: Run, others: list[str]) -> set[str]:
    """The ids of those that asked a model of this run at another server, which may give its name to another model."""
    asked = store.query(_SERVERS, listed([run.id, *others]))
    own = {model: servers for run_id, model, servers in asked if run_id == run.id}
    return {run_id for run_id, model, servers in asked if own.get(model, servers) != servers}
