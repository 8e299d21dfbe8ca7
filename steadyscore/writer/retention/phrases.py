"""Words that a retelling drops from inside a sentence, with nothing new in their place."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby, takewhile

from steadyscore.text.figures import figures
from steadyscore.text.lexicon import usual_word
from steadyscore.text.sentences import pieces_in
from steadyscore.text.terms import found_share, pieces, share
from steadyscore.text.tokens import tokens
from steadyscore.writer.facts import Statement, stems_of

FOUND = 0.5
_JOINS = ("and", "or", "및", "또는")
_LISTS = re.compile(rf"[,와과나랑] | (?:{'|'.join(_JOINS)})$")


@dataclass(frozen=True)
class Word:
    position: int
    stems: frozenset[str]
    verb: bool
    """Korean only. A predicate is what a rewording most often changes, or does without."""
    listed: bool
    """Whether it may be a member of a list."""


@lru_cache(maxsize=4096)
def _words(prose: str) -> list[Word]:
    """The content words, read within the sentence since a word alone is ambiguous. Numbers are followed apart."""
    counted = {figure.unit for figure in figures(prose)}
    content = [
        (usual_word(token.stem), token.verb and not token.stem.isascii())
        for token in tokens(prose)
        if token.stem not in counted
    ]
    whole, verbs, written = pieces(stem for stem, _ in content), {stem for stem, verb in content if verb}, prose.split()
    found = (frozenset(term for term in stems_of(word) if found_share(term, whole)) for word in written)
    joined = [
        bool(_LISTS.search(f"{word} {following}")) for word, following in zip(written, [*written[1:], ""], strict=True)
    ]
    listed = [written[n - 1] in _JOINS or any(joined[max(n - 1, 0) : n + 1]) for n in range(len(written))]
    return [Word(n, own, own <= verbs, listed[n]) for n, own in enumerate(found) if own]


def dropped(
    statement: Statement, retellings: Sequence[Statement], told: Sequence[Statement], held: frozenset[str]
) -> set[int]:
    """The positions of the statement's words that its retellings drop.

    `told` is all that they retell, and `held` is the pieces that they have.
    """
    ours = _words(statement.plain)
    theirs = [word for sentence in retellings for word in _words(sentence.plain)]
    known = frozenset[str]().union(statement.pieces, pieces_in(told), *(word.stems for word in ours))
    held |= pieces(stem for word in theirs for stem in word.stems)
    new = {n for n, word in enumerate(theirs) if not _among(word, pieces(known))}
    missing = [not _among(word, held) for word in ours]
    written, retold = statement.plain.split(), {word for sentence in retellings for word in sentence.plain.split()}
    copied = len({word for sentence in retellings for word in sentence.key.split()} - set(statement.key.split())) <= 1
    # Words on either side of a number that stayed are not one phrase.
    numbers = {figure.value for sentence in retellings for figure in figures(sentence.plain)}
    parts = list(accumulate(any(figure.value in numbers for figure in figures(word)) for word in written))
    gone: set[int] = set()
    for (absent, _), places in groupby(range(len(ours)), lambda n: (missing[n], parts[ours[n].position])):
        if absent:
            run = list(places)
            before, after = ours[max(run[0] - 1, 0) : run[0]], ours[run[-1] + 1 : run[-1] + 2]
            instead = _new_beside(before, 1, theirs, new) | _new_beside(after, -1, theirs, new)
            first, *others = (ours[n] for n in run)
            telling = others or (not first.verb and (first.listed or copied))
            shortened = sum(missing) > len(new) if instead else sum(missing) >= len(new)
            if telling and len(run) > 2 * len(instead) and shortened:
                beyond = range(ours[run[-1]].position + 1, after[0].position if after else len(written))
                trailing = takewhile(lambda n: copied and written[n] not in retold and written[n].isalpha(), beyond)
                gone |= {*range(first.position, beyond.start), *trailing}
    return gone


def _among(word: Word, held: frozenset[str]) -> bool:
    return share(word.stems, held) >= FOUND


def _new_beside(anchor: Sequence[Word], step: int, theirs: Sequence[Word], new: set[int]) -> set[int]:
    """The new words that follow or precede the anchor in the retelling. With none, those at its edge."""
    edge = [-1 if step > 0 else len(theirs)]
    found: set[int] = set()
    for at in [n for n, word in enumerate(theirs) if _among(anchor[0], pieces(word.stems))] if anchor else edge:
        while (at := at + step) in new:
            found.add(at)
    return found
