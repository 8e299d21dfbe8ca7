"""Follows a source's facts through the text after each step. It needs no key."""

from collections.abc import Sequence

from dashboard.backends.builtin import builtin_matcher
from dashboard.backends.models import is_builtin
from dashboard.core.errors import InputError
from dashboard.core.facts import facts, share
from dashboard.core.length import clean
from dashboard.core.limits import MAX_TEXT_CHARS
from dashboard.core.retention import Addition, Retention, Row
from dashboard.pipelines.retention.alignment import RETOLD, Source
from dashboard.pipelines.retention.fates import Basis, Draft

MAX_STEPS = 20
LEXICAL = "builtin:lexical"


def judge_for(model: str) -> str:
    """What measures retention for someone who works with this model."""
    return model if is_builtin(model) else LEXICAL


def retention(
    source: str, steps: Sequence[tuple[str, str]], *, model: str = LEXICAL, background: str = ""
) -> Retention:
    """`steps` are names with texts. `background` need not be kept, but what comes from it has a basis."""
    if not is_builtin(model):
        raise InputError(f"Retention is measured by builtin:lexical or builtin:semantic, not by {model}.")
    if not 1 <= len(steps) <= MAX_STEPS:
        raise InputError(f"Give the text of from 1 to {MAX_STEPS} steps; there are {len(steps):,}.")
    source, *texts = (_checked(name, text) for name, text in [("The source", source), *steps])
    return follow(source, [(name, text) for (name, _), text in zip(steps, texts, strict=True)], model, background)


def follow(source: str, steps: Sequence[tuple[str, str]], model: str = LEXICAL, background: str = "") -> Retention:
    """`retention` without the limits, for texts that a model has already been paid to write."""
    found = facts(source)
    if not found:
        raise InputError("The source states nothing to follow. Give a text with at least one statement.")
    known = Source([fact.sentence for fact in found], builtin_matcher(model.removeprefix("builtin:")))
    basis = Basis(f"{source}\n\n{background}")
    drafts = [Draft(known.align(text), basis) for _, text in steps]
    rows = [
        Row(
            kind=fact.kind,
            text=fact.text,
            sentence=known.positions[fact.sentence],
            detail=not fact.whole,
            fates=[draft.fate(fact) for draft in drafts],
        )
        for fact in found
    ]
    return Retention(steps=[name for name, _ in steps], rows=rows, additions=_additions(drafts, rows))


def _additions(drafts: Sequence[Draft], rows: Sequence[Row]) -> list[Addition]:
    """An invention is blamed on the step that made it, not on those that copy or reword it."""
    additions: list[Addition] = []
    seen = {fate.now for row in rows for fate in row.fates}
    invented: frozenset[str] = frozenset()
    for step, draft in enumerate(drafts):
        unfounded = list(draft.unfounded())
        for fact in unfounded:
            if fact.text not in seen and not (fact.whole and share(fact.sentence.terms, invented) >= RETOLD):
                additions.append(Addition(kind=fact.kind, text=fact.text, step=step))
            seen.add(fact.text)
        invented = invented.union(*(fact.sentence.pieces for fact in unfounded if fact.whole))
    return additions


def _checked(name: str, text: str) -> str:
    text = clean(text)
    if len(text) > MAX_TEXT_CHARS:
        raise InputError(f"{name} has {len(text):,} characters; the limit is {MAX_TEXT_CHARS:,}. Split it.")
    return text
