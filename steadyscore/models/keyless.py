"""The built-in models, which need no key: plain functions that each pipeline brings for its own stages."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from steadyscore.base.errors import InputError
from steadyscore.engine.stage import A, Ask, Attempts, Keyless, Q, Stage
from steadyscore.models.entailment import INSTALL_HINT, semantic_installed
from steadyscore.models.facts import revised


def check_name(model: str) -> None:
    if model not in ("builtin:lexical", "builtin:semantic"):
        name = model.partition(":")[2]
        raise InputError(f"There is no built-in judge called {name!r}. Use builtin:lexical or builtin:semantic.")
    if model == "builtin:semantic" and not semantic_installed():
        raise InputError(f"builtin:semantic is not installed. {INSTALL_HINT}")


@dataclass(frozen=True)
class KeylessBackend:
    model: str
    function_for: Callable[[Stage[Any, Any]], Keyless | None]
    server: str = ""

    def __post_init__(self) -> None:
        check_name(self.model)

    @property
    def revised_model(self) -> str:
        return revised(self.model)

    def answers(self, stage: Stage[Any, Any]) -> bool:
        return self.function_for(stage) is not None

    def answer(self, ask: Ask[Q, A], attempts: Attempts) -> A:
        if (respond := self.function_for(ask.stage)) is None:
            raise InputError(f"The {ask.stage.name} stage needs a generative model, which {self.model} is not.")
        with attempts.attempt() as attempt:
            attempt.request = ask.question.model_dump_json()
            attempt.served_model = self.revised_model
            attempt.cost = 0.0
            answer = attempt.answer = respond(ask.question, self.model)
            attempt.reply = answer.model_dump_json()
        return cast(A, answer)
