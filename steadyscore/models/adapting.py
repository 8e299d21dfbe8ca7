"""When a server refuses a parameter by name, the request is changed, and the change is kept for the run.

There is no table of vendors: the refusal says what to change. Replies are checked against the whole answer type
whatever was sent, and each changed call says how it was changed.
"""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

from steadyscore.base.errors import Cause, StageError
from steadyscore.base.messages import in_english, joined
from steadyscore.base.records import Json
from steadyscore.models import schemas
from steadyscore.models.transport import Request

Change = Callable[[Request], Request]

CAP_RENAMED = in_english("The token cap is sent as max_completion_tokens.")
NO_TEMPERATURE = in_english("The temperature is not sent.")
STRICT = in_english("The schema is sent in strict form.")
COMMON_CAP = 4096
"""For a server that refuses the token cap without saying what it would take."""
COMMON_ALTERNATIVES = 5
_UNEXPLAINED = re.compile(r"^\W*(request contains an )?invalid argument\W*$", re.IGNORECASE)
"""All that Google says of a schema that is too large."""
_NO_CAP = in_english("The token cap is not sent, so the server's own applies.")
_NO_CHOICES = in_english("The schema is sent without its list of sentences to quote from.")
_NO_BOUNDS = in_english("The schema is sent without its minimums and maximums.")
_NO_SCHEMA = in_english("The server is asked for JSON, but is not sent the schema to enforce.")


@dataclass(frozen=True)
class Adapted:
    request: Request
    changes: dict[str, str]
    """Those that made a difference to this request: each one's sentence, and that with its reason."""
    known: frozenset[str]
    """Every change that was in force, by its sentence."""


@dataclass
class Adapter:
    """What one model's server has taught a run."""

    _kept: dict[str, tuple[Change, str]] = field(default_factory=dict)
    _guesses: set[str] = field(default_factory=set)
    """Changes that were made for a refusal that gave no reason, and have not yet been seen to help."""

    def adapted(self, request: Request) -> Adapted:
        kept, changes = self._kept.copy(), {}
        for told, (change, why) in kept.items():
            if (changed := change(request)) != request:
                request = changed
                changes[told] = joined([told, why])
        return Adapted(request, changes, frozenset(kept))

    def learn(self, sent: Adapted, error: StageError, model: str) -> StageError:
        """The error as it stands, or as an unsupported setting if there is now another way to ask."""
        if error.cause is not Cause.REJECTED:
            return error
        said = re.sub(rf"(?<![\w-]){re.escape(model)}(?![\w-])", "", error.said)
        guessing = bool(_UNEXPLAINED.search(said))
        for told, change in _SIMPLER.items() if guessing else _remedies(sent.request, said):
            if told not in sent.known and change(sent.request) != sent.request:
                if guessing and told not in self._kept:
                    self._guesses.add(told)
                self._kept.setdefault(told, (change, error.quoted(200)))
                return StageError(
                    Cause.UNSUPPORTED_SETTING,
                    in_english("Asked again, with a change. {told}", told=told),
                    said=error.said,
                )
        # No guess helped, so the schema was not at fault, and other calls get it whole.
        for told in self._guesses.copy():
            self._guesses.discard(told)
            self._kept.pop(told, None)
        return error

    def confirm(self, sent: Adapted) -> None:
        """The server took this request, so the guesses that changed it were right."""
        self._guesses -= set(sent.changes)

    def bind(self) -> None:
        """Make the schema strict from now on. A reply that broke it shows that this server took it only as a hint."""
        self._kept.setdefault(STRICT, (_strict, in_english("An earlier reply did not follow the schema.")))


