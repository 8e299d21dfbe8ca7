"""Grades a summary of an article."""

from functools import partial

from dashboard.engine.stages import judge as stages
from dashboard.files.samples import sample_entries
from dashboard.pipelines.judge import one_call, staged
from dashboard.pipelines.judge.marking import JudgeOptions
from dashboard.pipelines.pipeline import Pipeline

_judge = partial(
    Pipeline,
    inputs=("article", "summary"),
    samples=lambda _: sample_entries(),
    variations=({"weakness": "(the reader's weakness)"}, {"key_points": ["(a given key point)"]}),
    options=JudgeOptions,
)

PIPELINES = {
    "judge.staged": _judge(run=staged.judge, steps=staged.steps, stages=staged.STAGES),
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
