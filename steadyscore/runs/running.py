"""Creating, running and resuming runs. Pages and commands both come through here."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from steadyscore.base.entries import Entry
from steadyscore.base.errors import FATAL, TRANSIENT, InputError, SteadyscoreError
from steadyscore.base.limits import MAX_KEY_POINTS, MAX_REPEATS, MAX_TRIALS
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.purposes import ELSEWHERE, Purpose
from steadyscore.base.records import Case, Record, Run, RunCase, Trial, Version, trial_id
from steadyscore.engine import jobs
from steadyscore.engine.control import Control, Limits
from steadyscore.engine.prompts import render
from steadyscore.engine.runner import Cell, make_trials
from steadyscore.engine.stage import Backend
from steadyscore.judges.adapter import judge_of, judges
from steadyscore.models.connecting import Keys
from steadyscore.runs import limiting, trust
from steadyscore.runs.answering import answering, backends, run_model
from steadyscore.runs.catalog import pipeline
from steadyscore.runs.claims import claimed
from steadyscore.store import Store
from steadyscore.store.log import Log
from steadyscore.store.runs import delete_runs

LOG = Log("run")
BEFORE_ERASING = tr_later("It quoted a text that was erased since.")
"""The description of a version that only stands for the runs that were made before."""


def check(
    version: Version,
    entries: Sequence[Entry],
    *,
    model: str,
    keys: Keys,
    repeats: int = 1,
    limits: Limits | None = None,
    backend_for: Callable[[str], Backend] | None = None,
) -> None:
    """Raise InputError unless this run can be made."""
    if not 1 <= repeats <= MAX_REPEATS:
        raise InputError(tr("Repeats must be between 1 and {limit:,}.", limit=MAX_REPEATS))
    if not 1 <= len(entries) * repeats <= MAX_TRIALS:
        raise InputError(
            tr(
                "A run has from 1 to {limit:,} trials; this one would have {trials:,}.",
                limit=MAX_TRIALS,
                trials=len(entries) * repeats,
            )
        )
    known = pipeline(version.pipeline)
    needed, lists = known.inputs_for(version), known.columns(version).lists if known.columns else ()
    for entry in entries:
        if missing := [name for name in needed if name not in entry.case.inputs]:
            empty = tr_later("The {name} is empty in case {case}.") if entries[1:] else tr_later("The {name} is empty.")
            raise InputError(tr(empty, name=tr_name(missing[0]), case=entry.name))
        if long := [name for name in lists if len(entry.case.inputs.get(name, ())) > MAX_KEY_POINTS]:
            many = (
                tr_later("There are more than {limit} {name} in case {case}.")
                if entries[1:]
                else tr_later("There are more than {limit} {name}.")
            )
            raise InputError(tr(many, limit=MAX_KEY_POINTS, name=tr_name(long[0].replace("_", " ")), case=entry.name))
    backend_for = backend_for or backends(version, model, keys)
    shapes = {frozenset(case.inputs): case for case in sorted((entry.case for entry in entries), key=_size)}
    for step in (step for case in shapes.values() for step in known.steps(version, case)):
        render(version.prompts[step.stage.name], step.question)  # Refuses a prompt that is too long to send.
        backend = backend_for(step.stage.name)
        if not backend.answers(step.stage):
            raise InputError(
                tr(
                    "{version} needs a generative model for {stage}, and {model} is not one. Connect Gemini or an "
                    "OpenAI-compatible server, or choose another version.",
                    version=version.name,
                    stage=step.stage.name,
                    model=backend.model,
                )
            )
    _check_limits(version, model, keys, limits or Limits())


def _size(case: Case) -> int:
    return sum(len(str(text)) for text in case.inputs.values())


def _check_limits(version: Version, model: str, keys: Keys, limits: Limits) -> None:
    names = answering(version, model)
    if limits.flex and not any(name.startswith("gemini:") for name in names):
        raise InputError(tr("Only Gemini has the “Flex tier”, so {model} cannot use it. Turn it off.", model=names[0]))
    for name in names if limits.max_cost is not None else ():
        if keys.price(name) is None:
            raise InputError(
                tr("The price of {model} is unknown, so a spending cap cannot be kept. Remove the cap.", model=name)
            )


def create(
    store: Store,
    version: Version,
    entries: Sequence[Entry],
    *,
    model: str,
    keys: Keys,
    repeats: int = 1,
    purpose: str = Purpose.RUN,
    note: str = "",
) -> Run:
    """Store a run with its cases and their labels. No trial is made until `execute`."""
    trust.check(store, version)
    check(version, entries, model=model, keys=keys, repeats=repeats)
    run = planned(version, len(entries), model=model, repeats=repeats, purpose=purpose, note=note)
    store.append(version, run, *entry_records(run, entries))
    return run


def planned(version: Version, cases: int, *, model: str, purpose: str, repeats: int = 1, note: str = "") -> Run:
    """Not stored yet."""
    return Run(
        version_id=version.id,
        version_name=version.name,
        pipeline=version.pipeline,
        model=run_model(version, model),
        repeats=repeats,
        planned=cases * repeats,
        purpose=purpose,
        note=note,
        pass_mark=judge_of(version).pass_mark if judges(version) else None,
    )


def entry_records(run: Run, entries: Sequence[Entry]) -> Iterator[Record]:
    for position, entry in enumerate(entries, 1):
        yield entry.case
        yield RunCase(run_id=run.id, position=position, name=entry.name, case_id=entry.case.id)
        yield from entry.labels


def execute(
    store: Store,
    runs: Sequence[Run],
    keys: Keys,
    control: Control | None = None,
    *,
    retry_unreadable: bool = True,
    lender: Run | None = None,
) -> Control:
    """Make whatever the runs still lack: missing trials, and the failed stages of the others.

    Finished calls are never repeated. With `retry_unreadable` off, only stages that the server never answered are
    asked again. `stop_reason` on the result says why it ended early, if it did. A `lender` is a run of the same
    cases, whose trials' answers are taken wherever the very same question is asked.
    """
    control = control or limiting.control_for(store, runs)
    with claimed(store, [run.id for run in runs], control):
        work = [(run, _version(store, run), _cells(store, run, retry_unreadable, lender)) for run in runs]
        control.total += sum(len(cells) for *_, cells in work)
        for run, version, cells in work:
            trust.check(store, version)
            _check_limits(version, run.model, keys, control.limits)
            backend_for = backends(version, run.model, keys, flex=control.limits.flex)
            for stage in version.prompts if cells else ():
                backend_for(stage)
            make = partial(pipeline(version.pipeline).run, store)
            pins = store.pins_of(run.id) if version.pinned and cells else {}
            make_trials(cells, make, version=version, backend_for=backend_for, ledger=store, control=control, pins=pins)
            if control.stop_reason and cells:
                LOG.write(store, run.id, "stopped", reason=control.stop_reason)
    return control


def start(store: Store, runs: Sequence[Run], keys: Keys, limits: Limits | None = None) -> jobs.Job:
    """`execute` in the background; `jobs.find(run.id)` gives the job. Without `limits`, the runs keep theirs."""
    control = limiting.control_for(store, runs, limits)
    return jobs.start([run.id for run in runs], partial(execute, store, runs, keys, control), control)


def only_trial(store: Store, run: Run, control: Control) -> Trial:
    trials = store.trials(run.id)
    if not trials:
        raise SteadyscoreError(control.stop_reason)
    return trials[0]


def _version(store: Store, run: Run) -> Version:
    version = store.version(run.version_id)
    if version is None or run.purpose in ELSEWHERE:
        raise InputError(tr("Run {run} was made elsewhere, so it cannot be resumed here.", run=run.id))
    if version.description == BEFORE_ERASING:
        raise InputError(tr("Run {run} cannot go on: its prompt quoted a text that was erased since.", run=run.id))
    return version


def _cells(store: Store, run: Run, retry_unreadable: bool, lender: Run | None) -> list[Cell]:
    """Repeat by repeat, so that a run that stops early has seen every case equally often."""

    def settled(trial: Trial) -> bool:
        return not any(retry_unreadable or failure.cause in FATAL | TRANSIENT for failure in trial.failures)

    done = {trial.id for trial in store.trials(run.id, outputs=False) if settled(trial)}
    places = store.run_cases(run.id)
    missing = {
        name: (place, repeat)
        for repeat in range(1, run.repeats + 1)
        for place in places
        if (name := trial_id(run.id, place.position, repeat)) not in done
    }
    cases, answered = store.cases([place.case_id for place in places]), store.answered(run.id, list(missing))
    if lender:
        twins = {name.replace(run.id, lender.id): name for name in missing}
        for twin, answers in store.answered(lender.id, list(twins)).items():
            answered[twins[twin]] |= answers
    return [
        Cell(trial_id=name, name=place.name, case=cases[place.case_id], repeat=repeat, answered=answered.get(name, {}))
        for name, (place, repeat) in missing.items()
    ]


def delete(store: Store, runs: Sequence[Run]) -> None:
    """Refused while any of them is running."""
    jobs.abandon_cancelled(ids := [run.id for run in runs])
    with claimed(store, ids):
        delete_runs(store, ids)
