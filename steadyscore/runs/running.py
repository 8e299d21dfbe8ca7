"""Creating, running and resuming runs. Pages and commands both come through here."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from steadyscore.base.errors import InputError, SteadyscoreError
from steadyscore.base.limits import MAX_KEY_POINTS, MAX_REPEATS, MAX_SENT_CHARS, MAX_TRIALS
from steadyscore.base.messages import tr, tr_later, tr_name
from steadyscore.base.records import STEPS, Case, Entry, Purpose, Record, Run, RunCase, Trial, Version
from steadyscore.engine import jobs
from steadyscore.engine.context import Shared
from steadyscore.engine.control import Control, Limits
from steadyscore.engine.prompts import render
from steadyscore.engine.runner import Cell, make_trials
from steadyscore.engine.stage import Backend
from steadyscore.judges.judge import is_judge, judge_of
from steadyscore.models.connecting import Keys
from steadyscore.models.facts import is_builtin
from steadyscore.models.keyless import KeylessBackend
from steadyscore.runs import limiting, trust, unread, varying, versions
from steadyscore.runs.answering import answering, backends, pipeline, run_model
from steadyscore.runs.claims import claimed
from steadyscore.runs.rehearsal import PlannedCall, Rehearsal
from steadyscore.runs.resuming import missing_cells, version_of
from steadyscore.store import Store
from steadyscore.store.log import Log
from steadyscore.store.runs import delete_runs

LOG = Log("run")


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
    check_size(len(entries), repeats)
    unread.check(version)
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
    for step in _doubtful_steps(version, model, [entry.case for entry in entries]):
        render(step.template, step.question)  # Refuses a prompt that is too long to send.
        backend = backend_for(step.stage.name)
        if isinstance(backend, KeylessBackend) and not backend.function_for(step.stage):
            problem = tr_later(
                "{version} needs a generative model for {stage}, and {model} is not one. Connect Gemini or an "
                "OpenAI-compatible server, or choose another version."
            )
            raise InputError(tr(problem, version=version.name, stage=step.stage.name, model=backend.model))
    _check_limits(version, model, keys, limits or Limits())


def check_size(cases: int, repeats: int) -> None:
    if not 1 <= repeats <= MAX_REPEATS:
        raise InputError(tr("Repeats must be between 1 and {limit:,}.", limit=MAX_REPEATS))
    if not 1 <= cases * repeats <= MAX_TRIALS:
        problem = tr_later("A run can have 1 to {limit:,} trials, and this one would have {trials:,}.")
        raise InputError(tr(problem, limit=MAX_TRIALS, trials=cases * repeats))


def _doubtful_steps(version: Version, model: str, cases: Sequence[Case]) -> Iterator[PlannedCall]:
    """Those of the longest case of each shape, if a built-in model may lack an answer or a prompt may be too long."""
    known = pipeline(version.pipeline)
    keyless = any(map(is_builtin, answering(version, model))) and any(
        not known.keyless(stage) or version.settings_for(stage.name).expected for stage in known.stages_for(version)
    )
    slots = max(prompt.count("{") for prompt in version.prompts.values())
    for case in {frozenset(case.inputs): case for case in sorted(cases, key=_size)}.values():
        if keyless or slots * _size(case) > MAX_SENT_CHARS / 2:
            yield from Rehearsal(version, model).steps(case)


def _size(case: Case) -> int:
    return sum(len(str(text)) for text in case.inputs.values())


def _check_limits(version: Version, model: str, keys: Keys, limits: Limits) -> None:
    names = answering(version, model)
    if limits.flex and not any(name.startswith("gemini:") for name in names):
        raise InputError(tr("Only Gemini has the “Flex tier”, so {model} cannot use it. Turn it off.", model=names[0]))
    for name in names if limits.max_cost is not None else ():
        limits.check_price(name, keys.price(name))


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
    turns: varying.Turns | None = None,
) -> Run:
    """Store a run with its cases and their labels. No trial is made until `execute`.

    With `turns`, the `repeats` are a case's trials under all of its variants.
    """
    version = versions.as_known(store, version)
    trust.check(store, version)
    check(version, entries, model=model, keys=keys, repeats=repeats)
    run = planned(version, len(entries), model=model, repeats=repeats, purpose=purpose, note=note)
    store.append(version, run, *entry_records(run, entries), *(turns.events(run) if turns else ()))
    return run


def planned(version: Version, cases: int, *, model: str, purpose: str, repeats: int = 1, note: str = "") -> Run:
    """Build a run's record, without storing it."""
    return Run(
        version_id=version.id,
        version_name=version.name,
        pipeline=version.pipeline,
        model=run_model(version, model),
        repeats=repeats,
        planned=cases * repeats,
        purpose=purpose,
        note=note,
        pass_mark=judge_of(version).final_pass_mark if is_judge(version) else None,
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
        work = [(run, version_of(store, run), missing_cells(store, run, retry_unreadable, lender)) for run in runs]
        control.total += sum(len(cells) for *_, cells in work)
        for run, version, missing in work:
            _make(store, run, version, missing, keys, control)
    return control


def _make(store: Store, run: Run, version: Version, missing: list[Cell], keys: Keys, control: Control) -> None:
    trust.check(store, version)
    _check_limits(version, run.model, keys, control.limits)
    control.comparing = run.purpose in STEPS
    if not missing:
        return
    shared = Shared(
        version=version,
        backend_for=backends(version, run.model, keys, flex=control.limits.flex),
        control=control,
        stored_pin=lambda key, server: control.patiently(partial(store.pinned, key, server)),
        pins=store.pins_of(run.id) if version.pinned else {},
        keys=keys,
    )
    varying.Variants(store, run, version).write(keys, control)
    # Read anew, for the rewrites that were just written.
    cells, make = varying.Variants(store, run, version).applied(missing, partial(pipeline(version.pipeline).run, store))
    control.total -= len(missing) - len(cells)
    make_trials(shared, make, cells, store.append)
    if control.stop_reason:
        LOG.write(store, run.id, "stopped", reason=control.stop_reason)


def start(store: Store, runs: Sequence[Run], keys: Keys, limits: Limits | None = None) -> jobs.Job:
    """`execute` in the background; `jobs.find(run.id)` gives the job. Without `limits`, the runs keep theirs."""
    control = limiting.control_for(store, runs, limits)
    return jobs.start([run.id for run in runs], partial(execute, store, runs, keys, control), control)


def only_trial(store: Store, run: Run, control: Control) -> Trial:
    trials = store.trials(run.id)
    if not trials:
        raise SteadyscoreError(control.stop_reason)
    return trials[0]


def delete(store: Store, runs: Sequence[Run]) -> None:
    """Delete runs. This is refused while any of them is running."""
    jobs.abandon_cancelled(ids := [run.id for run in runs])
    with claimed(store, ids):
        delete_runs(store, ids)
