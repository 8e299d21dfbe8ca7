"""Inspect's logs, as .eval archives and as JSON."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from pydantic import AliasPath, BaseModel, Field

from steadyscore.base.errors import InputError
from steadyscore.base.messages import in_english, tr, tr_later
from steadyscore.base.records import Json
from steadyscore.imports.imported import ScoreTable, which_score
from steadyscore.imports.layouts import as_number, as_text, metadata, tool_table, validated
from steadyscore.stats.weighing import weighing
from steadyscore.tables.documents import documents
from steadyscore.tables.rows import Row, check_rows
from steadyscore.tables.text import unzip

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
    output: Any = None
    scores: dict[str, _Score] | None = None
    metadata: Json | None = None
    error: Json | str | None = None

    def values(self) -> dict[Name, object]:
        return {
            (scorer, key): value
            for scorer, score in (self.scores or {}).items()
            for key, value in (score.value if isinstance(score.value, dict) else {"": score.value}).items()
        }


class _Header(BaseModel):
    status: str = "started"
    model: str = Field("", validation_alias=AliasPath("eval", "model"))
    ids: list[int | str] | None = Field(None, validation_alias=AliasPath("eval", "dataset", "sample_ids"))
    epochs: int | None = Field(None, validation_alias=AliasPath("eval", "config", "epochs"))
    samples: list[_Sample] | None = None


def log_in(data: bytes, filename: str) -> object:
    """An .eval archive as the JSON log that it stands for; None for any other archive."""

    def member(path: str) -> object:
        return next(documents(members[path]().decode(errors="replace"), f"{filename}, {path}"), ("", None))[1]

    members = unzip(data, filename)
    paths = [path for path in members if path.startswith("samples/") and path.endswith(".json")]
    check_rows(len(paths), filename)
    header = next((member(path) for path in _HEADERS if path in members), None)
    return header | {"samples": map(member, paths)} if isinstance(header, dict) else None


def table_in(log: object, filename: str, asked: str | None) -> ScoreTable | None:
    """A row for each sample and epoch; None for any other document."""
    if not (isinstance(log, dict) and isinstance(log.get("eval"), dict) and "task" in log["eval"]):
        return None
    header = validated(_Header, log, filename, "Inspect")
    if not header.samples:
        return tool_table("Inspect", filename, [], {})
    samples = _planned(header, header.samples, filename)
    numbers = [{} if sample.error else _numbers(sample) for sample in samples]
    titles = _titles(list(dict.fromkeys(found for values in numbers for found in values)))
    chosen = _chosen(titles, asked, filename)
    # A value that is always zero would fit into any sum.
    others = {name: titles[name] for name in titles if name != chosen and any(own.get(name) for own in numbers)}
    scored = [(own.get(chosen), {title: own[name] for name, title in others.items() if name in own}) for own in numbers]
    rule = weighing([(score, parts) for score, parts in scored if score is not None])
    rows: list[tuple[Row, Json]] = []
    title = f"scores.{titles[chosen]}"
    for sample, (score, parts) in zip(samples, scored, strict=True):
        value = sample.values().get(chosen)
        given: Json = {"parts": parts, "problem": _problem(sample, value) if score is None else ""}
        given["components"] = rule.components(score, parts) if rule and score is not None else {}
        cells = {
            "id": as_text(sample.id),
            "epoch": sample.epoch,
            "model": header.model,
            title: score,
            "verdict": score == 1 if str(value).casefold() in _GRADES else None,
            "explanation": (sample.scores or {}).get(chosen[0], _Score()).explanation,
            "text.input": sample.input,
            "text.target": sample.target,
            **metadata(sample.metadata),
        }
        # Under any other scorer the solver may be the judge, and its output the reply.
        if "model_graded" in chosen[0] and isinstance(sample.output, dict):
            cells["output"] = sample.output.get("completion")
        rows.append((Row(filename, tr("sample {number}", number=len(rows) + 1), cells), given))
    roles = {"id": "case", "epoch": "repeat", title: "score", "output": "generated"}
    return replace(tool_table("Inspect", filename, rows, roles), scores=[*titles.values()], unit=False)


def _planned(header: _Header, logged: Sequence[_Sample], filename: str) -> list[_Sample]:
    """The samples in the dataset's order, with those that a stopped evaluation never reached."""
    check_rows(len(logged), filename)
    ids = [str(one) for one in header.ids or ()]
    samples = {(str(sample.id), sample.epoch): sample for sample in logged}
    if header.status != "success":
        epochs = header.epochs or 1
        check_rows(max(len(ids), 1) * epochs, filename)
        stopped = in_english("the evaluation stopped before it reached this sample")
        for one, epoch in product(ids, range(1, epochs + 1)):
            samples.setdefault((one, epoch), _Sample(id=one, epoch=epoch, error=stopped))
    order = {one: position for position, one in enumerate(dict.fromkeys([*ids, *(one for one, _ in samples)]))}
    return sorted(samples.values(), key=lambda sample: (order[str(sample.id)], sample.epoch))


def _numbers(sample: _Sample) -> dict[Name, float]:
    read = {name: _GRADES.get(str(value).casefold(), as_number(value)) for name, value in sample.values().items()}
    return {name: number for name, number in read.items() if number is not None}


def _titles(names: Sequence[Name]) -> dict[Name, str]:
    """A key alone where that is enough, else scorer.key."""
    uses = Counter(key or scorer for scorer, key in names)
    return {
        (scorer, key): as_text(f"{scorer}.{key}" if key and uses[key] > 1 else key or scorer) for scorer, key in names
    }


def _chosen(titles: dict[Name, str], asked: str | None, filename: str) -> Name:
    if not titles:
        problem = tr_later("{filename} has no scores that are numbers or C/P/I grades. Score it with `inspect score`.")
        raise InputError(tr(problem, filename=filename))
    matches = [name for name, title in titles.items() if not asked or asked in (title, ".".join(name))]
    if len(matches) != 1:
        raise which_score(filename, asked, titles.values())
    return matches[0]


def _problem(sample: _Sample, value: object) -> str:
    if sample.error:
        reason = sample.error.get("message") if isinstance(sample.error, dict) else sample.error
        return in_english("The sample failed: {reason}", reason=as_text(reason))
    if value is None:
        return in_english("Inspect gives no score.")
    return in_english("Inspect's score is {value!r}, not a number.", value=str(value)[:60])
