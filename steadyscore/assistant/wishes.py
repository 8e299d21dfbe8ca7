"""What a person asks of the assistant itself: to remember, to forget and to stop."""

import re

from steadyscore.assistant import memory
from steadyscore.assistant.turns import Proposal, Result
from steadyscore.base.messages import tr
from steadyscore.runs.claims import ask_to_stop
from steadyscore.store import Store
from steadyscore.text.terms import terms

_ASKING = (
    "forget remember please said told asked prefer preference note "
    "잊어줘 잊어버려 기억해 지워줘 삭제 말한 했던 방금 아까 설정"
)
_ALL = re.compile(r"(?i)\b(?:all|everything|preferences)\b|모두|전부|\b다 ")


def remember(store: Store, person: str, request: str) -> Result:
    memory.keep_notes(store, person, [*memory.profile(store, person).notes, request])
    return Result(text=tr("It is in your profile, which a generative model reads on every turn."), details=[request])


def forget(store: Store, person: str, request: str) -> Result:
    """Propose dropping the notes that share a word with the request. With no subject, the latest, or all of them."""
    notes = memory.profile(store, person).notes
    subject = set(terms(request)).difference(*map(terms, _ASKING.split()))
    gone = [it for it in notes if subject & set(terms(it))]
    if not gone and (_ALL.search(request) or not subject):
        gone = notes if _ALL.search(request) else notes[-1:]
    if not gone:
        return Result(
            text=tr("Your profile holds nothing about that. Memory erases whole conversations."), details=notes
        )
    return Result(text=tr("Take this out of your profile?"), details=gone, proposal=Proposal(forget=gone))


def stop(store: Store, person: str) -> Result:
    """Cancel whatever the person started in this conversation, on a page or in a terminal."""
    if stopped := [name for name in memory.started(store, person) if ask_to_stop(store, name)]:
        return Result(text=tr("Stopping. Finished calls are kept."), details=stopped)
    return Result(text=tr("Nothing that you started here is running. Other work has Cancel on its page."))


def decline(store: Store, person: str, proposed: str) -> Result:
    """A no that follows the button comes too late to decline, so it stops."""
    if memory.PROPOSAL.history(store, proposed):
        return stop(store, person)
    return Result(text=tr("Nothing was started or changed."))
