"""`steady`."""

import shlex
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.cli import common
from steadyscore.cli.common import AsJson, Concurrency, Flex, MaxCost, Model, PerMinute, Trust, Using, say, tell
from steadyscore.cli.runs import Column, Encoding, entries_of
from steadyscore.engine.control import Control, Limits
from steadyscore.models.connecting import Keys, default_model
from steadyscore.runs import limiting, versions
from steadyscore.store import open_store
from steadyscore.tuning.steady import planning, steps
from steadyscore.tuning.steady.search import HEADER


def steady(
    file: Annotated[
        Path | None,
        Argument(help="The cases, as for `run`. Half of their articles are kept aside for the final test."),
    ] = None,
    using: Using = "faithful",
    model: Model = None,
    max_swing: Annotated[float | None, Option(help="The swing to reach. By default, a quarter less than now.")] = None,
    max_calls: Annotated[int | None, Option(help="Stop before the search has made more calls than this.")] = None,
    max_cost: MaxCost = None,
    lever: Annotated[list[Lever] | None, Option(help="Try only this kind of change. Repeat it for several.")] = None,
    stronger: Annotated[
        str | None, Option(metavar="MODEL", help="A stronger model to try on the criterion that swings most.")
    ] = None,
    resume: Annotated[str | None, Option(metavar="SEARCH", help="Go on with a search, or show it.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Only show the plan and its cost.")] = False,
    concurrency: Concurrency = None,
    per_minute: PerMinute = None,
    flex: Flex = None,
    column: Column = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
    trust: Trust = None,
) -> None:
    """Find the cheapest change that makes a judge swing less without making it less accurate, and test it."""
    store, keys = open_store(), Keys()
    limits = (limiting.kept(store, [resume]) if resume else Limits()).changed(
        concurrency=concurrency, per_minute=per_minute, max_cost=max_cost, max_calls=max_calls, flex=flex
    )
    if resume and (file or model or max_swing is not None or lever or stronger or column or dry_run):
        raise InputError("--resume finishes a search as it was planned. With it, give only the limits and --json.")
    if not resume:
        if file is None:
            raise InputError("Name a cases file (or `samples`), or a search to finish with --resume.")
        version, model = common.cleared(store, versions.find(store, using), model, trust), model or default_model(keys)
        entries = entries_of(store, file, [version], column, encoding)
        plan = planning.plan(
            version, entries, model=model, keys=keys, limits=limits, max_swing=max_swing, only=lever, stronger=stronger
        )
        lines = [*plan.lines, *(f"Warning: {warning}" for warning in plan.setup.warnings)]
        if dry_run:
            common.respond(as_json, {**asdict(plan.estimate), "most": asdict(plan.most), "plan": lines}, *lines)
            return
        resume = plan.start(store)
        tell("\n".join([*lines, f"Search {resume}."]))
    control = Control(limits)
    outcome = common.with_progress(lambda: steps.advance(store, resume, keys, control), control)
    if as_json:
        common.print_json({**outcome.document(), "stopped": control.stop_reason})
    else:
        warnings = filter(None, [outcome.doubt, *(outcome.confirmation.warnings if outcome.confirmation else ())])
        say(outcome.headline, *(f"Warning: {warning}" for warning in warnings))
        say("", common.table(HEADER, outcome.rows), "")
        say(outcome.spent, outcome.advice)
        if outcome.winner:
            words = ["--using", outcome.winner.name, "--model", outcome.setup.model]
            say(f"steadyscore run {shlex.join([str(file or 'CASES'), *words])} --vary format")
    if not outcome.ended:
        tell(f"{control.stop_reason} Finished calls are kept. To go on: steadyscore steady --resume {resume}")
        if limits.max_cost is not None or limits.max_calls:
            tell("The caps count all that the search has spent so far. If one was reached, give a higher one.")
    if not outcome.ended or outcome.swing is None:
        raise Exit(1)
