"""The contradictions that words alone can show: a "not" added or dropped, and a number replaced."""

import re

from dashboard.backends.builtin.passages import Passage
from dashboard.core.figures import figures
from dashboard.core.stems import is_hangul, stem
from dashboard.core.text import words

SAME_SUBJECT = 0.5
"""The share of its terms that one sentence must have in the other before the two are compared."""
ALIKE = 0.8

_NOT = r"(?:\b(?:not(?! only| just)|no|never|cannot|neither|nor)\b|n['’]t\b)"
_NEGATION = re.compile(rf"{_NOT}|\bwithout\b|않|없|못[하했한할해 ]|아니(?!라)|아닌|아닙|\b안 ")
_IMPLIED = re.compile(
    r"\b(?:refus|fail|den[iy]|lack|avoid|declin|reject|stop|prevent|unable|hardly|barely|rarely|few|little|nobody|no[nt])"
    r"|어렵|어려|힘들|거부|거절|부족|불가|실패|부인|금지|반대|취소|중단|제외|미만"
)
_CLAUSE = re.compile(r"[,;:]\s|\s(?:but|because|while|although)\s|(?<=지만|으며|으나)\s")
_NEGATED = re.compile(
    rf"{_NOT}\s+(?:(?:be|been|have|yet|ever|an?|any|to)\s+)*([a-z]+)"
    r"|([가-힣]+?)[하되]?지[는도]?\s*(?:않|못)|([가-힣]+?)[이가은는도]?\s*(?:없|아니(?!라)|아닙)|\b[안못] ([가-힣]{2})"
)


def conflict(one: Passage, other: Passage) -> bool:
    return negates(one, other) or _replaces_number(one, other)


def negates(one: Passage, other: Passage) -> bool:
    """Both speak of the same thing, and only one of them denies it."""
    counts = [len(_NEGATION.findall(passage.text.lower())) for passage in (one, other)]
    if counts[0] == counts[1]:
        return False
    denying, asserting = (one, other) if counts[0] > counts[1] else (other, one)
    if len(_IMPLIED.findall(asserting.text.lower())) > len(_IMPLIED.findall(denying.text.lower())):
        return False
    if min(one.share_in(other.pieces), other.share_in(one.pieces)) >= ALIKE:
        return True
    return not min(counts) and any(_denies(Passage.of(clause), asserting) for clause in _CLAUSE.split(denying.text))


def _denies(clause: Passage, asserting: Passage) -> bool:
    denied = ("".join(groups) for groups in _NEGATED.findall(clause.text.lower()))
    same_subject = len(clause.terms) > 1 and clause.share_in(asserting.pieces) >= SAME_SUBJECT
    return same_subject and any(_mentions(asserting, word) for word in denied)


def _mentions(passage: Passage, word: str) -> bool:
    if is_hangul(word[0]):
        return any(other.startswith(word[:3]) for other in words(passage.text))
    return stem(word) in passage.terms


def _replaces_number(one: Passage, other: Passage) -> bool:
    """Each counts the same thing with a number that the other lacks."""
    ours, theirs = figures(one.text), figures(other.text)
    units = [
        {a.unit for a in these if not any(a.agrees_with(b) or b.agrees_with(a) for b in those)}
        for these, those in ((ours, theirs), (theirs, ours))
    ]
    return one.share_in(other.pieces) >= SAME_SUBJECT and bool(units[0] & units[1])
