"""A record as the JSON of its row. Its messages stay in place as text, and `messages` lists their keys and values."""

import json
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

from steadyscore.base.messages import Message, as_json, from_json
from steadyscore.base.records import Record

R = TypeVar("R", bound=Record)

_NO_MESSAGES = ',"messages":null}'


def to_row(record: Record) -> str:
    row = record.model_dump_json()
    found = dict.fromkeys(_messages([getattr(record, name) for name in record.worded]))
    if not found:
        return row
    return f'{row[:-1]},"messages":{json.dumps([as_json(message) for message in found], ensure_ascii=False)}}}'


def from_row(kind: type[R], row: str) -> R:
    """Nearly every row has no messages, and is read in one step."""
    if row.endswith(_NO_MESSAGES):
        return kind.model_validate_json(row.removesuffix(_NO_MESSAGES) + "}")
    values = json.loads(row)
    known = _by_text(values.pop("messages", None))
    return kind.model_validate(values | {name: _put(known, values[name]) for name in kind.worded if name in values})


def restored(text: str, messages: str | None) -> str:
    """Give a text that was read by plain SQL its key and values back, from its row's `messages`."""
    return _by_text(json.loads(messages or "[]")).get(text, text)


def _by_text(stored: list[Any] | None) -> dict[str, str]:
    return {str(message): message for message in map(from_json, stored or ())}


def _messages(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _messages(item)
    elif isinstance(value, BaseModel):
        yield from _messages(vars(value))


def _put(known: Mapping[str, str], value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _put(known, item) for name, item in value.items()}
    if isinstance(value, list):
        return [_put(known, item) for item in value]
    return known.get(value, value) if isinstance(value, str) else value
