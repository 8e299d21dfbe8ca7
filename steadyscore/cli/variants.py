"""`variants`, and a run's swing by source."""

from typing import TYPE_CHECKING, Annotated

import typer

from steadyscore.base.words import figure
from steadyscore.cli.common import AsJson, respond, say, table

if TYPE_CHECKING:
    from steadyscore.reports.diagnosis import Diagnosis

app = typer.Typer()


@app.command()
def variants(
    run: str,
    strike: Annotated[
        str | None,
        typer.Option(metavar="VARIANT", help="Leave a variant out of the figures and of later runs, as in wording=3."),
    ] = None,
    restore: Annotated[
        str | None, typer.Option(metavar="VARIANT", help="Bring back a variant that was struck out.")
    ] = None,
    case: Annotated[str | None, typer.Option(help="For a paraphrase, the case that it belongs to.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the rewordings and paraphrases of a run, and strike out those that change the meaning."""
    from steadyscore.runs.varying import variants_of
    from steadyscore.store import open_store

    store = open_store()
    for name, struck in ((strike, True), (restore, False)):
        if name:
            variants_of(store, store.run(run)).strike(name, case, struck=struck)
    rows = variants_of(store, store.run(run)).rows()
    lines = []
    for row in rows:
        fate = f"{row['variant']}, struck out" if row["struck"] else row["variant"] or f"dropped. {row['dropped']}"
        lines += [f"{row['of']}: {fate}", row["text"], ""]
    none = "This run has no rewordings or paraphrases. To get some, run with --vary wording or --vary paraphrase."
    respond(as_json, {"variants": rows}, *(lines or [none]))


def show_sources(diagnosis: "Diagnosis") -> None:
    rows = [
        (
            name,
            figure(swing.value),
            f"{figure(interval.low)} to {figure(interval.high)}" if (interval := swing.interval) else "",
            f"{swing.flips.count:,} of {swing.flips.total:,}" if swing.flips.total else "",
            ", ".join(f"{criterion} {figure(own)}" for criterion, own in swing.criteria.items()),
        )
        for name, swing in diagnosis.sources.items()
    ]
    if rows:
        total = ("all trials", figure(diagnosis.report.total_swing), "", "", "")
        say("", table(("Source", "Swing", "Likely", "Flips", "By criterion"), [*rows, total]), "")
