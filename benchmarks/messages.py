"""Checks the catalogues against the source.

python -m benchmarks.messages lists what Korean lacks, and the translations that nothing uses.
"""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from steadyscore.base.errors import Cause
from steadyscore.base.messages import catalogue
from steadyscore.store.old_messages import TEMPLATES

ROOT = Path(__file__).parent.parent
SOURCES = [path for folder in ("steadyscore", "dashboard", "pages") for path in sorted((ROOT / folder).rglob("*.py"))]
_PLACES = {"tr": (0,), "tr_later": (0,), "in_english": (0,), "trn": (0, 1), "counted": (1,)}


def messages(paths: Iterable[Path] = SOURCES) -> Iterator[str]:
    for path in paths:
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and (function := getattr(call.func, "id", "")) in _PLACES:
                given = (argument for n, argument in enumerate(call.args) if n in _PLACES[function])
                for text in (str(argument.value) for argument in given if isinstance(argument, ast.Constant)):
                    yield from (f"{{count}} {text}", f"{{count}} {text}s") if function == "counted" else (text,)


def fields(message: str) -> set[str]:
    return set(re.findall(r"(?<!\{)\{(\w+)[^{}]*\}", message))


def problems(paths: Iterable[Path] = SOURCES) -> Iterator[str]:
    for message in dict.fromkeys(messages(paths)):
        if (own := catalogue("ko").get((None, message))) is None:
            yield f"No translation: {message}"
        elif fields(own) - {"count"} != fields(message) - {"count"}:
            yield f"Other fields: {message}"


def unused(entries: Iterable[tuple[str | None, str]], paths: Iterable[Path] = SOURCES) -> Iterator[str]:
    """A message is in use if the source spells it out, or a release stored it. A name need only occur in the data."""
    paths = list(paths)
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    texts = {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    used = {*texts, *messages(paths), *(cause.words for cause in Cause), *TEMPLATES.read_text("utf-8").splitlines()}
    used |= {f"{{count}} {noun}{plural}" for noun in texts for plural in ("", "s")}
    data = [path.read_text("utf-8") for path in (ROOT / "data").rglob("*.yaml")]
    names = _plain(" ".join([*texts, *data]))
    for context, message in entries:
        if _plain(message) not in names if context else message not in used:
            yield f"Unused: {message}"


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.lower()))


if __name__ == "__main__":
    print(*problems(), *unused(catalogue("ko")), sep="\n")
