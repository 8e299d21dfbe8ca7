"""Stores results made by other tools as runs."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from steadyscore.base.entries import Entry
from steadyscore.base.errors import Cause, InputError
from steadyscore.base.length import clean
from steadyscore.base.limits import MAX_TEXT_CHARS
from steadyscore.base.messages import in_english, tr, tr_later
from steadyscore.base.purposes import Purpose
from steadyscore.base.records import Case, Failure, Json, Label, Record, Run, Trial, digest, trial_id
from steadyscore.base.words import excerpt
from steadyscore.imports.imported import ImportedRun, ImportedTrial
from steadyscore.imports.results import read_results, stem
from steadyscore.runs.origin import IMPORTED, Origin, origin
from steadyscore.runs.running import entry_records
from steadyscore.stats.intervals import Interval
from steadyscore.stats.scales import scale_words
from steadyscore.store import Store
from steadyscore.tables.cases import RATER
from steadyscore.tables.columns import Named

PIPELINE = "imported"
_CHANGES_IN_ONE = tr_later("The {name} differs between the repeats of 1 case, so their swing is not the judge's alone.")
_CHANGES_IN_MANY = tr_later(
    "The {name} differs between the repeats of {count} cases, so their swing is not the judge's alone."
)
_OPTIONAL = ("parts", "texts", "output")
"""These enter a run's digest only where a file has them, so that runs stored without them are still known."""


@dataclass(frozen=True)
class Imported:
    runs: list[Run]
    new: int
    """How many of them were not stored before."""


def import_results(
    store: Store,
    data: bytes,
    filename: str,
    *,
    score: str | None = None,
    pass_mark: float | None = None,
    scale: Interval | None = None,
    named: Named = (),
) -> Imported:
    """All of the file's runs or none. A run is known by what it holds, however its file is named or saved.

    Importing it again adds no trial, but can state its scale.
    """
    runs = read_results(data, filename, score, named=named)
    check(runs, scale, pass_mark)
    named_after_file = len(runs) == 1 and clean(filename).startswith(f"{runs[0].version}.")
    own_names = ("" if named_after_file else run.version.removeprefix(f"{stem(filename)} / ") for run in runs)
    found = {_source(run, name, pass_mark): run for run, name in zip(runs, own_names, strict=True)}
    planned = {source: list(_records(run, source, filename, pass_mark)) for source, run in found.items()}
    file = hashlib.sha256(data).hexdigest()[:16]
    with store.lease.hold():
        before = {source: known_run for source in planned if (known_run := store.run_from(source))}
        records = [record for source in planned if source not in before for record in planned[source]]
        stored = {run.source: run for run in records if isinstance(run, Run)} | before
        for source, run in found.items():
            known = origin(store, before[source].id) if source in before else Origin()
            if (now := _origin(run, file, scale or known.scale)) != known:
                records.append(now.event(stored[source].id))
        store.insert(records)
        return Imported([stored[source] for source in planned], len(planned) - len(before))


def check(runs: Sequence[ImportedRun], scale: Interval | None, pass_mark: float | None) -> None:
    """Raise InputError unless the scale holds the pass mark and every score."""
    if scale and pass_mark is not None and pass_mark not in scale:
        raise InputError(
            tr(
                "The pass mark {pass_mark:g} is outside the scale of {scale}.",
                pass_mark=pass_mark,
                scale=scale_words(scale),
            )
        )
    for run in runs:
        if scale and (trial := _outside(run, scale)):
            raise InputError(
                tr(
                    "{case!r} scored {score:g} in repeat {repeat} of {version!r}, outside the scale of {scale}. "
                    "Widen the scale, or empty a score that marks a failure.",
                    case=excerpt(trial.case),
                    score=trial.score,
                    repeat=trial.repeat,
                    version=excerpt(run.version),
                    scale=scale_words(scale),
                )
            )


def _outside(run: ImportedRun, scale: Interval) -> ImportedTrial | None:
    return next((trial for trial in run.trials if trial.score is not None and trial.score not in scale), None)