def _remedies(sent: Request, said: str) -> Iterator[tuple[str, Change]]:
    """The changes that a refusal calls for, mildest first."""

    def names(pattern: str) -> bool:
        return bool(re.search(pattern, said, re.IGNORECASE))

    if names("max_completion_tokens") and names("instead|unsupported|not supported|deprecated"):
        yield CAP_RENAMED, partial(replace, cap_name="max_completion_tokens")
    if names("temperature"):
        yield NO_TEMPERATURE, partial(Request.setting, temperature=None)
    if sent.choices and names("top_logprobs"):
        stated = [int(number) for number in re.findall(r"\b\d{1,2}\b", said) if 1 < int(number) < sent.alternatives]
        most = max(stated, default=COMMON_ALTERNATIVES)
        told = in_english("Probabilities are requested for only the {most} likeliest tokens.", most=most)
        yield told, partial(replace, alternatives=most)
    if sent.choices and names("logprobs"):
        told = in_english("Thinking is turned off, because the server gives probabilities only without it.")
        yield told, partial(Request.setting, thinking="none")
    if names(r"reasoning.?effort|['\"`]reasoning|think"):
        if names("minimal|none"):
            yield in_english("Thinking is set to low, the lowest level that the server accepts."), _think_more
        yield in_english("The thinking level is not sent."), partial(Request.setting, thinking=None)
    cap = sent.settings.max_tokens
    if cap and names(rf"max.?(completion|output|new)?.?tokens|\b{cap} in the completion"):
        numbers = map(int, re.findall(r"\b\d{3,7}\b", said.replace(",", "")))
        stated = [number for number in numbers if 512 <= number < cap]
        # What a small context leaves for the reply differs from prompt to prompt, and only the server knows it.
        if not names("context|prompt|inputs|unsupported|not supported"):
            lower = max(stated, default=COMMON_CAP)
            yield in_english("The token cap is lowered to {lower:,}.", lower=lower), partial(_cap_at, lower)
        yield _NO_CAP, partial(Request.setting, max_tokens=None)
    if names(r"schema|response.?format|json.(object|mode)|structured|strict|grammar|enum|m(in|ax).?items"):
        if names("strict|additionalProperties"):
            yield STRICT, _strict
        if names(r"m(in|ax).?(items|length|imum)|too many states"):
            yield _NO_BOUNDS, _SIMPLER[_NO_BOUNDS]
        if names("enum|too (many|large|complex)"):
            yield _NO_CHOICES, _SIMPLER[_NO_CHOICES]
        yield in_english("The schema is sent in its ordinary form, because the server refused the strict one."), _lax
        yield _NO_SCHEMA, _SIMPLER[_NO_SCHEMA]
        yield in_english("No reply format is sent: only the prompt asks for JSON."), partial(_unheld, "text")


def _think_more(request: Request) -> Request:
    return request.setting(thinking="low") if request.settings.thinking in ("none", "minimal") else request


def _cap_at(most: int, request: Request) -> Request:
    return request.setting(max_tokens=most) if (request.settings.max_tokens or 0) > most else request


def _rewrite(rule: Callable[[Json], Json], request: Request) -> Request:
    schema = schemas.of(request)
    if not schema or request.form in ("json", "text") or (changed := schemas.rewritten(schema, rule)) == schema:
        return request
    return replace(request, schema=changed)


def _strict(request: Request) -> Request:
    if request.form != "schema" or not schemas.of(request):
        return request
    return replace(_rewrite(schemas.strict, request), form="strict")


def _lax(request: Request) -> Request:
    return replace(request, form="schema") if request.form == "strict" else request


def _unheld(form: Literal["json", "text"], request: Request) -> Request:
    """The schema moves into the prompt, unless that is a team's own, which is sent exactly as written."""
    if not schemas.of(request) or request.form == "text":
        return request
    if request.answer and request.form != "json":
        schema = json.dumps(schemas.of(replace(request, schema=None)), ensure_ascii=False)
        request = request.adding(f"\n\nReply with one JSON object that fits this schema:\n{schema}")
    return replace(request, form=form)


_SIMPLER: dict[str, Change] = {
    _NO_CHOICES: partial(_rewrite, schemas.without_long_choices),
    _NO_BOUNDS: partial(_rewrite, schemas.unbounded),
    _NO_SCHEMA: partial(_unheld, "json"),
}
"""The steps by which a schema is simplified."""
