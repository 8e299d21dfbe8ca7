"""`steadyscore grade`."""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from steadyscore.base.records import Trial
from steadyscore.base.texts import as_text
from steadyscore.base.words import figure, title
from steadyscore.cli import common
from steadyscore.cli.common import AsJson, Model, Trust, Using, read_text, say, table, tell
from steadyscore.engine.control import Control
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import Judge
from steadyscore.models.connecting import Keys, default_model
from steadyscore.models.facts import LEXICAL
from steadyscore.reports.documents import grade_document
from steadyscore.runs import versions
from steadyscore.runs.serving import Grader
from steadyscore.store import open_store

_SIGNS = {"covered": "x", "missed": " ", "unverified": "?"}


def grade(
    article_file: Path,
    summary_file: Path,
    using: Using = "faithful",
    model: Model = None,
    weakness: Annotated[str, Option(help="The weakness that the reader sees in the article.")] = "",
    opposing_view: Annotated[str, Option(help="The reader's opposing view.")] = "",
    fresh: Annotated[bool, Option("--fresh", help="Ask the model even if the result is stored.")] = False,
    as_json: AsJson = False,
    inputs: Annotated[
        list[str] | None, Option("--input", metavar="NAME=TEXT", help="Another of the judge's inputs.")
    ] = None,
    trust: Trust = None,
) -> None:
    """Grade one summary of one article. For another judge, the files are its source and the text that it grades."""
    store, keys, control = open_store(), Keys(), Control()
    version = common.cleared(store, versions.find(store, using), model, trust)
    grader = Grader(store, version, model or default_model(keys), keys)
    version, judge, model = grader.version, grader.judge, grader.model
    given = {"weakness": weakness, "opposing_view": opposing_view, **common.pairs(inputs, "--input")}
    case = grader.case(
        given | {judge.source_input: read_text(article_file), judge.graded_input: read_text(summary_file)}
    )
    if stored := None if fresh else grader.stored(case):
        tell(f"This is the result stored on {stored.created_at:%Y-%m-%d}. Add --fresh to ask again.")
    trial = stored or common.with_progress(lambda: grader.grade(case, control), control)
    if as_json:
        common.print_json(grade_document(trial, version.name, model, stored=stored is not None))
    else:
        caveat = ": an estimate from shared words" if model == LEXICAL else ""
        _show(trial, judge, f"{version.name}, {model}{caveat}")
    for message in dict.fromkeys(failure.message for failure in trial.failures):
        stages = ", ".join(failure.stage for failure in trial.failures if failure.message == message)
        tell(f"Failed ({stages}): {message}")
    raise Exit(int(bool(trial.failures)))


def _show(trial: Trial, judge: Judge, by: str) -> None:
    result = Grading.model_validate(trial.output)
    marks = result.marks
    if result.possible:
        say(f"Incomplete: no score. It could still be {result.possible[0]} to {result.possible[1]}.  ({by})")
    else:
        say(f"{figure(trial.score)} / {judge.final_scale.high:g}: {trial.verdict}  ({by})")
    if result.range:
        say(f"It could be {figure(result.range[0])} to {figure(result.range[1])}: a ? marks what is in doubt.")
    if trial.unsure:
        say("To settle it, grade it with an LLM (--model), or ask a person.")
    if result.over_limit:
        say(f"The summary has {result.summary_length:,} characters, over the limit of {result.limit}.")
    levels = {mark.criterion: title(mark.level or "") for mark in marks}
    rows = [
        (title(name), levels.get(name, ""), figure(points))
        for name, points in (trial.components or trial.output.get("parts", {})).items()
    ]
    say("", table(("Criterion", "Grade", "Points"), rows))
    for mark in (mark for mark in marks if mark.items):
        say("", *(f"[{_SIGNS.get(item.verdict, item.verdict)}] {item.text}" for item in mark.items))
    notes = [(title(mark.criterion), mark.analysis) for mark in marks] + [("Reference", result.reference)]
    said, reply = trial.output.get("explanation"), trial.output.get("reply")
    notes += [("Reasoning", said), ("Reply", as_text(reply) if isinstance(reply, dict | list) else None)]
    if feedback := result.feedback:
        notes += [("Understood", item) for item in feedback.well_understood]
        notes += [("Missed", item) for item in feedback.missed_points]
        notes += [("Improve", item) for item in feedback.improvements]
    say("", *(f"{label}: {text}" for label, text in notes if text))
