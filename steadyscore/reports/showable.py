"""The results that a host can put before people."""

from collections.abc import Sequence
from dataclasses import dataclass

from steadyscore.base.purposes import BATCHES, Purpose
from steadyscore.reports.pairs import Contestant
from steadyscore.store import Store
from steadyscore.store.database import among, listed
from steadyscore.store.lookups import JUDGED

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


@dataclass(frozen=True)
class Showable:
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


def results(store: Store, also: Sequence[str] = ()) -> list[Showable]:
    """The newest trial of each case, version and model, and `also` these trials. Newest first, but learners' last."""
    rows = store.query(_RESULTS, RUNS_OF_A_KIND, CASES_OF_A_JUDGE, listed(also))
    return [
        Showable(trial, case, name, str(Contestant(version, model)), learner, purpose in BATCHES)
        for trial, case, name, version, model, learner, purpose, _ in rows
    ]
