"""Which sentences of a draft retell which sentence of the source, as far as their words tell."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from steadyscore.text.sentences import Sentence, Sentences, pieces_in
from steadyscore.text.terms import found_share, share
from steadyscore.writer.facts import Statement, read, without_questions

RETOLD = 0.5
"""The share of a statement's terms that is enough."""
RECOGNISABLE = 0.25
"""Enough when something else points the same way: a number, or each being the other's closest."""
COMMON = 200
"""A word in more statements than this tells little, and costs much to follow."""


@dataclass(frozen=True)
class Alignment:
    sentences: Sequence[Statement]
    """The draft's."""
    retellings: dict[Statement, list[Statement]]
    """For each statement that the draft makes, where it does."""
    possible: dict[Statement, list[Statement]]
    """For each of the others, the sentences that may make it in other words."""


class AlignedSource:
    """A source's statements, ready to be aligned with drafts.

    Statements compete, or a look-alike would stand in for a dropped one: words that another statement explains better
    are no evidence for this one.
    """

    def __init__(self, statements: Sequence[Statement]) -> None:
        self.positions = {statement: n for n, statement in enumerate(dict.fromkeys(statements))}
        self._by_key = {statement.key: statement for statement in self.positions}
        self._indexed = _indexed(list(self.positions))
        self._holders: dict[str, list[Statement]] = defaultdict(list)
        for statement in self.positions:
            for piece in statement.pieces:
                self._holders[piece].append(statement)

    def align(self, text: str) -> Alignment:
        draft = read(without_questions(text))
        origins = {sentence: self._by_key[sentence.key] for sentence in draft if sentence.key in self._by_key}
        retellings = {statement: [copy] for copy, statement in origins.items()}
        reworded = [sentence for sentence in draft if sentence not in origins]
        heirs: dict[Statement, list[Statement]] = defaultdict(list)
        for sentence in reworded:
            if origin := self._origin(sentence, retellings):
                origins[sentence] = origin
                heirs[origin].append(sentence)
        rest, faint = _indexed(reworded), {}
        for statement in [statement for statement in self.positions if statement not in retellings]:
            closest = [reworded[each.position] for each in rest.closest(self._indexed.weights(statement.terms), 2)]
            others = [sentence for sentence in closest if sentence not in heirs[statement]]
            borrowed = [sentence for sentence in others if _also_tells(sentence, statement, origins)]
            if _retold(statement, heirs[statement], borrowed):
                retellings[statement] = heirs[statement] + borrowed
            else:
                faint[statement] = heirs[statement] + borrowed
        gaps = self._unexplained(draft, retellings)
        possible = {each: list(dict.fromkeys([*near, *gaps[self.positions[each]]])) for each, near in faint.items()}
        return Alignment(draft, retellings, possible)

    def _unexplained(
        self, draft: Sequence[Statement], retellings: dict[Statement, list[Statement]]
    ) -> dict[int, list[Statement]]:
        """The draft's sentences that retell nothing, under each place in the source between their neighbours'."""
        places = {sentence: self.positions[told] for told, sentences in retellings.items() for sentence in sentences}
        gaps: dict[int, list[Statement]] = defaultdict(list)
        start, waiting = -1, list[Statement]()
        for sentence, place in [*((each, places.get(each)) for each in draft), (None, len(self.positions))]:
            if place is not None:
                for between in range(min(start, place) + 1, max(start, place)):
                    gaps[between] += waiting[:2]
                start, waiting = place, []
            elif sentence and sentence.asserts and len(sentence.terms) > 1:
                waiting.append(sentence)
        return gaps

    def _origin(self, sentence: Statement, copied: dict[Statement, list[Statement]]) -> Statement | None:
        shared: dict[Statement, float] = defaultdict(float)
        for holders in sorted((self._holders.get(piece, []) for piece in sorted(sentence.pieces)), key=len):
            if shared and len(holders) > COMMON:
                break
            for statement in holders:
                shared[statement] += 1 / math.sqrt(len(holders))
        best = max(shared, key=lambda each: (shared[each] / len(each.pieces) ** 0.25, each not in copied), default=None)
        held = sentence.share_in(best.pieces) if best else 0
        return best if held >= RECOGNISABLE or held * len(sentence.terms) >= 2 else None


def _indexed(statements: Sequence[Statement]) -> Sentences:
    return Sentences(Sentence(statement.plain, n) for n, statement in enumerate(statements))


def _also_tells(sentence: Statement, statement: Statement, origins: dict[Statement, Statement]) -> bool:
    """Whether a sentence that mostly retells another statement has this one merged into it."""
    explained = origins[sentence].pieces if sentence in origins else frozenset()
    own = frozenset(term for term in statement.terms if found_share(term, explained) < 1)
    held = share(own, sentence.pieces - explained)
    return not own or held > RETOLD or (held * len(own) >= 2 and held >= RECOGNISABLE)


def _retold(statement: Statement, heirs: list[Statement], borrowed: list[Statement]) -> bool:
    support = heirs + borrowed
    held = statement.share_in(pieces_in(support))
    if held >= RETOLD:
        return True
    if held < RECOGNISABLE or held * len(statement.terms) < 2:
        return False
    values = {figure.value for sentence in support for figure in sentence.figures}
    same_number = any(figure.value in values for figure in statement.figures)
    return same_number or any(heir.share_in(statement.pieces) >= RECOGNISABLE for heir in heirs)
