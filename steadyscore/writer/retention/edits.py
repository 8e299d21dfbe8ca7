"""Edits inside a sentence: words dropped with nothing in their place, and small swaps that change what it says."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, groupby, pairwise, takewhile

from steadyscore.text.figures import figures
from steadyscore.text.lexicon import bounds, opposites, usual_word
from steadyscore.text.sentences import pieces_in
from steadyscore.text.stems import stem
from steadyscore.text.terms import found_share, pieces, share, words
from steadyscore.text.tokens import tokens
from steadyscore.writer.facts import Statement, stems_of

FOUND = 0.5
_JOINS = ("and", "or", "및", "또는")
_LISTS = re.compile(rf"[,와과나랑] | (?:{'|'.join(_JOINS)})$")
_KOREAN_NAME = re.compile("[김이박최정강조윤장임한오서신권황안송][가-힣]{2}")
_LISTED = re.compile(r"(?: and| or|[와과]|이나| 및| 또는)$")
_NOT = -1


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
    content = [token for token in tokens(prose) if token.stem not in counted]
    whole, written = pieces(usual_word(token.stem) for token in content), prose.split()
    verbs = {usual_word(token.stem) for token in content if token.verb and not token.stem.isascii()}
    found = (frozenset(term for term in stems_of(word) if found_share(term, whole)) for word in written)
    joined = [_LISTS.search(f"{word} {following}") for word, following in pairwise([*written, ""])]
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
    held |= pieces(term for word in theirs for term in word.stems)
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


def small_words(text: str) -> set[tuple[int, int]]:
    """The bounds, limits and conditions of a text, each as its line in the word list and its side, and each "not"."""
    found = {(line, n) for line, sides in enumerate(bounds()) for n, side in enumerate(sides) if side.search(text)}
    return found | {(_NOT, n) for n in range(sum(token.denied for token in tokens(text)))}


def swapped(statement: Statement, retelling: Statement) -> bool:
    gone, come = set(statement.terms) - set(retelling.terms), set(retelling.terms) - set(statement.terms)
    before, after = small_words(statement.plain), small_words(retelling.plain)
    turned = any((line, 1 - side) in after - before for line, side in before - after) or opposites(gone, come)
    denied = any(line == _NOT for line, _ in before ^ after)
    # With no other change, a "not" has come or gone, or a word such as "only" has gone.
    bare = not gone and not come and (denied or before > after)
    # With no title after it, a Korean name is known only by its shape.
    surnames = {word[0] for word in gone | come if _KOREAN_NAME.fullmatch(word)}
    other_person = len(gone) == len(come) == 1 and len(surnames) == 2
    return (turned and not denied) or bare or other_person or _change_places(statement, retelling)


def in_same_place(name: str, statement: Statement, other: str, retelling: Statement) -> bool:
    """Whether the two names have the same word before or after them."""
    return not _beside(name, statement).isdisjoint(_beside(other, retelling))


def _change_places(statement: Statement, retelling: Statement) -> bool:
    """Whether two words or numbers have only traded places, as who acts and who is acted on may."""
    ours, theirs = ([stem(word) or word for word in words(each.plain)] for each in (statement, retelling))
    moved = [n for n, (one, other) in enumerate(zip(ours, theirs, strict=False)) if one != other]
    if len(moved) != 2 or sorted(ours) != sorted(theirs):
        return False
    # Members of a list may come in any order, and so may Korean words that take their particles along.
    between = " ".join(words(statement.plain)[moved[0] : moved[1]])
    return not _LISTED.search(between) and (
        between.isascii() or ours[moved[0]].isdigit() or set(words(statement.plain)) != set(words(retelling.plain))
    )


def _beside(name: str, sentence: Statement) -> set[str]:
    before, _, after = sentence.plain.partition(name)
    return {*(f"{word} _" for word in words(before)[-1:]), *(f"_ {word}" for word in words(after)[:1])}
