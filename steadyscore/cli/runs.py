"""The commands that make runs: `run`, `import` and `examples`."""

import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from steadyscore.base.errors import InputError
from steadyscore.base.sources import Source
from steadyscore.base.words import excerpt
from steadyscore.cli.common import (
    AsJson,
    Concurrency,
    Flex,
    MaxCost,
    PerMinute,
    Trust,
    ask_consent,
    cleared,
    pairs,
    respond,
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
    typer.Option(metavar="ROLE=TITLE", help="What a column holds, as in article=source. Repeat it for each."),
]
Encoding = Annotated[str | None, typer.Option(help="The file's encoding, such as cp949, if it cannot be detected.")]


@app.command()
def run(
    file: Annotated[
        Path | None,
        typer.Argument(help="A cases file, `samples`, `history`, `set:NAME` or `run:ID`."),
    ] = None,
    using: Annotated[
        list[str] | None,
        typer.Option(help="The judge: a version or a file. Repeat it to make a run of each."),
    ] = None,
    models: Annotated[
        list[str] | None, typer.Option("--model", help="The model that answers. Repeat it to make a run with each.")
    ] = None,
    repeats: Annotated[int, typer.Option(help="How many times each case is graded.")] = 1,
    concurrency: Concurrency = None,
    per_minute: PerMinute = None,
    max_cost: MaxCost = None,
    votes: Annotated[
        int | None,
        typer.Option(help="Ask each question this many times, and combine the answers."),
    ] = None,
    pinned: Annotated[
        bool | None,
        typer.Option(
            "--pinned/--fresh",
            help="Prepare the reference once per article, or each time.",
        ),
    ] = None,
    probes: Annotated[
        bool,
        typer.Option("--probes", help="Also grade altered copies, to see if the score reacts as it should."),
    ] = False,
    resume: Annotated[
        list[str] | None, typer.Option(metavar="RUN", help="Finish a run, and retry what failed.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only estimate the calls and the cost.")] = False,
    as_json: AsJson = False,
    no_feedback: Annotated[bool, typer.Option("--no-feedback", help="Skip writing feedback.")] = False,
    column: Column = None,
    flex: Flex = None,
    votes_within: Annotated[
        float | None,
        typer.Option(metavar="POINTS", help="Vote only when the first score is this near the pass mark."),
    ] = None,
    until_decided: Annotated[
        bool, typer.Option("--until-decided", help="With two versions, stop as soon as one is shown to be steadier.")
    ] = False,
    trust: Trust = None,
    encoding: Encoding = None,
    vary: Annotated[
        list[Source] | None,
        typer.Option(help="Also grade each case with this varied. Repeat it for several."),
    ] = None,
    rewriter: Annotated[
        str,
        typer.Option(metavar="MODEL", help="The model that rewords and paraphrases. By default, the judge's."),
    ] = "",
) -> None:
    """Grade a set of cases, and report how steady and how right the scores are."""
    from dataclasses import asdict

    from steadyscore.engine.control import Limits
    from steadyscore.models.connecting import Keys, default_model
    from steadyscore.runs import limiting, plans, resuming, running, versions
    from steadyscore.runs import trust as trusting
    from steadyscore.store import open_store
    from steadyscore.tuning import deciding

    store, keys, model = open_store(), Keys(), models[0] if models else None
    given = {"concurrency": concurrency, "per_minute": per_minute, "max_cost": max_cost, "flex": flex}
    if resume:
        replanned = (file, using, model, votes, probes, column, no_feedback, vary, rewriter, encoding)
        if any(replanned) or repeats != 1 or pinned is not None or votes_within is not None:
            raise InputError(
                "--resume finishes a run as it was planned. With it, give only the limits, --dry-run and --json."
            )
        runs = [store.run(run_id) for run_id in dict.fromkeys(resume)]
        estimate = resuming.remaining(store, runs, keys)
        limits = limiting.kept(store, [each.id for each in runs]).changed(**given)
        for version in filter(None, (store.version(each.version_id) for each in runs)):
            ask_consent(store, version, trust)
        unfinished_too = {other.id for each in runs for other in resuming.unfinished_with(store, each)}
        if others := unfinished_too - {each.id for each in runs}:
            tell(f"Another run that was started with it is unfinished too. Add {_resume_options(sorted(others))}.")
    elif file is None:
        raise InputError("Name a cases file (or `samples`), or a run to finish with --resume.")
    else:
        chosen = [
            cleared(store, versions.find(store, name), model, trust)
            for name in dict.fromkeys(using or [versions.DEFAULT])
        ]
        for version, other in product(chosen, (models or [])[1:]):
            trusting.check_providers(version, other, trust or ())
        entries = entries_of(store, file, chosen, column, encoding)
        adjust = partial(
            versions.adjusted, votes=votes, pinned=pinned, skip_feedback=no_feedback, votes_within=votes_within
        )
        plan = plans.Plan(
            versions=[*map(adjust, chosen)],
            entries=entries,
            model=model or default_model(keys),
            more_models=(models or [])[1:],
            repeats=repeats,
            probes=probes,
            vary=vary or (),
            rewriter=rewriter,
        )
        estimate = plan.check(keys, limits := Limits().changed(**given))
    if until_decided:
        deciding.check(
            *((len(runs), runs[0].repeats) if resume else (len(plan.pairs), repeats * len(plan.turns[0].names)))
        )
    if dry_run:
        respond(as_json, asdict(estimate), str(estimate))
        return
    if not resume:
        runs = plan.create(store, keys)
        size = f"At most {estimate}" if until_decided else estimate
        tell(f"{size} on {plan.answered_by}. Run {', '.join(each.id for each in runs)}.")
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
        options = f"{_resume_options([run.id for run in runs])} --until-decided" if until_decided else None
        more = " --max-cost A_HIGHER_CAP" if control.out_of_money else ""
        tell(f"Finished calls are kept. To go on: steadyscore run {options or _resume_options(unfinished)}{more}")
        raise typer.Exit(1)


