"""What a trial would ask, found by running its pipeline against a backend that answers with placeholders."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from steadyscore.base.records import Call, Case, Json, Version, trial_id
from steadyscore.engine.attempts import Attempts
from steadyscore.engine.context import Context, Shared
from steadyscore.engine.prompts import render
from steadyscore.engine.stage import A, Answer, Ask, Q, Question, Stage
from steadyscore.models.facts import revised, stage_model
from steadyscore.runs.answering import pipeline, run_model
from steadyscore.store import open_store


@dataclass(frozen=True)
class PlannedCall:
    """One call that a trial would make."""

    stage: Stage[Any, Any]
    question: Question
    model: str
    template: str
    pinned: bool
    """Whether it is made once, for all the trials that ask the same."""

    @property
    def prompt(self) -> str:
        return render(self.template, self.question)


class Rehearsal:
    """Trials of one version, which share their pins as a run's do."""

    def __init__(self, version: Version, model: str = "", pins: Mapping[str, Call] | None = None) -> None:
        self._version, self._model, self._pins = version, run_model(version, model), dict(pins or {})

    def steps(self, case: Case, answered: Mapping[str, Json] | None = None) -> list[PlannedCall]:
        """The calls of one trial, less those that are `answered` already."""
        version, asks, pinned = self._version, list[Ask[Any, Any]](), set[str]()

        def model(stage: str) -> str:
            return stage_model(self._model, version.settings_for(stage))

        def record(call: Call) -> None:
            if call.pinned:
                self._pins[call.key] = call
                pinned.add(call.stage)

        shared = Shared(
            version=version,
            backend_for=lambda stage: _Placeholders(model(stage), asks),
            record=record,
            stored_pin=lambda key, server: self._pins.get(key),
            rehearsing=True,
        )
        pipeline(version.pipeline).run(open_store(), Context(shared, trial_id("rehearsal", 1, 1), answered or {}), case)
        return [
            PlannedCall(ask.stage, ask.question, model(name), ask.version.prompts[name], name in pinned)
            for ask in asks
            if (name := ask.stage.name)
        ]


@dataclass(frozen=True)
class _Placeholders:
    model: str
    asks: list[Ask[Any, Any]] = field(compare=False)
    server: str = ""

    @property
    def revised_model(self) -> str:
        return revised(self.model)

    def answer(self, ask: Ask[Q, A], attempts: Attempts) -> A:
        self.asks.append(ask)
        if ask.stage.choices:
            choices = ask.stage.choices(ask.question).items()
            content = {
                "chances": {key: dict.fromkeys(choice.options, 1 / len(choice.options)) for key, choice in choices}
            }
        else:
            content = _placeholder(ask.stage.answer_type(ask.question))
        with attempts.attempt() as attempt:
            attempt.answer = answer = ask.stage.answer_type(ask.question).model_validate(content)
        return answer


@lru_cache(maxsize=256)
def _placeholder(answer: type[Answer]) -> Any:
    whole = answer.model_json_schema()

    def filled(schema: Json, name: str) -> Any:
        schema = (
            whole["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema.get("anyOf", [schema])[0]
        )
        if "enum" in schema or "const" in schema:
            return schema.get("const") or schema["enum"][0]
        match schema.get("type"):
            case "object":
                return {key: filled(part, key) for key, part in schema.get("properties", {}).items()}
            case "array":
                count = min(schema.get("minItems") or 1, schema.get("maxItems", 100))
                return [filled(schema["items"], f"{name} {n}") for n in range(1, count + 1)]
            case "boolean":
                return True
            case "integer" | "number":
                return schema.get("minimum", 0)
        return f"({name})"

    return filled(whole, "")
