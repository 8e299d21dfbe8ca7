"""Finding passages of given texts in anything that is stored, however it was spaced, quoted or escaped."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

BLANK = "[…]"
WINDOW = 48
"""Bytes in a row that two texts hardly share by chance: 16 Hangul syllables, or about ten English words."""
SHORTEST = 18
"""Bytes of a text that is looked for although it is shorter than a window."""
_PROBE = WINDOW // 2
_LEAST_BLANKED = 9
"""Bytes. Less is what is left beside a passage that is spared."""

_INVISIBLE = "\u00ad\u200b-\u200d\u2060\ufeff"
_UNSEEN = re.compile(f"[{_INVISIBLE}]")
# What escaping adds or changes. JSON may write an emoji as two surrogates, so neither form counts.
_PASSED_OVER = re.compile(f"[<\"'“”‘’{_INVISIBLE}\\ud800-\\udfff\\U00010000-\\U0010ffff]")
_ESCAPE = re.compile(r"\\\\*(?:u([0-9a-fA-F]{4})|[fnrt])?|&lt;")
_TOKEN = re.compile(rf"{_ESCAPE.pattern}|\S")
_IDENTIFIER = re.compile(rf"[!-~]{{0,{WINDOW - 1}}}")


@lru_cache(maxsize=256)
def squeezed(text: str) -> str:
    """What two copies of a text have in common if they differ only in spaces or in the forms of characters."""
    return _UNSEEN.sub("", "".join(unicodedata.normalize("NFKC", text).split()))


def _bare(text: str) -> bytes:
    decoded = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)) if escape[1] else "", text)
    return "".join(_PASSED_OVER.sub("", decoded).split()).encode()


def _windows(bare: bytes, size: int, step: int = 1) -> Iterator[bytes]:
    return (bare[start : start + size] for start in range(0, len(bare) - size + 1, step))


def strings(value: object) -> Iterator[str]:
    """Every text in a JSON value."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings(item)


class Passages:
    """Every window of some texts, and the whole of each text that is too short for one."""

    def __init__(self, texts: Iterable[str]) -> None:
        bare = {_bare(text) for text in set(texts)}
        self._short = {text for text in bare if SHORTEST <= len(text) < WINDOW}
        self._windows = {window for text in bare for window in _windows(text, WINDOW)}
        self._probes = {probe for text in bare for probe in _windows(text, _PROBE)}
        self._spared: set[bytes] = set()

    def may_be_in(self, text: str) -> bool:
        """A quick test that misses nothing, also on JSON as it is stored: every window holds an aligned probe."""
        bare = _bare(text)
        if not self._probes.isdisjoint(_windows(bare, _PROBE, _PROBE)):
            return True
        return any(short in bare for short in self._short)

    def spare(self, text: str) -> bool:
        """Stop looking for the passages that this text has too, and say whether it has any."""
        shared = {passage for _, passage in self._found(_bare(text))} if self.may_be_in(text) else set()
        self._spared |= shared
        return bool(shared)

    def are_in(self, value: object) -> bool:
        return bool(self.blanked(value) != value)

    def blanked(self, value: Any) -> Any:
        """A JSON value with a blank in place of each passage. JSON within its texts stays JSON."""
        if isinstance(value, list):
            return [self.blanked(item) for item in value]
        if isinstance(value, dict):
            return {self.blanked(key): self.blanked(item) for key, item in value.items()}
        # Ids, field names and the names of models are never text, even where a case's input reads the same.
        if not isinstance(value, str) or _IDENTIFIER.fullmatch(value) or not self.may_be_in(value):
            return value
        try:
            inner = json.loads(value)
        except (ValueError, RecursionError):
            return self._blanked_text(value)
        blanked = self.blanked(inner)
        if blanked == inner:
            # The text that is looked for may itself be JSON, made of values that are each too short.
            return self._blanked_text(value)
        return json.dumps(blanked, ensure_ascii=False).encode(errors="replace").decode()

    def _found(self, bare: bytes) -> Iterator[tuple[int, bytes]]:
        yield from ((start, window) for start, window in enumerate(_windows(bare, WINDOW)) if window in self._windows)
        for short in (short for short in self._short if short in bare):
            yield from ((found.start(), short) for found in re.finditer(re.escape(short), bare))

    def _blanked_text(self, text: str) -> str:
        bare = _bare(text)
        marked = bytearray(len(bare))
        for spared, start, passage in sorted((found in self._spared, at, found) for at, found in self._found(bare)):
            marked[start : start + len(passage)] = (b"-" if spared else b"x") * len(passage)
        stretches = [found.span() for found in re.finditer(b"x{%d,}" % _LEAST_BLANKED, marked)]
        if not stretches:
            return text
        places = [token.span() for token in _TOKEN.finditer(text) for _ in _bare(token[0])]
        pieces, position = [], 0
        for start, end in stretches:
            pieces.append(text[position : places[start][0]])
            position = places[end - 1][1]
        return BLANK.join([*pieces, text[position:]])