def entries_of(
    store: "Store", file: Path, chosen: Sequence["Version"], column: list[str] | None, encoding: str | None
) -> list["Entry"]:
    from steadyscore.reports.causes import left_out_words
    from steadyscore.runs import plans

    with _advice():
        entries, left_out = plans.cases_at(store, file, chosen, _named(column), encoding)
    if left_out:
        tell(left_out_words(left_out))
    return entries


def _resume_options(run_ids: Sequence[str]) -> str:
    return " ".join(f"--resume {run_id}" for run_id in run_ids)


def _named(columns: Sequence[str] | None) -> list[tuple[str, str]]:
    """Several columns may share a role, so these are pairs and not a mapping."""
    return [pair for column in columns or () for pair in pairs([column], "--column").items()]


@contextmanager
def _advice() -> Iterator[None]:
    """Says how to answer here what a file leaves open."""
    from steadyscore.imports.imported import UnclearFileError
    from steadyscore.tables.columns import MissingColumnError
    from steadyscore.tables.text import EncodingError

    try:
        yield
    except MissingColumnError as error:
        raise InputError(f"{error} Or name it with --column ROLE=TITLE.") from error
    except EncodingError as error:
        raise InputError(f"{error} Or name its encoding, as in --encoding cp949 or --encoding cp1252.") from error
    except UnclearFileError as error:
        options = ", ".join(excerpt(option) for option in error.options[:20])
        advice = {
            "score": f"Name one with --score: {options}." if options else "Leave out --score.",
            "words": f"Use --pass-word for each word that means a pass; the others fail. The words are: {options}.",
            "column": f"Say what the column is with --column ROLE={shlex.quote(options)}, where ROLE is one of:\n"
            "  setting    each value is a separate run\n"
            "  variant    each value is a variant of the same case\n"
            "  text       each value is a separate case\n"
            "  criterion  it is a mark that the judge gave\n"
            "  ignore     the rows are repeats anyway",
        }
        raise InputError(f"{error} {advice[error.about]}") from error


@app.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(help="A table of scores, or another evaluation tool's results.")],
    score: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which score to take, if there are several.")
    ] = None,
    pass_mark: Annotated[float | None, typer.Option(help="The worst score that passes.")] = None,
    as_json: AsJson = False,
    scale: Annotated[
        str | None, typer.Option(metavar="LOW-HIGH", help="The lowest and highest possible score, as in 0-100.")
    ] = None,
    column: Column = None,
    vary: Annotated[list[str] | None, typer.Option(metavar="TITLE", help="A column that names variants.")] = None,
    pass_word: Annotated[
        list[str] | None,
        typer.Option(metavar="WORD", help="A word in the file that means a pass. Other words fail."),
    ] = None,
    better: Annotated[Literal["higher", "lower"] | None, typer.Option(help="Which scores are the good ones.")] = None,
    encoding: Encoding = None,
) -> None:
    """Import scores that another tool gave, and report on them."""
    from steadyscore.imports.importing import import_results
    from steadyscore.imports.roles import VARIED
    from steadyscore.runs.origin import Choices
    from steadyscore.stats.scales import read_scale
    from steadyscore.store import open_store
    from steadyscore.tables.text import read_bytes

    store, stated, named = open_store(), None if scale is None else read_scale(scale), _named(column)
    named += [(title if title in VARIED else "variant", title) for title in vary or () if title not in dict(named)]
    given = Choices(score=score, named=tuple(named), passing=tuple(pass_word or ()), better=better, encoding=encoding)
    with _advice():
        choices = None if given == Choices() else given
        imported = import_results(store, read_bytes(file), file.name, choices, pass_mark=pass_mark, scale=stated)
    if imported.remembered:
        tell("The file was read with the options that it was last imported with.")
    if not imported.new:
        tell("These scores were imported before, so no trial was added.")
    diagnoses = show_runs(store, imported.runs, as_json=as_json)
    raise typer.Exit(int(any(diagnosis.report.incomplete for diagnosis in diagnoses)))


@app.command()
def examples(
    as_json: AsJson = False,
    week: Annotated[bool, typer.Option("--week", help="Instead, add a made-up week's log with labels.")] = False,
) -> None:
    """Add the example runs, which were recorded with a real model."""
    from steadyscore.imports.examples import load_examples, load_week
    from steadyscore.store import open_store

    store = open_store()
    show_runs(store, [load_week(store)] if week else load_examples(store), as_json=as_json)