def _origin(run: ImportedRun, file: str, scale: Interval | None) -> Origin:
    warnings = list(run.warnings)
    if not scale and run.scale and (trial := _outside(run, run.scale)):
        warnings.append(
            in_english(
                "The score {score:g} is outside the scale that its column notes, {low:g} to {high:g}.",
                score=trial.score,
                low=run.scale.low,
                high=run.scale.high,
            )
        )
    else:
        scale = scale or run.scale
    changing = Counter(name for trials in _by_case(run).values() for name in _changing(trials))
    warnings += [
        in_english(_CHANGES_IN_ONE if cases == 1 else _CHANGES_IN_MANY, name=excerpt(name), count=f"{cases:,}")
        for name, cases in changing.items()
    ]
    return Origin(file=file, scale=scale, cached=run.cached, warnings=tuple(warnings), left_out=run.left_out)


def _source(run: ImportedRun, name: str, pass_mark: float | None) -> str:
    ordered = sorted(run.trials, key=lambda trial: (trial.case, trial.repeat))
    trials = [{key: it for key, it in vars(trial).items() if it or key not in _OPTIONAL} for trial in ordered]
    return digest([name, run.model, run.pass_mark, pass_mark, trials])


def _by_case(run: ImportedRun) -> dict[str, list[ImportedTrial]]:
    by_case: dict[str, list[ImportedTrial]] = defaultdict(list)
    for trial in run.trials:
        by_case[trial.case].append(trial)
    return by_case


def _changing(trials: Sequence[ImportedTrial]) -> list[str]:
    """The texts that differ between a case's repeats. One that is typed in its first row only does not."""
    first: Json = {}
    return list({name: 0 for it in trials for name, text in it.texts.items() if first.setdefault(name, text) != text})


def _case_texts(trials: Sequence[ImportedTrial]) -> Json:
    """What changes between repeats, or is too long for a case, stays with each trial."""
    changing, texts = _changing(trials), {name: text for it in trials for name, text in it.texts.items()}
    return {name: text for name, text in texts.items() if name not in changing and len(str(text)) <= MAX_TEXT_CHARS}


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


def _records(imported: ImportedRun, source: str, filename: str, pass_mark: float | None) -> Iterator[Record]:
    by_case = _by_case(imported)
    run = Run(
        version_id=None,
        version_name=imported.version,
        pipeline=PIPELINE,
        model=imported.model,
        repeats=max(map(len, by_case.values())),
        planned=len(imported.trials),
        purpose=Purpose.IMPORT,
        note=in_english("Imported from {filename} ({tool}).", filename=filename, tool=imported.tool),
        source=source,
        pass_mark=imported.pass_mark if pass_mark is None else pass_mark,
    )
    texts = {name: _case_texts(trials) for name, trials in by_case.items()}
    cases = _cases(texts, source)
    entries = [_entry(name, cases[name], trials) for name, trials in by_case.items()]
    yield run
    yield from entry_records(run, entries)
    for position, entry in enumerate(entries, 1):
        for trial in by_case[entry.name]:
            passed = trial.passed
            if trial.score is not None and run.pass_mark is not None and (passed is None or pass_mark is not None):
                passed = trial.score >= run.pass_mark
            broken = Failure(stage="grader", cause=Cause.GRADER_ERROR, message=trial.problem)
            said = {"explanation": trial.explanation, "parts": trial.parts, "graded": trial.output}
            said["texts"] = {name: text for name, text in trial.texts.items() if name not in texts[entry.name]}
            yield Trial(
                id=trial_id(run.id, position, trial.repeat),
                run_id=run.id,
                case_id=entry.case.id,
                case_name=entry.name,
                repeat=trial.repeat,
                status="incomplete" if trial.score is None else "complete",
                score=trial.score,
                passed=passed,
                components=trial.components,
                output={name: value for name, value in said.items() if value},
                failures=[broken] if trial.score is None else [],
            )


def _entry(name: str, case: Case, trials: Sequence[ImportedTrial]) -> Entry:
    """A label that every row of a case repeats counts once; rows that differ count as different people."""
    said: dict[str, list[float | str]] = {
        "score": [trial.human_score for trial in trials if trial.human_score is not None],
        "verdict": ["pass" if trial.human_passed else "fail" for trial in trials if trial.human_passed is not None],
    }
    labels = (
        Label(subject=case.id, kind=kind, value=value, rater=f"{RATER} {n}")
        for kind, values in said.items()
        for n, value in enumerate(values if len(set(values)) > 1 else values[:1], 1)
    )
    return Entry(name, case, tuple(labels))
