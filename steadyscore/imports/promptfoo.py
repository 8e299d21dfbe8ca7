"""promptfoo's results, as `promptfoo eval --output` writes them."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, cast

from pydantic import AliasPath, BaseModel, Field, FiniteFloat
from pydantic.alias_generators import to_camel

from steadyscore.base.messages import in_english, joined, tr, tr_later
from steadyscore.base.records import Json, digest
from steadyscore.imports.imported import ScoreTable, distinct, which_score
from steadyscore.imports.layouts import as_number, as_text, metadata, tool_table, validated
from steadyscore.tables.labels import is_of_people
from steadyscore.tables.rows import Row, check_rows

_PROVIDER_ERROR = 2
_BY_A_MODEL = re.compile(r"llm-|model-graded|g-eval|factuality|-relevance|context-|select-best|similar|classifier")
_CRASH = re.compile(
    r"Custom function threw error|(Python|Ruby) code execution failed|Webhook error|API (call )?error"
    r"|Could not (extract JSON from|perform remote grading)|[\w-]+ produced (a )?malformed response|No output$"
    r"|Error (parsing output|running (Python|Ruby))"
)
"""How promptfoo's own reason starts when a grader or a script broke. It marks only some of these as errors."""


class _Shape(BaseModel, alias_generator=lambda name: to_camel(name.rstrip("_"))):
    """promptfoo writes its fields in camel case."""


class _Assertion(_Shape):
    type: str = "assertion"
    metric: str | None = None
    weight: FiniteFloat | None = None
    threshold: FiniteFloat | None = None
    value: Any = None


class _Grading(_Shape):
    pass_: bool | None = None
    score: Any = None
    reason: Any = None
    assertion: _Assertion | None = None
    assertion_set: _Assertion | None = Field(None, validation_alias=AliasPath("metadata", "assertionSet"))
    grader_error: Any = Field(None, validation_alias=AliasPath("metadata", "graderError"))
    component_results: list["_Grading"] | None = None
    tokens: FiniteFloat | None = Field(None, validation_alias=AliasPath("tokensUsed", "total"))
    cached: FiniteFloat | None = Field(None, validation_alias=AliasPath("tokensUsed", "cached"))

    @property
    def broke(self) -> bool:
        """A total repeats the reason of a part, so only a part's own reason counts."""
        crashed = not (self.component_results or self.pass_ or self.score) and _CRASH.match(as_text(self.reason))
        return bool(crashed or self.grader_error)

    @property
    def asked(self) -> _Assertion:
        return self.assertion_set or self.assertion or _Assertion()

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
    grader: Any = Field(None, validation_alias=AliasPath("options", "provider"))
    assert_: Any = None
    metadata: Any = None


class _Result(_Shape):
    test_idx: int = 0
    prompt_idx: int | None = None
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
    output: Any = Field(None, validation_alias=AliasPath("response", "output"))
    cached: Any = Field(None, validation_alias=AliasPath("response", "cached"))

    @property
    def variables(self) -> Json:
        """The test's variables, without those that promptfoo adds itself, such as the repeat's index."""
        given = self.test_case.vars or self.vars or {}
        return {name: value for name, value in given.items() if not name.startswith("__")}


def is_result(document: object) -> bool:
    keys = document.keys() if isinstance(document, dict) else set()
    return {"promptIdx", "testCase"} <= keys or {"prompt", "vars", "success"} <= keys


def table_in(export: object, filename: str, name: str, metric: str | None) -> ScoreTable | None:
    """A row for each result, which the oldest exports do not wrap; None for any other document."""
    documents = export.get("results") if isinstance(export, dict) else None
    if isinstance(documents, dict) and isinstance(documents.get("results"), list):
        documents = documents["results"]
    elif not (isinstance(documents, list) and documents and is_result(documents[0])):
        return None
    check_rows(len(documents), filename)
    places = {tr("result {number}", number=number): document for number, document in enumerate(documents, 1)}
    placed = [(validated(_Result, document, f"{filename}, {at}", "promptfoo"), at) for at, document in places.items()]
    placed.sort(key=lambda pair: (pair[0].prompt_idx or 0, pair[0].test_idx))
    results = [result for result, _ in placed]
    metrics = dict.fromkeys(named for result in results for named in result.named_scores or ())
    if metric and metric not in metrics:
        raise which_score(filename, metric, metrics)
    title = f"namedScores.{metric}" if metric else "score"
    rows = []
    for (result, place), version, case in zip(placed, _versions(results, name), _case_names(results), strict=True):
        cells, given = _read(result, metric, title)
        rows.append((Row(filename, place, {"test": case, "prompt": version} | cells), given))
    # A custom scoring function need not be a weighted mean.
    totals = ((row.cells[title], given["components"]) for row, given in rows if not given["problem"])
    weighed = all(math.isclose(sum(own.values()), cast(float, total), abs_tol=1e-9) for total, own in totals)
    rows = [(row, given | {"parts" if weighed else "components": {}}) for row, given in rows]
    # Where only code checks the output, the provider is the judge, and the output is its reply.
    gradings = (part for result in results for top in _graded(result, metric) for part in top.everything())
    by_model = any(_BY_A_MODEL.search(grading.asked.type) for grading in gradings)
    roles = {"test": "case", "prompt": "version", "grader": "model", title: "score", "success": "verdict"}
    roles["output"] = "generated" if by_model else "reply"
    return replace(tool_table("promptfoo", filename, rows, roles), scores=[*metrics])


