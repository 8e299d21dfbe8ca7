"""Reads a reply whose shape is a team's own, in JSON or in prose. One that cannot be read is quoted, with the fix."""

import json
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import jmespath
from pydantic_core import from_json, to_json

from steadyscore.base.errors import Cause, UnreadableError
from steadyscore.base.limits import MAX_NESTING
from steadyscore.base.messages import in_english, joined, tr_later
from steadyscore.base.texts import as_text, clean
from steadyscore.base.words import excerpt
from steadyscore.engine.stage import Answer
from steadyscore.judges import guessing, prose
from steadyscore.judges.judge import Component, Judge
from steadyscore.models.parsing import documents, without_thinking

_NOT_APPLICABLE = re.compile(r"(?:n/?a|none|null|not.applicable|해당 ?(?:사항 ?)?없음|-?)(?: \(.*\))?\.?", re.I)
Words = Mapping[str, float]


class Scored(Answer):
    score: float
    parts: dict[str, float] = {}
    explanation: str = ""
    reply: Any = None
    """The whole of it: its JSON, or else its text."""


class _Null(dict[str, object]):
    """Stands for a null, and for whatever a path looks up in one, so that it can be told from what is missing."""

    def get(self, *_: object) -> Any:
        return self


def scored(judge: Judge, reply: str) -> Scored:
    """Read a reply as the judge's file says. Raises UnreadableError unless it holds one score within the range."""
    judge.check_paths()
    text = without_thinking(reply).strip()
    try:
        found = _read(judge, text)
        if found.score not in judge.scale:
            problem = in_english(
                "The reply's score, {score:g}, is outside the range of {low:g} to {high:g}. If the judge has another "
                "range, give that in its file.",
                score=found.score,
                low=judge.scale.low,
                high=judge.scale.high,
            )
            raise UnreadableError(problem, cause=Cause.OUT_OF_RANGE)
    except UnreadableError as error:
        error.reply = clean(text or reply)
        raise
    return found


def _read(judge: Judge, text: str) -> Scored:
    by_paths = bool(judge.score_at or judge.components)
    in_json = documents(text) if by_paths else []
    stated = None
    if judge.after and not (in_json and (judge.score_at or guessing.is_json(text))):
        rest = prose.after(text, judge.after)
        if rest is not None:
            stated = _score(judge, prose.leading(rest, _words(judge.values)), rest, judge.after)
        elif not by_paths:
            raise UnreadableError(in_english("The reply has no “{marker}”.", marker=judge.after), _fix(judge, text))
    elif not by_paths:
        value = None if guessing.is_json(text) else _plain_score(judge, text)
        if value is None:
            raise UnreadableError(in_english("The reply does not give a single, clear score."), _fix(judge, text))
        stated = _score(judge, value, text, "")
    answers, problems = [], []
    for document in in_json or [prose.fields(text)]:
        try:
            score, parts = _numbers(judge, document, stated, text)
        except UnreadableError as error:
            problems.append(error)
            continue
        said = _search(judge.reasoning, document) if judge.reasoning else None
        if said is None and not in_json and not _is_bare(judge, text):
            said = text
        explanation = "" if said is None else clean(as_text(said))
        answers.append(
            Scored(score=score, parts=parts, explanation=explanation, reply=whole(document if in_json else text, text))
        )
    if not answers:
        raise problems[0]
    if any((other.score, other.parts) != (answers[0].score, answers[0].parts) for other in answers):
        raise UnreadableError(in_english("The reply holds several different answers."))
    return answers[0]


def _plain_score(judge: Judge, text: str) -> prose.Value | None:
    """The score that a reply of prose gives. Unless the range is 0 to 1, a number wins over a verdict."""
    own = prose.score(prose.statements(text, judge.values)) if judge.range != (0, 1) else None
    return own or prose.score(prose.statements(text, _words(judge.values)))


def _numbers(judge: Judge, document: object, stated: float | None, text: str) -> tuple[float, dict[str, float]]:
    """The score and its parts. A part that does not apply is left out, unless the score is to be their sum."""

    def at(path: str, words: Words) -> object:
        found = _search(path, document)
        found = _search(path, _in_numbers(document, words)) if found is None else found
        if stated is None and (found is None or (isinstance(found, dict | list) and not isinstance(found, _Null))):
            raise UnreadableError(in_english("The reply has no number at {path}.", path=path), _fix(judge, text, path))
        return None if isinstance(found, dict | list) else found

    parts = {}
    for name, component in judge.components.items():
        words = _words({**judge.values, **component.values})
        if (part := _part(name, component, at(component.path, words), words)) is not None:
            parts[name] = part
    if stated is not None:
        return stated, parts
    if judge.score_at:
        given = at(judge.score_at, _words(judge.values))
        return _score(judge, _value(given, _words(judge.values)), as_text(given), judge.score_at), parts
    if absent := [name for name in judge.components if name not in parts]:
        problem = tr_later(
            "If the reply has a total of its own, give its path as `score`. Otherwise say what such a "
            "component is worth, as in {example}."
        )
        raise UnreadableError(
            in_english(
                "The reply says that {name} does not apply, so the components cannot be added up.", name=absent[0]
            ),
            in_english(problem, example="values: {N/A: 0}"),
        )
    return round(math.fsum(parts.values()), 10), parts


