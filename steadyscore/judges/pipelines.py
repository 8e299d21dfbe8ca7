"""The two pipelines of judges: one scores a file's criteria, and one takes the score from a prompt or a service."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from steadyscore.base.paths import DATA
from steadyscore.base.records import Case, Entry, Version
from steadyscore.engine.context import Context
from steadyscore.engine.pipeline import Pipeline
from steadyscore.engine.runner import Outcome
from steadyscore.engine.stage import Keyless, Stage
from steadyscore.judges import interpreter, own, scoring
from steadyscore.judges.calibration import CALIBRATION
from steadyscore.judges.criteria import KEY_POINTS
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import BY_CRITERIA, OWN, Judge, judge_of
from steadyscore.judges.own import own_stage
from steadyscore.judges.samples import sample_entries
from steadyscore.judges.stages.listing import stages_of
from steadyscore.store import Store
from steadyscore.tables.cases import KINDS, Kind, read_cases


def _columns(version: Version) -> Kind:
    judge = judge_of(version)
    return Kind(tuple(judge.required), tuple(judge.optional), KINDS["judge"].labels, tuple(judge.lists or [KEY_POINTS]))


def _samples(store: Store) -> list[Entry]:
    path = DATA / "support-replies.csv"
    return [*sample_entries(), *read_cases(path.read_bytes(), path.name, Kind(("policy", "question", "reply")))]


def _keyless(stage: Stage[Any, Any]) -> Keyless | None:
    from steadyscore.judges.builtin.answers import keyless  # A run on an LLM need not load the built-in judges.

    return keyless(stage)


def _calibrated(
    grade: Callable[[Store, Context, Case], Outcome], store: Store, context: Context, case: Case
) -> Outcome:
    """Either pipeline's outcome, on people's scale if the judge has a calibration."""
    outcome, judge = grade(store, context, case), judge_of(context.version)
    if not (calibration := judge.calibration):
        return outcome
    result = Grading.model_validate(outcome.output)
    spans = {"range": result.range, "possible": result.possible}
    output = outcome.output | {name: [*map(calibration.score, ends)] for name, ends in spans.items() if ends}
    if (raw := outcome.score) is None:
        return replace(outcome, output=output)
    verdicts = {calibration.passes(each, judge.lower_is_better) for each in (raw, *(result.range or ()))}
    if not scoring.is_checked(judge, result.marks) and verdicts == {True}:
        verdicts = {None}
    passed, score = verdicts.pop() if len(verdicts) == 1 else None, calibration.score(raw)
    components = outcome.components | {CALIBRATION: score - raw} if outcome.components else {}
    output["raw_score"] = raw
    return replace(outcome, output=output, score=score, passed=passed, unsure=passed is None, components=components)


_judge = partial(
    Pipeline,
    inputs=("article", "summary"),
    columns=_columns,
    samples=_samples,
    variations=({"weakness": "(the reader's weakness)"}, {"key_points": ["(a given key point)"]}),
    options=Judge,
)

PIPELINES = {
    BY_CRITERIA: _judge(
        run=partial(_calibrated, interpreter.run), stages=lambda version: stages_of(version).all, keyless=_keyless
    ),
    OWN: _judge(run=partial(_calibrated, own.run), stages=lambda version: (own_stage(version),)),
}
