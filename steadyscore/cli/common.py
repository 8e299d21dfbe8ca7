"""The options and the output that commands share."""

import json
import math
import re
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer

from steadyscore.base.errors import InputError

if TYPE_CHECKING:
    from rich.progress import Progress

    from steadyscore.base.records import Version
    from steadyscore.engine.control import Control
    from steadyscore.store import Store

T = TypeVar("T")

UNATTENDED_SECONDS = 15
"""How long a cancelled command waits for replies when nobody is there to interrupt it again."""

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document on stdout.")]
Model = Annotated[
    str | None,
    typer.Option(
        help="The model: gemini:ID, openai:ID (with OPENAI_BASE_URL), builtin:semantic or builtin:lexical.",
        show_default="Gemini where a key is set, else builtin:semantic",
    ),
]
Using = Annotated[str, typer.Option(help="The judge: a version's name, or a judge file.")]
Trust = Annotated[
    list[str] | None,
    typer.Option(metavar="HOST", help="Allow the judge to send texts and secrets to this host, or to this provider."),
]
Concurrency = Annotated[int | None, typer.Option(help="How many calls may be under way at once.", show_default="8")]
PerMinute = Annotated[float | None, typer.Option("--rpm", help="At most this many requests a minute.")]
MaxCost = Annotated[
    float | None,
    typer.Option(help="Stop before spending more than this many US dollars in all. `inf` removes an earlier cap."),
]
PairBy = Annotated[
    Literal["content", "name"] | None, typer.Option(help="Pair cases by their texts (the default) or by their names.")
]
Flex = Annotated[
    bool | None,
    typer.Option(
        "--flex/--no-flex", help="Use Gemini's flex tier, which costs half as much but can take 15 minutes a call."
    ),
]

SPELLED_HERE = {
    "Gemini API key": "GEMINI_API_KEY",
    "Server's API key": "OPENAI_API_KEY",
    "Server's address": "OPENAI_BASE_URL",
    "Timeout": "STEADYSCORE_TIMEOUT",
    "Requests a minute": "--rpm",
    "Rewriter": "--rewriter MODEL",
    "Flex tier": "--flex",
    "Trust this host": "--trust HOST",
    "data folder": "STEADYSCORE_HOME",
}
"""A message is stored once and read on pages too, so it names their controls, and this says what they are here."""

# People's and models' text must not drive the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(*lines: str) -> None:
    typer.echo(_CONTROLS.sub("", "\n".join(lines)).encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def tell(message: str) -> None:
    """Print progress or a problem on stderr, so that stdout holds only the result."""
    typer.echo(_CONTROLS.sub("", spelled_out(message)), err=True)


def spelled_out(message: str) -> str:
    names = [f"“{control}” is {name}" for control, name in SPELLED_HERE.items() if f"“{control}”" in message]
    return f"{message} (On the command line, {' and '.join(names)}.)" if names else message


def print_json(document: object) -> None:
    typer.echo(json.dumps(document, ensure_ascii=False, indent=2, allow_nan=False).encode(errors="replace"))


def respond(as_json: bool, document: object, *lines: str) -> None:
    """Print a command's result, as JSON or in words."""
    if as_json:
        print_json(document)
    else:
        say(*lines)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    from rich.cells import cell_len, set_cell_size

    cells = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(set_cell_size, row, widths)).rstrip() for row in cells)


def warn_about(version: "Version") -> None:
    from steadyscore.runs import unread

    for warning in unread.warnings(version):
        tell(f"Warning: {warning}")


def ask_consent(store: "Store", version: "Version", trusted: Sequence[str] | None) -> None:
    """A judge's host is trusted if --trust names it, or if the person at the terminal agrees."""
    from steadyscore.runs import trust

    trust.give_if_named(store, version, trusted or ())
    if (consent := trust.wanted(store, version)) and at_a_terminal():
        tell(str(consent))
        if typer.confirm("Do you trust that host?", err=True):
            trust.give(store, consent)


def cleared(store: "Store", version: "Version", model: str | None, trusted: Sequence[str] | None) -> "Version":
    """The version, once it is sure to send the texts only where the person means them to go."""
    from steadyscore.judges.judge import endpoint_of
    from steadyscore.models.connecting import chosen_model
    from steadyscore.runs import trust

    ask_consent(store, version, trusted)
    trust.check(store, version)
    if chosen := chosen_model(model):
        trust.check_providers(version, chosen, trusted or ())
    if endpoint := endpoint_of(version):
        tell(f"This judge sends the texts to {endpoint.host}.")
    warn_about(version)
    return version


def at_a_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


def pairs(given: Sequence[str] | None, option: str) -> dict[str, str]:
    """The values of a repeated option that is written NAME=VALUE."""
    if wrong := [pair for pair in given or () if "=" not in pair]:
        raise InputError(f"{option} is written NAME=VALUE, not '{wrong[0][:60]}'.")
    return {name.strip(): value for name, _, value in (pair.partition("=") for pair in given or ())}


def read_text(path: Path) -> str:
    from steadyscore.tables.text import decode, read_bytes

    return decode(read_bytes(path), path.name)


@contextmanager
def on_interrupt(act: Callable[[], None]) -> Iterator[None]:
    """Within the block, Ctrl-C and SIGTERM both do `act`."""
    heard = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    before = {number: signal.signal(number, lambda *_: act()) for number in heard}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def with_progress(work: Callable[[], T], control: "Control") -> T:
    """Do `work` under a progress bar, saying what delays it. Ctrl-C cancels it, and keeps what is finished."""
    from steadyscore.models.entailment import loading

    def interrupt() -> None:
        if control.cancelled:
            control.cancel(give_up_after=0)
            return
        control.cancel(math.inf if at_a_terminal() else UNATTENDED_SECONDS)
        if control.in_flight:
            tell(f"Cancelled. Waiting for {control.in_flight} paid replies. Press Ctrl-C again to drop them.")

    # Every thread that waits for Python's lock wakes once in this interval, and a run has a hundred of them.
    sys.setswitchinterval(0.05)
    with on_interrupt(interrupt), ThreadPoolExecutor(1) as pool:
        future, tenths, told, quarters = pool.submit(work), 0, None, set[int]()
        with _bar() if sys.stderr.isatty() else nullcontext() as bar:
            while not wait([future], timeout=0.2).done:
                model = loading()
                if bar and model:
                    bar.update(bar.task_ids[0], completed=100 * model.share, total=100, description=model.words)
                elif bar:
                    words = control.step or "Trials"
                    bar.update(bar.task_ids[0], completed=control.done, total=control.total or None, description=words)
                elif model and model.share and (quarter := int(4 * model.share)) not in quarters:
                    quarters.add(quarter)
                    tell(model.words)
                elif (now := control.done * 10 // max(control.total, 10)) > tenths:
                    tell(f"{control.done:,} of {control.total:,} trials stored")
                    tenths, told = now, told if told == control.step else None
                if (delay := control.delay or (not bar and control.step)) and delay != told:
                    told = delay
                    if bar:
                        bar.console.out(delay, highlight=False)
                    else:
                        tell(delay)
    return future.result()


def _bar() -> "Progress":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TextColumn

    # A step's words may quote a name, which must not be read as markup.
    columns = TextColumn("{task.description}", markup=False), *Progress.get_default_columns()[1:], MofNCompleteColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True)
    bar.add_task("Trials", total=None)
    return bar
