"""DeepEval's test runs, in the camel case of its saved files or the snake case of `evaluate()`."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, FiniteFloat
from pydantic.alias_generators import to_camel

from steadyscore.base.errors import InputError
from steadyscore.base.messages import in_english, tr
from steadyscore.base.records import Json, digest
from steadyscore.base.words import excerpt
from steadyscore.imports.foreign import (
    as_number,
    as_text,
    as_texts,
    by_metric,
    distinct,
    human_passed,
    human_score,
    unit_scale,
)
from steadyscore.imports.imported import ImportedRun, ImportedTrial
from steadyscore.tables.documents import validated
from steadyscore.tables.rows import check_rows

_TEXTS = ("input", "actual_output", "expected_output", "context", "retrieval_context")
_LISTS = ("testCases", "conversationalTestCases", "test_cases", "test_results", "testResults")


class _Shape(BaseModel, alias_generator=to_camel, populate_by_name=True):
    pass


class _Metric(_Shape):
    name: str
    score: Any = None
    threshold: FiniteFloat | None = None
    success: bool | None = None
    reason: Any = None
    error: Any = None
    evaluation_model: Any = None


class _Test(_Shape):
    name: Any = None
    input: Any = None
    actual_output: Any = None
    expected_output: Any = None
    context: Any = None
    retrieval_context: Any = None
    metrics_data: list[_Metric] | None = None
    additional_metadata: Json | None = None

    @property
    def texts(self) -> Json:
        return as_texts({name: getattr(self, name) for name in _TEXTS})


def tests_in(document: object) -> list[Any]:
    """Empty for any other document."""
    run = document.get("testRunData", document) if isinstance(document, dict) else None
    lists = [run.get(name) for name in _LISTS] if isinstance(run, dict) else []
    tests = [test for found in lists if isinstance(found, list) for test in found]
    return tests if any(isinstance(it, dict) and {"metricsData", "metrics_data"} & it.keys() for it in tests) else []


def read_deepeval(documents: Sequence[object], filename: str, name: str, score: str | None) -> list[ImportedRun]:
    check_rows(len(documents), filename)
    tests = [
        validated(_Test, one, tr("{filename}, test case {number}", filename=filename, number=n), "DeepEval")
        for n, one in enumerate(documents, 1)
    ]
    metrics: dict[str, list[tuple[str, _Test, _Metric]]] = {}
    for case, test in zip(_case_names(tests), tests, strict=True):
        measured = test.metrics_data or []
        for title, metric in zip(distinct(enumerate(as_text(it.name) for it in measured)), measured, strict=True):
            metrics.setdefault(title, []).append((case, test, metric))
    if not metrics:
        raise InputError(
            tr("{filename} has no metric's results. Export a test run that has finished.", filename=filename)
        )
    return by_metric({title: _run(name, own) for title, own in metrics.items()}, score, filename)


def _case_names(tests: Sequence[_Test]) -> list[str]:
    """DeepEval numbers unnamed tests, so the same texts are a repeat. So is the same name with the same input."""
    known: dict[str, tuple[int, str]] = {}
    named = []
    for number, test in enumerate(tests, 1):
        name, texts = as_text(test.name), test.texts
        keys = [digest(key) for key in (texts, name and [name, texts.get("input")]) if key]
        new = number, name or excerpt(texts.get("input", "")) or f"test {number}"
        named.append(next((known[key] for key in keys if key in known), new))
        known |= dict.fromkeys(keys, named[-1])
    return distinct(named)


def _run(name: str, results: Sequence[tuple[str, _Test, _Metric]]) -> ImportedRun:
    repeats: Counter[str] = Counter()
    trials = []
    for case, test, metric in results:
        repeats[case] += 1
        score = None if metric.error else as_number(metric.score)
        problem = (
            in_english("The metric failed: {reason}", reason=as_text(metric.error))
            if metric.error
            else in_english("DeepEval gives no score.")
        )
        trials.append(
            ImportedTrial(
                case=case,
                repeat=repeats[case],
                score=score,
                passed=None if score is None else metric.success,
                problem=problem if score is None else "",
                explanation=as_text(metric.reason),
                human_score=human_score(test.additional_metadata or {}),
                human_passed=human_passed(test.additional_metadata or {}),
                texts=test.texts,
            )
        )
    marks = {metric.threshold for *_, metric in results}
    model = as_text(results[0][2].evaluation_model)
    return ImportedRun(
        version=name,
        tool="DeepEval",
        trials=trials,
        model=model,
        pass_mark=marks.pop() if len(marks) == 1 else None,
        scale=unit_scale(trials),
    )
