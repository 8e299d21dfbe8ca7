"""The two pipelines of judges: one scores a file's criteria, and one takes the score from a prompt or a service."""

from functools import partial

from steadyscore.base.entries import Entry
from steadyscore.base.paths import DATA
from steadyscore.base.records import Version
from steadyscore.engine.pipeline import Pipeline
from steadyscore.judges import interpreter, own
from steadyscore.judges.builtin.answers import keyless
from steadyscore.judges.criteria import KEY_POINTS
from steadyscore.judges.judge import Judge
from steadyscore.judges.kinds import BY_CRITERIA, OWN, judge_of
from steadyscore.judges.samples import sample_entries
from steadyscore.judges.stages.listing import stages_of
from steadyscore.judges.stages.own import own_stage
from steadyscore.store import Store
from steadyscore.tables.cases import KINDS, Kind, read_cases


def _columns(version: Version) -> Kind:
    judge = judge_of(version)
    return Kind(tuple(judge.required), tuple(judge.optional), KINDS["judge"].labels, tuple(judge.lists or [KEY_POINTS]))


def _samples(store: Store) -> list[Entry]:
    path = DATA / "support-replies.csv"
    return [*sample_entries(), *read_cases(path.read_bytes(), path.name, Kind(("policy", "question", "reply")))]


_judge = partial(
    Pipeline,
    inputs=("article", "summary"),
    columns=_columns,
    samples=_samples,
    variations=({"weakness": "(the reader's weakness)"}, {"key_points": ["(a given key point)"]}),
    options=Judge,
)

PIPELINES = {
    BY_CRITERIA: _judge(run=interpreter.run, stages=lambda version: stages_of(version).all, keyless=keyless),
    OWN: _judge(run=own.run, stages=lambda version: (own_stage(version),)),
}
