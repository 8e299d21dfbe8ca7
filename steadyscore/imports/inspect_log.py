"""Inspect's logs, as .eval archives and as JSON."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pydantic import BaseModel

from steadyscore.base.errors import InputError
from steadyscore.base.messages import in_english, tr
from steadyscore.base.records import Json
from steadyscore.imports.foreign import as_number, as_text, as_texts, human_passed, human_score, which_score
from steadyscore.imports.imported import ImportedRun, ImportedTrial
from steadyscore.stats.weighing import weighing
from steadyscore.tables.documents import documents, validated
from steadyscore.tables.packed import Archive
from steadyscore.tables.rows import check_rows

# A log gets its header when the evaluation ends; until then only the journal describes it.
_HEADERS = ("header.json", "_journal/start.json")
_GRADES = {"c": 1.0, "p": 0.5, "i": 0.0, "n": 0.0, "yes": 1.0, "no": 0.0, "true": 1.0, "false": 0.0}

Name = tuple[str, str]
"""A scorer, and a key in its value if that is a dict."""


class _Score(BaseModel):
    value: Any = None
    explanation: str | None = None


class _Sample(BaseModel):
    id: int | str
    epoch: int = 1
    input: Any = None
    target: Any = None
    scores: dict[str, _Score] | None = None
    metadata: Json | None = None
    error: Json | str | None = None

    def values(self) -> dict[Name, object]:
        return {
            (scorer, key): value
            for scorer, score in (self.scores or {}).items()
            for key, value in (score.value if isinstance(score.value, dict) else {"": score.value}).items()
        }


class _Dataset(BaseModel):
    sample_ids: list[int | str] | None = None


class _Config(BaseModel):
    epochs: int | None = None


class _Spec(BaseModel):
    task: str = ""
    model: str = ""
    dataset: _Dataset = _Dataset()
    config: _Config = _Config()


class _Header(BaseModel):
    status: str = "started"
    eval: _Spec
    samples: list[Any] | None = None


def is_log(document: object) -> bool:
    return isinstance(document, dict) and isinstance(document.get("eval"), dict) and "task" in document["eval"]


def is_archive(archive: Archive) -> bool:
    return any(name in archive.names for name in _HEADERS)


def read_archive(archive: Archive, name: str, score: str | None) -> ImportedRun:
    def member(path: str) -> object:
        text = archive.read(path).decode(errors="replace")
        return next(documents(text, f"{archive.filename}, {path}"), (0, None))[1]

    filename = archive.filename
    header = validated(_Header, member(next(path for path in _HEADERS if path in archive.names)), filename, "Inspect")
    paths = [path for path in archive.names if path.startswith("samples/") and path.endswith(".json")]
    check_rows(len(paths), filename)
    samples = [validated(_Sample, member(path), f"{filename}, {path}", "Inspect") for path in paths]
    return _run(header, samples, filename, name, score)


def read_log(document: object, filename: str, name: str, score: str | None) -> ImportedRun:
    header = validated(_Header, document, filename, "Inspect")
    check_rows(len(found := header.samples or []), filename)
    samples = [
        validated(_Sample, one, tr("{filename}, sample {number}", filename=filename, number=n), "Inspect")
        for n, one in enumerate(found, 1)
    ]
    return _run(header, samples, filename, name, score)


def _run(header: _Header, logged: Sequence[_Sample], filename: str, name: str, score: str | None) -> ImportedRun:
    if not logged:
        raise InputError(
            tr("{filename} has no samples. Run the evaluation with its samples logged.", filename=filename)
        )
    samples = _planned(header, logged, filename)
    numbers = [{} if sample.error else _numbers(sample) for sample in samples]
    titles = _titles(list(dict.fromkeys(found for values in numbers for found in values)))
    chosen = _chosen(titles, score, filename)
    # A value that is always zero would fit into any sum.
    parts = {part: it for part, it in titles.items() if part != chosen and any(values.get(part) for values in numbers)}
    trials = [_trial(sample, values, chosen, parts) for sample, values in zip(samples, numbers, strict=True)]
    if rule := weighing([(trial.score, trial.parts) for trial in trials if trial.score is not None]):
        trials = [
            it if it.score is None else replace(it, components=rule.components(it.score, it.parts)) for it in trials
        ]
    return ImportedRun(version=name, tool="Inspect", trials=trials, model=as_text(header.eval.model))


def _planned(header: _Header, logged: Sequence[_Sample], filename: str) -> list[_Sample]:
    """The samples in the dataset's order, with those that a stopped evaluation never reached."""
    ids = [str(one) for one in header.eval.dataset.sample_ids or ()]
    samples = {(str(sample.id), sample.epoch): sample for sample in logged}
    if header.status != "success":
        epochs = header.eval.config.epochs or 1
        check_rows(max(len(ids), 1) * epochs, filename)
        for cell in ((one, epoch) for one in ids for epoch in range(1, epochs + 1)):
            samples.setdefault(
                cell, _Sample(id=cell[0], epoch=cell[1], error=in_english("the evaluation stopped before it"))
            )
    order = {one: position for position, one in enumerate(dict.fromkeys([*ids, *(one for one, _ in samples)]))}
    return sorted(samples.values(), key=lambda sample: (order[str(sample.id)], sample.epoch))


def _numbers(sample: _Sample) -> dict[Name, float]:
    read = {name: _grade(value) for name, value in sample.values().items()}
    return {name: number for name, number in read.items() if number is not None}


def _grade(value: object) -> float | None:
    return _GRADES.get(str(value).casefold(), as_number(value))


def _titles(names: Sequence[Name]) -> dict[Name, str]:
    """A key alone where that is enough, else scorer.key."""
    uses = Counter(key or scorer for scorer, key in names)
    return {
        (scorer, key): as_text(f"{scorer}.{key}" if key and uses[key] > 1 else key or scorer) for scorer, key in names
    }


def _chosen(titles: dict[Name, str], asked: str | None, filename: str) -> Name:
    if not titles:
        raise InputError(
            tr(
                "{filename} has no scores that are numbers or C/P/I grades. Score it with `inspect score`.",
                filename=filename,
            )
        )
    matches = [name for name, title in titles.items() if not asked or asked in (title, ".".join(name))]
    if len(matches) != 1:
        raise which_score(filename, asked, titles.values())
    return matches[0]


def _trial(sample: _Sample, numbers: dict[Name, float], chosen: Name, parts: dict[Name, str]) -> ImportedTrial:
    value, score = sample.values().get(chosen), numbers.get(chosen)
    is_verdict = score is not None and str(value).casefold() in _GRADES
    return ImportedTrial(
        case=as_text(sample.id),
        repeat=sample.epoch,
        score=score,
        passed=score == 1 if is_verdict else None,
        parts={title: numbers[name] for name, title in parts.items() if name in numbers},
        texts=as_texts({"input": sample.input, "target": sample.target}),
        problem=_problem(sample, value) if score is None else "",
        explanation=as_text((sample.scores or {}).get(chosen[0], _Score()).explanation),
        human_score=human_score(sample.metadata or {}),
        human_passed=human_passed(sample.metadata or {}),
    )


def _problem(sample: _Sample, value: object) -> str:
    if sample.error:
        reason = sample.error.get("message") if isinstance(sample.error, dict) else sample.error
        return in_english("The sample failed: {reason}", reason=as_text(reason))
    return (
        in_english("Inspect gives no score.")
        if value is None
        else in_english("Inspect's score is {value!r}, not a number.", value=str(value)[:60])
    )
