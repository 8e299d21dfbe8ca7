"""The function that answers each of a judge's stages without a key."""

from collections.abc import Callable
from functools import partial
from typing import Any

from steadyscore.engine.stage import Answer, Keyless, Stage
from steadyscore.judges.builtin import criteria, feedback, key_points
from steadyscore.judges.stages import summary
from steadyscore.judges.stages.criteria import FEEDBACK, GradingStage
from steadyscore.models.entailment import Entail
from steadyscore.models.keyless import entailment_of

ANSWERS: dict[Stage[Any, Any], Callable[[Any, Entail | None], Answer]] = {
    summary.REFERENCE: key_points.write_candidates,
    summary.KEY_POINTS: key_points.name_key_points,
    summary.FEEDBACK: feedback.write_feedback,
    FEEDBACK: feedback.write_evidenced_feedback,
}


def keyless(stage: Stage[Any, Any]) -> Keyless | None:
    respond = ANSWERS.get(stage)
    if isinstance(stage, GradingStage) and criteria.answers(stage):
        respond = partial(criteria.answer, stage)
    if respond is None:
        return None
    return lambda question, model: respond(question, entailment_of(model))
