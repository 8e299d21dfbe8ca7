"""One judge on one set of cases, run after run."""

from dataclasses import dataclass
from itertools import pairwise

from steadyscore.base.finding import Finding
from steadyscore.base.messages import tr
from steadyscore.base.records import Run
from steadyscore.base.words import counted
from steadyscore.reports import baseline, history
from steadyscore.reports.comparison import compare_stored
from steadyscore.reports.listing import MEASURING
from steadyscore.runs.origin import IMPORTED, origin
from steadyscore.store import Store
from steadyscore.store.database import among, listed
from steadyscore.store.runs import notes

TOPIC = "drift"
MOST_RUNS = 200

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


@dataclass(frozen=True)
class Drift:
    rows: list[history.Row]
    """Oldest first."""
    headline: str
    findings: list[Finding]

    @property
    def model_changes(self) -> list[history.Row]:
        """The runs that a model served which had not served the run before. Pinned stages may call none."""
        known = [row for row in self.rows if row.served]
        return [now for before, now in pairwise(known) if set(now.served) - set(before.served)]


def drift(store: Store, run: Run) -> Drift:
    """The latest run of this one's judge on its cases, against the first. Archived and failed runs take no part."""
    series = _series(store, run)
    elsewhere = _asked_elsewhere(store, run, series)
    own = history.rows(store, [other for other in series if other.id not in elsewhere])
    listed_rows = [row for row in own if not row.note.archived]
    rows = [row for row in listed_rows if 2 * row.unscored < row.run.planned]
    findings = []
    if elsewhere:
        text = tr("Left out, since another server answered: {runs}.", runs=counted(len(elsewhere), "run"))
        findings.append(Finding(TOPIC, text))
    if failed := len(listed_rows) - len(rows):
        text = tr("Left out, since half or more of the trials have no score: {runs}.", runs=counted(failed, "run"))
        findings.append(Finding(TOPIC, text))
    if len(rows) < 2:
        headline = tr("Drift shows in two or more runs of {version} on these cases.", version=run.version_name)
        return Drift(rows, headline, findings)
    found, count = compare_stored(store, rows[0].run, rows[-1].run), len(rows)
    worse = [Finding(TOPIC, text, "warning") for text in baseline.regressions(found)]
    unknown = [Finding(TOPIC, text) for text in baseline.unmeasured(found)]
    if worse:
        headline = tr("Of {count:,} runs on these cases, the latest differs from the first.", count=count)
    elif unknown:
        headline = tr("Of {count:,} runs on these cases, the latest cannot be compared with the first.", count=count)
    else:
        headline = tr(
            "Of {count:,} runs on these cases, the latest is no worse than the first, as far as the trials can tell.",
            count=count,
        )
    return Drift(rows, headline, [*worse, *unknown, *findings])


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


def _asked_elsewhere(store: Store, run: Run, others: list[Run]) -> set[str]:
    """The ids of those that asked a model of this run at another server, which may give its name to another model."""
    asked = store.query(_SERVERS, listed([other.id for other in others]))
    own = {model: servers for run_id, model, servers in asked if run_id == run.id}
    return {run_id for run_id, model, servers in asked if own.get(model, servers) != servers}
