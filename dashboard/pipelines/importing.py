"""Stores results made by other tools as runs."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from dashboard.core.entries import Entry, ImportedRun, ImportedTrial
from dashboard.core.errors import Cause
from dashboard.core.length import clean
from dashboard.core.purposes import Purpose
from dashboard.core.records import Case, Failure, Label, Record, Run, Trial, digest, trial_id
from dashboard.files.cases import RATER
from dashboard.files.results import read_results
from dashboard.pipelines.running import entry_records
from dashboard.store import Store

PIPELINE = "imported"


@dataclass(frozen=True)
class Imported:
    runs: list[Run]
    new: int
    """How many of them were not stored before."""


def import_results(
    store: Store, data: bytes, filename: str, *, score: str | None = None, pass_mark: float | None = None
) -> Imported:
    """All of the file's runs or none. A run is known by what it holds, however its file is named or saved."""
    runs = read_results(data, filename, score)
    named_after_file = len(runs) == 1 and clean(filename).startswith(f"{runs[0].version}.")
    found = {_source(run, "" if named_after_file else run.version, pass_mark): run for run in runs}
    planned = {source: list(_records(run, source, filename, pass_mark)) for source, run in found.items()}
    with store.lease.hold():
        new = [source for source in planned if store.run_from(source) is None]
        store.insert([record for source in new for record in planned[source]])
        return Imported([run for source in planned if (run := store.run_from(source))], len(new))


def _source(run: ImportedRun, name: str, pass_mark: float | None) -> str:
    trials = sorted((asdict(trial) for trial in run.trials), key=lambda trial: (trial["case"], trial["repeat"]))
    return digest([name, run.model, run.pass_mark, pass_mark, trials])


def _records(imported: ImportedRun, source: str, filename: str, pass_mark: float | None) -> Iterator[Record]:
    by_case: dict[str, list[ImportedTrial]] = defaultdict(list)
    for trial in imported.trials:
        by_case[trial.case].append(trial)
    run = Run(
        version_id=None,
        version_name=imported.version,
        pipeline=PIPELINE,
        model=imported.model,
        repeats=max(map(len, by_case.values())),
        planned=len(imported.trials),
        purpose=Purpose.IMPORT,
        note=f"Imported from {filename} ({imported.tool}).",
        source=source,
        pass_mark=imported.pass_mark if pass_mark is None else pass_mark,
    )
    entries = [_entry(name, source, trials) for name, trials in by_case.items()]
    yield run
    yield from entry_records(run, entries)
    for position, entry in enumerate(entries, 1):
        for trial in by_case[entry.name]:
            passed = trial.passed
            if trial.score is not None and run.pass_mark is not None and (passed is None or pass_mark is not None):
                passed = trial.score >= run.pass_mark
            broken = Failure(stage="grader", cause=Cause.GRADER_ERROR, message=trial.problem)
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
                output={"explanation": trial.explanation} if trial.explanation else {},
                failures=[broken] if trial.score is None else [],
            )


def _entry(name: str, source: str, trials: Sequence[ImportedTrial]) -> Entry:
    """A label that every row of a case repeats counts once; rows that differ count as different people."""
    case = Case.of(name=name, source=source)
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
