"""What is known about models: which settings they honour, and what they cost."""

from functools import cache
from typing import Literal

import yaml
from pydantic import BaseModel

from dashboard.core.adapter import endpoint_of
from dashboard.core.records import Settings, Version
from dashboard.paths import DATA

BUILTIN_REVISION = 2
"""Raise this with any change to what the built-in judges answer, so that earlier results and pins are not reused."""


class ModelFacts(BaseModel, frozen=True):
    temperature: bool
    thinking: list[str] | Literal["budget"]
    note: str = ""


class ModelTable(BaseModel, frozen=True):
    default: str
    strong: str
    models: dict[str, ModelFacts]


@cache
def table() -> ModelTable:
    return ModelTable.model_validate(yaml.safe_load((DATA / "models.yaml").read_text(encoding="utf-8")))


def is_builtin(model: str) -> bool:
    return model.startswith("builtin:")


def revised(model: str) -> str:
    """The model under a name that changes with its rules, where those are ours."""
    return f"{model}@{BUILTIN_REVISION}" if is_builtin(model) and BUILTIN_REVISION > 1 else model


def facts(model: str) -> ModelFacts | None:
    provider, _, name = model.partition(":")
    return table().models.get(name.removeprefix("models/")) if provider == "gemini" else None


def run_model(version: Version, chosen: str) -> str:
    """What answers a run: the chosen model, unless the judge is a service."""
    return f"service:{endpoint.host}" if (endpoint := endpoint_of(version)) else chosen


def is_service(model: str) -> bool:
    return model.startswith("service:")


def stage_model(run_model: str, settings: Settings) -> str:
    """The model that answers a stage with these settings."""
    if is_service(run_model):
        return run_model
    if settings.model == "strong":
        return f"gemini:{table().strong}" if run_model.startswith("gemini:") else run_model
    return settings.model or run_model


def ignored(model: str) -> frozenset[str]:
    """The parts of a version that are known to have no effect on this model."""
    if is_builtin(model):
        return frozenset({"prompts", "temperature", "thinking", "max_tokens", "votes"})
    if is_service(model):
        return frozenset(Settings.model_fields)
    if model.startswith("openai:"):
        return frozenset({"thinking"})
    known = facts(model)
    return frozenset({"temperature"} if known and not known.temperature else ())


def price(model: str, input_tokens: int | None, output_tokens: int | None, cached_tokens: int = 0) -> float | None:
    """US dollars, or None when unknown. `output_tokens` includes thinking, which is billed as output."""
    if is_builtin(model):
        return 0.0
    if input_tokens is None or is_service(model) or not _listed(model):
        return None
    return _price(model, input_tokens, output_tokens or 0, min(cached_tokens, input_tokens))


@cache
def _listed(model: str) -> bool:
    try:
        _price(model, 1, 1, 0)
    except LookupError:
        return False
    return True


def _price(model: str, input_tokens: int, output_tokens: int, cached_tokens: int) -> float:
    from genai_prices import Usage, calc_price

    provider, _, name = model.partition(":")
    usage = Usage(input_tokens=input_tokens, output_tokens=output_tokens, cache_read_tokens=cached_tokens)
    provider_id = "google" if provider == "gemini" else provider
    return float(calc_price(usage, name.removeprefix("models/"), provider_id=provider_id).total_price)
