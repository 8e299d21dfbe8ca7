"""Answering stages with plain functions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from steadyscore.assistant import keyless
from steadyscore.assistant.router import keyless as router
from steadyscore.assistant.router.stages import ROUTE, TOOLS
from steadyscore.assistant.stages import REPLY
from steadyscore.base.errors import InputError
from steadyscore.engine.stage import A, Answer, Ask, Attempts, Q, Stage
from steadyscore.judges.builtin import coverage, criteria, critical, expression, feedback, key_points, logic
from steadyscore.judges.builtin.matching import Matcher
from steadyscore.judges.stages import summary
from steadyscore.judges.stages.criteria import FEEDBACK, CriterionStage
from steadyscore.models.facts import revised

ANSWERS: dict[Stage[Any, Any], Callable[[Any, Matcher], Answer]] = {
    summary.REFERENCE: key_points.write_candidates,
    summary.KEY_POINTS: key_points.name_key_points,
    summary.COVERAGE: coverage.check_coverage,
    summary.OWN_COVERAGE: coverage.check_own_coverage,
    summary.LOGIC: logic.grade_logic,
    summary.EXPRESSION: expression.grade_expression,
    summary.CRITICAL_THINKING: critical.grade_critical_thinking,
    summary.FEEDBACK: feedback.write_feedback,
    FEEDBACK: feedback.write_evidenced_feedback,
    ROUTE: router.pick_route,
    TOOLS: router.pick_tools,
    REPLY: keyless.introduce,
}


@dataclass(frozen=True)
class BuiltinBackend:
    model: str
    matcher: Matcher
    server: str = ""

    @property
    def revised_model(self) -> str:
        return revised(self.model)

    def answers(self, stage: Stage[Any, Any]) -> bool:
        return criteria.answers(stage) if isinstance(stage, CriterionStage) else stage in ANSWERS

    def answer(self, ask: Ask[Q, A], attempts: Attempts) -> A:
        if not self.answers(ask.stage):
            raise InputError(f"The {ask.stage.name} stage needs a generative model, which {self.model} is not.")
        with attempts.attempt() as attempt:
            attempt.request = ask.question.model_dump_json()
            attempt.served_model = self.revised_model
            attempt.cost = 0.0
            respond = (
                partial(criteria.answer, ask.stage) if isinstance(ask.stage, CriterionStage) else ANSWERS[ask.stage]
            )
            answer = attempt.answer = respond(cast(Any, ask.question), self.matcher)
            attempt.reply = answer.model_dump_json()
        return cast(A, answer)
