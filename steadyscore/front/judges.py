"""Judges that are built in code."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from steadyscore.base.errors import InputError
from steadyscore.base.records import Version, digest, new_id
from steadyscore.judges.files import version_from
from steadyscore.runs import versions

_PROCESS = new_id()


@dataclass(frozen=True)
class Judge:
    """What `using` takes, besides a version's name or file."""

    version: Version
    function: Callable[..., object] | None = None
    providers: tuple[str, ...] = ()
    """Those that `trust` has allowed besides the chosen model's."""
    model: str | None = None
    """For a search's winner, the model that it was confirmed on. It is used unless another is chosen."""

    def __repr__(self) -> str:
        return f"Judge({self.version.name!r})"


def judge(name: str, **fields: Any) -> Judge:
    """Build a judge from a judge file's fields: `inputs`, and one of `criteria`, `prompt` and `endpoint`."""
    return Judge(versions.validated(version_from({"name": name, **fields})))


def function_judge(
    function: Callable[..., object], *, name: str | None = None, range: tuple[float, float] = (0, 100), **fields: Any
) -> Judge:
    """Make a function a judge. Its parameters without defaults are the inputs. Several threads call it at once.

    It returns a number, or a dict of numbers by criterion, which may also hold `score` and `reasoning`.
    `fields` are a judge file's, such as `better` or `pass_mark`.
    """
    if inspect.iscoroutinefunction(function):
        raise InputError("Give a plain function. It is called in a thread, so it may call asyncio.run itself.")
    parameters = inspect.signature(function).parameters.values()
    by_name = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    inputs = [each.name for each in parameters if each.default is each.empty and each.kind in by_name]
    made = judge(
        name or getattr(function, "__name__", "function"),
        description=f"A Python function ({digest(_identity(function))}).",
        inputs=inputs,
        prompt="\n".join(f"{{{{ {input_name} }}}}" for input_name in inputs),
        range=range,
        **fields,
    )
    return Judge(made.version, function)


def _identity(thing: object, within: tuple[object, ...] = ()) -> object:
    """What tells a function from others: its source, and the values that were bound to it when it was made.

    An object's content cannot be seen, so one that is bound makes a new judge in each process.
    """
    if thing is None or isinstance(thing, str | int | float):
        return thing
    if any(thing is outer for outer in within):
        return "itself"
    inner = partial(_identity, within=(*within, thing))
    if isinstance(thing, list | tuple | dict):
        return [inner(item) for item in (thing.items() if isinstance(thing, dict) else thing)]
    if isinstance(thing, partial):
        return inner([thing.func, thing.args, thing.keywords])
    if not inspect.isfunction(thing):
        return [_PROCESS, id(thing)]
    try:
        source = inspect.getsource(thing)
    except OSError:
        source = ""
    if source and "<" not in thing.__qualname__ and not thing.__closure__:
        return source
    # Two lambdas may share a line of source.
    code = [thing.__code__.co_code.hex(), thing.__code__.co_names, repr(thing.__code__.co_consts)]
    bound = [inspect.getclosurevars(thing).nonlocals, thing.__defaults__, thing.__kwdefaults__]
    return [source, code, inner(bound)]
