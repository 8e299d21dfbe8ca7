"""Part of format 2: format 1 kept only the English of its messages, in which their keys and values are found."""

import json
import re
from collections.abc import Iterator
from functools import cache
from string import Formatter

from duckdb import DuckDBPyConnection

from steadyscore.base.messages import NAME, as_json, from_json, joined
from steadyscore.base.paths import DATA

TEMPLATES = DATA / "locale" / "format-1.txt"
"""What format 1 could store, as it was worded then. Their translations stay for as long as this list does."""
_LONGEST = 2000
_WORDED = {
    "calls": "message",
    "runs": "note",
    "versions": "description",
    "events": "json_extract(data, ['$.reason', '$.why', '$.words', '$.warnings'])",
    "trials": """json_extract(failures, '$[*].message'), json_extract(output, '$.research[*].analysis'),
        json_extract(output, ['$.too_long', '$.changes', '$.dropped', '$.withheld'])""",
}
"""For each table, SQL for the places that may hold a message."""
_LEVER = (
    r"(?:\d+ votes|Temperature 0|Pinned preparation|The expected mark|Labelled examples|A revised prompt"
    r"|A stronger model)"
)
_PATTERNS = {"count": r"[\d,]+", "stages": r"[^;]*[^;.]", "lever": _LEVER}
_PATTERNS |= dict.fromkeys(("first", "second", "levers"), f"{_LEVER}.*?")
_PATTERNS |= dict.fromkeys(("passed", "total", "left", "swing"), r"[\d,.]+")
"""For the fields of templates that have too few words of their own to be recognised by."""
_QUOTING = ("author", "cases", "errors", "first", "key_name", "lever", "levers", "noise", "second", "service", "told")
"""The fields that may hold a message. Others hold people's and servers' words, which are never ours."""


def key_messages(db: DuckDBPyConnection) -> None:
    """Adds the column `messages`, and fills it. The English stays as it is, and so do the ids of versions."""
    for table, places in _WORDED.items():
        db.execute(f"ALTER TABLE {table} ADD COLUMN messages JSON")
        texts, found = f"json_array({places})::VARCHAR", []
        for (source,) in db.execute(f"SELECT DISTINCT {texts} FROM {table}").fetchall():
            if messages := [as_json(message) for message in dict.fromkeys(_messages(json.loads(source)))]:
                found.append({"source": source, "keyed": messages})
        rows = """SELECT unnest(from_json(?, '[{"source": "VARCHAR", "keyed": "JSON"}]'), max_depth := 2)"""
        if found:
            db.execute(
                f"UPDATE {table} SET messages = keyed FROM ({rows}) found WHERE found.source = {texts}",
                [json.dumps(found)],
            )


def _messages(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield from _messages(value.get("reason"))
    elif isinstance(value, list):
        for item in value:
            yield from _messages(item)
    elif isinstance(value, str) and 0 < len(value) <= _LONGEST and (message := _sentences(value)):
        yield message


def _sentences(text: str) -> str | None:
    """A text that starts with a message, or has one after some other sentence."""
    ends = [found.start() for found in re.finditer(r"(?<=[.?!…]) |\n", text)][:12]
    # A field at the end of a message would swallow the messages after it, so the shortest start is tried first.
    for end in (*ends, len(text)):
        if head := _whole(text[:end]):
            rest = text[end + 1 :]
            return joined([head, _sentences(rest) or rest], text[end]) if rest else head
    if ends and (tail := _sentences(text[ends[0] + 1 :])):
        return joined([text[: ends[0]], tail], text[ends[0]])
    return None


def _whole(text: str) -> str | None:
    for key, pattern in _templates():
        if found := pattern.fullmatch(text):
            values = {name: as_json(_value(name, value)) for name, value in found.groupdict().items()}
            return from_json({"text": text, "key": key, "values": values})
    return None


def _value(field: str, text: str) -> str:
    if field in ("probes", "stages"):
        names = ({"text": name, "key": name, "values": {}, "context": NAME} for name in text.split(", "))
        return joined(map(from_json, names), ", ")
    if field == "result":
        return joined((_whole(part) or part for part in text.split(", ")), ", ")
    return (field in _QUOTING and _whole(text)) or text


@cache
def _templates() -> list[tuple[str, re.Pattern[str]]]:
    """Each key with a pattern for its English. Those with the most words of their own come first."""
    keys = TEMPLATES.read_text(encoding="utf-8").splitlines()
    return [(key, _pattern(key)) for key in sorted(keys, key=lambda key: -len(re.sub(r"\{.*?\}", "", key)))]


def _pattern(key: str) -> re.Pattern[str]:
    parts = (
        re.escape(words) + (f"(?P<{name}>{_PATTERNS.get(name, '.*?')})" if name else "")
        for words, name, *_ in Formatter().parse(key)
    )
    return re.compile("".join(parts))
