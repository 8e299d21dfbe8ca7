"""The commands for a judge that real users meet: `production` and `ratings`."""

from pathlib import Path
from typing import Annotated

import typer

from steadyscore.base.words import counted
from steadyscore.cli.common import AsJson, Model, Trust, cleared, print_json, respond, say, table

app = typer.Typer()


@app.command("production")
def release(
    version: Annotated[
        str | None, typer.Argument(help="A version's name, or a judge file, to put in production.")
    ] = None,
    model: Model = None,
    by: Annotated[str, typer.Option(help="Who is making the change, for the record.")] = "host",
    as_json: AsJson = False,
    trust: Trust = None,
) -> None:
    """Show which version apps get and since when, or change it."""
    from dataclasses import asdict

    from steadyscore.models.connecting import Keys, default_model
    from steadyscore.runs import production, versions
    from steadyscore.store import open_store

    store, keys = open_store(), Keys()
    if version:
        production.release(
            store, cleared(store, versions.find(store, version), model, trust), model or default_model(keys), by, keys
        )
    history = production.history(store)
    if as_json:
        changes = [asdict(change) | {"created_at": f"{change.created_at:%Y-%m-%dT%H:%M:%SZ}"} for change in history]
        print_json({"history": changes})
    elif history:
        rows = ((f"{each.created_at:%Y-%m-%d %H:%M}", each.version, each.model, each.person) for each in history)
        say(f"Apps get {history[0].version}.", "", table(("Since (UTC)", "Version", "Model", "Changed by"), rows))
    else:
        say(f"No version is in production, so apps get {versions.DEFAULT}.")


@app.command()
def ratings(file: Path, as_json: AsJson = False) -> None:
    """Import star ratings from a table with the columns id, rater, and reference, feedback or fairness."""
    from steadyscore.reviews import labelling
    from steadyscore.store import open_store
    from steadyscore.tables.text import read_bytes

    added = labelling.import_ratings(open_store(), read_bytes(file), file.name)
    respond(as_json, {"ratings": added}, f"Imported {counted(added, 'rating')}.")
