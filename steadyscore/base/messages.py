"""The interface's language. Messages are written in English, and looked up in gettext catalogues.

What is stored, sent to a model or printed as JSON stays in English. A page translates such a text with `retell`.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeVar

from steadyscore.base.paths import DATA

T = TypeVar("T")

LANGUAGES = {"en": "English", "ko": "한국어"}
SOURCE = "en"
FOLDER = DATA / "locale"
NAME = "name"
"""The context of the entries that translate data: built-in criteria, levels, probes and descriptions."""
LONGEST_RETOLD = 2000

_spoken: ContextVar[str | None] = ContextVar("language", default=None)
_FIELD = re.compile(r"\{(\w+)[^{}]*\}")
_PARTICLE = re.compile(r"(?<=[}”’)'])(은\(는\)|이\(가\)|을\(를\)|과\(와\)|으로\(로\))")
_MARK = "\ue000"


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
    """For work that another thread does later, such as making a download."""
    return speaking(current_language())(work)


@cache
def catalogue(language: str) -> dict[tuple[str | None, str], str]:
    """By context and English message. Korean has no plural, so both English forms lead to its one."""
    if language == SOURCE:
        return {}
    from babel.messages.pofile import read_po

    found: dict[tuple[str | None, str], str] = {}
    for path in sorted((FOLDER / language).glob("*.po")):
        with path.open("rb") as file:
            for entry in filter(lambda it: it.id and it.string, read_po(file)):
                own = entry.string if isinstance(entry.string, str) else (entry.string or ("",))[0]
                found |= {(entry.context, it): own for it in ([entry.id] if isinstance(entry.id, str) else entry.id)}
    return found


def tr(message: str, /, **values: object) -> str:
    """A whole message in the current language. `values` fill its {fields}."""
    return _filled(catalogue(current_language()).get((None, message), message), values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """As `tr`, for a message whose wording follows a number. {count} is that number."""
    return tr(one if count == 1 else many, count=f"{count:,}", **values)


def tr_later(message: str) -> str:
    """Marks a constant, which `tr` translates where it is shown."""
    return message


def tr_name(name: str) -> str:
    """A name from the shipped data. Any other stays as it is."""
    return catalogue(current_language()).get((NAME, name), name)


def in_english(message: str, /, **values: object) -> str:
    """A message that is stored, and so must not depend on who was looking. `retell` can translate it."""
    return _filled(message, values)


def _filled(template: str, values: dict[str, object]) -> str:
    """A Korean particle after a field is written in both forms, as 은(는), and the value's last sound picks one."""
    if not values:
        return template
    text = _PARTICLE.sub(rf"{_MARK}\1", template).format(**values)
    return re.sub(rf"{_MARK}(\w+)\((\w)\)", lambda it: it[1 + _ends_open(text[: it.start()], it[2])], text)


def _ends_open(text: str, particle: str) -> bool:
    """Whether it is read as ending in a vowel. Before 로, ㄹ counts as one."""
    last = text.rstrip("”’'\")]. ")[-1:].lower()
    final = (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else 8 if last in "178l" else int(last in "036mn")
    return final == 0 or (final == 8 and particle == "로")


def retell(text: str) -> str:
    """A stored English text in the current language. Whatever is not a message of ours stays as it is."""
    language = current_language()
    return text if language == SOURCE or len(text) > LONGEST_RETOLD else _retold(text, language)


@lru_cache(maxsize=1024)
def _retold(text: str, language: str) -> str:
    """It may be several messages in a row, the last of which may quote anything."""
    ends = [it.start() for it in re.finditer(r"(?<=[.?!…]) |\n", text)][:12]
    # A field at the end of a message would swallow the messages after it, so the shortest start is tried first.
    for end in (*ends, len(text)):
        if (head := _as_message(text[:end], language)) is not None:
            return head + text[end : end + 1] + (_retold(text[end + 1 :], language) if end < len(text) else "")
    return text[: ends[0] + 1] + _retold(text[ends[0] + 1 :], language) if ends else text


def _as_message(text: str, language: str) -> str | None:
    if (own := catalogue(language).get((None, text))) is not None:
        return own
    for fixed, names, own in _templates(language):
        if (values := _between(text, fixed)) is not None:
            told = (_retold(it, language) if " " in it else it for it in values)
            return _filled(_FIELD.sub(r"{\1}", own), dict(zip(names, told, strict=True)))
    return None


def _between(text: str, fixed: list[str]) -> list[str] | None:
    """What stands between the fixed parts, if the text is made of those."""
    if not (text.startswith(fixed[0]) and text.endswith(fixed[-1]) and len(text) > len(fixed[0] + fixed[-1])):
        return None
    rest, values = text[len(fixed[0]) : len(text) - len(fixed[-1])], []
    for part in fixed[1:-1]:
        value, found, rest = rest.partition(part) if part else ("", "", "")
        if not found:
            return None
        values.append(value)
    return [*values, rest]


@cache
def _templates(language: str) -> list[tuple[list[str], list[str], str]]:
    """Each sentence's fixed parts, its fields and its translation. Those with the most fixed text come first."""
    split = ((_FIELD.split(message), own) for (context, message), own in catalogue(language).items() if not context)
    found = [(parts[::2], parts[1::2], own) for parts, own in split if parts[1:] and len("".join(parts[::2])) > 11]
    return sorted(found, key=lambda it: -len("".join(it[0])))