def _part(name: str, component: Component, given: object, words: Words) -> float | None:
    value = _value("N/A" if given is None else given, words)
    if value is None and _NOT_APPLICABLE.fullmatch(as_text(given).strip()):
        return None
    if value is None:
        raise _no_number(as_text(given), name)
    return round(value.worth(words) * component.weight, 10)


def _score(judge: Judge, value: prose.Value | None, said: str, place: str) -> float:
    if value is None:
        raise _no_number(said, place)
    words, high = _words(judge.values), judge.scale.high
    if value.key not in words and value.out_of not in (None, high):
        problem = in_english("The reply scores out of {found:g}, not {high:g}.", found=value.out_of, high=high)
        fix = _add(f"range: [{judge.scale.low:g}, {value.out_of:g}]")
        raise UnreadableError(problem, fix, cause=Cause.OUT_OF_RANGE)
    if value.key in prose.VERDICTS.keys() - map(prose.key, judge.values) and judge.range != (0, 1):
        problem = in_english(
            "The reply gives a verdict instead of a number. Verdicts count as 1 and 0 only when the range is 0 to 1."
        )
        raise UnreadableError(problem, _add("range: [0, 1]"))
    return value.worth(words)


def _words(values: Words) -> dict[str, float]:
    """The words that stand for numbers.

    A judge that gives one of the usual verdicts its own value gets none of the others, which might contradict it.
    """
    own = {prose.key(word): value for word, value in values.items()}
    return own if own.keys() & prose.VERDICTS else prose.VERDICTS | own


def _value(given: object, words: Words) -> prose.Value | None:
    if isinstance(given, int | float) and not isinstance(given, bool):
        return prose.Value(str(given)) if abs(given) < 1e15 else None
    return prose.leading(as_text(given), words, alone=True)


def _search(path: str, document: object) -> object:
    try:
        return jmespath.search(path, document)
    except (ValueError, TypeError, ArithmeticError, RecursionError):
        return None


def _in_numbers(value: object, words: Words, depth: int = 0) -> object:
    """Replace the words that stand for numbers with those numbers, so that a path can add verdicts up."""
    if isinstance(value, dict) and depth < MAX_NESTING:
        return {key: _in_numbers(item, words, depth + 1) for key, item in value.items()}
    if isinstance(value, list) and depth < MAX_NESTING:
        return [_in_numbers(item, words, depth + 1) for item in value]
    if isinstance(value, str | bool):
        return words.get(prose.key(str(value)), value)
    return _Null() if value is None else value


def _is_bare(judge: Judge, text: str) -> bool:
    """Whether the reply has no words but its score and a label."""
    found = prose.statements(text, _words(judge.values)) if len(text.split()) <= 3 else []
    return any(statement.ends for statement in found)


def whole(document: object, text: str) -> object:
    """The reply as JSON can hold it, so without NaN or half of a surrogate pair."""
    with suppress(ValueError, RecursionError):
        held = from_json(json.dumps(document, ensure_ascii=False).encode(errors="replace"))
        return json.loads(to_json(held, inf_nan_mode="null"))
    return clean(text)


def _add(line: str) -> str:
    return in_english("If the judge is meant to answer like this, add {line} to its file.", line=line)


def _no_number(said: str, place: str) -> UnreadableError:
    word = excerpt(said.strip().partition("\n")[0], 40)
    problem = in_english(
        "At {place} the reply has “{word}”, which cannot be read as one number.", place=place, word=word
    )
    is_word = re.fullmatch(r"[^\W\d][\w +-]*", word) and not _NOT_APPLICABLE.fullmatch(word)
    return UnreadableError(problem, _add(f"values: {{{word}: NUMBER}}") if is_word else "")


def _fix(judge: Judge, text: str, missing: str | None = None) -> str:
    """What to change in the judge's file. `missing` is a path at which nothing was found."""
    leaves = guessing.leaves(text)
    offered = [path for path, value in leaves.items() if guessing.as_number(value) is not None][:8]
    listing = in_english("It has numbers at {paths}.", paths=", ".join(offered)) if offered else ""
    if missing and missing != judge.score_at:
        return listing
    if (guess := guessing.likely_reading(text, judge.scale)) and not guess.items() <= judge.content().items():
        [(field, value)] = guess.items()
        return _add(f"{field}: {value if field == 'score' else json.dumps(value, ensure_ascii=False)}")
    if (judge.after or missing) and _plain_score(judge, text):
        return in_english(
            "The reply gives its score in prose. To have that read, remove `score` and `after` from the judge's file."
        )
    if word := guessing.closing_word(text):
        return _add(f"values: {{{word}: NUMBER}}")
    return joined(
        [
            listing,
            in_english(
                "Say in the judge's file where the score is. For JSON, give its path as `score`. For prose, "
                "give the words before it as `after`. If the reply has no score, have the prompt ask for a last "
                "line such as “Score: 7”."
            ),
        ]
    )
