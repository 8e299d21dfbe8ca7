"""The built-in models, which need no key: plain functions that each pipeline brings for its own stages."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

from steadyscore.base.errors import InputError
from steadyscore.engine.attempts import Attempts
from steadyscore.engine.stage import A, Ask, Keyless, Q, Stage
from steadyscore.models.entailment import Entail, shared_model
from steadyscore.models.facts import LEXICAL, SEMANTIC, revised


def entailment_of(model: str) -> Entail | None:
    """What a built-in judge reads meaning with. The lexical one has nothing."""
    if model not in (LEXICAL, SEMANTIC):
        name = model.partition(":")[2]
        raise InputError(f"There is no built-in judge called {name!r}. Use {SEMANTIC} or {LEXICAL}.")
    return shared_model() if model == SEMANTIC else None


@dataclass(frozen=True)
class KeylessBackend:
    model: str
    function_for: Callable[[Stage[Any, Any]], Keyless | None]
    server: str = ""

    def __post_init__(self) -> None:
        entailment_of(self.model)

    @property
    def revised_model(self) -> str:
        return revised(self.model)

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
