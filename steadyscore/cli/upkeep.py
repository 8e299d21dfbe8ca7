"""The commands that look after the workspace: `versions`, `backup` and `delete`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from steadyscore.base.errors import InputError
from steadyscore.base.words import counted, excerpt
from steadyscore.cli.common import (
    AsJson,
    Trust,
    ask_consent,
    print_json,
    read_text,
    respond,
    say,
    table,
    tell,
    warn_about,
)

app = typer.Typer()


@app.command("versions")
def list_versions(
    name: Annotated[str | None, typer.Argument(help="A version to print, or a judge or version file to add.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write the version to this file.")] = None,
    as_json: AsJson = False,
    called: Annotated[str | None, typer.Option("--name", help="Add the version under this name.")] = None,
    trust: Trust = None,
    hidden: Annotated[
        bool | None,
        typer.Option("--hide/--show", help="Take the version off the lists, or put it back. Its runs are kept."),
    ] = None,
) -> None:
    """List the versions, export one as a file for git, or add one from such a file."""
    from steadyscore.judges.files import file_content
    from steadyscore.runs import versions
    from steadyscore.runs.trust import wanted
    from steadyscore.store import open_store
    from steadyscore.tables.text import write_file

    store = open_store()
    if name is None and (output or hidden is not None):
        raise InputError("Name the version to write, hide or show.")
    if output and output.suffix.lower() not in versions.SUFFIXES:
        raise InputError(f"A version is written as YAML or JSON, so end the name in .yaml or .json, not {output.name}.")
    listed = versions.available(store) if name is None else [versions.find(store, name)]
    from_file = name not in (listed[0].name, listed[0].id)
    if hidden:
        versions.hide(store, listed[0])
    elif name:
        if from_file or called or hidden is False:
            listed = [versions.save(store, versions.renamed(listed[0], called) if called else listed[0])]
        warn_about(listed[0])
        ask_consent(store, listed[0], trust)
        if consent := wanted(store, listed[0]):
            tell(f"{consent} It will not run until you allow that, with --trust {consent.host}.")
    if output and output.suffix.lower() == ".json":
        write_file(output, json.dumps(file_content(listed[0]), ensure_ascii=False, indent=2).encode())
    elif output:
        write_file(output, versions.to_file(listed[0]).encode())
    if as_json:
        print_json({"versions": [{"id": version.id, **version.content()} for version in listed]})
    elif hidden:
        say(f"{listed[0].name} is hidden. Bring it back with: steadyscore versions {listed[0].id} --show")
    elif not (output or from_file) and hidden is None:
        say(versions.to_file(listed[0]))
    else:
        rows = ((version.name, version.id, excerpt(version.description, 80)) for version in listed)
        say(table(("Version", "Id", "What it does"), rows))


@app.command()
def backup(
    file: Annotated[Path | None, typer.Argument(help="By default, a dated file in this folder.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="The same as FILE.")] = None,
    as_json: AsJson = False,
) -> None:
    """Copy the database. This is safe while the dashboard or a run is at work."""
    from steadyscore.base.records import now
    from steadyscore.store import open_store, upkeep

    target = file or output or Path(f"steadyscore-{now():%Y%m%d-%H%M%S}.duckdb")
    upkeep.backup(open_store(), target)
    respond(as_json, {"output": str(target)}, f"Wrote {target}.")


@app.command()
def delete(
    article_file: Path,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Erase an article, or any other input, for good: its cases, and every quotation of it."""
    from dataclasses import asdict

    from steadyscore.runs.erasing import cases_holding, delete_article
    from steadyscore.store import open_store

    store, article = open_store(), read_text(article_file)
    if not yes and sys.stdin.isatty():
        cases = counted(len(cases_holding(store, article)), "case")
        yes = typer.confirm(f"Erase “{excerpt(article)}” for good? It is in {cases}.", err=True)
    if not yes:
        raise InputError("Nothing was erased. Add --yes to erase it without being asked.")
    gone = delete_article(store, article)
    respond(as_json, asdict(gone), *gone.lines)
