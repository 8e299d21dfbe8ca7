"""Reads a model's reply as a stage's answer."""

from pydantic import ValidationError

from dashboard.core.errors import Cause, StageError, describe
from dashboard.engine.replies import objects, without_thinking
from dashboard.engine.stage import A

_RANGE_ERRORS = {"literal_error", "enum", "less_than", "less_than_equal", "greater_than", "greater_than_equal"}


def parse(text: str, answer: type[A]) -> A:
    """The one JSON object in `text` that fits, whatever fence or prose surrounds it. Nothing is repaired."""
    fitting: list[A] = []
    problems: list[ValidationError] = []
    for found in objects(without_thinking(text)):
        try:
            fitting.append(answer.model_validate(found))
        except ValidationError as error:
            problems.append(error)
    if fitting and all(other == fitting[0] for other in fitting):
        return fitting[0]
    if fitting:
        raise StageError(Cause.MALFORMED, "The reply holds several different answers.")
    if not problems:
        raise StageError(Cause.MALFORMED, "The reply holds no complete JSON object.")
    if all(problem["type"] in _RANGE_ERRORS for problem in problems[0].errors()):
        raise StageError(Cause.OUT_OF_RANGE, f"The reply has a value outside its scale. {describe(problems[0])}.")
    raise StageError(Cause.MALFORMED, f"The reply is not in the shape asked for. {describe(problems[0])}.")
