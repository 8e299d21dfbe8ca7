"""What a person does in a conversation. The page and the command both come through here."""

import threading
from collections.abc import Sequence

from steadyscore.assistant import memory, tools
from steadyscore.assistant.turns import PURPOSE, Link, Result, Turn
from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.length import clean
from steadyscore.base.messages import tr
from steadyscore.base.records import Case, Run, Trial, Version
from steadyscore.base.words import excerpt
from steadyscore.engine.pipeline import family
from steadyscore.models.connecting import Keys
from steadyscore.reviews import labelling
from steadyscore.runs import grading, running
from steadyscore.store import Store

LOG = memory.PROPOSAL
LONGEST_NAME = 200
_confirming = threading.Lock()


def name(person: str) -> str:
    if len(person) > LONGEST_NAME:
        raise InputError(tr("Keep the name under {longest_name} characters.", longest_name=LONGEST_NAME))
    return clean(person) or memory.HOST


def begin(store: Store, message: str, *, person: str, version: Version, model: str, keys: Keys) -> Run:
    """The turn as a run of one trial, which is still to be made."""
    if family(version.pipeline) != "assistant":
        raise InputError(tr("{name} is not an assistant, so it cannot hold a conversation.", name=version.name))
    case = Case.of(message=message, person=person)
    entry = Entry(excerpt(case.inputs.get("message", "")), case)
    return running.create(store, version, [entry], model=model, keys=keys, purpose=PURPOSE, note=person)


def ask(store: Store, message: str, *, person: str, version: Version, model: str, keys: Keys) -> Trial:
    run = begin(store, message, person=person, version=version, model=model, keys=keys)
    return running.only_trial(store, run, running.execute(store, [run], keys))


def correct(store: Store, trial: Trial, route: str | None, used: Sequence[str] = ()) -> None:
    """Label the message, which puts it in the router's suite. None withdraws the label."""
    said = {"route": route, "capability": "+".join(used) if route and used else None}
    labelling.record(store, trial.case_id, said, rater=store.run(trial.run_id).note or memory.HOST)


def confirmed(store: Store, trial: Trial) -> list[Run]:
    """The runs that the turn's proposals became, unless they were erased since."""
    ids = [run_id for event in LOG.history(store, trial.id) for run_id in event.data["runs"]]
    return list(filter(None, map(store.find_run, ids)))


def confirm(store: Store, trial: Trial, keys: Keys) -> list[Run]:
    """Say yes to what the turn proposed. A second yes gives the same runs, so nothing is paid for twice."""
    run = store.run(trial.run_id)
    proposals = Turn.model_validate(trial.output).proposals if family(run.pipeline) == "assistant" else []
    if not proposals:
        raise InputError(tr("That turn proposed nothing to confirm."))
    with _confirming:
        if gone := proposals[0].forget:
            if not forgotten(store, trial):
                notes = memory.profile(store, run.note).notes
                memory.keep_notes(store, run.note, [note for note in notes if note not in gone])
                LOG.write(store, trial.id, "forgotten", runs=[])
        elif not (confirmed(store, trial) or search_of(store, trial)):
            runs = [made for it in proposals if not it.steady for made in tools.create(store, it, run.note, keys)]
            searches = (
                tools.search_plan(store, it.steady, it.model, keys).start(store) for it in proposals if it.steady
            )
            data = {"runs": [it.id for it in runs], "search": next(searches, None)}
            LOG.write(store, trial.id, "confirmed", **data)
    return confirmed(store, trial)


def forgotten(store: Store, trial: Trial) -> bool:
    """Whether the turn proposed forgetting something, and got its yes."""
    return any(event.kind == "forgotten" for event in LOG.history(store, trial.id))


def search_of(store: Store, trial: Trial) -> str | None:
    """The search that the turn's proposal became."""
    return next((event.data.get("search") for event in LOG.history(store, trial.id)), None)


def accepted(store: Store, trial: Trial) -> Trial | None:
    """The turn that this one said yes to, which is then to be confirmed."""
    return next((store.trial(it.accepts) for it in Turn.model_validate(trial.output).results if it.accepts), None)


def outcome(store: Store, run: Run) -> Result:
    """How a confirmed run turned out."""
    if run.purpose == grading.PURPOSE and (trials := store.trials(run.id)):
        return tools.graded(store, trials[0])
    link = Link(label=tr("Open the run"), page="runs", query={"run": run.id})
    return Result(
        text=tr("You started run {id}, of {version_name}.", id=run.id, version_name=run.version_name), links=[link]
    )
