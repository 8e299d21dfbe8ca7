"""Judges that are built in code."""

import inspect
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from steadyscore.base.errors import InputError
from steadyscore.base.records import Version, digest
from steadyscore.judges.files import version_from
from steadyscore.runs import versions


@dataclass(frozen=True)
class Judge:
    """What `using` takes, besides a version's name or file."""

    version: Version
    function: Callable[..., object] | None = None
    providers: tuple[str, ...] = ()
    """Those that `trust` has allowed besides the chosen model's."""

    def __repr__(self) -> str:
        return f"Judge({self.version.name!r})"


def judge(name: str, **fields: Any) -> Judge:
    """From the fields of a judge file: `inputs`, and one of `criteria`, `prompt` and `endpoint`."""
    return Judge(versions.validated(version_from({"name": name, **fields})))


def function_judge(
    function: Callable[..., object], *, name: str | None = None, range: tuple[float, float] = (0, 100)
) -> Judge:
    """Its parameters without defaults are the inputs. Several threads call it at once.

    It returns a number, or a dict of numbers by criterion, which may also hold `score` and `reasoning`.
    """
    if inspect.iscoroutinefunction(function):
        raise InputError("Give a plain function. It is called in a thread, so it may call asyncio.run itself.")
    parameters = inspect.signature(function).parameters.values()
    inputs = [
        it.name
        for it in parameters
        if it.default is it.empty and it.kind in (it.POSITIONAL_OR_KEYWORD, it.KEYWORD_ONLY)
    ]
    source = ""
    with suppress(OSError, TypeError):
        source = inspect.getsource(function)
    made = judge(
        name or getattr(function, "__name__", "function"),
        description=f"A Python function ({digest(source)}).",
        inputs=inputs,
        prompt="\n".join(f"{{{{ {it} }}}}" for it in inputs),
        range=range,
    )
    return Judge(made.version, function)
