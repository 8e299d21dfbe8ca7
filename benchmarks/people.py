"""Files labelled by people, and how they are divided between fitting and reporting."""

import csv
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any, Literal

from steadyscore.base.errors import InputError
from steadyscore.base.records import Case
from steadyscore.tables.cases import read_cases
from steadyscore.tables.text import read_bytes

Part = Literal["fit", "held-out", "all"]


@dataclass(frozen=True)
class Labelled:
    case: Case
    group: str
    """Rows of one group fall on the same side of the split."""
    score: float | None = None
    covered: tuple[bool, ...] = ()
    """For each of the case's key points."""
    passed: bool | None = None


def read_labelled(path: Path, part: Part = "all", every: int = 1) -> list[Labelled]:
    """The first half of a file's articles is for fitting, and the second is held out."""
    rows = _rows(path)
    groups = list(dict.fromkeys(row.group for row in rows))
    half = len(groups) // 2
    wanted = set({"fit": groups[:half], "held-out": groups[half:], "all": groups}[part])
    return [row for row in rows if row.group in wanted][::every]


def balanced_accuracy(judge: Sequence[bool], people: Sequence[bool]) -> float | None:
    sides = [
        [said == truth for said, truth in zip(judge, people, strict=True) if truth is side] for side in (True, False)
    ]
    return sum(sum(side) / len(side) for side in sides) / 2 if all(sides) else None


def auc(rows: Sequence[Labelled], scores: Sequence[float]) -> float | None:
    """Within a group, how often what people passed scores above what they failed; the mean over the groups."""
    groups: dict[str, dict[bool | None, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row, score in zip(rows, scores, strict=True):
        groups[row.group][row.passed].append(score)
    pairs = ([(a > b) + (a == b) / 2 for a in scores[True] for b in scores[False]] for scores in groups.values())
    means = [fmean(won) for won in pairs if won]
    return fmean(means) if means else None


def _rows(path: Path) -> list[Labelled]:
    data = read_bytes(path)
    if path.suffix == ".jsonl":
        try:
            records = [json.loads(line) for line in data.splitlines() if line.strip()]
            if records and ("human_coverage" in records[0] or "label" in records[0]):
                return [_with_points(record) for record in records]
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{path} has a line that cannot be read: {error!r}.") from error
    scored = [
        Labelled(entry.case, entry.case.inputs["article"], float(label.value))
        if label.kind == "score"
        else Labelled(entry.case, entry.case.inputs["article"], passed=label.value == "pass")
        for entry in read_cases(data, path.name)
        for label in entry.labels
        if label.kind in ("score", "verdict") and label.value is not None
    ]
    if not scored:
        raise InputError(f"{path} has no human_score, human_verdict, human_coverage or label.")
    return scored


def _with_points(record: dict[str, Any]) -> Labelled:
    summary = record["summary"]
    if "label" in record:
        # An entailment pair has no article, so the point stands in for the text that it came from.
        case = Case.of(article=record["key_point"], summary=summary, key_points=[record["key_point"]])
        return Labelled(case, summary, covered=(record["label"] == "entailment",))
    case = Case.of(article=record["article"], summary=summary, key_points=record["key_points"])
    covered = tuple(map(bool, record["human_coverage"]))
    if len(covered) != len(case.inputs["key_points"]):
        raise ValueError("human_coverage needs one value for each key point")
    return Labelled(case, record["article"], record.get("human_score"), covered)


def articles(realsumm: Path, wikinews: Path) -> dict[str, str]:
    """REALSumm's articles by number, then Wikinews's by title."""
    records = map(json.loads, realsumm.read_bytes().splitlines())
    with wikinews.open(encoding="utf-8-sig", newline="") as file:
        korean = {row["제목"]: row["내용"] for row in csv.DictReader(file)}
    return {record["id"].partition("-")[0]: record["article"] for record in records} | korean
