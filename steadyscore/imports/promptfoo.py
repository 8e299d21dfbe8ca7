"""promptfoo's results, as `promptfoo eval --output` writes them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from pydantic import BaseModel, FiniteFloat
from pydantic.alias_generators import to_camel

from steadyscore.base.errors import InputError
from steadyscore.base.messages import in_english, joined, tr
from steadyscore.base.records import Json, digest
from steadyscore.imports.foreign import (
    adds_up,
    as_number,
    as_text,
    as_texts,
    distinct,
    human_passed,
    human_score,
    unit_scale,
    which_score,
)
from steadyscore.imports.imported import ImportedRun, ImportedTrial
from steadyscore.tables.documents import validated
from steadyscore.tables.rows import check_rows

_PROVIDER_ERROR = 2
_NOT_TEXTS = ("case", "id", "human", "human_score", "human_verdict")
_CRASH = re.compile(
    r"Custom function threw error|(Python|Ruby) code execution failed|Webhook error|API (call )?error"
    r"|Could not (extract JSON from|perform remote grading)|[\w-]+ produced (a )?malformed response|No output$"
    r"|Error (parsing output|running (Python|Ruby))"
)
"""How promptfoo's own reason starts when a grader or a script broke. It marks only some of these as errors."""


class _Shape(BaseModel, alias_generator=to_camel):
    pass


class _Assertion(_Shape):
    type: str = "assertion"
    metric: str | None = None
    weight: FiniteFloat | None = None
    threshold: FiniteFloat | None = None


class _Marks(_Shape):
    grader_error: Any = None
    assertion_set: _Assertion | None = None


class _Tokens(_Shape):
    total: FiniteFloat | None = None
    cached: FiniteFloat | None = None


class _Grading(_Shape, alias_generator=lambda name: "pass" if name == "passed" else to_camel(name)):
    passed: bool | None = None
    score: Any = None
    reason: Any = None
    assertion: _Assertion | None = None
    metadata: _Marks | None = None
    component_results: list["_Grading"] | None = None
    tokens_used: _Tokens | None = None

    @property
    def broke(self) -> bool:
        """A total repeats the reason of a part, so only a part's own reason counts."""
        crashed = not (self.component_results or self.passed or self.score) and _CRASH.match(as_text(self.reason))
        return bool(crashed or (self.metadata and self.metadata.grader_error))

    @property
    def asked(self) -> _Assertion:
        return (self.metadata and self.metadata.assertion_set) or self.assertion or _Assertion()

    @property
    def name(self) -> str:
        return as_text(self.asked.metric or self.asked.type)

    def parts(self) -> Iterator["_Grading"]:
        """The results that the score averages. A set's members are listed again straight after it."""
        results = iter(self.component_results or ())
        for result in results:
            yield result
            list(islice(results, len(result.component_results or ())))

    def everything(self) -> Iterator["_Grading"]:
        yield self
        for part in self.parts():
            yield from part.everything()


class _Test(_Shape):
    description: Any = None
    threshold: FiniteFloat | None = None
    vars: Json | None = None
    options: Json | None = None


class _Result(_Shape):
    test_idx: int = 0
    prompt_idx: int = 0
    prompt: Json = {}
    provider: Any = None
    test_case: _Test = _Test()
    vars: Json | None = None
    score: Any = None
    success: bool | None = None
    named_scores: Json | None = None
    grading_result: _Grading | None = None
    error: Any = None
    failure_reason: int | None = None
    response: Json | None = None

    @property
    def variables(self) -> Json:
        """Without those that promptfoo adds itself, such as the repeat's index."""
        given = self.test_case.vars or self.vars or {}
        return {name: value for name, value in given.items() if not name.startswith("__")}


def results_in(document: object) -> list[Any] | None:
    """The results of a JSON export; None for any other document."""
    summary = document.get("results") if isinstance(document, dict) else None
    results = summary.get("results") if isinstance(summary, dict) else None
    return results if isinstance(results, list) else None


def is_result(document: object) -> bool:
    """Whether this is a line of a JSON Lines export."""
    return isinstance(document, dict) and {"promptIdx", "testCase"} <= document.keys()


def read_promptfoo(documents: Sequence[object], filename: str, name: str, score: str | None) -> list[ImportedRun]:
    check_rows(len(documents), filename)
    results = [
        validated(_Result, one, tr("{filename}, result {number}", filename=filename, number=n), "promptfoo")
        for n, one in enumerate(documents, 1)
    ]
    if not results:
        raise InputError(tr("{filename} has no results. Export an evaluation that has run.", filename=filename))
    metrics = dict.fromkeys(metric for result in results for metric in result.named_scores or ())
    if score and score not in metrics:
        raise which_score(filename, score, metrics)
    results.sort(key=lambda result: (result.prompt_idx, result.test_idx))
    columns: dict[tuple[int, str], list[tuple[str, _Result]]] = {}
    for case, result in zip(_case_names(results), results, strict=True):
        columns.setdefault((result.prompt_idx, _provider(result.provider)), []).append((case, result))
    titles = distinct((index, _title(name, own[0][1])) for index, own in enumerate(columns.values()))
    return [
        _run(title if len(columns) > 1 else name, own, score)
        for title, own in zip(titles, columns.values(), strict=True)
    ]


