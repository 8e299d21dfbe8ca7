"""Follows a source's facts through the text after each step. It needs no key."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_TEXT_CHARS
from steadyscore.base.messages import tr
from steadyscore.base.texts import clean
from steadyscore.models.facts import LEXICAL, is_builtin
from steadyscore.models.keyless import entailment_of
from steadyscore.text.terms import share
from steadyscore.writer.facts import Statement, facts, stems_of
from steadyscore.writer.retention.alignment import RETOLD, AlignedSource
from steadyscore.writer.retention.fates import KEPT, Basis, Step
from steadyscore.writer.retention.result import Addition, FactRow, Retention

MAX_STEPS = 20


def judge_for(model: str) -> str:
    """What measures retention for someone who works with this model."""
    return model if is_builtin(model) else LEXICAL


def retention(source: str, steps: Sequence[tuple[str, str]], *, model: str = LEXICAL) -> Retention:
    """Follow the source's facts through the steps, each of which is a name with its text."""
    if not is_builtin(model):
        text = tr("Retention is measured by builtin:lexical or builtin:semantic, not by {model}.", model=model)
        raise InputError(text)
    if not 1 <= len(steps) <= MAX_STEPS:
        raise InputError(tr("Give from 1 to {limit} steps. You gave {number:,}.", limit=MAX_STEPS, number=len(steps)))
    source, steps = clean(source), [(name, clean(text)) for name, text in steps]
    for name, text in [(tr("The source"), source), *steps]:
        if len(text) > MAX_TEXT_CHARS:
            said = {"name": name, "number": len(text), "limit": MAX_TEXT_CHARS}
            raise InputError(tr("{name} has {number:,} characters; the limit is {limit:,}. Split it.", **said))
    return follow(source, steps, model)


def follow(source: str, steps: Sequence[tuple[str, str]], model: str = LEXICAL, background: str = "") -> Retention:
    """`retention` without the limits, for texts that a model has already been paid to write.

    `background` need not be kept, but what comes from it has a basis.
    """
    if not (found := facts(source)):
        raise InputError(tr("The source states no facts. Give a text with at least one statement."))
    known, basis = AlignedSource([fact.sentence for fact in found]), Basis(f"{source}\n\n{background}")
    drafts = [Step(known.align(text), basis, entailment_of(model)) for _, text in steps]
    rows: list[FactRow] = []
    for sentence, own in groupby(found, lambda fact: fact.sentence):
        at, fixed = known.positions[sentence], []
        for fact in own:
            fates = [draft.fate(fact) for draft in drafts]
            fixed.append(FactRow(kind=fact.kind, text=fact.text, sentence=at, detail=not fact.whole, fates=fates))
        rows += [*fixed, *_phrases(sentence, drafts, fixed)]
    return Retention(steps=[name for name, _ in steps], rows=rows, additions=_additions(drafts, rows))


def _phrases(sentence: Statement, drafts: Sequence[Step], fixed: Sequence[FactRow]) -> Iterator[FactRow]:
    """A row for each stretch of words that goes at one step, unless another detail's row already tells of it."""
    gone, words = [draft.dropped(sentence) for draft in drafts], sentence.plain.split()
    went = [[None if each is None else n in each for each in gone] for n in range(len(words))]
    for lost, places in groupby(range(len(words)), went.__getitem__):
        if any(lost):
            # Where the statement was not traced, the phrase shares its fate.
            steps = zip(drafts, lost, fixed[0].fates, strict=True)
            fates = [fate if cut is None else draft.loss(sentence) if cut else KEPT for draft, cut, fate in steps]
            text = " ".join(words[n] for n in places).rstrip(".,")
            row = FactRow(kind="phrase", text=text, sentence=fixed[0].sentence, detail=True, fates=fates)
            alike = (other.text for other in fixed if other.detail and other.first_lost == row.first_lost)
            if not any(stems_of(text) <= stems_of(other) for other in alike):
                yield row


def _additions(drafts: Sequence[Step], rows: Sequence[FactRow]) -> list[Addition]:
    """What has no basis in the source, blamed on the step that made it and not on those that copy it."""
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
