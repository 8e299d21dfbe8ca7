"""The commands that read runs: `report`, `compare` and `export`."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, cast

import typer

from steadyscore.base.errors import InputError
from steadyscore.base.messages import speaking
from steadyscore.base.purposes import BATCHES, Purpose
from steadyscore.base.words import counted, excerpt, figure, money, percent, whole_percents
from steadyscore.cli.common import AsJson, pairs, print_json, respond, say, spelled_out, table, tell
from steadyscore.cli.variants import show_sources

if TYPE_CHECKING:
    from steadyscore.assistant.router.report import Routing
    from steadyscore.base.records import Run
    from steadyscore.reports.compared import RunComparison
    from steadyscore.reports.diagnosis import Diagnosis
    from steadyscore.store import Store

app = typer.Typer()

WORST_CASES = 10
MOST_IN_FULL = 7
PairBy = Annotated[
    Literal["content", "name"] | None, typer.Option(help="Pair cases by their texts (the default) or by their names.")
]


@app.command()
def report(
    run: Annotated[str | None, typer.Argument(help="A run's id. Without it: every run, newest first.")] = None,
    max_swing: Annotated[float | None, typer.Option(min=0, help="Fail if the swing is above this.")] = None,
    min_agreement: Annotated[float | None, typer.Option(min=0, max=1, help="Fail if agreement is below this.")] = None,
    as_json: AsJson = False,
    baseline: Annotated[
        str | None,
        typer.Option(
            metavar="RUN_OR_FILE", help="Fail if the run swings more than this one, agrees less or has shifted."
        ),
    ] = None,
    pair_by: PairBy = None,
    max_unsure: Annotated[
        float | None, typer.Option(min=0, max=1, help="Fail if the judge is unsure of a larger share of the cases.")
    ] = None,
    min_spearman: Annotated[
        float | None, typer.Option(min=-1, max=1, help="Fail if the rank correlation with people is below this.")
    ] = None,
    max_bias: Annotated[float | None, typer.Option(min=0, help="Fail if the bias is above this.")] = None,
    by: Annotated[list[str] | None, typer.Option(metavar="TAG", help="Slice by a tag, or by `week`.")] = None,
    save_slice: Annotated[
        str | None, typer.Option(metavar="TAG=VALUE", help="Keep a slice's cases as a set, for `run set:NAME`.")
    ] = None,
) -> None:
    """Report on stored runs. The options that can fail a run also fail it if any trial has no score."""
    from steadyscore.reports.baseline import regressions, unmeasured
    from steadyscore.reports.diagnosis import diagnose
    from steadyscore.reports.gates import Gates, failures
    from steadyscore.reviews.baselines import against_baseline
    from steadyscore.store import open_store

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
        raise typer.Exit(int(bool(failed) or not gated))


@app.command()
def compare(
    run_a: str,
    run_b: str,
    as_json: AsJson = False,
    pair_by: PairBy = None,
) -> None:
    """Say which of two runs agrees better with people or is steadier, or that the data cannot tell."""
    from steadyscore.reports.comparison import compare_stored
    from steadyscore.reports.documents import comparison_document
    from steadyscore.store import open_store

    store = open_store()
    found = compare_stored(store, store.run(run_a), store.run(run_b), pair_by)
    if as_json:
        print_json(comparison_document(found))
    else:
        _show_comparison(found)


def _show_comparison(found: "RunComparison") -> None:
    say(*(f"Warning: {text}" for text in found.warnings), found.headline, *(f"- {note.text}" for note in found.notes))
    say("", table(("", *found.names.values()), found.table))
    if found.unsure_pairs:
        say("", "To pair by name, add --pair-by name.")
    if found.changes:
        say("", f"Changed: {', '.join(change.what for change in found.changes)}")


@app.command()
def export(
    run: Annotated[str, typer.Argument(help="A run's id, or `ratings` for every rating.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="Ends in .csv, .xlsx, .jsonl, .parquet or .html.")],
    against: Annotated[str | None, typer.Option(metavar="RUN", help="A run to compare with, in HTML.")] = None,
    as_json: AsJson = False,
    pair_by: PairBy = None,
    language: Annotated[Literal["en", "ko"], typer.Option("--language", "--lang", help="The HTML's language.")] = "en",
) -> None:
    """Write a run's trials as a table, or its report as one HTML file."""
    from steadyscore.reports import ratings, rows
    from steadyscore.store import open_store
    from steadyscore.tables.export import TABLE_FORMATS, table_bytes
    from steadyscore.tables.text import write_file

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
        content = table_bytes(rows.trial_rows(store, store.run(run)), suffix)
    write_file(output, content)
    respond(as_json, {"output": str(output), "bytes": len(content)}, f"Wrote {output}.")


