"""Finds the JSON in a reply, and the numbers in one whose shape is a team's own."""

import json
import math
import re
from collections.abc import Iterator
from itertools import islice

import jmespath

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.length import clean
from steadyscore.base.messages import in_english
from steadyscore.engine.stage import Answer
from steadyscore.judges.judge import Judge
from steadyscore.models.parsing import (
    documents,
    without_thinking,
)

MOST_OFFERED = 100
_NUMBER = r"[-+]?\d{1,15}(?:\.\d+)?"
_BARE = re.compile(
    rf"[\s*`]*(?:(?:(?:final|total|overall)\s)?(?:score|rating|grade)|(?:최종\s?)?점수|총점)?[\s*:：=]*({_NUMBER})"
    rf"\s*(?:/\s*({_NUMBER}))?\s*(?:점|points?)?[\s*`.]*",
    re.IGNORECASE,
)


class Scored(Answer):
    score: float
    parts: dict[str, float] = {}
    explanation: str = ""


def scored(judge: Judge, text: str) -> Scored:
    """Raises StageError unless the reply holds one score, within the judge's range, and every component."""
    judge.check_paths()
    found = _from_json(judge, text) if judge.score_at or judge.components else _bare(judge, text)
    if not judge.scale.low <= found.score <= judge.scale.high:
        scale = f"{judge.scale.low:g} to {judge.scale.high:g}"
        raise StageError(
            Cause.OUT_OF_RANGE,
            in_english(
                "The reply's score, {score:g}, is outside the range of {scale}.", score=found.score, scale=scale
            ),
        )
    return found


def _bare(judge: Judge, text: str) -> Scored:
    found = _BARE.fullmatch(" ".join(without_thinking(text).split())[:200])
    if not found:
        raise StageError(
            Cause.MALFORMED, in_english("The reply is not a bare number. If it is JSON, say where its score is.")
        )
    if found[2] and float(found[2]) != judge.scale.high:
        raise StageError(
            Cause.OUT_OF_RANGE,
            in_english("The reply scores out of {found}, not {high:g}.", found=found[2], high=judge.scale.high),
        )
    return Scored(score=float(found[1]))


def _from_json(judge: Judge, text: str) -> Scored:
    fitting, problems = [], []
    for document in documents(text):
        try:
            parts = {name: _number(path, document) for name, path in judge.components.items()}
            score = _number(judge.score_at, document) if judge.score_at else round(math.fsum(parts.values()), 10)
        except LookupError as error:
            problems.append(in_english("The reply has no number at {path}.", path=error.args[0]))
            continue
        said = _search(judge.reasoning, document) if judge.reasoning else None
        explanation = said if isinstance(said, str) else "" if said is None else json.dumps(said, ensure_ascii=False)
        fitting.append(Scored(score=score, parts=parts, explanation=clean(explanation)))
    if not fitting:
        raise StageError(Cause.MALFORMED, next(iter(problems), in_english("The reply holds no complete JSON.")))
    if any((other.score, other.parts) != (fitting[0].score, fitting[0].parts) for other in fitting):
        raise StageError(Cause.MALFORMED, in_english("The reply holds several different answers."))
    return fitting[0]


def _search(path: str, document: object) -> object:
    try:
        return jmespath.search(path, document)
    except (ValueError, TypeError, ArithmeticError, RecursionError):
        return None


def as_number(value: object) -> float | None:
    """A number, or a text that is one. `true` is not 1."""
    if isinstance(value, str) and re.fullmatch(_NUMBER, value.strip()):
        return float(value)
    return (
        float(value) if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e15 else None
    )


def _number(path: str, document: object) -> float:
    if (number := as_number(_search(path, document))) is None:
        raise LookupError(path)
    return number


def leaves(text: str) -> dict[str, object]:
    """The first values in a reply's JSON, by their JMESPath."""
    return dict(islice((leaf for document in documents(text)[-1:] for leaf in _leaves(document, "", 0)), MOST_OFFERED))


def _leaves(value: object, path: str, depth: int) -> Iterator[tuple[str, object]]:
    if not isinstance(value, dict | list):
        yield path.removeprefix(".") or "@", value
    elif depth < 10:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            step = f"[{key}]" if isinstance(key, int) else f".{path_name(key)}"
            yield from _leaves(item, path + step, depth + 1)


def path_name(key: str) -> str:
    return key if key.isidentifier() and key.isascii() else json.dumps(key, ensure_ascii=False)
