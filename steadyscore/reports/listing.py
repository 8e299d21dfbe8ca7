"""Lists of what is stored: runs, earlier drafts, and the results that a host can put before people."""

from collections.abc import Sequence
from typing import NamedTuple

from steadyscore.base.records import BATCHES, STEPS, Purpose, Run, Version, trial_id
from steadyscore.judges.probes import ORIGINAL, SEPARATOR
from steadyscore.models.facts import stage_model
from steadyscore.reports.ratings import Contestant
from steadyscore.store import Store
from steadyscore.store.database import among, listed
from steadyscore.store.lookups import JUDGED
from steadyscore.store.runs import ARCHIVED

REPEATED = f"(purpose != '{Purpose.GRADE}' OR repeats > 1)"
MEASURING = f"purpose NOT IN {tuple(map(str, STEPS))} AND {REPEATED}"
_DRAFTS = f"runs WHERE pipeline LIKE 'writer.%' AND purpose IN ('{Purpose.WRITE}', '{Purpose.EXAMPLE}')"
RUNS_OF_A_KIND = 60
CASES_OF_A_JUDGE = 400

# Runs, single gradings and learners' gradings each have their own room, so that none can push another out.
# An import with a judge only gathers single gradings.
_RESULTS = f"""
WITH learners AS (SELECT DISTINCT data ->> 'case_id' AS case_id FROM events WHERE topic = 'try' AND kind = 'admitted'),
latest AS (
    SELECT *,
        purpose = '{Purpose.GRADE}' AND id IN (SELECT run_id FROM run_cases JOIN learners USING (case_id)) AS tried
    FROM runs WHERE {JUDGED} AND purpose NOT IN ('{Purpose.PROBE}', '{Purpose.IMPORT}')
    QUALIFY row_number() OVER (PARTITION BY purpose, tried ORDER BY seq DESC) <= ?
),
newest AS (
    SELECT trials.id, latest.seq, purpose, case_name, version_name, model FROM trials JOIN latest ON latest.id = run_id
    WHERE status = 'complete' AND variant = ''
    QUALIFY row_number() OVER (PARTITION BY case_id, version_name, model, purpose ORDER BY latest.seq DESC, repeat) = 1
),
offered AS (
    SELECT id FROM newest QUALIFY row_number() OVER (
        PARTITION BY version_name, model, purpose ORDER BY seq DESC, case_name
    ) <= ?
)
SELECT trials.id, case_id, case_name, version_name, model, case_id IN (FROM learners) AS learner, purpose, runs.seq
FROM trials JOIN runs ON runs.id = run_id WHERE trials.id IN (FROM offered) OR {among("trials.id")}
GROUP BY ALL ORDER BY learner, runs.seq DESC, case_name
"""


class Overview(NamedTuple):
    run: Run
    trials: int = 0
    incomplete: int = 0
    mean: float | None = None
    swing: float | None = None


def latest(store: Store, limit: int) -> list[Run]:
    return store.select(Run, f"runs WHERE {MEASURING} AND NOT {ARCHIVED} ORDER BY seq DESC LIMIT ?", limit)


def overviews(store: Store, runs: list[Run]) -> list[Overview]:
    sql = f"""SELECT run_id, sum(trials), sum(trials - scored), sum(total) / sum(scored), sqrt(avg(variance)) FROM (
            SELECT run_id, count(*) AS trials, count(*) FILTER (status = 'complete') AS scored, sum(score) AS total,
                var_samp(score) AS variance
            FROM current_trials WHERE {among("run_id")} GROUP BY run_id, case_name, variant
        ) GROUP BY run_id"""
    found = {run_id: figures for run_id, *figures in store.query(sql, listed([run.id for run in runs]))}
    return [Overview(run, *found.get(run.id, ())) for run in runs]


def answered_by(run: Run, version: Version | None) -> str:
    """The models that a run asked, which are not the chosen one where its version names its own."""
    asked = (stage_model(run.model, version.settings_for(stage)) for stage in version.prompts) if version else ()
    return ", ".join(dict.fromkeys(asked)) or run.model


