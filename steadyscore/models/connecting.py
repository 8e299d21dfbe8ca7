"""Connecting to a model by its name, and trying the connection. An SDK is loaded only when its model is asked for."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol, cast

from steadyscore.base.errors import Cause, InputError, StageError
from steadyscore.base.messages import in_english, tr, tr_later
from steadyscore.base.records import Settings
from steadyscore.engine.attempts import Attempt
from steadyscore.engine.stage import ChatMessage
from steadyscore.models import facts
from steadyscore.models.prompted import PromptedBackend
from steadyscore.models.transport import Request, gemini_address, plain_address, timeout_seconds

MODEL_FORMS = tr_later("gemini:ID, openai:ID, builtin:lexical or builtin:semantic")
FLEX_SECONDS = 1000
"""Google allows the flex tier 15 minutes."""


def _gemini_key() -> str:
    return os.environ.get("GEMINI_API_KEY") or os.environ.get("GOOGLE_API_KEY") or ""


@dataclass(frozen=True)
class Server:
    """An OpenAI-compatible server with its own key, so that no key is ever sent to an address it was not given for."""

    address: str
    key: str = field(default="", repr=False)


@dataclass(frozen=True)
class Keys:
    """API keys, which live in memory only. They come from the environment unless given."""

    gemini: str = field(default_factory=_gemini_key, repr=False)
    openai: str = field(default_factory=lambda: os.environ.get("OPENAI_API_KEY", ""), repr=False)
    """For the server at OPENAI_BASE_URL alone."""
    server: Server | None = None
    """Takes the place of that one."""
    timeout: float | None = None
    """Seconds a call may take."""
    function: Callable[..., object] | None = None
    """What answers for a judge that is a Python function."""

    @property
    def compatible(self) -> Server:
        """The server that answers `openai:` models."""
        return self.server or Server(os.environ.get("OPENAI_BASE_URL", ""), self.openai)

    def address(self, model: str) -> str:
        """Of the server that would answer a generative model."""
        return gemini_address() if model.startswith("gemini:") else plain_address(self.compatible.address)

    def price(self, model: str, input_tokens: int = 1, output_tokens: int = 1, searches: int = 0) -> float | None:
        """Of a call to this model on the server that would answer it. None when unknown."""
        return facts.price(model, input_tokens, output_tokens, server=self.address(model), searches=searches)


def chosen_model(given: str | None) -> str | None:
    """The model that a person asked for, by an argument or in STEADYSCORE_MODEL. A keyless default is no such wish."""
    usual = os.environ.get("STEADYSCORE_MODEL", "")
    return given or (usual if usual and not facts.is_builtin(usual) else None)


def default_model(keys: Keys) -> str:
    """STEADYSCORE_MODEL, else Gemini where a key is set, else the entailment model."""
    if chosen := os.environ.get("STEADYSCORE_MODEL"):
        return chosen
    if keys.gemini:
        return f"gemini:{facts.table().default}"
    return facts.SEMANTIC


def generative(model: str, keys: Keys, *, flex: bool = False) -> PromptedBackend:
    provider, _, name = model.partition(":")
    timeout = keys.timeout or timeout_seconds()
    if provider == "gemini" and re.fullmatch(r"(models/)?\w[\w.-]*", name, re.ASCII):
        key = _checked(keys.gemini, "Gemini API key")
        if not key:
            raise InputError(
                tr("Gemini needs a key. Enter a “Gemini API key” under Connect a model, or use builtin:lexical.")
            )
        from steadyscore.models.gemini import GeminiTransport

        timeout = max(timeout, FLEX_SECONDS) if flex else timeout
        return PromptedBackend(model, GeminiTransport(name, key, timeout, flex=flex), key, timeout, flex)
    if provider == "openai" and name:
        from steadyscore.models.openai import KEY_NAME, OpenAITransport

        key = _checked(keys.compatible.key, KEY_NAME)
        return PromptedBackend(model, OpenAITransport(name, key, keys.compatible.address, timeout), key, timeout)
    raise InputError(tr("'{model}' is not a model. Use {forms}.", model=model, forms=tr(MODEL_FORMS)))


def _checked(key: str, name: str) -> str:
    """An HTTP library would refuse such a key with an error that repeats it."""
    key = key.strip()
    if not re.fullmatch(r"[!-~]*", key):
        raise InputError(tr("“{name}” holds spaces or other characters that no key has. Copy it again.", name=tr(name)))
    return key


LISTING_SECONDS = 15


class _Lists(Protocol):
    def models(self, attempt: Attempt) -> list[str]: ...


def listed_models(provider: str, keys: Keys) -> list[str]:
    """As `--model` spells them. Raises a SteadyscoreError that says what to correct."""
    backend = generative(f"{provider}:any", replace(keys, timeout=LISTING_SECONDS))
    try:
        names = backend.call(cast(_Lists, backend.transport).models, Attempt())
    except StageError as error:
        if error.cause is not Cause.UNKNOWN_MODEL:
            raise
        advice = in_english(
            "That address gave no list of models. It usually ends in /v1. Correct it, or type a model's name."
        )
        raise StageError(error.cause, advice, said=error.said) from None
    return sorted({f"{provider}:{name}" for name in names})


def check_model(model: str, keys: Keys) -> None:
    """One short call, with no setting that a server could refuse. Raises as a run's first call would."""
    backend = generative(model, keys)
    request = Request(messages=[ChatMessage("user", "Reply with the word OK.")], answer=None, settings=Settings())
    if not backend.call(partial(backend.transport.send, request), Attempt()).text.strip():
        raise StageError(
            Cause.EMPTY_REPLY, in_english("The server answered, but the model wrote nothing. Choose another model.")
        )
