"""A plain Python function as a judge."""

import json
import logging
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any

from steadyscore.base.errors import Cause, StageError
from steadyscore.engine.stage import A, Ask, Attempts, Q, Stage
from steadyscore.judges.kinds import judge_of
from steadyscore.judges.replies import Scored


@dataclass(frozen=True)
class FunctionBackend:
    model: str
    function: Callable[..., object]
    server: str = ""

    def answers(self, stage: Stage[Any, Any]) -> bool:
        return stage.answer is Scored

    def answer(self, ask: Ask[Q, A], attempts: Attempts) -> A:
        inputs, scale = ask.question.filling(), judge_of(ask.version).scale
        with attempts.attempt() as attempt:
            attempt.request = json.dumps(inputs, ensure_ascii=False)
            try:
                returned = self.function(**inputs)
            except Exception as error:
                # Its message may hold a key, which must not be stored.
                logging.getLogger(__name__).exception("The judge's function failed")
                raise StageError(Cause.GRADER_ERROR, f"The function raised {type(error).__name__}.") from error
            found = _scored(returned)
            attempt.reply = found.model_dump_json()
            if not scale.low <= found.score <= scale.high:
                raise StageError(
                    Cause.OUT_OF_RANGE, f"The function returned {found.score:g}, which is outside its range."
                )
            attempt.answer = answer = ask.stage.answer.model_validate(found)
            return answer


def _scored(returned: object) -> Scored:
    given: dict[Any, Any] = dict(returned) if isinstance(returned, Mapping) else {"score": returned}
    reasoning = str(given.pop("reasoning", ""))
    if not given or not all(
        isinstance(it, Real) and not isinstance(it, bool) and math.isfinite(it) for it in given.values()
    ):
        raise StageError(Cause.MALFORMED, "The function must return a number, or a dict of numbers by criterion.")
    parts = {str(name): float(it) for name, it in given.items()}
    return Scored(score=parts.pop("score", math.fsum(parts.values())), parts=parts, explanation=reasoning)
