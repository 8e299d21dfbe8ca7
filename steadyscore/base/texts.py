"""A case's inputs as text, as it is counted and stored. An input may also be a list, an object or a conversation."""

import json
import unicodedata
from typing import Any


def clean(text: str) -> str:
    """Text as it is counted, hashed and stored: NFC, Unix line ends, no outer whitespace, no lone surrogates."""
    text = text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "")
    return unicodedata.normalize("NFC", text).strip()


def length(text: str) -> int:
    """NFC code points, spaces included."""
    return len(clean(text))


_SPEAKER = ("role", "speaker", "from", "author", "name", "화자")
_WORDS = ("content", "text", "value", "utterance", "sentence")


def flattened(value: object) -> object:
    """Join a list of texts into one text, with a line for each. Any other value stays as it is."""
    if isinstance(value, list | tuple) and all(isinstance(item, str) for item in value):
        return "\n".join(value)
    return value


def as_text(value: object) -> str:
    """A conversation has a line for each turn. Any other structure is JSON, whole."""
    if isinstance(value := flattened(value), str):
        return value
    if spoken := turns(value):
        return "\n".join(f"{line} {as_text(rest)}" if rest else line for line, rest in spoken)
    return json.dumps(value, ensure_ascii=False)


def turns(value: object) -> list[tuple[str, dict[str, object]]]:
    """Each turn's words after its speaker, and whatever else it holds. Empty for anything but a conversation."""
    if not isinstance(value, list) or not all(isinstance(turn, dict) for turn in value):
        return []
    found = []
    for rest in map(dict, value):
        speaker, words = (next((rest.pop(key) for key in keys if key in rest), "") for keys in (_SPEAKER, _WORDS))
        if not isinstance(words, str) or not words:
            return []
        found.append((words if speaker in ("", None) else f"{as_text(speaker)}: {words}", rest))
    return found


def last_words(value: Any) -> str:
    """What a conversation's last turn says. Empty for any other input."""
    return next(str(value[-1][key]) for key in _WORDS if key in value[-1]) if turns(value) else ""
