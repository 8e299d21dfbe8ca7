"""Answering stages with plain functions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, cast

from dashboard.backends.builtin import (
    coverage,
    criteria,
    critical,
    expression,
    feedback,
    key_points,
    logic,
    reply,
    router,
)
from dashboard.backends.builtin.matching import Matcher
from dashboard.backends.models import revised
from dashboard.core.errors import InputError
from dashboard.engine.stage import A, Answer, Ask, Attempts, Q, Stage
from dashboard.engine.stages import judge
from dashboard.engine.stages.assistant import REPLY
from dashboard.engine.stages.criteria import FEEDBACK, CriterionStage
from dashboard.engine.stages.router import ROUTE, TOOLS

ANSWERS: dict[Stage[Any, Any], Callable[[Any, Matcher], Answer]] = {
    judge.REFERENCE: key_points.write_candidates,
    judge.KEY_POINTS: key_points.name_key_points,
    judge.COVERAGE: coverage.check_coverage,
    judge.OWN_COVERAGE: coverage.check_own_coverage,
    judge.LOGIC: logic.grade_logic,
    judge.EXPRESSION: expression.grade_expression,
    judge.CRITICAL_THINKING: critical.grade_critical_thinking,
    judge.FEEDBACK: feedback.write_feedback,
    FEEDBACK: feedback.write_evidenced_feedback,
    ROUTE: router.pick_route,
    TOOLS: router.pick_tools,
    REPLY: reply.introduce,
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
