"""DeepEval's test runs: its saved files, what `evaluate()` returns, and what its TypeScript package writes."""

from collections import Counter
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, FiniteFloat
from pydantic.alias_generators import to_camel

from steadyscore.base.messages import in_english, tr
from steadyscore.base.records import Json, digest
from steadyscore.base.words import excerpt
from steadyscore.imports.imported import ScoreTable, distinct
from steadyscore.imports.layouts import as_number, as_text, metadata, tool_table, validated
from steadyscore.tables.rows import Row, check_rows

_TEXTS = ["input", "actual_output", "expected_output", "context", "retrieval_context", "tools_called", "expected_tools"]
_TEXTS += ["turns", "messages", "scenario", "expected_outcome"]
_LISTS = ("testCases", "conversationalTestCases", "test_cases", "test_results", "testResults", "cases")
_METRICS = ("metricsData", "metrics_data", "metricsMetadata")
_ROLES = {"name": "case", "metric": "metric", "evaluationModel": "model", "score": "score", "success": "verdict"}


class _Metric(BaseModel, alias_generator=to_camel, populate_by_name=True):
    name: str = Field(validation_alias=AliasChoices("name", "metric"))
    score: Any = None
    threshold: FiniteFloat | None = None
    success: bool | None = None
    reason: Any = None
    error: Any = None
    evaluation_model: Any = None
    strict_mode: bool | None = None


class _Test(BaseModel):
    metrics: list[_Metric] | None = Field(None, validation_alias=AliasChoices(*_METRICS))
    metadata: Any = Field(None, validation_alias=AliasChoices("additionalMetadata", "additional_metadata", "metadata"))


def _tests(document: object) -> list[Json]:
    """Empty for any other document. In TypeScript, a test's texts are under `entry`."""
    run = document.get("testRunData", document) if isinstance(document, dict) else {"cases": document}
    lists = [run.get(name) for name in _LISTS] if isinstance(run, dict) else []
    tests = [test for found in lists if isinstance(found, list) for test in found if isinstance(test, dict)]
    tests = [test | test["entry"] if isinstance(test.get("entry"), dict) else test for test in tests]
    return tests if any(name in test for test in tests for name in _METRICS) else []


def table_in(run: object, filename: str) -> ScoreTable | None:
    """A row for each metric of each test. A test's name is often only its number, so its texts make the case."""
    if not (tests := _tests(run)):
        return None
    check_rows(len(tests), filename)
    texts, names = [], []
    for number, test in enumerate(tests, 1):
        texts.append({f"text.{name}": text for name in _TEXTS if (text := test.get(name, test.get(to_camel(name))))})
        names.append(as_text(test.get("name")) or excerpt(as_text(test.get("input"))) or f"test {number}")
    cases = distinct((digest(own or name), name) for own, name in zip(texts, names, strict=True))
    rows = []
    for number, (document, own, case) in enumerate(zip(tests, texts, cases, strict=True), 1):
        place = tr("test case {number}", number=number)
        parsed, seen = validated(_Test, document, f"{filename}, {place}", "DeepEval"), Counter[tuple[str, str]]()
        tags = metadata(parsed.metadata)
        for metric in parsed.metrics or ():
            seen[key := (as_text(metric.name), as_text(metric.evaluation_model))] += 1
            score, name = as_number(metric.score), key[0] if seen[key] == 1 else f"{key[0]} ({seen[key]})"
            problem = in_english("DeepEval gives no score.") if score is None else ""
            if metric.error:
                problem = in_english("The metric failed: {reason}", reason=as_text(metric.error))
            cells = dict(zip(_ROLES, (case, name, key[1], score, metric.success), strict=True))
            cells |= {"reason": metric.reason, "strictMode": metric.strict_mode or None, **own, **tags}
            rows.append((Row(filename, place, cells), {"problem": problem, "pass_mark": metric.threshold}))
    return tool_table("DeepEval", filename, rows, _ROLES)
