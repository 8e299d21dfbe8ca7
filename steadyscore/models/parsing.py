"""Reads a model's reply as a stage's answer."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from pydantic import ValidationError

from steadyscore.base.errors import Cause, StageError, describe
from steadyscore.base.limits import MAX_NESTING
from steadyscore.base.messages import in_english
from steadyscore.engine.stage import A

_RANGE_ERRORS = {"literal_error", "enum", "less_than", "less_than_equal", "greater_than", "greater_than_equal"}


def parse(text: str, answer: type[A]) -> A:
    """The one JSON object in `text` that fits, whatever fence or prose surrounds it. Nothing is repaired."""
    fitting: list[A] = []
    problems: list[ValidationError] = []
    for found in objects(without_thinking(text)):
        try:
            parsed = answer.model_validate(found)
            if (spelled := _spelled(found)) != found:
                answer.model_validate(spelled)
            fitting.append(parsed)
        except ValidationError as error:
            problems.append(error)
    if fitting and all(other == fitting[0] for other in fitting):
        return fitting[0]
    if fitting:
        raise StageError(Cause.MALFORMED, in_english("The reply holds several different answers."))
    if not problems:
        raise StageError(Cause.MALFORMED, in_english("The reply holds no complete JSON object."))
    if all(problem["type"] in _RANGE_ERRORS for problem in problems[0].errors()):
        problem = in_english("The reply has a value outside its scale. {problem}.", problem=describe(problems[0]))
        raise StageError(Cause.OUT_OF_RANGE, problem)
    problem = in_english("The reply is not in the shape asked for. {problem}.", problem=describe(problems[0]))
    raise StageError(Cause.MALFORMED, problem)


def _spelled(value: object, depth: int = 0) -> object:
    """With true and false as words, which pydantic takes for booleans but not, as it does `true`, for the number 1."""
    if isinstance(value, dict) and depth < MAX_NESTING:
        return {key: _spelled(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list) and depth < MAX_NESTING:
        return [_spelled(item, depth + 1) for item in value]
    return str(value) if isinstance(value, bool) else value


_OBJECT_START = re.compile(r'\{\s*"')
_DECODER = json.JSONDecoder(strict=False)
_MOST_STARTS = 100


def without_thinking(text: str) -> str:
    """What follows the thinking. Some servers leave its opening tag out, and thinking that never ends has no answer."""
    if "</think>" in text:
        spans = [span for _, span in _objects(text)]
        # A tag inside a JSON object is a quotation.
        ends = [tag.end() for tag in re.finditer("</think>", text) if not any(tag.start() in span for span in spans)]
        text = text[max(ends, default=0) :]
    return "" if text.lstrip().startswith("<think>") else text


def objects(text: str) -> Iterator[object]:
    """Each JSON object in the text, whatever fence or prose surrounds it."""
    return (found for found, _ in _objects(text))


def _objects(text: str) -> Iterator[tuple[object, range]]:
    end = 0
    for start in islice(_OBJECT_START.finditer(text), _MOST_STARTS):
        if start.start() >= end:
            try:
                found, end = _DECODER.raw_decode(text, start.start())
            except (ValueError, RecursionError):
                continue
            yield found, range(start.start(), end)


def documents(text: str) -> list[object]:
    text = without_thinking(text).strip()
    with suppress(ValueError, RecursionError):
        return [_DECODER.decode(re.sub(r"\A```\w*|```\Z", "", text))]
    return list(objects(text))
