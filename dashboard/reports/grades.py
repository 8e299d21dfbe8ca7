"""The grades and key points behind a judge run's scores."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from dashboard.core.grading import Analysis
from dashboard.core.rubric import Grade
from dashboard.store import Store


@dataclass(frozen=True)
class Marks:
    """A complete trial's analysis, without its prose."""

    trial_id: str
    repeat: int
    analysis: Analysis


RunMarks = dict[str, list[Marks]]
"""By case name."""

_MARKS = """
SELECT case_name, id, repeat, to_json(from_json(output -> 'analysis', '{
    "keyPoints": ["VARCHAR"], "userCoverage": ["BOOLEAN"],
    "logicQuality": "VARCHAR", "expressionAccuracy": "VARCHAR", "criticalThinking": "VARCHAR"
}'))
FROM current_trials
WHERE run_id = ? AND status = 'complete' AND json_array_length(output, '$.analysis.userCoverage') > 0
ORDER BY split_part(id, '-', 2)::INTEGER, repeat
"""


def run_marks(store: Store, run_id: str) -> RunMarks:
    """Empty for a run whose trials hold no grades."""
    found: RunMarks = defaultdict(list)
    for name, trial_id, repeat, analysis in store.query(_MARKS, run_id):
        found[name].append(Marks(trial_id, repeat, Analysis.model_validate_json(analysis)))
    return dict(found)


def point_grid(repeats: Sequence[Marks]) -> dict[str, list[bool | None]]:
    """For each key point, whether each repeat counted it; None where that repeat did not name the point."""
    seen = [dict(zip(marks.analysis.key_points, marks.analysis.user_coverage, strict=True)) for marks in repeats]
    return {point: [hits.get(point) for hits in seen] for point in dict.fromkeys(p for hits in seen for p in hits)}


def flipping(repeats: Sequence[Marks]) -> list[tuple[str, int, int]]:
    """The key points that count in some repeats and not in others, with their hits and misses."""
    counts = ((point, row.count(True), row.count(False)) for point, row in point_grid(repeats).items())
    return [(point, hits, misses) for point, hits, misses in counts if hits and misses]


def points_differ(repeats: Sequence[Marks]) -> bool:
    return len({frozenset(marks.analysis.key_points) for marks in repeats}) > 1


def histograms(repeats: Sequence[Marks]) -> dict[str, Counter[Grade]]:
    found: dict[str, Counter[Grade]] = defaultdict(Counter)
    for marks in repeats:
        for name, graded in marks.analysis.graded().items():
            if graded.grade:
                found[name][graded.grade] += 1
    return dict(found)
