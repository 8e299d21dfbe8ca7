"""Whether a judge reads its criteria: with their meaning reversed, its marks must turn round."""

from collections import defaultdict

from steadyscore.base.ids import place_of
from steadyscore.base.records import Trial
from steadyscore.base.sources import CONTROL
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import Judge
from steadyscore.judges.kinds import judge_of
from steadyscore.runs.varying import Variants
from steadyscore.stats.intervals import Rate

OFF_THE_MIDDLE = 0.15
"""Of the scale. A mark nearer to the middle is its own opposite, and so cannot show a response."""
FEWEST = 3


def responses(variants: Variants) -> dict[str, Rate]:
    """By criterion: of the cases that can show it, those whose mark went at least to the middle of the scale."""
    store, judge, turned = variants.store, judge_of(variants.version), defaultdict(list)
    for trial in () if variants.is_struck(CONTROL, "") else store.control_trials(variants.run.id):
        before, after = (_shares(judge, each) for each in (store.trial(f"{place_of(trial.id)}-1"), trial))
        for name in (name for name in before if name in after and abs(before[name] - 0.5) >= OFF_THE_MIDDLE):
            turned[name].append((before[name] - 0.5) * (after[name] - 0.5) <= 0)
    return {name: Rate(sum(cases), len(cases)) for name, cases in turned.items()}


def unheard(control: dict[str, Rate]) -> list[str]:
    """The criteria whose reversal left most cases' marks where they were."""
    return [name for name, rate in control.items() if rate.total >= FEWEST and 2 * rate.count < rate.total]


def _shares(judge: Judge, trial: Trial | None) -> dict[str, float]:
    if trial is None or trial.score is None:
        return {}
    if not judge.criteria:
        return {"score": (trial.score - judge.scale.low) / (judge.scale.high - judge.scale.low)}
    return {mark.criterion: mark.share for mark in Grading.model_validate(trial.output).marks if mark.level is not None}
