"""Scores cases: by a judge file, or by one of the first judges of summaries."""

from functools import partial

from steadyscore.base.entries import Entry
from steadyscore.base.paths import DATA
from steadyscore.base.records import Version
from steadyscore.engine.pipeline import Pipeline
from steadyscore.judges import by_criteria, one_call, own, staged
from steadyscore.judges.adapter import BY_CRITERIA, OWN, judge_of
from steadyscore.judges.builtin.answers import keyless
from steadyscore.judges.criteria import KEY_POINTS
from steadyscore.judges.judge import Judge
from steadyscore.judges.marking import JudgeOptions
from steadyscore.judges.samples import sample_entries
from steadyscore.judges.stages import summary as stages
from steadyscore.judges.stages.criteria import grading_stages, stages_of
from steadyscore.judges.stages.own import own_stage
from steadyscore.store import Store
from steadyscore.tables.cases import KINDS, Kind, read_cases


def _columns(version: Version) -> Kind:
    judge = judge_of(version)
    return Kind(tuple(judge.required), tuple(judge.optional), KINDS["judge"].labels, tuple(judge.lists or [KEY_POINTS]))


def _revisable(store: Store, version: Version) -> list[str]:
    """Feedback is no part of the score, and the reference is improved as a summariser, so it comes last."""
    judge = judge_of(version)
    asked = PIPELINES[version.pipeline].steps(version, PIPELINES[version.pipeline].example(store, version))
    names = (step.stage.name for step in asked if not (judge.reference and step.stage.name == stages.FEEDBACK.name))
    return [] if judge.endpoint else sorted(names, key=lambda name: name not in grading_stages(version))


def _all_samples(store: Store) -> list[Entry]:
    path = DATA / "support-replies.csv"
    return [*sample_entries(), *read_cases(path.read_bytes(), path.name, Kind(("policy", "question", "reply")))]


_judge = partial(
    Pipeline,
    inputs=("article", "summary"),
    columns=_columns,
    revisable=_revisable,
    samples=lambda _: sample_entries(),
    variations=({"weakness": "(the reader's weakness)"}, {"key_points": ["(a given key point)"]}),
    options=JudgeOptions,
    keyless=keyless,
)

PIPELINES = {
    BY_CRITERIA: _judge(
        run=by_criteria.run,
        steps=by_criteria.steps,
        stages=(),
        own_stages=stages_of,
        samples=_all_samples,
        options=Judge,
        optional_feedback=True,
    ),
    OWN: _judge(
        run=own.run,
        steps=own.steps,
        stages=(),
        own_stages=lambda it: (own_stage(it),),
        samples=_all_samples,
        options=Judge,
    ),
    "judge.staged": _judge(run=staged.judge, steps=staged.steps, stages=staged.STAGES, optional_feedback=True),
    "judge.overall": _judge(
        run=one_call.overall, steps=partial(one_call.steps, stages.OVERALL), stages=(stages.OVERALL,)
    ),
    "judge.grades": _judge(
        run=partial(one_call.grades, stages.BARE_GRADES),
        steps=partial(one_call.steps, stages.BARE_GRADES),
        stages=(stages.BARE_GRADES,),
    ),
    "judge.reasoned": _judge(
        run=partial(one_call.grades, stages.REASONED_GRADES),
        steps=partial(one_call.steps, stages.REASONED_GRADES),
        stages=(stages.REASONED_GRADES,),
    ),
    "judge.rubric": _judge(
        run=one_call.by_rubric, steps=one_call.rubric_steps, stages=(stages.ARTICLE_RUBRIC, stages.RUBRIC_GRADES)
    ),
}
