"""Prompt templates: `{{ name }}` and `{% if name %}`, with people's text always delimited as data."""

import re
from functools import lru_cache

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, nodes
from jinja2.sandbox import SandboxedEnvironment

from dashboard.core.errors import InputError
from dashboard.core.i18n import tr
from dashboard.core.limits import MAX_PROMPT_CHARS
from dashboard.engine.stage import TRUSTED, Question

_JINJA = SandboxedEnvironment(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
# With no calls, attributes, loops, arithmetic or includes, a template can neither run code nor read a file.
_ALLOWED = (nodes.Output, nodes.TemplateData, nodes.Name, nodes.If, nodes.Not)
_SLOT = re.compile(r"\{\{([^{}\n\"]+)\}\}")
"""In a team's own prompt. Doubled braces round an example of JSON are left as they are."""


def placeholders(template: str, question: type[Question]) -> set[str]:
    """The names that a template uses. Raises InputError if it is not a valid prompt for this kind of question."""
    if not template.strip():
        raise InputError(tr("The prompt is empty."))
    if len(template) > MAX_PROMPT_CHARS:
        raise InputError(tr("The prompt is longer than {limit:,} characters.", limit=MAX_PROMPT_CHARS))
    if question.verbatim:
        return _slots(template, question.placeholders())
    try:
        found = list(_JINJA.parse(template).find_all(nodes.Node))
    except TemplateSyntaxError as error:
        raise InputError(f"Line {error.lineno}: {error.message}") from error
    except RecursionError as error:
        raise InputError(tr("The prompt is nested too deeply.")) from error
    for node in found:
        if not isinstance(node, _ALLOWED):
            raise InputError(
                tr("Line {lineno}: a prompt may only use {{{{ name }}}} and {{% if name %}}.", lineno=node.lineno)
            )
        if isinstance(node, nodes.Name) and node.name not in question.placeholders():
            known = ", ".join(question.placeholders())
            raise InputError(
                tr(
                    "Line {lineno}: there is no placeholder '{name}'. This stage has {known}.",
                    lineno=node.lineno,
                    name=node.name,
                    known=known,
                )
            )
    return {node.name for node in found if isinstance(node, nodes.Name)}


def _slots(template: str, known: list[str]) -> set[str]:
    names = {name.strip() for name in _SLOT.findall(template)}
    if unknown := names.difference(known):
        raise InputError(
            tr(
                "There is no input '{unknown}'. This judge has {names}; list any other under inputs.",
                unknown=min(unknown)[:60],
                names=", ".join(known),
            )
        )
    return names


def render(template: str, question: Question) -> str:
    if question.verbatim:
        texts = question.filling()
        return _SLOT.sub(lambda slot: str(texts.get(slot[1].strip(), slot[0])), template)
    filling, fields = question.filling(), type(question).model_fields
    own_tags = re.compile(rf"<(?=\s*/?\s*(?:{'|'.join(map(re.escape, filling))})(?!\w))", re.IGNORECASE)

    def shown(name: str, value: object) -> object:
        if isinstance(value, dict):
            return "\n\n".join(str(shown(*text)) for text in value.items())
        if isinstance(value, list | tuple):
            value = "\n".join(f"{number}. {item}" for number, item in enumerate(value, 1))
        if not isinstance(value, str) or not value or (name in trusted and value is filling[name]):
            return value
        return f"<{name}>\n{own_tags.sub('&lt;', value)}\n</{name}>"

    trusted = {name for name, field in fields.items() if TRUSTED in field.metadata}
    return _compiled(template, type(question)).render({name: shown(name, value) for name, value in filling.items()})


@lru_cache(maxsize=256)
def _compiled(template: str, question: type[Question]) -> Template:
    placeholders(template, question)
    return _JINJA.from_string(template)
