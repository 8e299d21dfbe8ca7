"""The commands as functions, on the same store as the dashboard. None of them needs or minds an event loop."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar

from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.base.records import BATCHES, Entry, Run, Version
from steadyscore.base.sources import Source
from steadyscore.engine.control import Control, Limits
from steadyscore.front.judges import Judge
from steadyscore.front.results import Calibration, Comparison, Grade, Ranking, Report, Steadied, frame, result
from steadyscore.imports.imported import UnclearFileError
from steadyscore.imports.importing import import_path
from steadyscore.models.connecting import Keys, chosen_model, default_model
from steadyscore.reports import documents
from steadyscore.reports import run as reporting
from steadyscore.reports.calibration import Calibrated
from steadyscore.reports.comparison import compare_stored
from steadyscore.reports.diagnosis import diagnose
from steadyscore.reports.labelled import Labelled
from steadyscore.reports.ranking import rank_stored
from steadyscore.reviews import drawing
from steadyscore.runs import gathering, limiting, plans, running, serving, versions
from steadyscore.runs import trust as trusting
from steadyscore.runs.origin import Choices
from steadyscore.store import open_store
from steadyscore.tables.cases import read_cases
from steadyscore.tables.export import table_bytes
from steadyscore.tables.text import read_bytes
from steadyscore.tuning.steady import planning, steps

if TYPE_CHECKING:
    from pandas import DataFrame

Using: TypeAlias = str | os.PathLike[str] | Judge
Rows: TypeAlias = "DataFrame | Iterable[Mapping[str, Any]]"
Cases: TypeAlias = "str | os.PathLike[str] | Rows"
E = TypeVar("E", Lever, Source)

_ANSWERS = {
    "score": "Give score=NAME, with one of",
    "words": "Give pass_words=[…], with those that mean a pass among",
    "column": "Give columns={TITLE: ROLE}, where ROLE is setting, variant, text, criterion or ignore, for each of",
}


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
    diagnosis = diagnose(store, _stored("latest" if run is None else run))
    document = documents.run_document(diagnosis, [by] if isinstance(by, str) else by)
    return result(Report, document, _store=store, _diagnosis=diagnosis, _function=_function(run))


def compare(a: str | Report, b: str | Report) -> Comparison:
    """Say which of two runs agrees better with people and which is steadier, or that the data cannot tell."""
    return result(Comparison, documents.comparison_document(compare_stored(open_store(), _stored(a), _stored(b))))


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


def import_scores(
    file: str | os.PathLike[str],
    *,
    pass_mark: float | None = None,
    scale: str | None = None,
    score: str | None = None,
    columns: Mapping[str, str] = {},
    pass_words: Sequence[str] = (),
    better: Literal["higher", "lower"] | None = None,
    encoding: str | None = None,
) -> list[Report]:
    """A report for each run in a file of scores. `columns` gives roles by title. The rest are as for the command."""
    if better not in (None, "higher", "lower") or isinstance(pass_words, str):
        raise InputError('Give better as "higher" or "lower", and pass_words as a list.')
    named = tuple((role, title) for title, role in columns.items())
    given = Choices(score=score, named=named, passing=tuple(pass_words), better=better, encoding=encoding)
    try:
        imported = import_path(open_store(), Path(file), given, pass_mark=pass_mark, scale=scale)
    except UnclearFileError as question:
        raise InputError(f"{question} {_ANSWERS[question.about]}: {question.options[:20]}.") from None
    return [report(run.id) for run in imported.runs]


def gather(days: int = 7) -> list[Report]:
    """What was graded one at a time, as a run for each version and model."""
    return [report(run.id) for run in gathering.gather(open_store(), days)]


def calibrate(
    run: str | Report, *, name: str | None = None, agreement: float | None = None, pass_mark: float | None = None
) -> Calibration:
    """Maps the run's scores to people's scale, and saves that as a version if it helps."""
    found = Calibrated(Labelled(reporting.report(open_store(), _stored(run))), agreement, pass_mark).checked()
    saved = found.save(open_store(), name)
    return result(Calibration, found.document(saved), judge=Judge(saved, _function(run)) if saved else None)


def label(
    run: str | Report,
    filled: "str | os.PathLike[str] | DataFrame | None" = None,
    *,
    next: int = 30,
    output: str | os.PathLike[str] | None = None,
    rater: str | None = None,
) -> "DataFrame | Report":
    """Draws a blind sheet of the `next` cases. Given a `filled` one, it reads that back and gives the new report."""
    store, own = open_store(), reporting.report(open_store(), _stored(run))
    if filled is None:
        return frame(drawing.next_sheet(store, own, next, Path(output) if output else None))
    if output:
        raise InputError("Give a filled sheet to read, or an output to write, and not both.")
    if isinstance(filled, str | os.PathLike):
        drawing.read_back(store, own, read_bytes(Path(filled)), Path(filled).name, rater)
    else:
        drawing.read_back(store, own, _json_lines(filled), "sheet", rater)
    return report(run)


def rank(*runs: str | Report | Iterable[str | Report]) -> Ranking:
    """Rank runs by their agreement with people. Give several, or a list of them."""
    given = (run for each in runs for run in ([each] if isinstance(each, str | Report) else each))
    found = rank_stored(open_store(), [*map(_stored, given)])
    return Ranking(headline=found.headline, json=found.document())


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
    return read_cases(_json_lines(cases), "cases", plans.columns([version]))


def _json_lines(rows: Rows) -> bytes:
    """Rows in memory are read as a file is, so that the same rules hold for both."""
    if hasattr(rows, "to_json"):
        return str(rows.to_json(orient="records", lines=True, date_format="iso")).encode()
    return table_bytes([dict(row) for row in rows], ".jsonl")


def _named(kind: type[E], names: str | Iterable[str]) -> list[E]:
    try:
        return [kind(name) for name in ([names] if isinstance(names, str) else names)]
    except ValueError as error:
        raise InputError(f"{error}. Choose from {', '.join(kind)}.") from None


def _stored(run: str | Report) -> Run:
    return open_store().run(run if isinstance(run, str) else run.id)


def _function(run: str | Report | None) -> Callable[..., object] | None:
    """A judge's function is not stored, so it is handed from one result to the next."""
    return run._function if isinstance(run, Report) else None
