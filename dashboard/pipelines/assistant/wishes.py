"""Keeping what a person asks to have remembered, and dropping it when they ask."""

import re

from dashboard.core.i18n import tr
from dashboard.core.text import terms
from dashboard.core.turns import Result
from dashboard.pipelines.assistant import memory
from dashboard.store import Store

_ASKING = (
    "forget remember please said told asked prefer preference note "
    "잊어줘 잊어버려 기억해 지워줘 삭제 말한 했던 방금 아까 설정"
)
_ALL = re.compile(r"(?i)\b(?:all|everything|preferences)\b|모두|전부|\b다 ")


def remember(store: Store, person: str, request: str) -> Result:
    memory.keep_notes(store, person, [*memory.profile(store, person).notes, request])
    return Result(text=tr("It is in your profile, which a generative model reads on every turn."), details=[request])


def forget(store: Store, person: str, request: str) -> Result:
    """The notes that share a word with the request. With no subject, the latest, or all of them."""
    notes = memory.profile(store, person).notes
    subject = set(terms(request)).difference(*map(terms, _ASKING.split()))
    gone = [it for it in notes if subject & set(terms(it))]
    if not gone and (_ALL.search(request) or not subject):
        gone = notes if _ALL.search(request) else notes[-1:]
    if not gone:
        return Result(
            text=tr("Your profile holds nothing about that. Memory erases whole conversations."), details=notes
        )
    memory.keep_notes(store, person, [it for it in notes if it not in gone])
    return Result(text=tr("It is gone from your profile."), details=gone)
