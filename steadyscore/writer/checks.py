"""What code checks between the steps."""

from collections.abc import Collection, Iterator, Sequence

from steadyscore.base.messages import in_english
from steadyscore.text.quotes import locate
from steadyscore.writer.facts import Fact, facts, facts_of, read
from steadyscore.writer.retention import follow
from steadyscore.writer.retention.fates import Basis
from steadyscore.writer.stages import BriefFact
from steadyscore.writer.writing import SetAside

_GUARDED = ("number", "name", "link")


def validated(brief: Sequence[BriefFact], source: str) -> tuple[list[BriefFact], list[SetAside]]:
    """The facts that the source bears out, and the others with the reason."""
    basis, kept, dropped = Basis(source), dict[str, BriefFact](), []
    for fact in brief:
        if not fact.quote:
            reason = in_english("It came with no quote.")
        elif locate(fact.quote, source) is None:
            reason = in_english("Its quote is not in the source.")
        elif new := next(_unfounded(fact.statement, basis), None):
            reason = in_english("The {kind} {text} is not in the source.", kind=new.kind, text=new.text)
        elif fact.statement in kept:
            reason = in_english("It repeats an earlier fact.")
        else:
            kept[fact.statement] = fact
            continue
        dropped.append(SetAside(text=fact.statement, reason=reason))
    return list(kept.values()), dropped


def marketer_changes(before: str, after: str, sources: Collection[str]) -> list[str]:
    """Each number, name and source that is not as the Writer left it."""
    changes = []
    for name in sorted(sources):
        if (name in before) != (name in after) and not name.startswith("http"):
            removed = in_english("The source {name} was removed.", name=name)
            changes.append(removed if name in before else in_english("The source {name} was added.", name=name))
    if not facts(before):
        return changes
    lost = [row for row in follow(before, [("Marketer", after)]).lost_at(0) if row.kind in _GUARDED]
    for row in lost:
        if now := row.fates[0].now:
            changes.append(in_english("The {kind} {text} became {now}.", kind=row.kind, text=row.text, now=now))
        else:
            changes.append(in_english("The {kind} {text} was removed.", kind=row.kind, text=row.text))
    for detail in _unfounded(after, Basis(before)):
        if all(detail.text != row.fates[0].now for row in lost):
            changes.append(in_english("The {kind} {text} was added.", kind=detail.kind, text=detail.text))
    return list(dict.fromkeys(changes))


def _unfounded(text: str, basis: Basis) -> Iterator[Fact]:
    """The text's numbers, names and links that the basis does not have."""
    details = (detail for sentence in read(text) for detail in facts_of(sentence))
    return (detail for detail in details if detail.kind in _GUARDED and not basis.has(detail))
