"""`steadyscore ask` and `steadyscore memory`."""

import os
import sys
import time
from typing import TYPE_CHECKING, Annotated

import typer

from steadyscore.base.errors import InputError
from steadyscore.base.words import counted
from steadyscore.cli.common import AsJson, Model, Using, print_json, say, tell, with_progress

if TYPE_CHECKING:
    from steadyscore.assistant.turns import ToolResult, Turn
    from steadyscore.base.records import Trial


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
    from steadyscore.assistant import chat, subject
    from steadyscore.assistant.references import web_sources
    from steadyscore.assistant.turns import Turn
    from steadyscore.models.connecting import Keys, default_model
    from steadyscore.runs import versions
    from steadyscore.store import open_store

    store, keys = open_store(), Keys()
    if bool(message) == bool(confirm):
        raise InputError(
            'Give a question, as in: steadyscore ask "why did the last run swing?". Or give --confirm alone.'
        )
    if confirm:
        if (proposed := store.trial(confirm)) is None:
            raise InputError(f"There is no turn '{confirm}'.")
        raise typer.Exit(_confirm(proposed, as_json))
    version, model = versions.find(store, using), model or default_model(keys)
    if run:
        subject.choose(store, chat.name(person), store.run(run).id)
    started = time.process_time()
    trial = chat.ask(store, " ".join(message or ()), person=chat.name(person), version=version, model=model, keys=keys)
    turn = Turn.model_validate(trial.output)
    sources = web_sources(store, trial) if turn.web else []
    if proposed := chat.accepted(store, trial):
        raise typer.Exit(_confirm(proposed, as_json))
    if as_json:
        document = {**trial.output, **turn.decision.model_dump(exclude={"expected"}), "web_sources": sources}
        document |= {"cpu_seconds": time.process_time() - started}
        document |= {"links": [link.path for result in turn.results for link in result.links]}
        print_json({**trial.model_dump(mode="json", include={"id", "status", "seconds", "failures"}), **document})
    else:
        _show(turn, sources)
    for failure in trial.failures:
        tell(f"Failed ({failure.stage}): {failure.message}")
    if turn.proposals:
        if not as_json and sys.stdin.isatty() and typer.confirm("Go ahead?", err=True):
            raise typer.Exit(_confirm(trial, as_json))
        tell(f"Nothing was started or changed. To go ahead: steadyscore ask --confirm {trial.id}")
    raise typer.Exit(int(bool(trial.failures)))


def _show(turn: "Turn", sources: list[tuple[str, str]]) -> None:
    if turn.withheld:
        tell("The model's reply is withheld, because it has a number or a citation that is not in its sources.")
    parts = [turn.reply, *map(_with_links, turn.results)]
    parts += [f"[{n}] {reference}" for n, reference in enumerate(turn.cited, 1)]
    parts += [*(f"{title}: {address}" for title, address in sources), *map(str, turn.quoted)]
    parts += ["\n".join(f"? {question}" for question in turn.offered)]
    say("\n\n".join(filter(None, parts)))


def _with_links(result: "ToolResult") -> str:
    address = os.environ.get("STEADYSCORE_URL", "").rstrip("/") or "http://127.0.0.1:8501"
    return "\n".join([str(result), *(f"{link.label}: {address}{link.path}" for link in result.links)])


def _confirm(trial: "Trial", as_json: bool) -> int:
    """Do what the turn proposed, and return the exit code."""
    from steadyscore.assistant import proposals
    from steadyscore.cli.reports import show_runs
    from steadyscore.cli.steady import steady
    from steadyscore.engine.control import Control
    from steadyscore.models.connecting import Keys
    from steadyscore.runs import running
    from steadyscore.store import open_store

    store, keys, control = open_store(), Keys(), Control()
    proposals.confirm(store, trial, keys)
    runs, search = proposals.work(store, trial)
    if proposals.state(store, trial) == "forgotten":
        if as_json:
            print_json({"forgotten": True})
        else:
            say("It is gone from your profile.")
        return 0
    if search:
        steady(resume=search, as_json=as_json)
        return 0
    with_progress(lambda: running.execute(store, runs, keys, control), control)
    unfinished = any(diagnosis.report.unfinished for diagnosis in show_runs(store, runs, as_json=as_json))
    if unfinished:
        tell(f"{control.stop_reason or 'Some stages failed.'} Confirm again to go on; finished calls are kept.")
    return int(unfinished)


def show_memory(
    person: Person = "host",
    erase: Annotated[bool, typer.Option("--erase", help="Erase the profile and every turn for good.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """See or erase what the assistant remembers of a person."""
    from steadyscore.assistant import chat, memory
    from steadyscore.store import open_store

    store, person = open_store(), chat.name(person)
    if erase:
        if not yes and not (sys.stdin.isatty() and typer.confirm("Erase this memory for good?", err=True)):
            raise InputError("Nothing was erased. Add --yes to erase it without being asked.")
        gone = memory.forget(store, person)
        if as_json:
            print_json({"erased": gone})
        else:
            say(f"Erased the profile and {counted(gone, 'turn')}. Older backups still hold them.")
        return
    profile, turns = memory.profile(store, person), memory.turns(store, person)
    if as_json:
        print_json({"profile": profile.model_dump(), "turns": [turn.model_dump(mode="json") for turn in turns]})
    else:
        parts = [f"I remember {counted(len(turns), 'turn')}.", profile.about, *profile.notes, *map(str, turns)]
        say("\n\n".join(filter(None, parts)))
