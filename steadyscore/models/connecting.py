"""Backends answer stages. The SDKs are slow to import, so each is loaded only when its model is asked for."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from steadyscore.base.errors import InputError
from steadyscore.base.messages import tr, tr_later
from steadyscore.models import facts
from steadyscore.models.prompted import PromptedBackend
from steadyscore.models.transport import gemini_address, plain_address, timeout_seconds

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
