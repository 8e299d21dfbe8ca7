"""Runs and comparisons, as the terminal shows them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from steadyscore.base.records import Run
from steadyscore.base.words import counted, excerpt, figure, money, percent, whole_percents
from steadyscore.cli.common import print_json, say, spelled_out, table
from steadyscore.reports.case import expectation, score_range
from steadyscore.reports.diagnosis import Diagnosis, diagnose
from steadyscore.reports.documents import comparison_document, run_document
from steadyscore.reports.listing import answered_by
from steadyscore.store import Store

if TYPE_CHECKING:
    from steadyscore.assistant.router.benchmark import Routing
    from steadyscore.reports.compared import RunComparison

WORST_CASES = 10


def show_runs(
    store: Store,
    runs: Sequence[Run],
    *,
    as_json: bool,
    comparison: "RunComparison | None" = None,
    by: Sequence[str] = (),
) -> list[Diagnosis]:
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
            show_comparison(comparison)
    return diagnoses


def show_comparison(found: "RunComparison") -> None:
    say(*(f"Warning: {text}" for text in found.warnings), found.headline, *(f"- {note.text}" for note in found.notes))
    say("", table(("", *found.names.values()), found.table))
    if found.unsure_pairs:
        say("", "To pair by name, add --pair-by name.")
    if found.changes:
        say("", f"Changed: {', '.join(change.what for change in found.changes)}")


def _show(diagnosis: Diagnosis) -> None:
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
    _show_sources(diagnosis)
    rows = []
    for case in report.worst_first[:WORST_CASES]:
        swing = case.total_swing if diagnosis.sources else case.swing
        rows.append((excerpt(case.name, 50), figure(case.mean), figure(swing), score_range(case), expectation(case)))
    say("", table(("Case", "Mean", "Total swing" if diagnosis.sources else "Swing", "Range", "Expected"), rows), "")
    if len(report.cases) > WORST_CASES:
        say(f"{len(report.cases) - WORST_CASES:,} more cases are in --json and in `steadyscore export`.", "")


def _show_sources(diagnosis: Diagnosis) -> None:
    rows = []
    for name, swing in diagnosis.sources.items():
        likely = f"{figure(swing.interval.low)} to {figure(swing.interval.high)}" if swing.interval else ""
        flips = f"{swing.flips.count:,} of {swing.flips.total:,}" if swing.flips.total else ""
        criteria = ", ".join(f"{criterion} {figure(own)}" for criterion, own in swing.criteria.items())
        rows.append((name, figure(swing.value), likely, flips, criteria))
    if rows:
        total = ("all trials", figure(diagnosis.report.total_swing), "", "", "")
        say("", table(("Source", "Swing", "Likely", "Flips", "By criterion"), [*rows, total]), "")


def _show_routing(routing: "Routing") -> None:
    if not routing.labelled:
        return
    rates = {"Route": routing.accuracy, "tool match": routing.tool_match, "end to end": routing.end_to_end}
    shares = (f"{name} {percent(rate.value)} ({rate.count:,} of {rate.total:,})" for name, rate in rates.items())
    say("", ", ".join(shares))
    columns = next(iter(routing.confusion.values()))
    rows = ((name, percent(routing.per_route[name].value), *row.values()) for name, row in routing.confusion.items())
    say("", table(("Expected", "Right", *columns), rows), "")
