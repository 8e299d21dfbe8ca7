"""The interface's language. Messages are written in English, and looked up in gettext catalogues.

A message is a string that remembers its key and values. What is stored, sent to a model or printed as JSON is made
`in_english`, the store keeps the key and values beside it, and a page puts it into its own language with `retell`.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import Annotated, Any, TypeVar

from pydantic import WrapValidator

from steadyscore.base.paths import DATA

T = TypeVar("T")

LANGUAGES = {"en": "English", "ko": "한국어"}
SOURCE = "en"
FOLDER = DATA / "locale"
NAME = "name"
"""The context of the entries that translate data: built-in criteria, levels, probes and descriptions."""

_spoken: ContextVar[str | None] = ContextVar("language", default=None)
_FIELD = re.compile(r"\{\{|\}\}|\{(\w+)[^{}]*\}")
_PARTICLE = re.compile(r"(?<=[}”’)'])(은\(는\)|이\(가\)|을\(를\)|과\(와\)|으로\(로\))")
_MARK = "\ue000"


class Message(str):
    """A text of ours in one language, with what it takes to say it in another.

    String operations give a plain string, so build on one by quoting it in another message, or with `joined`.
    """

    key: str
    """The English template."""
    values: Mapping[str, str]
    """Its fields, formatted. One may be a message itself."""
    context: str | None


Text = Annotated[str, WrapValidator(lambda text, check: text if isinstance(text, Message) else check(text))]
"""A pydantic field that may hold a message. It survives `model_dump()`, but not `model_dump(mode="json")`."""


@dataclass
class _Visitor:
    language: Callable[[], str | None] = lambda: None
    """The dashboard sets this, since only it can tell whose page a thread is drawing."""


visitor = _Visitor()


def current_language() -> str:
    return _spoken.get() or visitor.language() or SOURCE


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def in_this_language(work: Callable[[], T]) -> Callable[[], T]:
    """Wrap work that another thread does later, such as making a download, so that it speaks this language."""
    return speaking(current_language())(work)


@cache
def catalogue(language: str) -> dict[tuple[str | None, str], str]:
    """A language's translations, by context and English message. Both forms of a plural lead to Korean's one."""
    if language == SOURCE:
        return {}
    from babel.messages.pofile import read_po

    found: dict[tuple[str | None, str], str] = {}
    for path in sorted((FOLDER / language).glob("*.po")):
        with path.open("rb") as file:
            for entry in read_po(file):
                own = entry.string if isinstance(entry.string, str) else (entry.string or ("",))[0]
                forms = [entry.id] if isinstance(entry.id, str) else entry.id
                found |= {(entry.context, english): own for english in forms if english and own}
    return found


def tr(message: str, /, **values: object) -> str:
    """A whole message in the current language. `values` fill its {fields}."""
    return _said(current_language(), message, _formatted(message, values))


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """As `tr`, for a message whose wording follows a number. {count} is that number."""
    return tr(one if count == 1 else many, count=f"{count:,}", **values)


def tr_later(message: str) -> str:
    """Marks a constant, which `tr` translates where it is shown."""
    return message


def tr_name(name: str, context: str = NAME) -> str:
    """A name from the shipped data. Any other stays as it is."""
    return _said(current_language(), name, {}, context)


def in_english(message: str, /, **values: object) -> str:
    """A message that is stored, and so must not depend on who was looking."""
    return _said(SOURCE, message, _formatted(message, values))


def retell(text: str, language: str | None = None) -> str:
    """A message in the current language, or in this one. One without values is its own key. Other texts stay."""
    language = language or current_language()
    if isinstance(text, Message):
        return _said(language, text.key, text.values, text.context)
    return _said(language, text, {}) if (None, text) in catalogue(language) else text


def joined(parts: Iterable[str | None], separator: str = " ") -> str:
    """Join the parts that are not empty into one message, keeping each one's key."""
    values = {str(number): part for number, part in enumerate(filter(None, parts))}
    if len(values) < 2:
        return values.get("0", "")
    return _message(separator.join(values.values()), separator.join(f"{{{number}}}" for number in values), values)


def altered(text: str, change: Callable[[str], str]) -> str:
    """A text after a change, such as striking a secret out, which a message's values undergo too."""
    if not isinstance(text, Message):
        return change(text)
    values = {name: altered(value, change) for name, value in text.values.items()}
    return _message(change(text), text.key, values, text.context)


def reworded(text: str, words: Mapping[str, str]) -> str:
    """A message with other words in place of these, if its English has one of them. People's own texts stay."""
    if not isinstance(text, Message):
        return text
    template = catalogue(current_language()).get((text.context, text.key), text.key)
    if any(old in text.key for old in words):
        template = re.sub(rf"(?<!{{)({'|'.join(words)})", lambda old: words[old[0]], template)  # Not a {field}.
    return _said(current_language(), template, {name: reworded(value, words) for name, value in text.values.items()})


def mentions(text: str, *keys: str) -> bool:
    """Whether it is a message with one of these keys, or quotes one."""
    if not isinstance(text, Message):
        return False
    return text.key in keys or any(mentions(value, *keys) for value in text.values.values())


def as_json(text: str) -> Any:
    """A message as it is stored. Any other text stays."""
    if not isinstance(text, Message):
        return text
    values = {name: as_json(value) for name, value in text.values.items()}
    return {"text": str(text), "key": text.key, "values": values} | ({"context": text.context} if text.context else {})


def from_json(stored: Any) -> str:
    if isinstance(stored, str):
        return stored
    values = {name: from_json(value) for name, value in stored["values"].items()}
    return _message(stored["text"], stored["key"], values, stored.get("context"))


def _message(text: str, key: str, values: Mapping[str, str], context: str | None = None) -> Message:
    message = Message(text)
    message.key, message.values, message.context = key, values, context
    return message


def _formatted(template: str, values: Mapping[str, object]) -> dict[str, str]:
    """Each value as the English template writes it, so that every language shows the same figures."""
    forms = _forms(template) if values else {}
    formatted = {}
    for name, value in values.items():
        form, quoted = forms.get(name, ("", False))
        shown = repr(value) if quoted else value
        formatted[name] = shown if isinstance(shown, Message) else format(shown, form)
    return formatted


@cache
def _forms(template: str) -> dict[str, tuple[str, bool]]:
    return {name: (form or "", how == "r") for _, name, form, how in Formatter().parse(template) if name}


def _said(language: str, key: str, values: Mapping[str, str], context: str | None = None) -> Message:
    template = catalogue(language).get((context, key), key)
    told = {name: retell(value, language) if isinstance(value, Message) else value for name, value in values.items()}
    return _message(_filled(template, told) if values else template, key, values, context)


def _filled(template: str, values: Mapping[str, str]) -> str:
    """A Korean particle after a field is written in both forms, as 은(는), and the value's last sound picks one."""
    marked = _PARTICLE.sub(rf"{_MARK}\1", template)
    text = _FIELD.sub(lambda field: values.get(field[1], field[0]) if field[1] else field[0][0], marked)
    return re.sub(rf"{_MARK}(\w+)\((\w)\)", lambda found: found[1 + _ends_open(text[: found.start()], found[2])], text)


def _ends_open(text: str, particle: str) -> bool:
    """Whether it is read as ending in a vowel. Before 로, ㄹ counts as one."""
    last = text.rstrip("”’'\")]. ").lower().replace("ng", "n")[-1:]
    final = (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else 8 if last in "178l" else int(last in "036mn")
    return final == 0 or (final == 8 and particle == "로")
