"""The commands that make runs: `run`, `import` and `examples`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from steadyscore.base.errors import InputError
from steadyscore.cli.common import (
    AsJson,
    Concurrency,
    Flex,
    MaxCost,
    Model,
    PerMinute,
    Trust,
    ask_consent,
    cleared,
    pairs,
    tell,
    with_progress,
)
from steadyscore.cli.reports import show_runs

if TYPE_CHECKING:
    from steadyscore.base.entries import Entry
    from steadyscore.base.records import Version
    from steadyscore.store import Store

app = typer.Typer()

Column = Annotated[
    list[str] | None,
    typer.Option(metavar="ROLE=TITLE", help="A column's role, as in article=source_document. Repeat it for each."),
]


@app.command()
def run(
    file: Annotated[Path | None, typer.Argument(help="A cases file, or `samples` or `history`.")] = None,
    using: Annotated[list[str] | None, typer.Option(help="A version; repeat it for one run each.")] = None,
    model: Model = None,
    repeats: Annotated[int, typer.Option(help="Trials of each case.")] = 1,
    concurrency: Concurrency = None,
    per_minute: PerMinute = None,
    max_cost: MaxCost = None,
    votes: Annotated[int | None, typer.Option(help="Ask each grading stage this many times.")] = None,
    pinned: Annotated[
        bool | None, typer.Option("--pinned/--fresh", help="Prepare once per article, or anew for each trial.")
    ] = None,
    probes: Annotated[bool, typer.Option("--probes", help="Grade each summary under known changes too.")] = False,
    resume: Annotated[
        list[str] | None, typer.Option(metavar="RUN", help="Finish a run, and retry what failed.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only estimate the calls and the cost.")] = False,
    as_json: AsJson = False,
    no_feedback: Annotated[bool, typer.Option("--no-feedback", help="Skip feedback, which no score needs.")] = False,
    column: Column = None,
    flex: Flex = None,
    votes_within: Annotated[
        float | None, typer.Option(metavar="POINTS", help="Ask the later votes only this near the pass mark.")
    ] = None,
    until_decided: Annotated[
        bool, typer.Option("--until-decided", help="Of two versions: stop as soon as one is shown to be steadier.")
    ] = False,
    trust: Trust = None,
) -> None:
    """Run cases x versions x repeats, and report the swing."""
    from dataclasses import asdict

    from steadyscore.cli.common import print_json, say
    from steadyscore.engine.control import Limits
    from steadyscore.models.connecting import Keys, default_model
    from steadyscore.runs import limiting, plans, resuming, running, versions
    from steadyscore.store import open_store
    from steadyscore.tuning import deciding

    store, keys = open_store(), Keys()
    given = {"concurrency": concurrency, "per_minute": per_minute, "max_cost": max_cost, "flex": flex}
    if resume:
        if file or using or model or repeats != 1 or votes or pinned is not None or probes or column or no_feedback:
            raise InputError(
                "--resume goes on with a run as it was planned. It takes only the limits, --dry-run and --json."
            )
        runs = [store.run(run_id) for run_id in dict.fromkeys(resume)]
        estimate = resuming.remaining(store, runs, keys)
        limits = limiting.kept(store, [each.id for each in runs]).changed(**given)
        for version in filter(None, (store.version(each.version_id) for each in runs)):
            ask_consent(store, version, trust)
        others = {it.id for each in runs for it in resuming.unfinished_with(store, each)} - {it.id for it in runs}
        if others:
            tell(f"A run that was started with it is unfinished too. Add {_resume_options(sorted(others))}.")
    elif file is None:
        raise InputError("Name a cases file (or `samples`), or a run to finish with --resume.")
    else:
        chosen = [
            cleared(store, versions.find(store, name), model, trust)
            for name in dict.fromkeys(using or [versions.DEFAULT])
        ]
        entries = entries_of(store, file, chosen, column)
        plan = plans.Plan(
            versions=[
                versions.adjusted(it, votes=votes, pinned=pinned, skip_feedback=no_feedback, votes_within=votes_within)
                for it in chosen
            ],
            entries=entries,
            model=model or default_model(keys),
            repeats=repeats,
            probes=probes,
        )
        estimate = plan.check(keys, limits := Limits().changed(**given))
    if until_decided:
        deciding.check(*((len(runs), runs[0].repeats) if resume else (len(chosen), repeats)))
    if dry_run:
        print_json(asdict(estimate)) if as_json else say(str(estimate))
        return
    if not resume:
        runs = plan.create(store, keys)
        tell(
            f"{'At most ' * until_decided}{estimate} on {plan.answered_by}. Run {', '.join(each.id for each in runs)}."
        )
    comparison, control = None, limiting.control_for(store, runs, limits)
    if until_decided:
        comparison = with_progress(lambda: deciding.until_decided(store, runs, keys, control), control)
        runs = [store.run(each.id) for each in runs]
    else:
        with_progress(lambda: running.execute(store, runs, keys, control), control)
    reports = [diagnosis.report for diagnosis in show_runs(store, runs, as_json=as_json, comparison=comparison)]
    if unfinished := [report.run.id for report in reports if report.unfinished]:
        if as_json or not any(report.pending for report in reports):  # Otherwise the findings have said why.
            tell(control.stop_reason or "Some stages failed.")
        options = f"{_resume_options([it.id for it in runs])} --until-decided" if until_decided else None
        more = " --max-cost A_HIGHER_CAP" if control.out_of_money else ""
        tell(f"Finished calls are kept. To go on: steadyscore run {options or _resume_options(unfinished)}{more}")
        raise typer.Exit(1)


def entries_of(store: "Store", file: Path, chosen: Sequence["Version"], column: list[str] | None) -> list["Entry"]:
    from steadyscore.reports.causes import left_out_words
    from steadyscore.runs import plans

    with _column_advice():
        entries, left_out = plans.cases_at(store, file, chosen, _named(column))
    if left_out:
        tell(left_out_words(left_out))
    return entries


def _resume_options(run_ids: Sequence[str]) -> str:
    return " ".join(f"--resume {it}" for it in run_ids)


def _named(columns: Sequence[str] | None) -> list[tuple[str, str]]:
    """Several columns may share a role, so these are pairs and not a mapping."""
    return [pair for column in columns or () for pair in pairs([column], "--column").items()]


@contextmanager
def _column_advice() -> Iterator[None]:
    from steadyscore.tables.columns import MissingColumnError

    try:
        yield
    except MissingColumnError as error:
        raise InputError(f"{error} Or name it with --column ROLE=TITLE.") from error


@app.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(help="A table of scores, or results of promptfoo, Inspect or DeepEval.")],
    score: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which score to take, if there are several.")
    ] = None,
    pass_mark: Annotated[float | None, typer.Option(help="The lowest score that passes.")] = None,
    as_json: AsJson = False,
    scale: Annotated[
        str | None, typer.Option(metavar="LOW-HIGH", help="The lowest and highest possible score, as in 0-100.")
    ] = None,
    column: Column = None,
) -> None:
    """Bring in scores made elsewhere, and report their swing."""
    from steadyscore.imports.importing import import_results
    from steadyscore.stats.scales import read_scale
    from steadyscore.store import open_store
    from steadyscore.tables.text import read_bytes

    store, stated = open_store(), None if scale is None else read_scale(scale)
    with _column_advice():
        imported = import_results(
            store, read_bytes(file), file.name, score=score, pass_mark=pass_mark, scale=stated, named=_named(column)
        )
    if not imported.new:
        tell("These scores were imported before, so no trial was added.")
    diagnoses = show_runs(store, imported.runs, as_json=as_json)
    raise typer.Exit(int(any(diagnosis.report.incomplete for diagnosis in diagnoses)))


@app.command()
def examples(as_json: AsJson = False) -> None:
    """Add the example runs, which a real model made."""
    from steadyscore.imports.examples import load_examples
    from steadyscore.store import open_store

    store = open_store()
    show_runs(store, load_examples(store), as_json=as_json)
