"""The list of runs, with figures that DuckDB works out."""

from collections.abc import Sequence
from dataclasses import dataclass

from steadyscore.base.purposes import STEPS, Purpose
from steadyscore.base.records import Run, Version
from steadyscore.judges.probes import ORIGINAL, SEPARATOR
from steadyscore.models.facts import stage_model
from steadyscore.store import Store
from steadyscore.store.database import among, listed
from steadyscore.store.runs import ARCHIVED

REPEATED = f"(purpose != '{Purpose.GRADE}' OR repeats > 1)"
MEASURING = f"purpose NOT IN {tuple(map(str, STEPS))} AND {REPEATED}"
_MEASURING = f"runs WHERE {MEASURING} AND NOT {ARCHIVED}"


@dataclass(frozen=True)
class Overview:
    run: Run
    trials: int = 0
    incomplete: int = 0
    mean: float | None = None
    swing: float | None = None


def latest(store: Store, limit: int) -> list[Run]:
    return store.select(Run, f"{_MEASURING} ORDER BY seq DESC LIMIT ?", limit)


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
