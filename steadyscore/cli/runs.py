"""`steadyscore run`, and how a command is told to read a file."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from itertools import product
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from steadyscore.base.errors import InputError
from steadyscore.base.records import Entry, Version
from steadyscore.base.sources import Source
from steadyscore.cli import common
from steadyscore.cli.common import AsJson, Concurrency, Flex, MaxCost, PerMinute, Trust, respond, tell, with_progress
from steadyscore.cli.reports import show_runs
from steadyscore.engine.control import Limits
from steadyscore.models.connecting import Keys, default_model
from steadyscore.reports.causes import left_out_words
from steadyscore.runs import limiting, plans, resuming, running, versions
from steadyscore.runs.trust import check_providers
from steadyscore.store import Store, open_store
from steadyscore.tables.columns import MissingColumnError
from steadyscore.tables.text import EncodingError

Column = Annotated[
    list[str] | None,
    Option(metavar="ROLE=TITLE", help="What a column holds, as in article=source. Repeat it for each."),
]
Encoding = Annotated[str | None, Option(help="The file's encoding, such as cp949, if it cannot be detected.")]


def run(
    file: Annotated[Path | None, Argument(help="A cases file, `samples`, `history`, `set:NAME` or `run:ID`.")] = None,
    using: Annotated[
        list[str] | None, Option(help="The judge: a version or a file. Repeat it to make a run of each.")
    ] = None,
    models: Annotated[
        list[str] | None, Option("--model", help="The model that answers. Repeat it to make a run with each.")
    ] = None,
    repeats: Annotated[int, Option(help="How many times each case is graded.")] = 1,
    concurrency: Concurrency = None,
    per_minute: PerMinute = None,
    max_cost: MaxCost = None,
    votes: Annotated[int | None, Option(help="Ask each question this many times, and combine the answers.")] = None,
    pinned: Annotated[
        bool | None, Option("--pinned/--fresh", help="Prepare the reference once per article, or each time.")
    ] = None,
    probes: Annotated[
        bool, Option("--probes", help="Also grade altered copies, to see if the score reacts as it should.")
    ] = False,
    resume: Annotated[list[str] | None, Option(metavar="RUN", help="Finish a run, and retry what failed.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only estimate the calls and the cost.")] = False,
    as_json: AsJson = False,
    no_feedback: Annotated[bool, Option("--no-feedback", help="Skip writing feedback.")] = False,
    column: Column = None,
    flex: Flex = None,
    votes_within: Annotated[
        float | None, Option(metavar="POINTS", help="Vote only when the first score is this near the pass mark.")
    ] = None,
    until_decided: Annotated[
        bool, Option("--until-decided", help="With two versions, stop as soon as one is shown to be steadier.")
    ] = False,
    trust: Trust = None,
    encoding: Encoding = None,
    vary: Annotated[
        list[Source] | None, Option(help="Also grade each case with this varied. Repeat it for several.")
    ] = None,
    rewriter: Annotated[
        str, Option(metavar="MODEL", help="The model that rewords and paraphrases. By default, the judge's.")
    ] = "",
) -> None:
    """Grade a set of cases, and report how steady and how right the scores are."""
    store, keys = open_store(), Keys()
    model, more_models = (models[0], models[1:]) if models else (None, [])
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
            common.ask_consent(store, version, trust)
        unfinished_too = {other.id for each in runs for other in resuming.unfinished_with(store, each)}
        if others := unfinished_too - {each.id for each in runs}:
            tell(f"Another run that was started with it is unfinished too. Add {_resume_options(sorted(others))}.")
    elif file is None:
        raise InputError("Name a cases file (or `samples`), or a run to finish with --resume.")
    else:
        named = (versions.find(store, name) for name in dict.fromkeys(using or [versions.DEFAULT]))
        chosen = [common.cleared(store, version, model, trust) for version in named]
        for version, other in product(chosen, more_models):
            check_providers(version, other, trust or ())
        entries = entries_of(store, file, chosen, column, encoding)
        adjust = partial(
            versions.adjusted, votes=votes, pinned=pinned, skip_feedback=no_feedback, votes_within=votes_within
        )
        plan = plans.Plan(
            versions=[*map(adjust, chosen)],
            entries=entries,
            model=model or default_model(keys),
            more_models=more_models,
            repeats=repeats,
            probes=probes,
            vary=vary or (),
            rewriter=rewriter,
        )
        estimate = plan.check(keys, limits := Limits().changed(**given))
    if until_decided:
        from steadyscore.tuning import deciding  # It loads numpy, which other runs do without.

        most = runs[0].repeats if resume else repeats * len(plan.turns[0].names)
        deciding.check(len(runs if resume else plan.pairs), most)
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
        raise Exit(1)


def entries_of(
    store: Store, file: Path, chosen: Sequence[Version], column: list[str] | None, encoding: str | None
) -> list[Entry]:
    with file_advice():
        entries, left_out = plans.cases_at(store, file, chosen, named_columns(column), encoding)
    if left_out:
        tell(left_out_words(left_out))
    return entries


def _resume_options(run_ids: Sequence[str]) -> str:
    return " ".join(f"--resume {run_id}" for run_id in run_ids)


def named_columns(columns: Sequence[str] | None) -> list[tuple[str, str]]:
    """Several columns may share a role, so these are pairs and not a mapping."""
    return [pair for column in columns or () for pair in common.pairs([column], "--column").items()]


@contextmanager
def file_advice() -> Iterator[None]:
    """Says how to answer here what a file leaves open."""
    try:
        yield
    except MissingColumnError as error:
        raise InputError(f"{error} Or name it with --column ROLE=TITLE.") from error
    except EncodingError as error:
        raise InputError(f"{error} Or name its encoding, as in --encoding cp949 or --encoding cp1252.") from error
