"""The commands that read stored runs: `report`, `compare`, `export` and `variants`."""

import math
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Exit, Option

from steadyscore.base.errors import InputError
from steadyscore.base.messages import speaking
from steadyscore.base.records import BATCHES, Purpose, Run
from steadyscore.base.words import figure
from steadyscore.cli.common import AsJson, PairBy, pairs, print_json, respond, say, table, tell
from steadyscore.cli.reports import show_comparison, show_runs
from steadyscore.reports import ratings
from steadyscore.reports.comparison import compare_stored
from steadyscore.reports.diagnosis import diagnose
from steadyscore.reports.documents import comparison_document, trial_rows
from steadyscore.reports.gates import Gates, failures, regressions, unmeasured
from steadyscore.reports.listing import models_of, overviews
from steadyscore.reviews.baselines import against_baseline
from steadyscore.runs.varying import variants_of
from steadyscore.store import Store, open_store
from steadyscore.tables.export import TABLE_FORMATS, table_bytes
from steadyscore.tables.text import write_file

MOST_IN_FULL = 7


def report(
    run: Annotated[str | None, Argument(help="A run's id. Without it: every run, newest first.")] = None,
    max_swing: Annotated[float | None, Option(min=0, help="Fail if the swing is above this.")] = None,
    min_agreement: Annotated[float | None, Option(min=0, max=1, help="Fail if agreement is below this.")] = None,
    as_json: AsJson = False,
    baseline: Annotated[
        str | None,
        Option(metavar="RUN_OR_FILE", help="Fail if the run swings more than this one, agrees less or has shifted."),
    ] = None,
    pair_by: PairBy = None,
    max_unsure: Annotated[
        float | None, Option(min=0, max=1, help="Fail if the judge is unsure of a larger share of the cases.")
    ] = None,
    min_spearman: Annotated[
        float | None, Option(min=-1, max=1, help="Fail if the rank correlation with people is below this.")
    ] = None,
    max_bias: Annotated[float | None, Option(min=0, help="Fail if the bias is above this.")] = None,
    by: Annotated[list[str] | None, Option(metavar="TAG", help="Slice by a tag, or by `week`.")] = None,
    save_slice: Annotated[
        str | None, Option(metavar="TAG=VALUE", help="Keep a slice's cases as a set, for `run set:NAME`.")
    ] = None,
) -> None:
    """Report on stored runs. The options that can fail a run also fail it if any trial has no score."""
    wanted = Gates(
        max_swing=max_swing,
        min_agreement=min_agreement,
        max_unsure=max_unsure,
        min_spearman=min_spearman,
        max_bias=max_bias,
    )
    gates = [gate for gate in vars(wanted).values() if gate is not None]
    if any(map(math.isnan, gates)):
        raise InputError("A gate must be a number.")
    if baseline is not None and run is None:
        raise InputError("Name the run to compare with the baseline.")
    if (by or save_slice) and run is None:
        raise InputError("Name the run to slice.")
    store = open_store()
    unlisted = (Purpose.CHAT, Purpose.STEADY)
    runs = [each for each in store.runs() if each.purpose not in unlisted] if run is None else [store.run(run)]
    found = None if baseline is None else against_baseline(store, baseline, runs[0], pair_by)
    if as_json or len(runs) <= MOST_IN_FULL:
        shown = show_runs(store, runs, as_json=as_json, comparison=found, by=by or ())
        for tag, value in pairs([save_slice] if save_slice else [], "--save-slice").items():
            tell(f"Saved. To run it: steadyscore run 'set:{shown[0].right.slices.save(store, tag, value)}'")
    else:
        _list(store, runs)
    if gates or found:
        gated = [diagnose(store, each) for each in runs if run or each.purpose in BATCHES]
        failed = [text for each in gated for text in failures(each, wanted)]
        failed += [*unmeasured(found), *regressions(found)] if found else []
        for text in failed if gated else ["There is no run to check."]:
            tell(f"Gate failed: {text}")
        raise Exit(int(bool(failed) or not gated))


def _list(store: Store, runs: list[Run]) -> None:
    models, rows = models_of(store, runs), []
    for overview in overviews(store, runs):
        run, figures = overview.run, (figure(overview.mean), figure(overview.swing))
        rows.append((run.id, run.version_name, models[run.id], overview.trials, overview.incomplete, *figures))
    say(table(("Run", "Version", "Model", "Trials", "Incomplete", "Mean", "Swing"), rows))


def compare(run_a: str, run_b: str, as_json: AsJson = False, pair_by: PairBy = None) -> None:
    """Say which of two runs agrees better with people or is steadier, or that the data cannot tell."""
    store = open_store()
    found = compare_stored(store, store.run(run_a), store.run(run_b), pair_by)
    if as_json:
        print_json(comparison_document(found))
    else:
        show_comparison(found)


def export(
    run: Annotated[str, Argument(help="A run's id, or `ratings` for every rating.")],
    output: Annotated[Path, Option("--output", "-o", help="Ends in .csv, .xlsx, .jsonl, .parquet or .html.")],
    against: Annotated[str | None, Option(metavar="RUN", help="A run to compare with, in HTML.")] = None,
    as_json: AsJson = False,
    pair_by: PairBy = None,
    language: Annotated[Literal["en", "ko"], Option("--language", "--lang", help="The HTML's language.")] = "en",
) -> None:
    """Write a run's trials as a table, or its report as one HTML file."""
    store, suffix = open_store(), output.suffix.lower()
    formats = [*TABLE_FORMATS] if run == "ratings" else [*TABLE_FORMATS, ".html"]
    if suffix not in formats:
        raise InputError(f"End the name of the output in one of {', '.join(formats)}.")
    if run == "ratings":
        content = table_bytes(ratings.rating_rows(store), suffix, ratings.COLUMNS)
    elif suffix == ".html":
        from steadyscore.render.html_report import html_report

        with speaking(language):
            content = html_report(store, store.run(run), store.run(against) if against else None, pair_by).encode()
    else:
        content = table_bytes(trial_rows(store, store.run(run)), suffix)
    write_file(output, content)
    respond(as_json, {"output": str(output), "bytes": len(content)}, f"Wrote {output}.")


def variants(
    run: str,
    strike: Annotated[
        str | None,
        Option(metavar="VARIANT", help="Leave a variant out of the figures and of later runs, as in wording=3."),
    ] = None,
    restore: Annotated[str | None, Option(metavar="VARIANT", help="Bring back a variant that was struck out.")] = None,
    case: Annotated[str | None, Option(help="For a paraphrase, the case that it belongs to.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the rewordings and paraphrases of a run, and strike out those that change the meaning."""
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
