"""The `steadyscore` command. Heavy imports stay inside the commands, so that it starts quickly."""

import atexit
import gc
import sys
from typing import NoReturn

from steadyscore.base.errors import InputError, SteadyscoreError
from steadyscore.cli import (
    ask,
    grade,
    improve,
    production,
    reports,
    right,
    runs,
    serve,
    steady,
    upkeep,
    variants,
    write,
)
from steadyscore.cli.common import on_interrupt, print_json, spelled_out, tell

app = serve.app
for group in (grade, runs, reports, right, variants, steady, improve, production, write, ask, upkeep):
    app.add_typer(group.app)


def main() -> None:
    """Exit 0: done. 1: incomplete trials, a model error or a failed gate. 2: bad input or usage. 130: interrupted."""
    # Importing the SDKs makes many objects that never die; sweeping them, meanwhile and at exit, slows start-up.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    interrupted = False

    def interrupt() -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    try:
        with on_interrupt(interrupt):
            app(prog_name="steadyscore")
    except BaseException as error:
        # DuckDB and others turn the interrupt into errors of their own.
        if interrupted and not (isinstance(error, SystemExit) and not error.code):
            _fail("Interrupted. Whatever was finished is stored.", 130, "")
        if isinstance(error, SteadyscoreError):
            _fail(str(error), 2 if isinstance(error, InputError) else 1, "Error: ")
        raise


def _fail(message: str, code: int, opening: str) -> NoReturn:
    tell(opening + message)
    if "--json" in sys.argv:
        print_json({"error": spelled_out(message)})
    sys.exit(code)
