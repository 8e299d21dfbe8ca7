"""Backends answer stages. The SDKs are slow to import, so each is loaded only when its model is asked for."""

import os
import re
from dataclasses import dataclass, field

from dashboard.backends import models
from dashboard.backends.builtin import builtin_backend
from dashboard.backends.prompted import PromptedBackend
from dashboard.core.adapter import endpoint_of
from dashboard.core.errors import InputError
from dashboard.core.records import Version
from dashboard.engine.stage import Backend

MODEL_FORMS = "gemini:ID, openai:ID, builtin:lexical or builtin:semantic"


def _gemini_key() -> str:
    return os.environ.get("GEMINI_API_KEY") or os.environ.get("GOOGLE_API_KEY") or ""


@dataclass(frozen=True)
class Keys:
    """API keys, which live in memory only. They come from the environment unless given."""

    gemini: str = field(default_factory=_gemini_key, repr=False)
    openai: str = field(default_factory=lambda: os.environ.get("OPENAI_API_KEY", ""), repr=False)


def default_model(keys: Keys) -> str:
    """STEADYSCORE_MODEL, else Gemini where a key is set, else the lexical judge.

    The semantic judge is never assumed, since torch may be installed for something else.
    """
    if chosen := os.environ.get("STEADYSCORE_MODEL"):
        return chosen
    if keys.gemini:
        return f"gemini:{models.table().default}"
    return "builtin:lexical"


def connect(model: str, keys: Keys) -> Backend:
    """The backend for a model. No request is made yet."""
    provider, _, name = model.partition(":")
    if provider == "builtin":
        return builtin_backend(name)
    if provider == "gemini" and re.fullmatch(r"(models/)?\w[\w.-]*", name, re.ASCII):
        key = _checked(keys.gemini, "GEMINI_API_KEY")
        if not key:
            raise InputError("Gemini needs a key. Set GEMINI_API_KEY, or use builtin:lexical, which needs none.")
        from dashboard.backends.gemini import GeminiTransport

        return PromptedBackend(model, GeminiTransport(name, key), key)
    if provider == "openai" and name:
        key, base_url = _checked(keys.openai, "OPENAI_API_KEY"), os.environ.get("OPENAI_BASE_URL", "")
        if not base_url.startswith(("http://", "https://")):
            raise InputError("Set OPENAI_BASE_URL to the server's address, such as http://127.0.0.1:11434/v1.")
        from dashboard.backends.openai import OpenAITransport

        return PromptedBackend(model, OpenAITransport(name, key, base_url), key)
    raise InputError(f"'{model}' is not a model. Use {MODEL_FORMS}.")


def connect_service(version: Version) -> Backend | None:
    """The backend of a judge that is a service. No request is made yet."""
    if (endpoint := endpoint_of(version)) is None:
        return None
    from dashboard.backends.service import ServiceTransport

    return PromptedBackend(models.run_model(version, ""), ServiceTransport(endpoint, *version.prompts.values()), "")


def _checked(key: str, name: str) -> str:
    """An HTTP library would refuse such a key with an error that repeats it."""
    key = key.strip()
    if not re.fullmatch(r"[!-~]*", key):
        raise InputError(f"{name} holds spaces or other characters that no key has. Copy it again.")
    return key
