"""The marks behind a judge run's scores, and the control: with the criteria reversed, the marks must turn round."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from steadyscore.base.ids import place_of, position_sql
from steadyscore.base.records import Trial
from steadyscore.base.sources import CONTROL, variant_name
from steadyscore.judges.grading import Grading
from steadyscore.judges.judge import Judge, judge_of
from steadyscore.judges.marks import Item, Mark
from steadyscore.runs.varying import Variants
from steadyscore.stats.intervals import Rate
from steadyscore.store import Store

OFF_THE_MIDDLE = 0.15
"""Of the scale. A mark nearer to the middle is its own opposite, and so cannot show a response."""
FEWEST = 3


@dataclass(frozen=True)
class Marks:
    """A complete trial's marks, without their prose."""

    trial_id: str
    repeat: int
    marks: list[Mark]


RunMarks = dict[str, list[Marks]]
"""By the name of a case, or of one of its variants: each holds the repeats of one request."""

_CHANCES = "MAP(VARCHAR, DOUBLE)"
_ITEM = {"text": "VARCHAR", "verdict": "VARCHAR", "main": "BOOLEAN", "chances": _CHANCES}
_MARK = {"criterion": "VARCHAR", "share": "DOUBLE", "level": "VARCHAR", "chances": _CHANCES, "items": [_ITEM]}
_MARKS = f"""
SELECT case_name, variant, id, repeat, to_json(graded.marks) FROM (
    SELECT case_name, variant, id, repeat, from_json(output, '{json.dumps({"marks": [_MARK]})}') graded
    FROM current_trials WHERE run_id = ? AND status = 'complete'
) WHERE len(graded.marks) > 0
ORDER BY {position_sql("id")}, repeat
"""
_LIST = TypeAdapter(list[Mark])


def run_marks(store: Store, run_id: str) -> RunMarks:
    """The marks of a run's trials, or nothing if they hold none."""
    found: RunMarks = defaultdict(list)
    for name, variant, trial_id, repeat, marks in store.query(_MARKS, run_id):
        found[variant_name(name, variant)].append(Marks(trial_id, repeat, _LIST.validate_json(marks)))
    return dict(found)


def point_grid(repeats: Sequence[Marks], criterion: str | None = None) -> dict[str, list[bool | None]]:
    """Whether each repeat let an item stand; None where it did not name the item. By default, the key points."""
    seen = [
        {item.text: item.holds for mark in trial.marks for item in mark.items if _among(mark, item, criterion)}
        for trial in repeats
    ]
    return {point: [hits.get(point) for hits in seen] for point in dict.fromkeys(p for hits in seen for p in hits)}


def _among(mark: Mark, item: Item, criterion: str | None) -> bool:
    if criterion is None:
        return item.verdict in ("covered", "missed")
    return mark.criterion == criterion and item.verdict != "unverified"


def checklists(repeats: Sequence[Marks]) -> list[str]:
    return list(dict.fromkeys(mark.criterion for trial in repeats for mark in trial.marks if mark.items))


def flipping(repeats: Sequence[Marks], criterion: str | None = None) -> list[tuple[str, int, int]]:
    """The items that count in some repeats and not in others, with their hits and misses."""
    counts = ((point, row.count(True), row.count(False)) for point, row in point_grid(repeats, criterion).items())
    return [(point, hits, misses) for point, hits, misses in counts if hits and misses]


def points_differ(repeats: Sequence[Marks]) -> bool:
    return len({frozenset(item.text for mark in trial.marks for item in mark.items) for trial in repeats}) > 1


def histograms(repeats: Sequence[Marks]) -> dict[str, Counter[str]]:
    """How often each criterion got each level."""
    found: dict[str, Counter[str]] = defaultdict(Counter)
    for mark in (mark for trial in repeats for mark in trial.marks):
        if mark.level is not None:
            found[mark.criterion][mark.level] += 1
    return dict(found)


def responses(variants: Variants) -> dict[str, Rate]:
    """By criterion: of the cases that can show it, those whose mark went at least to the middle of the scale."""
    store, judge, turned = variants.store, judge_of(variants.version), defaultdict(list)
    for trial in () if variants.is_struck(CONTROL, "") else store.control_trials(variants.run.id):
        before, after = (_shares(judge, each) for each in (store.trial(f"{place_of(trial.id)}-1"), trial))
        for name in (name for name in before if name in after and abs(before[name] - 0.5) >= OFF_THE_MIDDLE):
            turned[name].append((before[name] - 0.5) * (after[name] - 0.5) <= 0)
    return {name: Rate(sum(cases), len(cases)) for name, cases in turned.items()}


def unheard(control: dict[str, Rate]) -> list[str]:
    """The criteria whose reversal left most cases' marks where they were."""
    return [name for name, rate in control.items() if rate.total >= FEWEST and 2 * rate.count < rate.total]


def _shares(judge: Judge, trial: Trial | None) -> dict[str, float]:
    if trial is None or trial.score is None:
        return {}
    if not judge.criteria:
        return {"score": (trial.score - judge.scale.low) / judge.scale.width}
    return {mark.criterion: mark.share for mark in Grading.model_validate(trial.output).marks if mark.level is not None}