def models_of(store: Store, runs: Sequence[Run]) -> dict[str, str]:
    """`answered_by`, by run id."""
    ids = listed(list({run.version_id for run in runs if run.version_id}))
    versions = {version.id: version for version in store.select(Version, f"versions WHERE {among('id')}", ids)}
    return {run.id: answered_by(run, versions.get(run.version_id or "")) for run in runs}


def probe_run(store: Store, run: Run) -> Run | None:
    """The latest probe run of the same version and model, made from no other cases than this run's."""
    source = """runs WHERE purpose = $1 AND version_id = $2 AND model = $3 AND id NOT IN (
        SELECT run_id FROM run_cases WHERE ends_with(name, $4)
            AND case_id NOT IN (SELECT case_id FROM run_cases WHERE run_id = $5)
    ) ORDER BY seq DESC LIMIT 1"""
    found = store.select(Run, source, Purpose.PROBE, run.version_id, run.model, SEPARATOR + ORIGINAL, run.id)
    return next(iter(found), None)


def names_in(store: Store, run_ids: Sequence[str], text: str, most: int = 100) -> tuple[list[str], list[str]]:
    """The criteria of these runs, and the names of their cases: those that the text holds, then the first run's."""
    scored = f"SELECT first(id) FROM trials WHERE {among('run_id')} AND score IS NOT NULL GROUP BY run_id"
    keys = "json_keys(components) || coalesce(json_keys(output, '$.parts'), [])"
    criteria = store.query(
        f"SELECT DISTINCT unnest({keys}) FROM trials WHERE id IN ({scored}) ORDER BY 1", listed(run_ids)
    )
    plain = "regexp_replace(lower({}), '[\\s_-]', '', 'g')"
    sql = f"""SELECT name FROM run_cases WHERE {among("run_id")} GROUP BY name
        ORDER BY contains({plain.format("?")}, {plain.format("name")}) DESC,
            bool_or(run_id = ?) DESC, min(position) LIMIT ?"""
    cases = store.query(sql, listed(run_ids), text, next(iter(run_ids), ""), most)
    return [name for (name,) in criteria], [name for (name,) in cases]


class EarlierDraft(NamedTuple):
    run: Run
    name: str
    retention: float | None

    @property
    def trial_id(self) -> str:
        return trial_id(self.run.id, 1, 1)


def count_drafts(store: Store) -> int:
    return int(store.query(f"SELECT count(*) FROM {_DRAFTS}")[0][0])


def earlier_drafts(store: Store, *, limit: int, offset: int = 0, case_id: str | None = None) -> list[EarlierDraft]:
    """The stored drafts, newest first."""
    of_case = "($1 IS NULL OR id IN (SELECT run_id FROM run_cases WHERE case_id = $1))"
    runs = store.select(Run, f"{_DRAFTS} AND {of_case} ORDER BY seq DESC LIMIT $2 OFFSET $3", case_id, limit, offset)
    ids = listed([run.id for run in runs])
    names = dict(store.query(f"SELECT run_id, name FROM run_cases WHERE {among('run_id')}", ids))
    scores = dict(store.query(f"SELECT run_id, score FROM current_trials WHERE {among('run_id')}", ids))
    return [EarlierDraft(run, names[run.id], scores.get(run.id)) for run in runs if run.id in names]


class Showable(NamedTuple):
    """A complete trial that a review could show."""

    trial_id: str
    case_id: str
    name: str
    judge: str
    """Its version and model."""
    by_learner: bool
    """Whether its text came through a try-it link."""
    from_run: bool

    @property
    def may_be_suggested(self) -> bool:
        """Whether the product may pick it by itself.

        Only a person should put someone's own text on a projector, and a single grading may be an app user's.
        """
        return self.from_run and not self.by_learner


def showable(store: Store, also: Sequence[str] = ()) -> list[Showable]:
    """The newest trial of each case, version and model, and `also` these trials. Newest first, but learners' last."""
    rows = store.query(_RESULTS, RUNS_OF_A_KIND, CASES_OF_A_JUDGE, listed(also))
    return [
        Showable(trial, case, name, str(Contestant(version, model)), learner, purpose in BATCHES)
        for trial, case, name, version, model, learner, purpose, _ in rows
    ]
