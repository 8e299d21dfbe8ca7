"""Grading one summary, and finding what was graded before."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr
from steadyscore.base.records import Call, Case, Entry, Purpose, Trial, Version, run_of, trial_id
from steadyscore.base.texts import as_text, flattened, turns
from steadyscore.base.words import excerpt
from steadyscore.engine.pipeline import family
from steadyscore.engine.verbatim import is_simple
from steadyscore.judges.criteria import KEY_POINTS
from steadyscore.judges.judge import OWN, Judge, is_judge, judge_of
from steadyscore.judges.variants import ALTERED, TEXT, of_text
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import is_builtin, is_service, revised
from steadyscore.runs.answering import run_model
from steadyscore.store import Store, lookups
from steadyscore.tables.cases import KINDS
from steadyscore.tables.rows import plain

PURPOSE = Purpose.GRADE


@dataclass(frozen=True)
class Earlier:
    trial_id: str
    created_at: datetime
    version: str
    model: str
    scored: int
    score: float | None
    case: Case


def entry_for(case: Case, judge: Judge | None = None) -> Entry:
    """A lone case as an entry, named after the text that is graded."""
    texts = [value for value in case.inputs.values() if isinstance(value, str)]
    return Entry(excerpt(case.text((judge or Judge()).graded_input) or "".join(texts[-1:]), 30), case)


def case_for(judge: Judge, given: Mapping[str, object]) -> Case:
    """Make a case from inputs as programs send them, or as people type them, with a list's items on lines."""
    known = (*judge.required, *judge.optional)
    if unknown := [name for name, value in given.items() if value not in (None, "") and name not in known]:
        raise InputError(
            tr("This judge has no input '{name}'. It has {inputs}.", name=unknown[0], inputs=", ".join(known))
        )
    lists = (*judge.lists, KEY_POINTS) if judge.reference else judge.lists
    inputs = {name: _input(name, flattened(value)) for name, value in given.items()}
    return Case.of(
        **inputs | {name: as_text(inputs[name]).splitlines() for name in lists if inputs.get(name) is not None}
    )


def _input(name: str, value: object) -> object:
    """As in a cases file, an article or a summary is a text, and a team's own inputs keep their structure."""
    if value is None or isinstance(value, str):
        return value
    if name in (*KINDS["judge"].inputs, *KINDS["judge"].optional):
        if not turns(value):
            raise InputError(tr("The {name} must be a text or a conversation.", name=name))
        return as_text(value)
    try:
        return json.loads(json.dumps(plain(value), allow_nan=False))
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(tr("The {name} must be a value that can be written as JSON.", name=name)) from error


def judge_behind(store: Store, run_id: str) -> Judge:
    """The judge that made a run, or the usual one for a run that was imported."""
    version = store.version(store.run(run_id).version_id)
    return judge_of(version) if version else Judge()


def as_read(store: Store, trial: Trial) -> Case:
    """A trial's case, with the graded text as its variant altered it."""
    case, version = store.case(trial.case_id), store.version(store.run(trial.run_id).version_id)
    text = trial.output.get(ALTERED, {}).get(TEXT)
    return of_text(lambda _: text)(version, case)[1] if version and text else case


def check_judge(version: Version) -> None:
    if not is_judge(version):
        raise InputError(tr("{name} is not a judge, so it cannot grade a summary.", name=version.name))


def stored_result(store: Store, version: Version, case: Case, model: str, keys: Keys) -> Trial | None:
    """The latest trial of these inputs in which nothing failed, by this version, model and server.

    One that a built-in judge made under earlier rules does not count. Nor does one for which release 0.1.0, whose
    trials have no `reply`, left a prompt unfilled.
    """

    def current(call: Call) -> bool:
        if is_builtin(call.model):
            return call.served_model == revised(call.model)
        return is_service(call.model) or store.is_server(keys.address(call.model), call.model, call.server)

    found = lookups.faultless_trials(store, case.id, version.id, run_model(version, model))
    trials = filter(None, map(store.trial, found))
    if version.pipeline == OWN and not all(is_simple(text, case.inputs) for text in version.prompts.values()):
        trials = filter(lambda trial: "reply" in trial.output, trials)
    return next((trial for trial in trials if all(map(current, store.calls(trial, bodies=False)))), None)


def case_of(store: Store, trial_id: str) -> Case | None:
    """The case behind the id of a judge's trial, whether or not the trial is made yet."""
    run = store.find_run(run_of(trial_id))
    return store.case_at(trial_id) if run and family(run.pipeline) == "judge" else None


def earlier(store: Store, *, limit: int, offset: int = 0) -> list[Earlier]:
    """Each grading with its first trial and its mean score, newest first. One that was cancelled has neither yet."""
    rows = lookups.gradings(store, limit, offset)
    cases = store.cases([row[-1] for row in rows])
    return [Earlier(row[1] or trial_id(row[0], 1, 1), *row[2:-1], cases[row[-1]]) for row in rows]


def history_entries(store: Store, limit: int) -> list[Entry]:
    """The latest distinct cases that were graded one at a time, oldest first."""
    ids = lookups.graded_cases(store, limit)
    cases = store.cases(ids)
    return [Entry(f"{n}. {entry_for(cases[found]).name}", cases[found]) for n, found in enumerate(ids, 1)]
