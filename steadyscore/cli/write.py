"""`steadyscore retention` and `steadyscore write`."""

from pathlib import Path
from typing import Annotated

import typer

from steadyscore.base.words import percent
from steadyscore.cli import common
from steadyscore.cli.common import AsJson, Model, Trust, Using, read_text, tell, with_progress
from steadyscore.engine.control import Control
from steadyscore.models.connecting import Keys, default_model
from steadyscore.runs import running, versions
from steadyscore.store import open_store
from steadyscore.tables.text import write_file
from steadyscore.writer import drafts
from steadyscore.writer import retention as following
from steadyscore.writer.retention.result import Retention
from steadyscore.writer.writing import Writing

_MODELS = "builtin:semantic, or builtin:lexical, which is instant but more often unsure."


def retention(
    source: Path,
    steps: Annotated[list[Path], typer.Argument(metavar="DRAFT...", help="The text after each step, in order.")],
    model: Annotated[str | None, typer.Option(help=_MODELS, show_default="builtin:semantic")] = None,
    as_json: AsJson = False,
) -> None:
    """Show at which step each fact of a source was lost or altered."""
    model = model or following.judge_for(default_model(Keys(gemini="")))
    text, texts = read_text(source), [(path.name, read_text(path)) for path in steps]
    found = with_progress(lambda: following.retention(text, texts, model=model), Control())
    common.respond(as_json, {**found.document(), "model": model}, *_losses(found))


def write(
    answers_file: Annotated[Path, typer.Argument(help="Interview questions and answers, or any other source.")],
    notes: Annotated[Path | None, typer.Option(help="A file of background notes.")] = None,
    attach: Annotated[list[Path] | None, typer.Option(help="A document for research to search. Repeatable.")] = None,
    form: Annotated[str, typer.Option(help="post or write-up.")] = "post",
    web: Annotated[bool, typer.Option("--web", help="Let Gemini search the web for the public claims.")] = False,
    using: Using = "direct",
    model: Model = None,
    output: Annotated[Path | None, typer.Option(help="Save the draft to this Markdown file.")] = None,
    as_json: AsJson = False,
    trust: Trust = None,
) -> None:
    """Write a post or a write-up from interview answers. The draft goes to stdout, and its report to stderr."""
    store, keys, control = open_store(), Keys(), Control()
    documents = [drafts.document(path.name, read_text(path)) for path in attach or ()]
    entry = drafts.entry_for(read_text(answers_file), read_text(notes) if notes else "", form, documents)
    version, model = common.cleared(store, versions.find(store, using), model, trust), model or default_model(keys)
    [run] = drafts.create(store, [version], entry, model=model, keys=keys, web=web)
    with_progress(lambda: running.execute(store, [run], keys, control), control)
    trial = running.only_trial(store, run, control)
    result = Writing.model_validate(trial.output)
    if output and result.draft:
        write_file(output, f"{result.draft}\n".encode())
    if as_json:
        about = {"id": trial.id, "run": run.id, "status": trial.status, "version": run.version_name, "model": model}
        retained = result.retention.document() if result.retention else None
        failures = [failure.model_dump(mode="json") for failure in trial.failures]
        common.print_json({**about, "score": trial.score, **trial.output, "retention": retained, "failures": failures})
    else:
        if result.draft and not output:
            common.say(result.draft)
        tell("\n".join(["", *_report(result), f"Run {run.id}: {run.version_name} on {model}."]))
    for failure in trial.failures:
        tell(f"Failed ({failure.stage}): {failure.message} `steadyscore run --resume {run.id}` goes on from there.")
    raise typer.Exit(int(bool(trial.failures)))


def _losses(found: Retention) -> list[str]:
    lines = [found.headline]
    for step, name in enumerate(found.steps):
        lines += ["", f"{name}: {percent(found.kept(step))} kept"]
        for row in found.blamed_on(step):
            fate = row.fates[step]
            lines.append(f"  {fate.state} {row.kind}: {row.text}" + (f"  ->  {fate.now}" if fate.now else ""))
        lines += [f"  unsure {row.kind}: {row.text}" for row in found.unsure_at(step)]
        lines += [f"  added {addition.kind}: {addition.text}" for addition in found.added_at(step)]
    return lines


def _report(result: Writing) -> list[str]:
    return [
        *([*_losses(result.retention), ""] if result.retention else []),
        *(f"Dropped from the brief: {fact.text} {fact.reason}" for fact in result.dropped),
        *(f"Not searched: {claim.text} {claim.reason}" for claim in result.withheld),
        *(f"Checked: {checked.claim} ({checked.verdict})" for checked in result.research),
        *(f"Marketer: {change}" for change in result.changes),
        *(f"Warning: {warning}" for warning in result.warnings),
    ]
