"""A team's own prompt: its messages, sent as written, with nothing but its inputs filled in.

All the messages are one text, in which a line such as `{{role "system"}}` opens each, as in Dotprompt. So a prompt with
a system message is edited, compared, revised and hashed like any other.
"""

import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from string import Formatter
from typing import Any, cast

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.engine.stage import ChatMessage, Role

_ROLES = {"system": "system", "developer": "system", "user": "user", "human": "user"}
_ROLES |= {"assistant": "assistant", "ai": "assistant", "model": "assistant"}
_OPENING = re.compile(r'(?:\A|\n)\{\{role "(system|user|assistant)"\}\}\n')
_SLOT = re.compile(r"\{\{(?P<double>[^{}\n\"]+)\}\}|\$?\{(?P<single>[^{}\n\"]+)\}")
"""Braces round an example of JSON hold quotes, and so are no slot."""


def from_list(given: object) -> list[ChatMessage]:
    """Read messages as chat APIs take them, or as LangChain's pairs. Raises ValueError for anything else."""
    found = []
    turns: Sequence[Any] = given if isinstance(given, list | tuple) and given else [None]
    for turn in turns:
        match turn:
            case {"role": str(role), "content": str(text)} | [str(role), str(text)] if len(turn) == 2:
                if role.lower() in _ROLES and text.strip():
                    found.append(ChatMessage(cast(Role, _ROLES[role.lower()]), text))
                    continue
        raise ValueError(tr("each message needs a role (system, user or assistant) and a text as its content"))
    return found


def messages(template: str) -> list[ChatMessage]:
    """Split a template into its messages. It may also spell a list of them out in JSON."""
    with suppress(ValueError, RecursionError):
        return from_list(json.loads(template, strict=False))
    first, *rest = _OPENING.split(template)
    turns = [ChatMessage(cast(Role, role), text) for role, text in zip(rest[::2], rest[1::2], strict=True)]
    return [ChatMessage("user", first), *turns] if first.strip() or not turns else turns


def joined(turns: Sequence[ChatMessage]) -> str:
    """The one text that holds these messages."""
    if [turn.role for turn in turns] == ["user"]:
        return turns[0].text
    return "\n".join(f'{{{{role "{role}"}}}}\n{text}' for role, text in turns)


def slots(template: str) -> list[str]:
    """The names that it has in braces, in order, whether or not they are inputs."""
    found = (slot for turn in messages(template) for slot in _SLOT.finditer(turn.text))
    return list(dict.fromkeys(name for slot in found if (name := _name(slot)).isidentifier()))


def inputs_read(template: str, inputs: Sequence[str]) -> set[str]:
    """The inputs that a template uses. Raises InputError if it has no user message, or an unknown `{{ name }}`."""
    turns = messages(template)
    if not any(role == "user" and text.strip() for role, text in turns):
        raise InputError(tr("The prompt needs at least one message with the role user."))
    found = [slot for turn in turns for slot in _SLOT.finditer(turn.text)]
    unknown = [_name(slot) for slot in found if slot["double"] and _name(slot) not in inputs]
    if unknown and not _is_format_string(turns, inputs):
        problem = tr_later(
            "There is no input '{unknown}'. This judge's inputs are {names}. To use another, add it to `inputs`."
        )
        raise InputError(tr(problem, unknown=unknown[0][:60], names=", ".join(inputs)))
    return {_name(slot) for slot in found}.intersection(inputs)


def is_simple(template: str, inputs: Collection[str]) -> bool:
    """Whether it is one message, in which only `{{ name }}` is filled. Release 0.1.0 sent any other wrongly."""
    singles = (_name(slot) for slot in _SLOT.finditer(template) if slot["single"])
    return messages(template) == [ChatMessage("user", template)] and not any(name in inputs for name in singles)


def filled(template: str, texts: Mapping[str, object]) -> Iterator[tuple[Role, Iterator[str]]]:
    """Each message in pieces. The template is split first, so that no text can open a message or fill a slot."""
    turns = messages(template)
    fill = _formatted if _is_format_string(turns, texts) else _slotted
    return ((role, fill(text, texts)) for role, text in turns)


def whole(name: str) -> str:
    """The key of what replaces a JSON string that holds this slot alone: the input, in its own type."""
    return f'"{name}"'


def _name(slot: re.Match[str]) -> str:
    return (slot["double"] or slot["single"]).strip()


def _slotted(text: str, texts: Mapping[str, object]) -> Iterator[str]:
    done = 0
    for slot in (slot for slot in _SLOT.finditer(text) if _name(slot) in texts):
        (start, end), name = slot.span(), _name(slot)
        if (
            whole(name) in texts
            and re.fullmatch(r'[^\\]?"', text[max(start - 2, 0) : start])
            and text.startswith('"', end)
        ):
            start, end, name = start - 1, end + 1, whole(name)
        yield from (text[done:start], str(texts[name]))
        done = end
    yield text[done:]


def _formatted(text: str, texts: Mapping[str, object]) -> Iterator[str]:
    for literal, name, _, _ in Formatter().parse(text):
        yield from (literal, str(texts[name]) if name else "")


def _is_format_string(turns: Sequence[ChatMessage], inputs: Collection[str]) -> bool:
    """Whether it was written for Python's `format`, in which doubled braces stand for single ones."""
    text = "\n".join(turn.text for turn in turns)
    if any(_name(slot) in inputs and not slot[0].startswith(f"{{{_name(slot)}") for slot in _SLOT.finditer(text)):
        return False
    with suppress(ValueError):
        fields = [(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None]
        return bool(fields) and all(name in inputs and not form for name, form in fields)
    return False