def show_runs(
    store: "Store",
    runs: Sequence["Run"],
    *,
    as_json: bool,
    comparison: "RunComparison | None" = None,
    by: Sequence[str] = (),
) -> list["Diagnosis"]:
    from steadyscore.reports.diagnosis import diagnose
    from steadyscore.reports.documents import comparison_document, run_document

    diagnoses = [diagnose(store, run) for run in runs]
    if as_json:
        compared = {"comparison": comparison_document(comparison)} if comparison else {}
        print_json({"runs": [run_document(diagnosis, by) for diagnosis in diagnoses], **compared})
    elif not diagnoses:
        say("There are no runs yet. Try `steadyscore examples`, or `steadyscore run samples --repeats 5`.")
    else:
        for diagnosis in diagnoses:
            sliced = [table(*diagnosis.right.slices.table(tag)) for tag in by]
            _show(diagnosis)
            for text in sliced:
                say(text, "")
        if comparison:
            _show_comparison(comparison)
    return diagnoses


def _list(store: "Store", runs: list["Run"]) -> None:
    from steadyscore.reports.listing import models_of, overviews

    models, rows = models_of(store, runs), []
    for overview in overviews(store, runs):
        run, figures = overview.run, (figure(overview.mean), figure(overview.swing))
        rows.append((run.id, run.version_name, models[run.id], overview.trials, overview.incomplete, *figures))
    say(table(("Run", "Version", "Model", "Trials", "Incomplete", "Mean", "Swing"), rows))


def _show(diagnosis: "Diagnosis") -> None:
    from steadyscore.reports.case import expectation, score_range
    from steadyscore.reports.listing import answered_by

    report, run = diagnosis.report, diagnosis.report.run
    facts = [run.version_name, answered_by(run, report.version), counted(report.trials, "trial")]
    facts += [] if diagnosis.section else [f"mean {figure(report.mean)}"]
    if report.usage.calls:
        facts += [counted(report.usage.calls, "call"), f"cost {money(report.usage.cost)}"]
    say(f"Run {run.id}: {', '.join(filter(None, facts))}", diagnosis.headline)
    say(*(f"- {spelled_out(finding.text)}" for finding in diagnosis.findings))
    if diagnosis.section:
        _show_routing(cast("Routing", diagnosis.section))
        return
    if diagnosis.right.criteria:
        say("", table(*diagnosis.right.criteria_table), "")
    for step in diagnosis.steps[:3]:
        command = f"steady --lever {step.lever}" if step.lever else "run --vary format --vary wording"
        hint = f" ({command})" if report.judge and step in diagnosis.steadying else ""
        say(f"Next: {step.what.rstrip('.')}. {step.gain} {step.cost}{hint}")
    if len(shares := whole_percents(diagnosis.shares)) > 1:
        say(f"Shares of the swing: {', '.join(f'{name} {points}%' for name, points in shares.items())}")
    show_sources(diagnosis)
    rows = [
        (
            excerpt(case.name, 50),
            figure(case.mean),
            figure(case.total_swing if diagnosis.sources else case.swing),
            score_range(case),
            expectation(case),
        )
        for case in report.worst_first[:WORST_CASES]
    ]
    say("", table(("Case", "Mean", "Total swing" if diagnosis.sources else "Swing", "Range", "Expected"), rows), "")
    if len(report.cases) > WORST_CASES:
        say(f"{len(report.cases) - WORST_CASES:,} more cases are in --json and in `steadyscore export`.", "")


def _show_routing(routing: "Routing") -> None:
    if not routing.labelled:
        return
    rates = {"Route": routing.accuracy, "tool match": routing.tool_match, "end to end": routing.end_to_end}
    shares = (f"{name} {percent(rate.value)} ({rate.count:,} of {rate.total:,})" for name, rate in rates.items())
    say("", ", ".join(shares))
    columns = next(iter(routing.confusion.values()))
    rows = ((name, percent(routing.per_route[name].value), *row.values()) for name, row in routing.confusion.items())
    say("", table(("Expected", "Right", *columns), rows), "")
