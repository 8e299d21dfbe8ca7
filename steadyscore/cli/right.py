"""The commands that set a judge against people: `calibrate`, `label` and `rank`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from steadyscore.base.errors import InputError
from steadyscore.base.words import counted, figure
from steadyscore.cli.common import AsJson, PairBy, print_json, respond, say, table
from steadyscore.reports.calibration import Calibrated
from steadyscore.reports.diagnosis import diagnose
from steadyscore.reports.labelled import Labelled
from steadyscore.reports.ranking import rank_stored
from steadyscore.reports.rightness import rates
from steadyscore.reports.run import report
from steadyscore.reviews import drawing
from steadyscore.stats.scales import scale_words
from steadyscore.store import open_store
from steadyscore.tables.text import read_bytes

RunId = Annotated[str, Argument(help="A run's id, or `latest`.")]


def calibrate(
    run: RunId,
    name: Annotated[str | None, Option(help="A name for the calibrated version.")] = None,
    agreement: Annotated[
        float | None,
        Option(help="The share of verdicts that must match people's, as in 0.8. The doubtful cases are marked unsure."),
    ] = None,
    pass_mark: Annotated[
        float | None, Option(help="The pass mark on people's scale. By default, the run's own.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Map a run's scores to people's scale, and save that as a version if it helps."""
    store = open_store()
    own = report(store, store.run(run))
    found = Calibrated(Labelled(own), agreement, pass_mark).checked()
    saved = found.save(store, name)
    if as_json:
        print_json(found.document(saved))
        return
    notes = filter(None, [*found.labelled.warnings, rates(found.labelled.report, *found.pass_rates), *found.notes])
    say(found.headline, *(f"- {note}" for note in notes))
    if found.kept:
        say("", table(("Judge", "Calibrated"), ([figure(x), figure(y)] for x, y in found.calibration.points)), "")
        imported = "An imported run has no version to save. Add --json to get the map and each case's calibrated score."
        say(f"Saved. To grade with it, at no extra cost: --using {saved.name}" if saved else imported)


def label(
    run: RunId,
    file: Annotated[Path | None, Argument(help="A sheet that people have filled in.")] = None,
    count: Annotated[int | None, Option("--next", metavar="N", help="Choose this many cases to label.")] = None,
    output: Annotated[Path | None, Option("--output", "-o", help="The sheet to write: .xlsx or .csv.")] = None,
    rater: Annotated[str | None, Option(help="Who filled the sheet in. By default, the file's name.")] = None,
    precision: Annotated[
        float, Option(help="Report how many labels it takes to know the pass rate within ± this share.")
    ] = 0.05,
    as_json: AsJson = False,
) -> None:
    """Write a sheet of cases for people to label, without the judge's scores, or read a filled one back."""
    if bool(file) == bool(output) or (file and count is not None):
        raise InputError("Give --next N --output FILE to write a sheet, or name a filled one to read it back.")
    if not 0 < precision < 1:
        raise InputError("Give the precision as a share, such as 0.05 for ±5 points.")
    store = open_store()
    diagnosis = diagnose(store, store.run(run))
    report, done = diagnosis.report, dict[str, object]()
    if file:
        read = drawing.read_back(store, report, read_bytes(file), file.name, rater)
        diagnosis = diagnose(store, report.run)
        done, words = {"read": read}, [f"Read labels for {counted(read, 'case')}.", diagnosis.right.headline]
    elif output:
        cases = [row["case"] for row in drawing.next_sheet(store, report, 30 if count is None else count, output)]
        done = {"output": str(output), "cases": cases}
        words = [
            f"Wrote {counted(len(cases), 'case')} to {output}.",
            f"Fill in human_score ({scale_words(report.people_scale)}), human_verdict (pass or fail) or both.",
            f"Then: steadyscore label {report.run.id} {output}",
        ]
    right = diagnosis.right
    if as_json:
        more = {"labels": right.labels, "more_labels": right.labelled.labels_for(precision)}
        print_json({**done, **more, "people": right.document()["people"]})
    else:
        say(*filter(None, words), right.needs(precision))


def rank(
    runs: Annotated[list[str], Argument(help="Two or more runs on the same cases.")],
    as_json: AsJson = False,
    pair_by: PairBy = None,
) -> None:
    """Rank judges by their agreement with people, and name the cheapest that is as good as the best."""
    store = open_store()
    found = rank_stored(store, [store.run(run) for run in runs], pair_by)
    respond(as_json, found.document(), found.headline, "", table(*found.table))
