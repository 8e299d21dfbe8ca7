"""JSON and JSON Lines, within the limits on nesting and rows."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from steadyscore.base.errors import InputError, describe
from steadyscore.base.limits import MAX_NESTING
from steadyscore.base.messages import tr, tr_later

M = TypeVar("M", bound=BaseModel)

_OPENING = re.compile(r"\s*(\{\s*[\"'}]|\[\s*[\[\]{])")
# Joining files leaves their byte-order marks between the documents.
_CONTENT = re.compile(r"[^\s\ufeff]")


class Repeated(dict[str, Any]):
    """An object that gives a key twice. `pairs` keeps what a plain dict would drop."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def is_json(text: str, filename: str) -> bool:
    named = filename.lower().removesuffix(".gz").endswith((".json", ".jsonl", ".ndjson"))
    return named or _OPENING.match(text) is not None


def documents(text: str, filename: str) -> Iterator[tuple[int, Any]]:
    """Each JSON document in the text, with the line on which it starts."""
    decoder = json.JSONDecoder(object_pairs_hook=_object)
    line, start, end = 1, 0, 0
    while found := _CONTENT.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            document, end = decoder.raw_decode(text, start)
        except RecursionError as error:
            raise _too_deep(filename, line) from error
        except json.JSONDecodeError as error:
            raise _invalid(error, filename, line, start) from error
        except ValueError as error:
            raise InputError(
                tr("{filename}, line {line}: a number has too many digits. Shorten it.", filename=filename, line=line)
            ) from error
        if _nests_too_deep(document):
            raise _too_deep(filename, line)
        yield line, document


def validated(model: type[M], document: object, place: str, tool: str) -> M:
    try:
        return model.model_validate(document)
    except ValidationError as error:
        problem = tr_later("{place}: this does not look like a file that {tool} wrote ({problem}). Export it again.")
        raise InputError(tr(problem, place=place, tool=tool, problem=describe(error))) from error


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    plain = dict(pairs)
    return plain if len(plain) == len(pairs) else Repeated(pairs)


def _nests_too_deep(document: object) -> bool:
    level = [document] if isinstance(document, dict | list) else []
    for _ in range(MAX_NESTING):
        if not level:
            break
        children = (child for parent in level for child in (parent.values() if isinstance(parent, dict) else parent))
        level = [child for child in children if isinstance(child, dict | list)]
    return bool(level)


def _too_deep(filename: str, line: int) -> InputError:
    return InputError(
        tr(
            "{filename}, line {line}: the JSON nests more than {limit} levels deep. Flatten it.",
            filename=filename,
            line=line,
            limit=MAX_NESTING,
        )
    )


def _invalid(error: json.JSONDecodeError, filename: str, line: int, start: int) -> InputError:
    # A line that lacks its closing brace is only noticed on the next one.
    problem = error.msg.removesuffix(" at")
    if error.lineno != line:
        problem = tr("{problem}, noticed on line {line}", problem=problem, line=error.lineno)
    near = error.doc[max(start, error.pos - 20) : error.pos + 20]
    return InputError(
        tr(
            "{filename}, line {line}: this is not valid JSON ({problem}, near {near!r}). "
            "Mend it, or export the file again.",
            filename=filename,
            line=line,
            problem=problem,
            near=near,
        )
    )
