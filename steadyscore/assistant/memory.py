"""What the assistant keeps of a person: a profile, and every turn."""

import re
from collections.abc import Sequence
from datetime import UTC, date, timedelta

from pydantic import BaseModel

from steadyscore.assistant.references import find, subject
from steadyscore.assistant.router import pipelines as suite
from steadyscore.assistant.router.routing import RECALL, SMALL_TALK
from steadyscore.assistant.subject import LOG as SUBJECT
from steadyscore.assistant.turns import Remembered
from steadyscore.base.errors import InputError
from steadyscore.base.length import clean
from steadyscore.base.limits import MAX_COMMENT_CHARS
from steadyscore.base.messages import tr
from steadyscore.base.records import Trial
from steadyscore.runs.claims import claimed
from steadyscore.store import Store, conversations, upkeep
from steadyscore.store.log import Log
from steadyscore.text.search import Document

HOST = "host"
PROFILE = Log("profile")
MOST_RECALLED = 3
MOST_NOTES = 30
MOST_GRADINGS = 50
LONGEST_TEXT = 4000
"""Characters of one side of a remembered turn."""

_RECALLING = re.compile(
    r"remember|remind|recall|recap|forg[eo]t|ask|talk|discuss|mention|spoke|conversation|chat|message|question|answer"
    r"|repeat|earlier|previous|bring|brought|(?:last|time|ago|today|yesterday|first|week|far|back|gave|leave)$"
    r"|기억|까먹|대화|얘기|이야기|말[했한해하]|물어|질문|답변|언급|메시지|아까|어제|오늘|방금|지난|저번|예전|이전|그때|처음|우리|지금"
    r"|했|하셨|(?:전에|첫|적|네가|내용|말)$"
)
_DAYS_BACK = {r"\btoday\b|오늘": 0, r"\byesterday\b|어제": 1}
_FIRST = re.compile(r"\bfirst\b|처음|첫", re.IGNORECASE)


class Profile(BaseModel, frozen=True):
    about: str = ""
    persona: str = ""
    """Empty for the version's own."""
    web: bool = False
    """Whether a lookup may use Gemini's search grounding."""
    notes: list[str] = []
    """What the person asked to have remembered, in their own words."""


def profile(store: Store, person: str) -> Profile:
    return Profile.model_validate(PROFILE.history(store, person).latest)


def save_profile(store: Store, person: str, *, about: str, persona: str = "", web: bool = False) -> None:
    if max(len(about), len(persona)) > MAX_COMMENT_CHARS:
        text = tr("Keep the profile and the persona under {limit:,} characters each.", limit=MAX_COMMENT_CHARS)
        raise InputError(text)
    _change(store, person, about=clean(about), persona=clean(persona), web=web)


def add_note(store: Store, person: str, note: str) -> None:
    if len(notes := list(dict.fromkeys([*profile(store, person).notes, note]))) > MOST_NOTES:
        raise InputError(tr("I can remember up to {limit} notes. Ask me to forget one first.", limit=MOST_NOTES))
    _change(store, person, notes=notes)


def drop_notes(store: Store, person: str, gone: Sequence[str]) -> None:
    _change(store, person, notes=[note for note in profile(store, person).notes if note not in gone])


def _change(store: Store, person: str, **changes: object) -> None:
    PROFILE.write(store, person, "saved", **profile(store, person).model_dump() | changes)


def practised(store: Store, person: str) -> list[tuple[str, Trial]]:
    """The person's graded summaries, newest first, each under its article.

    A grading from the Evaluate page or `steadyscore grade` names nobody, and counts as the host's.
    """
    trials = conversations.gradings(store, person, MOST_GRADINGS, unsigned=person == HOST)
    cases = store.cases([trial.case_id for trial in trials]) if trials else {}
    return [(article, trial) for trial in trials if (article := cases[trial.case_id].inputs.get("article"))]


def turns(store: Store, person: str) -> list[Remembered]:
    """Every turn of the person's conversation, oldest first."""
    return [
        Remembered(trial_id=trial_id, at=at, message=_cut(message), said=_cut(said), route=route)
        for trial_id, at, message, said, route in conversations.exchanges(store, person)
    ]


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}…"


def related(earlier: Sequence[Remembered], words: Sequence[str]) -> list[Remembered]:
    """The earlier turns that match these words, oldest first. Turns that only recalled others are left out."""
    own = [turn for turn in reversed(earlier) if turn.route != RECALL]
    messages = [Document(turn.trial_id, turn.message) for turn in own]
    replies = [Document(turn.trial_id, turn.said) for turn in own if turn.route != SMALL_TALK]
    found = [hit.document.title for side in (messages, replies) for hit in find(words, side, MOST_RECALLED)]
    kept = list(dict.fromkeys(found))[:MOST_RECALLED]
    return [turn for turn in earlier if turn.trial_id in kept]


def recall(earlier: Sequence[Remembered], request: str) -> list[Remembered]:
    """The turns on the subject that is asked about. With no subject, the latest, or the first."""
    earlier = [turn for turn in earlier if turn.route != RECALL]
    for pattern, days in _DAYS_BACK.items():
        if re.search(pattern, request, re.IGNORECASE):
            day = date.today() - timedelta(days)
            earlier = [turn for turn in earlier if turn.at.replace(tzinfo=UTC).astimezone().date() == day]
    words = [word for word in subject(request, of_product=True) if not _RECALLING.match(word)]
    if not words:
        return earlier[:1] if _FIRST.search(request) else earlier[-MOST_RECALLED:]
    loosely = (related(earlier, [word]) for word in sorted(words, key=len, reverse=True))
    return related(earlier, words) or next(filter(None, loosely), [])


def forget(store: Store, person: str) -> int:
    """Erase the profile and every turn, and say how many. Later turns quote earlier ones, so it is all or none.

    A corrected message goes from the router's runs too, unless the suite has the same words.
    """
    run_ids = conversations.run_ids(store, person)
    with claimed(store, run_ids[-1:]), store.lease.hold():
        shared = {entry.case.id for entry in suite.shipped()}
        copies = {entry.case.id for entry in suite.corrected(store) if entry.labels[0].rater == person} - shared
        PROFILE.delete(store, person)
        SUBJECT.delete(store, person)
        upkeep.erase(store, [*conversations.case_ids(store, person), *copies])
    return len(run_ids)
