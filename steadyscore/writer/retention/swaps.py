"""Small changes that leave a sentence looking the same, and make it say something else."""

import re

from steadyscore.judges.builtin.conflicts import negates
from steadyscore.text.lexicon import bounds, denials
from steadyscore.text.passages import Passage
from steadyscore.text.terms import words
from steadyscore.text.tokens import tokens
from steadyscore.writer.facts import Sentence

_KOREAN_NAME = re.compile("[김이박최정강조윤장임한오서신권황안송][가-힣]{2}")


def swapped(statement: Sentence, retelling: Sentence) -> bool:
    gone, come = statement.terms - retelling.terms, retelling.terms - statement.terms
    return _turned(statement, retelling) or _other_person(gone, come) or _numbers_change_places(statement, retelling)


def in_same_place(name: str, statement: Sentence, other: str, retelling: Sentence) -> bool:
    """Whether the two names have the same word before or after them."""
    return not _beside(name, statement).isdisjoint(_beside(other, retelling))


def _turned(statement: Sentence, retelling: Sentence) -> bool:
    """By the judges' own check of a sentence, or by a bound: one side of it has gone, and the other has come."""
    gains = (
        [len(side.findall(retelling.prose)) - len(side.findall(statement.prose)) for side in it] for it in bounds()
    )
    if any(one * other < 0 for one, other in gains):
        return True
    return not restated(statement, retelling) and negates(Passage.of(retelling.prose), Passage.of(statement.prose))


def restated(statement: Sentence, retelling: Sentence) -> bool:
    """Whether a "not" has given way to a word such as "ban", or the reverse."""
    (nots, bans), (nots_now, bans_now) = (
        (sum(token.denied for token in found), sum(token.stem in denials() for token in found))
        for found in (tokens(statement.prose), tokens(retelling.prose))
    )
    return (nots_now - nots) * (bans_now - bans) < 0


def _other_person(gone: frozenset[str], come: frozenset[str]) -> bool:
    """Without a title after it, a Korean name is known only by its shape."""
    if len(gone) != 1 or len(come) != 1:
        return False
    (old,), (new,) = gone, come
    return bool(_KOREAN_NAME.fullmatch(old) and _KOREAN_NAME.fullmatch(new)) and old[0] != new[0]


def _numbers_change_places(statement: Sentence, retelling: Sentence) -> bool:
    ours, theirs = ([figure.value for figure in it.figures] for it in (statement, retelling))
    frames = {re.sub(r"[\d.,]+", "#", it.key) for it in (statement, retelling)}
    return ours != theirs and sorted(ours) == sorted(theirs) and len(frames) == 1


def _beside(name: str, sentence: Sentence) -> set[str]:
    before, _, after = sentence.prose.partition(name)
    return {*(f"{word} _" for word in words(before)[-1:]), *(f"_ {word}" for word in words(after)[:1])}
