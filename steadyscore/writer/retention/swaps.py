"""Small changes that leave a sentence looking the same, and make it say something else."""

import re
from collections.abc import Set

from steadyscore.text.lexicon import bounds, opposites
from steadyscore.text.stems import stem
from steadyscore.text.terms import words
from steadyscore.text.tokens import tokens
from steadyscore.writer.facts import Statement

_KOREAN_NAME = re.compile("[김이박최정강조윤장임한오서신권황안송][가-힣]{2}")
_LISTED = re.compile(r"(?: and| or|[와과]|이나| 및| 또는)$")
_NOT = -1


def small_words(text: str) -> set[tuple[int, int]]:
    """The bounds, limits and conditions of a text, each as its line in the word list and its side, and each "not"."""
    found = {
        (line, side) for line, sides in enumerate(bounds()) for side, each in enumerate(sides) if each.search(text)
    }
    return found | {(_NOT, n) for n in range(sum(token.denied for token in tokens(text)))}


def swapped(statement: Statement, retelling: Statement) -> bool:
    gone, come = set(statement.terms) - set(retelling.terms), set(retelling.terms) - set(statement.terms)
    before, after = small_words(statement.plain), small_words(retelling.plain)
    turned = any((line, 1 - side) in after - before for line, side in before - after) or opposites(gone, come)
    denied = any(line == _NOT for line, _ in before ^ after)
    # With no other change, a "not" has come or gone, or a word such as "only" has gone.
    bare = not gone and not come and (denied or before > after)
    return (turned and not denied) or bare or _other_person(gone, come) or _change_places(statement, retelling)


def in_same_place(name: str, statement: Statement, other: str, retelling: Statement) -> bool:
    """Whether the two names have the same word before or after them."""
    return not _beside(name, statement).isdisjoint(_beside(other, retelling))


def _other_person(gone: Set[str], come: Set[str]) -> bool:
    """Whether one Korean name took another's place. With no title after it, a name is known only by its shape."""
    if len(gone) != 1 or len(come) != 1:
        return False
    (old,), (new,) = gone, come
    return bool(_KOREAN_NAME.fullmatch(old) and _KOREAN_NAME.fullmatch(new)) and old[0] != new[0]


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
