"""What is known about models: which settings they honour, and what they cost."""

import re
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache, partial
from typing import Literal

from pydantic import BaseModel

from steadyscore.base.paths import shipped_yaml
from steadyscore.base.records import Settings, now

SEMANTIC, LEXICAL = "builtin:semantic", "builtin:lexical"
BUILTIN_REVISION = 4
"""Raise this with any change to what the built-in judges answer, so that earlier results and pins are not reused."""
FLEX_SHARE = 0.5
"""Of the standard price. genai-prices knows the flex tier for only a few models."""


_MAKERS = ("openai", "anthropic", "google")
_OPEN_WEIGHTS = re.compile("gpt-oss|gemma|llama|qwen|deepseek|mistral", re.IGNORECASE)
"""Those that the makers above also sell."""


class ModelFacts(BaseModel, frozen=True):
    temperature: bool
    thinking: list[str] | Literal["budget"]
    note: str = ""


class ModelTable(BaseModel, frozen=True):
    default: str
    strong: str
    decisions: str = ""
    """The Gemini model that gives probabilities."""
    models: dict[str, ModelFacts]
    servers: dict[str, str] = {}
    """The usual addresses of OpenAI-compatible servers, by name."""


@cache
def table() -> ModelTable:
    return ModelTable.model_validate(shipped_yaml("models.yaml"))


def is_builtin(model: str) -> bool:
    return model.startswith("builtin:")


def revised(model: str) -> str:
    """The model under a name that changes with its rules, where those are ours."""
    return f"{model}@{BUILTIN_REVISION}" if is_builtin(model) and BUILTIN_REVISION > 1 else model


def facts(model: str) -> ModelFacts | None:
    provider, _, name = model.partition(":")
    return table().models.get(name.removeprefix("models/")) if provider == "gemini" else None


def is_service(model: str) -> bool:
    return model.startswith("service:")


def is_generative(model: str) -> bool:
    """Whether it reads our prompts and writes text."""
    return not is_builtin(model) and not is_service(model)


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
        return frozenset(Settings.model_fields) - {"votes"}
    known = facts(model)
    return frozenset({"temperature"} if known and not known.temperature else ())


def price(
    model: str,
    input_tokens: int | None,
    output_tokens: int | None,
    cached_tokens: int = 0,
    *,
    server: str = "",
    searches: int = 0,
    flex: bool = False,
) -> float | None:
    """US dollars, or None when unknown. `output_tokens` includes thinking, which is billed as output."""
    if is_builtin(model):
        return 0.0
    if input_tokens is None or is_service(model) or not (listing := _listing(model, server)):
        return None
    price_of, cached = partial(_price, *listing, now().date()), min(cached_tokens, input_tokens)
    tokens = price_of(input_tokens=input_tokens, output_tokens=output_tokens or 0, cache_read_tokens=cached)
    share = FLEX_SHARE if flex and model.startswith("gemini:") else 1
    return tokens * share + (price_of(web_searches=searches) if searches else 0)


@cache
def _listing(model: str, server: str) -> tuple[str, str] | None:
    """The name and the provider that a model is priced under, which its server decides.

    A server that no provider owns may run a model for nothing. But one whose weights are closed can only be passed on
    to its maker, and costs what the maker asks.
    """
    from genai_prices import Usage, calc_price

    protocol, _, name = model.partition(":")
    if protocol == "openai":
        with suppress(LookupError):
            return name, calc_price(Usage(input_tokens=1), name, provider_api_url=server).provider.id
        if _OPEN_WEIGHTS.search(name):
            return None
    name = name.rpartition("/")[2]
    for maker in _MAKERS if protocol == "openai" else ["google"]:
        with suppress(LookupError):
            _price(name, maker, now().date(), input_tokens=1)
            return name, maker
    return None


@lru_cache(maxsize=4096)
def _price(name: str, provider: str, day: date, **usage: int) -> float:
    """Remembered for a day only, since prices change on set dates while a server keeps running."""
    from genai_prices import Usage, calc_price

    return float(calc_price(Usage(**usage), name, provider_id=provider).total_price)
