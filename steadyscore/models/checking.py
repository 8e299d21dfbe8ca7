"""Trying a connection before a run depends on it."""

from dataclasses import replace
from functools import partial
from typing import Protocol, cast

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.messages import in_english
from steadyscore.base.records import Settings
from steadyscore.engine.attempts import Attempt
from steadyscore.engine.stage import ChatMessage
from steadyscore.models.connecting import Keys, generative
from steadyscore.models.transport import Request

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
