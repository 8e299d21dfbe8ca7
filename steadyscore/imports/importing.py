"""Stores results made by other tools as runs."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from steadyscore.base.errors import Cause, InputError
from steadyscore.base.limits import MAX_TEXT_CHARS
from steadyscore.base.messages import in_english, tr, tr_later, tr_name
from steadyscore.base.records import Case, Entry, Failure, Json, Label, Purpose, Record, Run, Trial, digest, trial_id
from steadyscore.base.texts import clean
from steadyscore.base.words import excerpt
from steadyscore.imports.imported import ImportedRun, ImportedTrial, grouped
from steadyscore.imports.lines import MARKED
from steadyscore.imports.results import read_results, stem
from steadyscore.runs.origin import IMPORTED, Choices, Origin, origin, origins
from steadyscore.runs.running import entry_records
from steadyscore.stats.intervals import Interval
from steadyscore.stats.scales import passes, read_scale, scale_words
from steadyscore.store import Store
from steadyscore.tables.text import read_bytes

PIPELINE = "imported"
_OPTIONAL = ("unsure", "parts", "texts", "output", "variant")
"""These enter a run's digest only where a file has them, so that runs stored without them are still known."""


@dataclass(frozen=True)
class Imported:
    runs: list[Run]
    new: int
    """How many of them were not stored before."""
    remembered: bool
    """Whether the file was read by the choices of an earlier import."""


def last_import(store: Store, data: bytes) -> Origin:
    """How this very file was last imported."""
    return next(reversed(_imports_of(store, data).values()), Origin())


def _imports_of(store: Store, data: bytes) -> dict[str, Origin]:
    file = _file(data)
    return {run_id: known for run_id, known in origins(store).items() if known.file == file}