def _read(result: _Result, metric: str | None, title: str) -> tuple[Json, Json]:
    """A result's cells, with its score under `title`, and what else promptfoo says about that score."""
    graded = _graded(result, metric)
    parts = [part for grading in graded for part in list(grading.parts()) or [grading]]
    score = as_number((result.named_scores or {}).get(metric) if metric else result.score)
    problem = _problem(result, graded) or (in_english("promptfoo gives no score.") if score is None else "")
    given: Json = {"problem": problem, "cached": _cached(result, graded)}
    if metric:
        verdicts = [grading.pass_ for grading in graded if grading.asked.metric == metric]
        passed, marks = all(verdicts) if verdicts else None, {grading.asked.threshold for grading in graded}
        given |= {"pass_mark": marks.pop() if len(marks) == 1 else None, "components": {}}
    else:
        passed, own = result.success, {part.name: n for part in parts if (n := as_number(part.score)) is not None}
        given |= {"pass_mark": result.test_case.threshold, "components": _components(parts), "parts": own}
    variables = {key: value for key, value in result.variables.items() if key not in ("case", "id")}
    texts = {key: value for key, value in variables.items() if isinstance(value, str | list) and not is_of_people(key)}
    cells = {
        "grader": _provider(result.test_case.grader or result.provider),
        title: score,
        "success": passed,
        "reason": "\n".join(f"{part.name}: {as_text(part.reason)}" for part in parts if part.reason),
        "output": as_text(result.output),
        **{f"text.{as_text(key)}": text for key, text in texts.items()},
        **metadata(result.test_case.metadata),
        **metadata({key: value for key, value in variables.items() if key not in texts}),
    }
    return cells, given


def _versions(results: Sequence[_Result], name: str) -> list[str]:
    """Each prompt and provider is a version. Older exports do not number their prompts."""
    named = []
    for result in results:
        label = " ".join(as_text(result.prompt.get("label") or result.prompt.get("display")).split())
        prompt, provider = label if result.prompt_idx is None else result.prompt_idx, _provider(result.provider)
        named.append(((prompt, provider), " / ".join(filter(None, (name, label[:40], provider)))))
    return distinct(named) if len(dict(named)) > 1 else [name] * len(results)


def _provider(provider: object) -> str:
    return as_text(provider.get("label") or provider.get("id") if isinstance(provider, dict) else provider)


def _case_names(results: Sequence[_Result]) -> list[str]:
    """Tests that share only a description, or only their variables, are different cases and not repeats of one."""
    tests = []
    for result in results:
        given = as_text(result.variables.get("case", result.variables.get("id")))
        description = as_text(result.test_case.description)
        asked = result.test_case.assert_
        if result.prompt_idx is None and result.grading_result:
            asked = [(part.asked.type, part.asked.value) for part in result.grading_result.parts()]
        tests.append((digest(given or [description, result.variables]), asked, given or description))
    # Older exports show the assertions only as they were graded, and so not where the provider failed.
    usual = {test: asked for test, asked, _ in tests if asked}
    named = [(digest([test, asked or usual.get(test)]), name) for test, asked, name in tests]
    numbers = {identity: number for number, identity in enumerate(dict(named), 1)}
    return distinct((identity, name or f"test {numbers[identity]}") for identity, name in named)


def _cached(result: _Result, graded: Sequence[_Grading]) -> bool:
    """A cached output that was graded afresh is a true repeat, and a provider caches only a part of the tokens."""
    parts = (part for grading in graded for part in grading.everything() if not part.component_results)
    if used := [part for part in parts if part.tokens or part.cached]:
        return any((part.cached or 0) >= (part.tokens or 0) for part in used)
    return bool(result.cached)


def _graded(result: _Result, metric: str | None) -> list[_Grading]:
    """The results behind the score: the metric's own where it has any, since a derived metric has none."""
    everything = list(result.grading_result.everything()) if result.grading_result else []
    own = [grading for grading in everything if metric and grading.asked.metric == metric]
    return own or everything[:1]


def _problem(result: _Result, graded: Sequence[_Grading]) -> str:
    # `error` alone says nothing: promptfoo fills it for every failed assertion.
    if result.failure_reason == _PROVIDER_ERROR or (result.error and not graded and not result.output):
        reason = as_text(result.error) or in_english("no reason given")
        return in_english("The provider failed: {reason}", reason=reason)
    broken = [part for grading in graded for part in grading.everything() if part.broke]
    failed = tr_later("The grader of {name} failed: {reason}")
    return joined((in_english(failed, name=part.name, reason=as_text(part.reason)) for part in broken), "; ")


def _components(parts: Sequence[_Grading]) -> dict[str, float]:
    weights = [1.0 if part.asked.weight is None else part.asked.weight for part in parts]
    total = sum(weights)
    components: dict[str, float] = {}
    for part, weight in zip(parts, weights, strict=True):
        if weight and total:
            components[part.name] = components.get(part.name, 0.0) + (as_number(part.score) or 0.0) * weight / total
    return components
