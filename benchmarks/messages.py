"""Checks the catalogues against the source: python -m benchmarks.messages [FILE...] lists what Korean lacks."""

import ast
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from steadyscore.base.messages import catalogue

ROOT = Path(__file__).parent.parent
SOURCES = [path for folder in ("steadyscore", "dashboard", "pages") for path in sorted((ROOT / folder).rglob("*.py"))]
_PLACES = {"tr": (0,), "tr_later": (0,), "in_english": (0,), "trn": (0, 1), "counted": (1,)}


def messages(paths: Iterable[Path] = SOURCES) -> Iterator[str]:
    for path in paths:
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and (function := getattr(call.func, "id", "")) in _PLACES:
                given = (it for n, it in enumerate(call.args) if n in _PLACES[function])
                for text in (str(it.value) for it in given if isinstance(it, ast.Constant)):
                    yield from (f"{{count}} {text}", f"{{count}} {text}s") if function == "counted" else (text,)


def fields(message: str) -> set[str]:
    return set(re.findall(r"(?<!\{)\{(\w+)[^{}]*\}", message))


def problems(paths: Iterable[Path] = SOURCES) -> Iterator[str]:
    for message in dict.fromkeys(messages(paths)):
        if (own := catalogue("ko").get((None, message))) is None:
            yield f"No translation: {message}"
        elif fields(own) - {"count"} != fields(message) - {"count"}:
            yield f"Other fields: {message}"


if __name__ == "__main__":
    print(*problems([Path(it) for it in sys.argv[1:]] or SOURCES), sep="\n")
