"""`steadyscore ask` and `steadyscore memory`."""

import os
import sys
import time
from typing import Annotated, NoReturn

import typer

from steadyscore.assistant import chat, memory, proposals, subject
from steadyscore.assistant.references import web_sources
from steadyscore.assistant.turns import WITHHELD, Turn
from steadyscore.base.errors import InputError
from steadyscore.base.records import Trial
from steadyscore.base.words import counted
from steadyscore.cli.common import AsJson, Model, Using, respond, tell, with_progress
from steadyscore.cli.reports import show_runs
from steadyscore.cli.steady import steady
from steadyscore.engine.control import Control
from steadyscore.models.connecting import Keys, default_model
from steadyscore.runs import running, versions
from steadyscore.store import open_store

Person = Annotated[str, typer.Option(help="Whose conversation it is.")]


def ask(
    message: Annotated[list[str] | None, typer.Argument(help="A question, in Korean or English.")] = None,
    using: Using = "assistant",
    model: Model = None,
    person: Person = "host",
    run: Annotated[str | None, typer.Option(help="The id of the run to talk about, from now on.")] = None,
    confirm: Annotated[str | None, typer.Option(metavar="TURN", help="Do what that turn proposed.")] = None,
    as_json: AsJson = False,
) -> None:
    """Ask the workspace a question. Nothing is run at a cost, or forgotten, until you confirm it."""
    store, keys, person = open_store(), Keys(), chat.name(person)
    if bool(message) == bool(confirm):
        raise InputError('Give a question, as in: steadyscore ask "why does it swing?". Or give --confirm alone.')
    if confirm:
        if (proposed := store.trial(confirm)) is None:
            raise InputError(f"There is no turn '{confirm}'.")
        _confirm(proposed, as_json)
    version, model = versions.find(store, using), model or default_model(keys)
    if run:
        subject.choose(store, person, store.run(run).id)
    started = time.process_time()
    trial = chat.ask(store, " ".join(message or ()), person=person, version=version, model=model, keys=keys)
    if proposed := chat.accepted(store, trial):
        _confirm(proposed, as_json)
    turn = Turn.model_validate(trial.output)
    sources = web_sources(store, trial) if turn.web else []
    document = trial.model_dump(mode="json", include={"id", "status", "seconds", "failures"}) | trial.output
    document |= turn.decision.model_dump(exclude={"expected"})
    links = [link.path for result in turn.results for link in result.links]
    document |= {"web_sources": sources, "cpu_seconds": time.process_time() - started, "links": links}
    if turn.withheld and not as_json:
        tell(WITHHELD)
    respond(as_json, document, _in_words(turn, sources))
    for failure in trial.failures:
        tell(f"Failed ({failure.stage}): {failure.message}")
    if turn.proposals:
        if not as_json and sys.stdin.isatty() and typer.confirm("Go ahead?", err=True):
            _confirm(trial, as_json)
        tell(f"Nothing was started or changed. To go ahead: steadyscore ask --confirm {trial.id}")
    raise typer.Exit(int(bool(trial.failures)))


def _in_words(turn: Turn, sources: list[tuple[str, str]]) -> str:
    parts, site = [turn.reply], os.environ.get("STEADYSCORE_URL", "").rstrip("/") or "http://127.0.0.1:8501"
    for result in turn.results:
        parts.append("\n".join([str(result), *(f"{link.label}: {site}{link.path}" for link in result.links)]))
    parts += [f"[{n}] {reference}" for n, reference in enumerate(turn.cited, 1)]
    parts += [*(f"{title}: {address}" for title, address in sources), *map(str, turn.quoted)]
    parts += ["\n".join(f"? {question}" for question in turn.offered)]
    return "\n\n".join(filter(None, parts))


def _confirm(trial: Trial, as_json: bool) -> NoReturn:
    """Do what the turn proposed, and exit."""
    store, keys, control = open_store(), Keys(), Control()
    proposals.confirm(store, trial, keys)
    runs, search = proposals.work(store, trial)
    if proposals.state(store, trial) == "forgotten":
        respond(as_json, {"forgotten": True}, "It is gone from your profile.")
    elif search:
        steady(resume=search, as_json=as_json)
    else:
        with_progress(lambda: running.execute(store, runs, keys, control), control)
        if any(diagnosis.report.unfinished for diagnosis in show_runs(store, runs, as_json=as_json)):
            tell(f"{control.stop_reason or 'Some stages failed.'} Confirm again to go on; finished calls are kept.")
            raise typer.Exit(1)
    raise typer.Exit


def show_memory(
    person: Person = "host",
    erase: Annotated[bool, typer.Option("--erase", help="Erase the profile and every turn for good.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """See or erase what the assistant remembers of a person."""
    store, person = open_store(), chat.name(person)
    if erase:
        if not yes and not (sys.stdin.isatty() and typer.confirm("Erase this memory for good?", err=True)):
            raise InputError("Nothing was erased. Add --yes to erase it without being asked.")
        gone = memory.forget(store, person)
        words = f"Erased the profile and {counted(gone, 'turn')}. Older backups still hold them."
        respond(as_json, {"erased": gone}, words)
        return
    profile, turns = memory.profile(store, person), memory.turns(store, person)
    document = {"profile": profile.model_dump(), "turns": [turn.model_dump(mode="json") for turn in turns]}
    parts = [f"I remember {counted(len(turns), 'turn')}.", profile.about, *profile.notes, *map(str, turns)]
    respond(as_json, document, "\n\n".join(filter(None, parts)))
