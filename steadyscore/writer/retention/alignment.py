"""Which sentences of a draft retell which sentence of the source."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from steadyscore.judges.builtin.matching import Evidence, Matcher
from steadyscore.text.splitting import finished
from steadyscore.text.terms import found_share, words
from steadyscore.writer.facts import Sentence, read, share, without_questions

RETOLD = 0.5
"""The share of a statement's terms that is enough whatever the matcher says."""
RECOGNISABLE = 0.25
"""Enough when something else points the same way: the matcher, a number, or each being the other's closest."""
COMMON = 200
"""A word in more statements than this tells little, and costs much to follow."""


@dataclass(frozen=True)
class Alignment:
    sentences: Sequence[Sentence]
    """The draft's."""
    retellings: dict[Sentence, list[Sentence]]
    """For each statement that the draft makes, where it does."""
    reversals: dict[Sentence, str]
    """For a statement, the draft's words to the contrary."""


class Source:
    """The matcher asks of each statement alone whether a text makes it, so a look-alike would stand in for a dropped
    one. Here statements compete: words that another statement explains better are no evidence for this one."""

    def __init__(self, statements: Sequence[Sentence], matcher: Matcher) -> None:
        self.positions = {statement: n for n, statement in enumerate(dict.fromkeys(statements))}
        self._matcher = matcher
        self._by_key = {statement.key: statement for statement in self.positions}
        self._text = _joined(list(self.positions))
        self._holders: dict[str, list[Sentence]] = defaultdict(list)
        for statement in self.positions:
            for piece in statement.pieces:
                self._holders[piece].append(statement)

    def align(self, text: str) -> Alignment:
        draft = read(without_questions(text))
        origins = {it: self._by_key[it.key] for it in draft if it.key in self._by_key}
        retellings = {statement: [copy] for copy, statement in origins.items()}
        reworded = [it for it in draft if it not in origins]
        missing = [it for it in self.positions if it not in retellings]
        if not reworded or not missing:
            return Alignment(draft, retellings, {})

        heirs: dict[Sentence, list[Sentence]] = defaultdict(list)
        for sentence in reworded:
            if origin := self._origin(sentence, retellings):
                origins[sentence] = origin
                heirs[origin].append(sentence)
        rest = _joined(reworded)
        found = self._matcher.find([it.prose for it in missing], rest, self._text)
        for statement, evidence in zip(missing, found, strict=True):
            quoted = _quoted(evidence.quote, reworded)
            borrowed = [it for it in quoted if it not in heirs[statement] and _also_tells(it, statement, origins)]
            if _retold(statement, heirs[statement], borrowed, evidence):
                retellings[statement] = heirs[statement] + borrowed
            elif evidence.stated and self._matcher.reads_meaning and quoted:
                retellings[statement] = quoted
        reversals = {
            statement: contradiction.sentence
            for contradiction in self._matcher.contradictions(rest, self._text)
            for statement in _quoted(contradiction.source, missing)
            if _quoted(contradiction.sentence, retellings.get(statement, ()))
            and not _run_together(statement, contradiction.sentence)
        }
        return Alignment(draft, retellings, reversals)

    def _origin(self, sentence: Sentence, copied: dict[Sentence, list[Sentence]]) -> Sentence | None:
        shared: dict[Sentence, float] = defaultdict(float)
        for holders in sorted((self._holders.get(piece, []) for piece in sorted(sentence.pieces)), key=len):
            if shared and len(holders) > COMMON:
                break
            for statement in holders:
                shared[statement] += 1 / math.sqrt(len(holders))
        best = max(shared, key=lambda it: (shared[it] / len(it.pieces) ** 0.25, it not in copied), default=None)
        held = share(sentence.terms, best.pieces) if best else 0
        return best if held >= RECOGNISABLE or held * len(sentence.terms) >= 2 else None


def _also_tells(sentence: Sentence, statement: Sentence, origins: dict[Sentence, Sentence]) -> bool:
    """Whether a sentence that mostly retells another statement has this one merged into it."""
    explained = origins[sentence].pieces if sentence in origins else frozenset()
    own = frozenset(term for term in statement.terms if found_share(term, explained) < 1)
    held = share(own, sentence.pieces - explained)
    return not own or held > RETOLD or (held * len(own) >= 2 and held >= RECOGNISABLE)


def _retold(statement: Sentence, heirs: list[Sentence], borrowed: list[Sentence], evidence: Evidence) -> bool:
    support = heirs + borrowed
    held = share(statement.terms, frozenset().union(*(it.pieces for it in support)))
    if held >= RETOLD:
        return True
    if held < RECOGNISABLE or held * len(statement.terms) < 2:
        return False
    values = {figure.value for it in support for figure in it.figures}
    same_number = any(figure.value in values for figure in statement.figures)
    return evidence.stated or same_number or any(share(it.terms, statement.pieces) >= RECOGNISABLE for it in heirs)


def _run_together(statement: Sentence, text: str) -> bool:
    """The statement is there word for word, so a "not" belongs to the clause that it was joined to."""
    spelled = words(text)
    return f" {statement.key} " in f" {' '.join(spelled)} " and len(spelled) > len(statement.key.split()) + 2


def _quoted(quote: str, among: Sequence[Sentence]) -> list[Sentence]:
    key = " ".join(words(quote))
    return [it for it in among if key and it.key and (it.key in key or key in it.key)]


def _joined(sentences: Sequence[Sentence]) -> str:
    """The matcher ignores line breaks, so a heading or list item needs a full stop to stay apart."""
    return "\n\n".join(it.prose if finished(it.prose) else f"{it.prose}." for it in sentences)
