"""The `steadyscore` command. Heavy imports stay inside the commands, so that it starts quickly."""

import atexit
import gc
import sys

from dashboard.cli import ask, grade, improve, reports, runs, serve, upkeep, write
from dashboard.cli.common import print_json, tell
from dashboard.core.errors import InputError, SteadyscoreError

app = serve.app
for group in (grade, runs, reports, improve, write, ask, upkeep):
    app.add_typer(group.app)


def main() -> None:
    """Exit 0: done. 1: incomplete trials, a model error or a failed gate. 2: bad input or usage."""
    # Importing the SDKs makes many objects that never die; sweeping them, meanwhile and at exit, slows start-up.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    try:
        app(prog_name="steadyscore")
    except SteadyscoreError as error:
        tell(f"Error: {error}")
        if "--json" in sys.argv:
            print_json({"error": str(error)})
        sys.exit(2 if isinstance(error, InputError) else 1)
