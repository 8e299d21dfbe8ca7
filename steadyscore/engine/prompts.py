"""Prompt templates: `{{ name }}` and `{% if name %}`, with people's text always delimited as data."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, nodes
from jinja2.sandbox import SandboxedEnvironment

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_PROMPT_CHARS, MAX_SENT_CHARS
from steadyscore.base.messages import in_english, tr, tr_later
from steadyscore.engine import verbatim
from steadyscore.engine.stage import TRUSTED, ChatMessage, Question, Role

_JINJA = SandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
# With no calls, attributes, loops, arithmetic or includes, a template can neither run code nor read a file.
_ALLOWED = (nodes.Output, nodes.TemplateData, nodes.Name, nodes.If, nodes.Not)


def placeholders(template: str, question: type[Question]) -> set[str]:
    """The names that a template uses. Raises InputError if it is not a valid prompt for this kind of question."""
    if not template.strip():
        raise InputError(tr("The prompt is empty."))
    if len(template) > MAX_PROMPT_CHARS:
        raise InputError(tr("The prompt is longer than {limit:,} characters.", limit=MAX_PROMPT_CHARS))
    if question.verbatim:
        return verbatim.inputs_read(template, question.placeholders())
    try:
        found = list(_JINJA.parse(template).find_all(nodes.Node))
    except TemplateSyntaxError as error:
        raise InputError(tr("Line {lineno}: {problem}", lineno=error.lineno, problem=error.message)) from error
    except RecursionError as error:
        raise InputError(tr("The prompt is nested too deeply.")) from error
    for node in found:
        if not isinstance(node, _ALLOWED):
            raise InputError(
                tr("Line {lineno}: a prompt may only use {{{{ name }}}} and {{% if name %}}.", lineno=node.lineno)
            )
        if isinstance(node, nodes.Name) and node.name not in question.placeholders():
            known = ", ".join(question.placeholders())
            problem = tr_later("Line {lineno}: there is no placeholder '{name}'. This stage has {known}.")
            raise InputError(tr(problem, lineno=node.lineno, name=node.name, known=known))
    return {node.name for node in found if isinstance(node, nodes.Name)}


def render(template: str, question: Question) -> str:
    """All the messages as one text."""
    return verbatim.joined(messages(template, question))


def messages(template: str, question: Question) -> list[ChatMessage]:
    """Fill a template in. Raises InputError, before building it, if the texts make it too long to send."""
    parts: Iterable[tuple[Role, Iterator[str]]] = [("user", _pieces(template, question))]
    if question.verbatim:
        parts = verbatim.filled(template, question.filling())
    size = 0

    def counted(piece: str) -> str:
        nonlocal size
        if (size := size + len(piece)) > MAX_SENT_CHARS:
            problem = tr_later(
                "With its texts filled in, the prompt is longer than {limit:,} characters. Have it use each "
                "text only once."
            )
            raise InputError(in_english(problem, limit=MAX_SENT_CHARS))
        return piece

    return [ChatMessage(role, "".join(map(counted, pieces))) for role, pieces in parts]


def delimited(name: str, text: str, tags: Collection[str] = ()) -> str:
    """Between tags that it cannot close. Nor can it open one of these other `tags`."""
    if "<" not in text:
        return f"<{name}>\n{text}\n</{name}>"
    any_tag = rf"<(?=\s*/?\s*(?:{'|'.join(map(re.escape, tags or [name]))})(?!\w))"
    return f"<{name}>\n{re.sub(any_tag, '&lt;', text, flags=re.IGNORECASE)}\n</{name}>"


def _pieces(template: str, question: Question) -> Iterator[str]:
    filling, fields = question.filling(), type(question).model_fields

    def shown(name: str, value: object) -> object:
        if isinstance(value, dict):
            return "\n\n".join(str(shown(*text)) for text in value.items())
        if isinstance(value, list | tuple):
            value = "\n".join(f"{number}. {item}" for number, item in enumerate(value, 1))
        if not isinstance(value, str) or not value or (name in trusted and value is filling[name]):
            return value
        return delimited(name, value, filling)

    trusted = {name for name, field in fields.items() if TRUSTED in field.metadata}
    values = {name: shown(name, value) for name, value in filling.items()}
    yield from _compiled(template, type(question)).generate(values)


@lru_cache(maxsize=256)
def _compiled(template: str, question: type[Question]) -> Template:
    placeholders(template, question)
    return _JINJA.from_string(template)
