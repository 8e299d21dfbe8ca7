"""Reads any version as a Judge, and any judge's trial as marks.

The first judges have four fixed criteria, a `Rubric` and an `Analysis`. This is the one place that maps them.
"""

from collections.abc import Sequence
from typing import Any

from pydantic.alias_generators import to_camel

from steadyscore.base.records import Json, Run, Version
from steadyscore.base.rubric import GRADES, Rubric
from steadyscore.judges.criteria import KEY_POINTS, Criterion
from steadyscore.judges.endpoints import Endpoint
from steadyscore.judges.grading import Analysis, Evidence, Grading
from steadyscore.judges.judge import Judge
from steadyscore.judges.marks import Item, Mark

BY_CRITERIA, OWN = "judge.criteria", "judge.own"
FROM_FILES = (BY_CRITERIA, OWN)
"""The pipelines whose options are a judge file."""
_NO_CRITERIA = "judge.overall"
_COVERAGE, _CRITICAL = "coverage", "critical_thinking"
FIELDS = {
    "logic": ("logic_analysis", "logic_quality"),
    "expression": ("expression_analysis", "expression_accuracy"),
    _CRITICAL: ("critical_analysis", "critical_thinking"),
}
"""Where an `Analysis` keeps each graded criterion."""
GRADES_SHAPE = {
    "keyPoints": ["VARCHAR"],
    "userCoverage": ["BOOLEAN"],
    **{to_camel(grade): "VARCHAR" for _, grade in FIELDS.values()},
}
"""An `Analysis` without its prose, for DuckDB's from_json."""
JUDGED = "pipeline LIKE 'judge.%'"
"""`judges`, as SQL."""
_read: dict[str, Judge] = {}


def judges(made: Version | Run) -> bool:
    """Whether it scores the cases that it is given."""
    return made.pipeline.startswith("judge.")


def judge_of(version: Version) -> Judge:
    """For a version that `judges`."""
    if version.id not in _read:
        _read[version.id] = (
            Judge.model_validate(version.options)
            if version.pipeline in FROM_FILES
            else rubric_judge(version.rubric, criteria=version.pipeline != _NO_CRITERIA)
        )
    return _read[version.id]


def endpoint_of(version: Version) -> Endpoint | None:
    return judge_of(version).endpoint if version.pipeline == OWN else None


def rubric_judge(rubric: Rubric, *, criteria: bool = True) -> Judge:
    levels = {grade: rubric.grades[grade] for grade in GRADES}
    others = {name: weight for name, weight in rubric.critical_weights.items() if name != _CRITICAL}
    own: dict[str, Json] = {
        _COVERAGE: {"checklist": KEY_POINTS, "relevance": rubric.relevance},
        **{name: {"ask": name, "levels": levels} for name in FIELDS},
    }
    own[_CRITICAL] |= {"when": ["weakness", "opposing_view"], "reweigh": others}
    weights = rubric.critical_weights | rubric.weights
    return Judge(
        reference=True,
        feedback=True,
        criteria=[Criterion(name=name, weight=weights[name], **own[name]) for name in own if criteria],
        **rubric.model_dump(include={"article_sizes", "limits", "pass_mark"}),
    )


def rescored(version: Version, judge: Json) -> Json:
    """The change that gives one of the first judges the numbers in this content."""
    rubric = version.rubric.model_dump()
    rubric |= {name: judge[name] for name in ("article_sizes", "limits", "pass_mark") if name in judge}
    if criteria := {it["name"]: it for it in judge.get("criteria", ())}:
        critical = criteria.pop(_CRITICAL)
        rubric |= {
            "weights": {name: it["weight"] for name, it in criteria.items()},
            "critical_weights": {**critical["reweigh"], _CRITICAL: critical["weight"]},
            "grades": {name: level["value"] for name, level in critical["levels"].items()},
            "relevance": criteria[_COVERAGE]["relevance"],
        }
    return {"rubric": rubric}


def marks_of(grading: Grading, judge: Judge) -> list[Mark]:
    return grading.marks or analysis_marks(grading.analysis, judge)


def analysis_marks(analysis: Analysis, judge: Judge | None = None) -> list[Mark]:
    criterion, marks = (judge or rubric_judge(Rubric())).criterion, []
    if analysis.user_coverage:
        evidence = analysis.evidence or [Evidence(quote="")] * len(analysis.user_coverage)
        items = [
            Item(text=point, verdict="covered" if covered else "missed", quote=found.quote, problem=found.problem)
            for point, covered, found in zip(analysis.key_points, analysis.user_coverage, evidence, strict=False)
        ]
        marks.append(criterion(_COVERAGE).marked(items=items))
    graded = analysis.graded().items()
    return marks + [criterion(name).marked(level=it.grade, analysis=it.analysis) for name, it in graded if it.grade]


def as_analysis(marks: Sequence[Mark], judge: Judge, key_points: list[str]) -> Analysis:
    """The marks that an `Analysis` has a place for, since programs read it in `grade`'s JSON."""
    said: dict[str, Any] = {"key_points": key_points}
    for mark in marks:
        if judge.criterion(mark.criterion).kind == KEY_POINTS:
            said["user_coverage"] = [item.holds for item in mark.items]
            said["evidence"] = [Evidence(quote=item.quote, problem=item.problem) for item in mark.items]
        elif mark.criterion in FIELDS:
            analysis, grade = FIELDS[mark.criterion]
            said |= {analysis: mark.analysis, grade: mark.level if mark.level in GRADES else None}
    return Analysis(**said)
