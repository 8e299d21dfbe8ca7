"""The commands that store results which exist already: `import`, `examples`, `gather` and `ratings`."""

import shlex
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option

from steadyscore.base.errors import InputError
from steadyscore.base.words import counted, excerpt
from steadyscore.cli.common import AsJson, respond, tell
from steadyscore.cli.reports import show_runs
from steadyscore.cli.runs import Column, Encoding, file_advice, named_columns
from steadyscore.imports.examples import load_examples, load_week
from steadyscore.imports.imported import UnclearFileError
from steadyscore.imports.importing import import_path
from steadyscore.imports.roles import VARIED
from steadyscore.reviews import labelling
from steadyscore.runs import gathering
from steadyscore.runs.origin import Choices
from steadyscore.store import open_store
from steadyscore.tables.text import read_bytes


def import_file(
    file: Annotated[Path, Argument(help="A table of scores, or another evaluation tool's results.")],
    score: Annotated[str | None, Option(metavar="NAME", help="Which score to take, if there are several.")] = None,
    pass_mark: Annotated[float | None, Option(help="The worst score that passes.")] = None,
    as_json: AsJson = False,
    scale: Annotated[
        str | None, Option(metavar="LOW-HIGH", help="The lowest and highest possible score, as in 0-100.")
    ] = None,
    column: Column = None,
    vary: Annotated[list[str] | None, Option(metavar="TITLE", help="A column that names variants.")] = None,
    pass_word: Annotated[
        list[str] | None, Option(metavar="WORD", help="A word in the file that means a pass. Other words fail.")
    ] = None,
    better: Annotated[Literal["higher", "lower"] | None, Option(help="Which scores are the good ones.")] = None,
    encoding: Encoding = None,
) -> None:
    """Import scores that another tool gave, and report on them."""
    store, named = open_store(), named_columns(column)
    named += [(title if title in VARIED else "variant", title) for title in vary or () if title not in dict(named)]
    given = Choices(score=score, named=tuple(named), passing=tuple(pass_word or ()), better=better, encoding=encoding)
    try:
        with file_advice():
            imported = import_path(store, file, given, pass_mark=pass_mark, scale=scale)
    except UnclearFileError as question:
        raise InputError(f"{question} {_advice(question)}") from question
    if imported.remembered:
        tell("The file was read with the options that it was last imported with.")
    if not imported.new:
        tell("These scores were imported before, so no trial was added.")
    diagnoses = show_runs(store, imported.runs, as_json=as_json)
    raise Exit(int(any(diagnosis.report.incomplete for diagnosis in diagnoses)))


def _advice(question: UnclearFileError) -> str:
    options = ", ".join(excerpt(option) for option in question.options[:20])
    if question.about == "score":
        return f"Name one with --score: {options}." if options else "Leave out --score."
    if question.about == "words":
        return f"Use --pass-word for each word that means a pass; the others fail. The words are: {options}."
    answers = " ".join(f"--column ROLE={shlex.quote(excerpt(title))}" for title in question.options[:20])
    return (
        f"Say what it is with {answers}, where ROLE is one of:\n"
        "  setting    each value is a separate run\n"
        "  variant    each value is a variant of the same case\n"
        "  text       each value is a separate case\n"
        "  criterion  it is a mark that the judge gave\n"
        "  ignore     the rows are repeats anyway"
    )


def examples(
    as_json: AsJson = False,
    week: Annotated[bool, Option("--week", help="Instead, add a made-up week's log with labels.")] = False,
) -> None:
    """Add the example runs, which were recorded with a real model."""
    store = open_store()
    show_runs(store, [load_week(store)] if week else load_examples(store), as_json=as_json)


def gather(
    days: Annotated[int, Option(min=1, max=36_500, help="How many days back to go.")] = 7,
    as_json: AsJson = False,
) -> None:
    """Collect what apps, links and the Evaluate page have graded into one run for each version. No call is made."""
    store = open_store()
    show_runs(store, gathering.gather(store, days), as_json=as_json)


def ratings(file: Path, as_json: AsJson = False) -> None:
    """Import star ratings from a table with the columns id, rater, and reference, feedback or fairness."""
    added = labelling.import_ratings(open_store(), read_bytes(file), file.name)
    respond(as_json, {"ratings": added}, f"Imported {counted(added, 'rating')}.")