def _title(name: str, result: _Result) -> str:
    prompt = " ".join(as_text(result.prompt.get("label")).split())[:40]
    return " / ".join(part for part in (name, prompt, _provider(result.provider)) if part)


def _provider(provider: object) -> str:
    return as_text(provider.get("label") or provider.get("id") if isinstance(provider, dict) else provider)


def _case_names(results: Sequence[_Result]) -> list[str]:
    """Tests that only share a description are different cases, not repeats of one."""
    numbers: dict[str, int] = {}
    named = []
    for result in results:
        given = as_text(result.variables.get("case", result.variables.get("id")))
        description = as_text(result.test_case.description)
        identity = digest(given or [description, result.variables])
        number = numbers.setdefault(identity, len(numbers) + 1)
        named.append((identity, given or description or f"test {number}"))
    return distinct(named)


def _run(version: str, results: Sequence[tuple[str, _Result]], metric: str | None) -> ImportedRun:
    repeats: Counter[str] = Counter()
    trials = []
    for case, result in results:
        repeats[case] += 1
        trials.append(_trial(case, repeats[case], result, metric))
    # A custom scoring function need not be a weighted mean.
    if not all(adds_up(trial.components.values(), trial.score) for trial in trials if trial.score is not None):
        trials = [replace(trial, components={}) for trial in trials]
    else:
        trials = [replace(trial, parts={}) for trial in trials]
    first = results[0][1]
    marks = {mark for _, result in results for mark in _pass_marks(result, metric)}
    return ImportedRun(
        version=version,
        tool="promptfoo",
        trials=trials,
        model=_provider((first.test_case.options or {}).get("provider") or first.provider),
        pass_mark=marks.pop() if len(marks) == 1 else None,
        scale=unit_scale(trials),
        cached=sum(_cached(result, metric) for _, result in results),
    )


def _cached(result: _Result, metric: str | None) -> bool:
    """A cached output that was graded afresh is a true repeat, and a provider caches only a part of the tokens."""
    parts = (part for grading in _graded(result, metric) for part in grading.everything() if not part.component_results)
    used = [it for part in parts if (it := part.tokens_used) and (it.total or it.cached)]
    if used:
        return any((it.cached or 0) >= (it.total or 0) for it in used)
    return bool((result.response or {}).get("cached"))


def _graded(result: _Result, metric: str | None) -> list[_Grading]:
    """The results behind the score: the metric's own where it has any, since a derived metric has none."""
    everything = list(result.grading_result.everything()) if result.grading_result else []
    own = [grading for grading in everything if metric and grading.asked.metric == metric]
    return own or everything[:1]


def _pass_marks(result: _Result, metric: str | None) -> list[float | None]:
    return [part.asked.threshold for part in _graded(result, metric)] if metric else [result.test_case.threshold]


def _trial(case: str, repeat: int, result: _Result, metric: str | None) -> ImportedTrial:
    graded = _graded(result, metric)
    parts = [part for grading in graded for part in list(grading.parts()) or [grading]]
    score = as_number((result.named_scores or {}).get(metric) if metric else result.score)
    problem = _problem(result, graded) or (in_english("promptfoo gives no score.") if score is None else "")
    trial = ImportedTrial(
        case=case,
        repeat=repeat,
        score=None,
        problem=problem,
        explanation="\n".join(f"{part.name}: {as_text(part.reason)}" for part in parts if part.reason),
        human_score=human_score(result.variables),
        human_passed=human_passed(result.variables),
        texts=as_texts({name: it for name, it in result.variables.items() if name not in _NOT_TEXTS}),
        output=as_text((result.response or {}).get("output")),
    )
    if problem:
        return trial
    if metric:
        verdicts = [grading.passed for grading in graded if grading.asked.metric == metric]
        return replace(trial, score=score, passed=all(verdicts) if verdicts else None)
    given = {part.name: number for part in parts if (number := as_number(part.score)) is not None}
    return replace(trial, score=score, passed=result.success, components=_components(parts), parts=given)


def _problem(result: _Result, graded: Sequence[_Grading]) -> str:
    # `error` alone says nothing: promptfoo fills it for every failed assertion.
    if result.failure_reason == _PROVIDER_ERROR or (result.error and not graded):
        return in_english(
            "The provider failed: {reason}", reason=as_text(result.error) or in_english("no reason given")
        )
    results = (part for grading in graded for part in grading.everything())
    broken = [part for part in results if part.broke]
    failed = (
        in_english("The grader of {name} failed: {reason}", name=part.name, reason=as_text(part.reason))
        for part in broken
    )
    return joined(failed, "; ")


def _components(parts: Sequence[_Grading]) -> dict[str, float]:
    weights = [1.0 if part.asked.weight is None else part.asked.weight for part in parts]
    total = sum(weights)
    components: dict[str, float] = {}
    for part, weight in zip(parts, weights, strict=True):
        if weight and total:
            components[part.name] = components.get(part.name, 0.0) + (as_number(part.score) or 0.0) * weight / total
    return components
