"""A JSON schema, rewritten for servers that take only part of the standard."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from steadyscore.base.records import Json
from steadyscore.engine.prompts import delimited
from steadyscore.engine.stage import Answer
from steadyscore.models.transport import Request

BOUNDS = (
    "minItems",
    "maxItems",
    "minLength",
    "maxLength",
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
)
LONGEST_CHOICE = 30
"""A level's name is shorter, and a sentence that is offered for quoting is longer."""


@lru_cache(maxsize=256)
def _of_answer(answer: type[Answer]) -> Json:
    return answer.model_json_schema()


def of(request: Request) -> Json | None:
    return request.schema or (_of_answer(request.answer) if request.answer else None)


def rewritten(schema: Json, rule: Callable[[Json], Json]) -> Json:
    """Apply `rule` to a schema and to each one inside it."""

    def inner(part: object) -> object:
        if isinstance(part, list):
            return [inner(item) for item in part]
        return rewritten(part, rule) if isinstance(part, dict) else part

    parts: Json = {key: inner(schema[key]) for key in ("items", "anyOf", "allOf", "oneOf") if key in schema}
    for key in ("properties", "$defs"):
        if isinstance(schema.get(key), dict):
            parts[key] = {name: inner(part) for name, part in schema[key].items()}
    return rule(schema | parts)


def strict(schema: Json) -> Json:
    """Closed objects with every field required, and no quotation mark or line break in a choice."""
    if "$ref" in schema:
        return {key: value for key, value in schema.items() if key in ("$ref", "$defs")}
    unfit = any(mark in str(choice) for choice in schema.get("enum", ()) for mark in '"\\\n')
    closed = {"additionalProperties": False, "required": list(schema["properties"])} if "properties" in schema else {}
    return (_without(schema, "default", "enum") if unfit else _without(schema, "default")) | closed


def unbounded(schema: Json) -> Json:
    """The model is still told of the bounds, in words."""
    bounds = ", ".join(f"{key}: {schema[key]}" for key in BOUNDS if key in schema)
    told = {"description": f"{schema.get('description', '')} ({bounds})".strip()} if bounds else {}
    return _without(schema, *BOUNDS) | told


def without_long_choices(schema: Json) -> Json:
    long = any(len(str(choice)) > LONGEST_CHOICE for choice in schema.get("enum", ()))
    return _without(schema, "enum") if long else schema


def ordered(schema: Json) -> Json:
    """Gemini has been seen to write fields alphabetically, grades before analysis, unless it is given their order."""
    return schema | {"propertyOrdering": list(schema["properties"])} if "properties" in schema else schema


def _without(schema: Json, *keys: str) -> Json:
    return {key: value for key, value in schema.items() if key not in keys}


_NUMBER = re.compile(r'"\[(\d{1,3})\]"')


def numbered(request: Request, sentences: Sequence[str]) -> Request:
    """Offer a text's sentences by number, because Google refuses a schema whose choices are long in all.

    The sentences move from the schema to the end of the prompt. A text that is only to be repeated is left free.
    """
    numbers = {sentence: f"[{n}]" for n, sentence in enumerate(sentences, 1)}
    used = False

    def shortened(schema: Json) -> Json:
        nonlocal used
        if schema.get("enum") == list(numbers):
            used = True
            return schema | {"enum": list(numbers.values())}
        if len(schema.get("enum", ())) == 1:
            return {key: value for key, value in schema.items() if key != "enum"}
        return schema

    request = replace(request, schema=rewritten(of(request) or {}, shortened))
    if not used:
        return request
    listing = delimited("numbered", "\n".join(f"{number} {sentence}" for sentence, number in numbers.items()))
    note = f'To quote a sentence, give its number in place of its words, as in "[1]".\n{listing}'
    return request.adding(f"\n\n{note}")


def in_words(reply: str, sentences: Sequence[str]) -> str:
    """The reply's JSON, with each number that stands for a sentence replaced by it."""

    def words(found: re.Match[str]) -> str:
        place = int(found[1]) - 1
        return json.dumps(sentences[place], ensure_ascii=False) if 0 <= place < len(sentences) else found[0]

    return _NUMBER.sub(words, reply)
