"""A plain Python function as a judge."""

import json
import logging
import math
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass
from numbers import Real
from typing import Any

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.messages import in_english
from steadyscore.engine.attempts import Attempts
from steadyscore.engine.stage import A, Ask, Q
from steadyscore.judges.judge import judge_of
from steadyscore.judges.own import Own
from steadyscore.judges.replies import Scored, whole


@dataclass(frozen=True)
class FunctionBackend:
    model: str
    function: Callable[..., object]
    server: str = ""

    def answer(self, ask: Ask[Q, A], attempts: Attempts) -> A:
        assert isinstance(ask.question, Own)
        inputs, judge = deepcopy(ask.question.inputs), judge_of(ask.version)
        with attempts.attempt() as attempt:
            attempt.request = json.dumps(inputs, ensure_ascii=False)
            try:
                returned = self.function(**inputs)
            except Exception as error:
                # Its message may hold a key, which must not be stored.
                logging.getLogger(__name__).exception("The judge's function failed")
                advice = in_english(
                    "The function raised {error}. The terminal has the details.", error=type(error).__name__
                )
                raise StageError(Cause.GRADER_ERROR, advice) from error
            found = _scored(returned)
            attempt.reply = json.dumps(found.reply, ensure_ascii=False)
            if found.score not in judge.scale:
                advice = in_english("The function returned {score:g}, which is outside its range.", score=found.score)
                raise StageError(Cause.OUT_OF_RANGE, advice)
            attempt.answer = answer = ask.stage.answer.model_validate(found)
            return answer


def _scored(returned: object) -> Scored:
    """Read what a function returned. Beside a `score`, a dict may hold anything, and its numbers are the parts."""
    given: dict[Any, Any] = dict(returned) if isinstance(returned, Mapping) else {"score": returned}
    parts = {
        str(name): float(value)
        for name, value in given.items()
        if isinstance(value, Real) and not isinstance(value, bool) and math.isfinite(value)
    }
    if not parts or ("score" not in parts and len(parts) < len(given.keys() - {"reasoning"})):
        advice = in_english("The function must return a number, or a dict of numbers by criterion.")
        raise StageError(Cause.MALFORMED, advice)
    written = json.dumps(
        given if isinstance(returned, Mapping) else parts["score"],
        skipkeys=True,
        default=lambda value: float(value) if isinstance(value, Real) else str(value),
    )
    score, reasoning = parts.pop("score", math.fsum(parts.values())), str(given.get("reasoning", ""))
    return Scored(score=score, parts=parts, explanation=reasoning, reply=whole(json.loads(written), written))
