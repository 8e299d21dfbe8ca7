"""Offers a text's sentences by number, because Google refuses a schema whose choices are long in all."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from steadyscore.base.records import Json
from steadyscore.engine.prompts import delimited
from steadyscore.models import schemas
from steadyscore.models.transport import Request

_NUMBER = re.compile(r'"\[(\d{1,3})\]"')


def numbered(request: Request, sentences: Sequence[str]) -> Request:
    """The sentences move from the schema to the end of the prompt. A text that is only to be repeated is left free."""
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

    request = replace(request, schema=schemas.rewritten(schemas.of(request) or {}, shortened))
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
