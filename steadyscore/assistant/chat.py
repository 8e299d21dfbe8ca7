"""What a person does in a conversation. The page and the command both come through here."""

from collections.abc import Sequence

from steadyscore.assistant import memory
from steadyscore.assistant.turns import PURPOSE, Turn
from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.length import clean
from steadyscore.base.messages import tr
from steadyscore.base.records import Case, Trial, Version
from steadyscore.base.words import excerpt
from steadyscore.engine.pipeline import family
from steadyscore.models.connecting import Keys
from steadyscore.reviews import labelling
from steadyscore.runs import running
from steadyscore.store import Store

LONGEST_NAME = 200


def name(person: str) -> str:
    if len(person) > LONGEST_NAME:
        raise InputError(tr("Keep the name under {longest_name} characters.", longest_name=LONGEST_NAME))
    return clean(person) or memory.HOST


def ask(store: Store, message: str, *, person: str, version: Version, model: str, keys: Keys) -> Trial:
    """Answer one message. The turn is stored as a run of one trial."""
    if family(version.pipeline) != "assistant":
        raise InputError(tr("{name} is not an assistant, so it cannot hold a conversation.", name=version.name))
    case = Case.of(message=message, person=person)
    entry = Entry(excerpt(case.inputs.get("message", "")), case)
    run = running.create(store, version, [entry], model=model, keys=keys, purpose=PURPOSE, note=person)
    return running.only_trial(store, run, running.execute(store, [run], keys))


def correct(store: Store, trial: Trial, route: str | None, used: Sequence[str] = ()) -> None:
    """Label the message, which puts it in the router's suite. None withdraws the label."""
    said = {"route": route, "capability": "+".join(used) if route and used else None}
    labelling.record(store, trial.case_id, said, rater=store.run(trial.run_id).note or memory.HOST)


def accepted(store: Store, trial: Trial) -> Trial | None:
    """The turn that this one said yes to, whose work is then to be started."""
    results = Turn.model_validate(trial.output).results
    return next((store.trial(result.accepts) for result in results if result.accepts), None)
