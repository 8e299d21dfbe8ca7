"""The commands that look after the workspace: `versions`, `production`, `backup` and `delete`."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, confirm

from steadyscore.base.errors import InputError
from steadyscore.base.records import now
from steadyscore.base.words import counted, excerpt
from steadyscore.cli import common
from steadyscore.cli.common import AsJson, Model, Trust, print_json, read_text, respond, say, table, tell
from steadyscore.judges.files import file_content
from steadyscore.models.connecting import Keys, default_model
from steadyscore.runs import production, versions
from steadyscore.runs.erasing import cases_holding, delete_article
from steadyscore.runs.trust import wanted
from steadyscore.store import open_store, upkeep
from steadyscore.tables.text import write_file


def list_versions(
    name: Annotated[str | None, Argument(help="A version to print, or a judge or version file to add.")] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="Write the version to this file.")] = None,
    as_json: AsJson = False,
    called: Annotated[str | None, Option("--name", help="Add the version under this name.")] = None,
    trust: Trust = None,
    hidden: Annotated[
        bool | None, Option("--hide/--show", help="Take the version off the lists, or put it back. Its runs are kept.")
    ] = None,
) -> None:
    """List the versions, export one as a file for git, or add one from such a file."""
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
        common.warn_about(listed[0])
        common.ask_consent(store, listed[0], trust)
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


def release(
    version: Annotated[str | None, Argument(help="A version's name, or a judge file, to put in production.")] = None,
    model: Model = None,
    by: Annotated[str, Option(help="Who is making the change, for the record.")] = "host",
    as_json: AsJson = False,
    trust: Trust = None,
) -> None:
    """Show which version apps get and since when, or change it."""
    store, keys = open_store(), Keys()
    if version:
        chosen = common.cleared(store, versions.find(store, version), model, trust)
        production.release(store, chosen, model or default_model(keys), by, keys)
    history = production.history(store)
    if as_json:
        changes = [asdict(change) | {"created_at": f"{change.created_at:%Y-%m-%dT%H:%M:%SZ}"} for change in history]
        print_json({"history": changes})
    elif history:
        rows = ((f"{each.created_at:%Y-%m-%d %H:%M}", each.version, each.model, each.person) for each in history)
        say(f"Apps get {history[0].version}.", "", table(("Since (UTC)", "Version", "Model", "Changed by"), rows))
    else:
        say(f"No version is in production, so apps get {versions.DEFAULT}.")


def backup(
    file: Annotated[Path | None, Argument(help="By default, a dated file in this folder.")] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="The same as FILE.")] = None,
    as_json: AsJson = False,
) -> None:
    """Copy the database. This is safe while the dashboard or a run is at work."""
    target = file or output or Path(f"steadyscore-{now():%Y%m%d-%H%M%S}.duckdb")
    upkeep.backup(open_store(), target)
    respond(as_json, {"output": str(target)}, f"Wrote {target}.")


def delete(
    article_file: Path,
    yes: Annotated[bool, Option("--yes", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Erase an article, or any other input, for good: its cases, and every quotation of it."""
    store, article = open_store(), read_text(article_file)
    if not yes and sys.stdin.isatty():
        cases = counted(len(cases_holding(store, article)), "case")
        yes = confirm(f"Erase “{excerpt(article)}” for good? It is in {cases}.", err=True)
    if not yes:
        raise InputError("Nothing was erased. Add --yes to erase it without being asked.")
    gone = delete_article(store, article)
    respond(as_json, asdict(gone), *gone.lines)
