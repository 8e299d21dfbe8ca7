"""The commands as functions, on the same store as the dashboard. None of them needs or minds an event loop."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.base.purposes import BATCHES
from steadyscore.base.records import Version
from steadyscore.base.sources import Source
from steadyscore.engine.control import Control, Limits
from steadyscore.front.judges import Judge
from steadyscore.front.results import Comparison, Grade, Report, Steadied, result
from steadyscore.models.connecting import Keys, chosen_model, default_model
from steadyscore.reports import documents
from steadyscore.reports.comparison import compare_stored
from steadyscore.reports.diagnosis import diagnose
from steadyscore.runs import limiting, plans, running, serving, versions
from steadyscore.runs import trust as trusting
from steadyscore.store import open_store
from steadyscore.tables.cases import read_cases
from steadyscore.tables.export import table_bytes
from steadyscore.tuning.steady import planning, steps

if TYPE_CHECKING:
    from pandas import DataFrame

Using: TypeAlias = str | os.PathLike[str] | Judge
Cases: TypeAlias = "str | os.PathLike[str] | DataFrame | Iterable[Mapping[str, Any]]"
E = TypeVar("E", Lever, Source)


def grade(
    article: str | None = None,
    summary: str | None = None,
    *,
    using: Using = versions.DEFAULT,
    model: str | None = None,
    **inputs: object,
) -> Grade:
    """Grade one case. The first two arguments are the judge's source and graded text. Any input can be named."""
    grader = serving.Grader(open_store(), *_resolved(using, model))
    both = ((grader.judge.source_input, article), (grader.judge.graded_input, summary))
    trial = grader.grade(grader.case({**{name: text for name, text in both if text is not None}, **inputs}))
    return result(Grade, documents.grade_document(trial, grader.version.name, grader.model, stored=False))


def run(
    cases: Cases,
    *,
    using: Using = versions.DEFAULT,
    model: str | None = None,
    repeats: int = 1,
    concurrency: int = 8,
    max_cost: float | None = None,
    vary: str | Iterable[str] = (),
    rewriter: str = "",
) -> Report:
    """Grade a set of cases, and report. `cases` is a frame, a list of dicts, a file, or a word such as "samples".

    `vary` names sources of swing: format, order, wording or paraphrase. A `rewriter` is the model for the last two.
    """
    store, (version, model, keys) = open_store(), _resolved(using, model)
    limits = Limits(concurrency=concurrency, max_cost=max_cost)
    plan = plans.Plan(
        versions=[version],
        entries=_entries(cases, version),
        model=model,
        repeats=repeats,
        vary=_named(Source, vary),
        rewriter=rewriter,
    )
    plan.check(keys, limits)
    runs = plan.create(store, keys)
    running.execute(store, runs, keys, limiting.control_for(store, runs, limits))
    return replace(report(runs[0].id), _function=keys.function)


def report(run: str | Report | None = None, *, by: str | Sequence[str] = ()) -> Report:
    """Report on a stored run, by default the newest. `by` names the tags whose slices its JSON should hold."""
    store = open_store()
    if run is None and not store.count_runs(BATCHES):
        raise InputError("There is no run yet.")
    diagnosis = diagnose(store, store.run("latest" if run is None else run_id(run)))
    document = documents.run_document(diagnosis, [by] if isinstance(by, str) else by)
    function = run._function if isinstance(run, Report) else None
    return result(Report, document, _store=store, _diagnosis=diagnosis, _function=function)


def compare(a: str | Report, b: str | Report) -> Comparison:
    """Say which of two runs agrees better with people and which is steadier, or that the data cannot tell."""
    store = open_store()
    found = compare_stored(store, store.run(run_id(a)), store.run(run_id(b)))
    return result(Comparison, documents.comparison_document(found))


def steady(
    cases: Cases,
    *,
    using: Using = versions.DEFAULT,
    model: str | None = None,
    max_swing: float | None = None,
    max_calls: int | None = None,
    max_cost: float | None = None,
    concurrency: int = 8,
    levers: str | Iterable[str] = (),
) -> Steadied:
    """Find the cheapest version that swings less and is no less right. `winner` is None if there is none."""
    store, (version, model, keys) = open_store(), _resolved(using, model)
    control = Control(Limits(concurrency=concurrency, max_cost=max_cost, max_calls=max_calls))
    plan = planning.plan(
        version,
        _entries(cases, version),
        model=model,
        keys=keys,
        limits=control.limits,
        max_swing=max_swing,
        only=_named(Lever, levers) or None,
    )
    outcome = steps.advance(store, plan.start(store), keys, control)
    winner = Judge(outcome.winner, keys.function, model=None if keys.function else model) if outcome.winner else None
    document = {**outcome.document(), "stopped": control.stop_reason}
    return result(Steadied, document, winner=winner, headline=outcome.headline)


def trust(using: Using, host: str) -> Judge:
    """Lets the judge send the texts and its secrets to this host from now on, and gives the judge.

    With `gemini` or `openai`, the judge that is given may ask that provider's models whichever `model` is chosen.
    """
    chosen = _judge(using)
    trusting.give_if_named(open_store(), chosen.version, [host])
    trusting.check(open_store(), chosen.version)
    return replace(chosen, providers=(*chosen.providers, host))


def _judge(using: Using) -> Judge:
    return using if isinstance(using, Judge) else Judge(versions.find(open_store(), os.fspath(using)))


def _resolved(using: Using, model: str | None) -> tuple[Version, str, Keys]:
    chosen = _judge(using)
    model = model or chosen.model
    if wanted := chosen_model(model):
        trusting.check_providers(chosen.version, wanted, chosen.providers)
    keys = Keys(function=chosen.function)
    if chosen.function:
        model = f"service:{getattr(chosen.function, '__name__', 'function')}()"
    return chosen.version, model or default_model(keys), keys


def _entries(cases: Cases, version: Version) -> list[Entry]:
    if isinstance(cases, str | os.PathLike):
        return plans.entries_at(open_store(), Path(cases), [version])
    if hasattr(cases, "to_json"):
        lines = cases.to_json(orient="records", lines=True, date_format="iso").encode()
    else:
        lines = table_bytes([dict(row) for row in cases], ".jsonl")
    return read_cases(lines, "cases", plans.columns([version]))


def _named(kind: type[E], names: str | Iterable[str]) -> list[E]:
    try:
        return [kind(name) for name in ([names] if isinstance(names, str) else names)]
    except ValueError as error:
        raise InputError(f"{error}. Choose from {', '.join(kind)}.") from None


def run_id(run: str | Report) -> str:
    return run if isinstance(run, str) else run.id
