"""Small changes that leave a sentence looking the same, and make it say something else."""

import re

from dashboard.core.facts import Sentence
from dashboard.core.text import terms, words

_OPPOSITES = [
    (frozenset(terms(one)), frozenset(terms(other)))
    for one, other in (
        (
            "rise increase grow raise climb higher doubled 증가했다 상승했다 늘었다 늘렸다 올랐다 높아졌다 확대했다",
            "fall decrease drop cut reduce decline lower halved "
            "감소했다 하락했다 줄었다 줄였다 내렸다 낮아졌다 축소했다",
        ),
        ("faster 빨라졌다", "slower 느려졌다"),
        ("succeeded passed won 성공했다", "failed lost 실패했다"),
        ("allowed approved accepted 허용했다 승인했다 찬성했다", "banned rejected refused 금지했다 거부했다 반대했다"),
    )
]
_KOREAN_NAME = re.compile("[김이박최정강조윤장임한오서신권황안송][가-힣]{2}")


def swapped(statement: Sentence, retelling: Sentence) -> bool:
    gone, come = statement.terms - retelling.terms, retelling.terms - statement.terms
    return _turned(statement, retelling) or _other_person(gone, come) or _numbers_change_places(statement, retelling)


def in_same_place(name: str, statement: Sentence, other: str, retelling: Sentence) -> bool:
    """Whether the two names have the same word before or after them."""
    return not _beside(name, statement).isdisjoint(_beside(other, retelling))


def _turned(statement: Sentence, retelling: Sentence) -> bool:
    def sides(sentence: Sentence, pair: tuple[frozenset[str], ...]) -> tuple[bool, ...]:
        return tuple(not side.isdisjoint(sentence.terms) for side in pair)

    # With more changed, an opposite may be an honest rewording: "costs fell" and "savings rose".
    alike = len(statement.terms - retelling.terms) == 1
    return alike and any(
        {sides(statement, pair), sides(retelling, pair)} == {(True, False), (False, True)} for pair in _OPPOSITES
    )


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
