"""`steadyscore grade`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dashboard.cli.common import AsJson, Model, Using, print_json, read_text, say, table, tell, with_progress

if TYPE_CHECKING:
    from dashboard.core.records import Trial

app = typer.Typer()


@app.command()
def grade(
    article_file: Path,
    summary_file: Path,
    using: Using = "grounded",
    model: Model = None,
    weakness: Annotated[str, typer.Option(help="The weakness that the reader sees in the article.")] = "",
    opposing_view: Annotated[str, typer.Option(help="The reader's opposing view.")] = "",
    fresh: Annotated[bool, typer.Option("--fresh", help="Ask the model even if the result is stored.")] = False,
    as_json: AsJson = False,
) -> None:
    """Grade one summary of one article."""
    from dashboard.backends import Keys, default_model
    from dashboard.core.records import Case
    from dashboard.engine.control import Control
    from dashboard.pipelines import grading, running, versions
    from dashboard.reports.documents import grade_document
    from dashboard.store import open_store

    store, keys, control = open_store(), Keys(), Control()
    case = Case.of(
        article=read_text(article_file), summary=read_text(summary_file), weakness=weakness, opposing_view=opposing_view
    )
    version, model = versions.find(store, using), model or default_model(keys)
    grading.check_judge(version)
    trial = stored = None if fresh else grading.stored_result(store, version, case, model)
    if trial is None:
        run = running.create(store, version, [grading.entry_for(case)], model=model, keys=keys, purpose=grading.PURPOSE)
        with_progress(lambda: running.execute(store, [run], keys, control), control)
        trial = running.only_trial(store, run, control)
    else:
        tell(f"This is the result stored on {trial.created_at:%Y-%m-%d}. Add --fresh to ask again.")
    if as_json:
        print_json({**grade_document(trial), "version": version.name, "model": model, "stored": stored is not None})
    else:
        _show(trial, f"{version.name}, {model}")
    for message in dict.fromkeys(failure.message for failure in trial.failures):
        stages = ", ".join(failure.stage for failure in trial.failures if failure.message == message)
        tell(f"Failed ({stages}): {message}")
    raise typer.Exit(int(bool(trial.failures)))


def _show(trial: "Trial", judge: str) -> None:
    from dashboard.core.grading import Grading
    from dashboard.core.words import figure, title

    result = Grading.model_validate(trial.output)
    analysis, grades = result.analysis, result.analysis.graded()
    if result.possible:
        say(f"Incomplete: no score. It could still be {result.possible[0]} to {result.possible[1]}.  ({judge})")
    else:
        say(f"{figure(trial.score)} / 100  ({judge})")
    if result.over_limit:
        say(f"The summary has {result.summary_length:,} characters, over the limit of {result.limit}.")
    rows = [
        (title(name), title(grades[name].grade or "") if name in grades else "", figure(points))
        for name, points in trial.components.items()
    ]
    say("", table(("Criterion", "Grade", "Points"), rows), "")
    for point, hit in zip(analysis.key_points, analysis.user_coverage, strict=False):
        say(f"[{'x' if hit else ' '}] {point}")
    notes = [(title(name), graded.analysis) for name, graded in grades.items()] + [("Reference", result.reference)]
    if feedback := result.feedback:
        notes += [("Understood", item) for item in feedback.well_understood]
        notes += [("Missed", item) for item in feedback.missed_points]
        notes += [("Improve", item) for item in feedback.improvements]
    say("", *(f"{label}: {text}" for label, text in notes if text))