def _file(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def import_path(
    store: Store, path: Path, choices: Choices, *, pass_mark: float | None = None, scale: str | None = None
) -> Imported:
    """Import a file as a person names it and its scale. If they chose nothing, their last choices hold."""
    given, stated = None if choices == Choices() else choices, None if scale is None else read_scale(scale)
    return import_results(store, read_bytes(path), path.name, given, pass_mark=pass_mark, scale=stated)


def import_results(
    store: Store,
    data: bytes,
    filename: str,
    choices: Choices | None = None,
    *,
    pass_mark: float | None = None,
    scale: Interval | None = None,
) -> Imported:
    """Store all of a file's runs, or none. A run is known by what it holds, however its file is named or saved.

    Importing it again adds no trial, but can state its scale and add labels. With no `choices`, the last ones hold.
    """
    last = last_import(store, data)
    read = read_results(data, filename, choices) if choices else _as_before(data, filename, last.choices)
    runs = [checked(without_marks(run, scale or last.scale), scale, pass_mark) for run in read]
    named_after_file = len(runs) == 1 and clean(filename).startswith(f"{runs[0].version}.")
    own_names = ("" if named_after_file else run.version.removeprefix(f"{stem(filename)} / ") for run in runs)
    found = {_source(run, name, pass_mark): run for run, name in zip(runs, own_names, strict=True)}
    planned = [(run, *_records(run, source, filename, pass_mark)) for source, run in found.items()]
    stored: list[Run] = []
    records: list[Record] = []
    with store.lease.hold():
        earlier = _imports_of(store, data)
        for run, new, rest in planned:
            alike = (one for one, known in earlier.items() if not known.reading or known.choices == run.origin.choices)
            before = store.run_from(new.source or "") or _same_scores(store, alike, new, rest)
            stored.append(before or new)
            earlier.pop(stored[-1].id, None)
            records += _new_labels(store, before, run) if before else [new, *rest]
            known = origin(store, before.id) if before else Origin()
            if (now := _origin(run, _file(data), scale or known.scale)) != known:
                records.append(now.event(stored[-1].id))
        store.insert(records)
    remembered = not choices and runs[0].origin.choices != Choices()
    return Imported(stored, sum(isinstance(record, Run) for record in records), remembered)


def _as_before(data: bytes, filename: str, choices: Choices) -> list[ImportedRun]:
    """A file may be imported once for each of its scores, so the last one is taken only if the file needs one."""
    if choices.score:
        with suppress(InputError):
            return read_results(data, filename, choices.model_copy(update={"score": None}))
    return read_results(data, filename, choices)


def _same_scores(store: Store, run_ids: Iterable[str], new: Run, records: Sequence[Record]) -> Run | None:
    """An earlier release may have taken other texts or criteria from the same file, which gave it another digest."""

    def scores(trials: Iterable[Record]) -> Counter[object]:
        cells = (trial for trial in trials if isinstance(trial, Trial))
        return Counter((trial.case_name, trial.repeat, trial.variant, trial.score, trial.passed) for trial in cells)

    runs = (run for run in map(store.run, run_ids) if (run.planned, run.pass_mark) == (new.planned, new.pass_mark))
    return next((run for run in runs if scores(store.trials(run.id, outputs=False)) == scores(records)), None)


def _new_labels(store: Store, stored: Run, run: ImportedRun) -> list[Label]:
    ids = {place.name: place.case_id for place in store.run_cases(stored.id)}
    have = {(label.subject, label.kind, label.rater, label.value) for label in store.labels(list(ids.values()))}
    given = (label for name, case_id in ids.items() for label in _labels(run, name, case_id))
    return [label for label in given if (label.subject, label.kind, label.rater, label.value) not in have]


def _labels(run: ImportedRun, name: str, case_id: str) -> tuple[Label, ...]:
    return tuple(label.model_copy(update={"subject": case_id}) for label in run.labels.get(name, ()))


def without_marks(run: ImportedRun, scale: Interval | None) -> ImportedRun:
    """Turn each -1 into a failed trial, if the other scores start at 1 and the scale does not hold it."""
    others = {trial.score for trial in run.trials if trial.score is not None} - {-1}
    if not others or min(others) < 1 or max(others) == 1 or -1 in (scale or run.origin.scale or ()):
        return run
    failed = partial(replace, score=None, passed=None, problem=in_english(MARKED, mark=-1))
    return replace(run, trials=[failed(trial) if trial.score == -1 else trial for trial in run.trials])


def checked(run: ImportedRun, scale: Interval | None, pass_mark: float | None) -> ImportedRun:
    """Raise InputError unless the scale holds the pass mark and every score."""
    if scale and pass_mark is not None and pass_mark not in scale:
        problem = tr_later("The pass mark {pass_mark:g} is outside the scale of {scale}.")
        raise InputError(tr(problem, pass_mark=pass_mark, scale=scale_words(scale)))
    if scale and (trial := _outside(run, scale)):
        problem = tr_later(
            "{case!r} scored {score:g} in repeat {repeat} of {version!r}, outside the scale of {scale}. "
            "Widen the scale, or empty a score that marks a failure."
        )
        names = {"case": excerpt(trial.case), "version": excerpt(run.version), "scale": scale_words(scale)}
        raise InputError(tr(problem, score=trial.score, repeat=trial.repeat, **names))
    return run


def _outside(run: ImportedRun, scale: Interval) -> ImportedTrial | None:
    return next((trial for trial in run.trials if trial.score is not None and trial.score not in scale), None)


def _origin(run: ImportedRun, file: str, scale: Interval | None) -> Origin:
    warnings, noted = run.origin.warnings, run.origin.scale
    if not scale and noted and (trial := _outside(run, noted)):
        problem = tr_later("The score {score:g} is outside the scale in its column's title, {low:g} to {high:g}.")
        warnings, noted = (*warnings, in_english(problem, score=trial.score, low=noted.low, high=noted.high)), None
    return run.origin.model_copy(update={"file": file, "scale": scale or noted, "warnings": warnings})


def _source(run: ImportedRun, name: str, pass_mark: float | None) -> str:
    ordered = sorted(run.trials, key=lambda trial: (trial.case, trial.repeat))
    trials = [{key: value for key, value in vars(trial).items() if value or key not in _OPTIONAL} for trial in ordered]
    turned = ["lower"] if run.origin.better == "lower" and pass_mark is not None else []
    return digest([name, run.model, run.pass_mark, pass_mark, trials, *turned])


def _cases(texts: Mapping[str, Json], source: str) -> dict[str, Case]:
    """Each import has cases of its own, so that its labels overwrite nobody's. `content` pairs them across runs."""
    contents = {name: Case.of(**own).id for name, own in texts.items() if own}
    uses = Counter(contents.values())
    cases = {name: Case.of(name=name, source=source) for name in texts.keys() - contents.keys()}
    for name, content in contents.items():
        # Texts that several cases share, such as an article without its summary, do not tell them apart.
        mark = {"name": name, "source": source, "content": content if uses[content] == 1 else digest([content, name])}
        cases[name] = Case.of(**{**texts[name], IMPORTED: mark})
    return cases


def _records(imported: ImportedRun, source: str, filename: str, pass_mark: float | None) -> tuple[Run, list[Record]]:
    """The run, and its cases, labels and trials."""
    by_case = grouped(imported.trials, lambda trial: trial.case)
    run = Run(
        version_id=None,
        version_name=imported.version,
        pipeline=PIPELINE,
        model=imported.model,
        repeats=max(map(len, by_case.values())),
        planned=len(imported.trials),
        purpose=Purpose.IMPORT,
        note=in_english("Imported from {filename} ({tool}).", filename=filename, tool=tr_name(imported.tool)),
        source=source,
        pass_mark=imported.pass_mark if pass_mark is None else pass_mark,
    )
    # A variant's own text, and one that is too long for a case, stays with its trial.
    texts = {
        case: {name: text for name, text in own[0].texts.items() if len(str(text)) <= MAX_TEXT_CHARS}
        for case, own in by_case.items()
    }
    cases, positions = _cases(texts, source), {name: position for position, name in enumerate(by_case, 1)}
    entries = [Entry(name, cases[name], _labels(imported, name, cases[name].id)) for name in by_case]
    records: list[Record] = [*entry_records(run, entries)]
    for trial in imported.trials:
        passed = trial.passed
        by_mark = (passed is None or pass_mark is not None) and not trial.unsure
        if by_mark and trial.score is not None and run.pass_mark is not None:
            passed = passes(trial.score, run.pass_mark, imported.origin.better == "lower")
        said = {"explanation": trial.explanation, "parts": trial.parts, "graded": trial.output}
        said["texts"] = {name: text for name, text in trial.texts.items() if text != texts[trial.case].get(name)}
        failures = [Failure(stage="grader", cause=Cause.GRADER_ERROR, message=trial.problem)] if trial.problem else []
        stored = Trial(
            id=trial_id(run.id, positions[trial.case], trial.repeat),
            run_id=run.id,
            case_id=cases[trial.case].id,
            case_name=trial.case,
            repeat=trial.repeat,
            variant=trial.variant,
            status="incomplete" if trial.score is None else "complete",
            score=trial.score,
            passed=passed,
            unsure=trial.unsure,
            components=trial.components,
            output={name: value for name, value in said.items() if value},
            failures=failures,
        )
        records.append(stored)
    return run, records
