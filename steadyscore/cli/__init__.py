"""The `steadyscore` command. Only the command that is asked for is imported and built, so that it starts quickly."""

import atexit
import gc
import sys
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import NoReturn

import typer

from steadyscore.base.errors import InputError, SteadyscoreError
from steadyscore.cli.common import on_interrupt, print_json, spelled_out, tell
from steadyscore.cli.serve import default

COMMANDS = {
    "serve": ("serve:serve", "Open the dashboard."),
    "grade": ("grade:grade", "Grade one summary of one article."),
    "run": ("runs:run", "Grade a set of cases, and report on the scores."),
    "import": ("importing:import_file", "Import scores that another tool gave."),
    "examples": ("importing:examples", "Add the example runs."),
    "report": ("stored:report", "Report on stored runs, or check them against gates."),
    "compare": ("stored:compare", "Say which of two runs is steadier or closer to people."),
    "export": ("stored:export", "Write a run's trials or its report to a file."),
    "calibrate": ("right:calibrate", "Map a run's scores to people's scale."),
    "label": ("right:label", "Write a sheet for people to label, or read one back."),
    "rank": ("right:rank", "Rank judges by their agreement with people."),
    "gather": ("importing:gather", "Collect what was graded one case at a time into runs."),
    "variants": ("stored:variants", "List a run's rewordings and paraphrases, or strike one out."),
    "steady": ("steady:steady", "Search for a version of a judge that swings less."),
    "improve": ("improve:improve", "Have a model revise a prompt from your reviews."),
    "production": ("upkeep:release", "Show or change the version that apps get."),
    "ratings": ("importing:ratings", "Import star ratings from a table."),
    "retention": ("write:retention", "Show at which step each fact of a source was lost."),
    "write": ("write:write", "Write a post or a write-up from interview answers."),
    "ask": ("ask:ask", "Ask the workspace a question."),
    "memory": ("ask:show_memory", "See or erase what the assistant remembers."),
    "versions": ("upkeep:list_versions", "List, export or add versions."),
    "backup": ("upkeep:backup", "Copy the database."),
    "delete": ("upkeep:delete", "Erase a text, and every quotation of it, for good."),
}
"""Each command's module and function, and its line in `steadyscore --help`."""


def app(words: Sequence[str]) -> typer.Typer:
    """The command line for these words. A command that is not among them is only listed."""
    built = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    built.callback(invoke_without_command=True)(default)
    for name, (place, summary) in COMMANDS.items():
        built.command(name, short_help=summary)(resolve_name(f"{__name__}.{place}") if name in words else lambda: None)
    return built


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
            app(sys.argv)(prog_name="steadyscore")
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
