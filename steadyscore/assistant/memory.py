"""What the assistant keeps of a person: a profile, and every turn."""

from collections.abc import Sequence

from pydantic import BaseModel

from steadyscore.assistant.router import benchmark
from steadyscore.assistant.subject import LOG as SUBJECT
from steadyscore.assistant.turns import Remembered
from steadyscore.base.errors import InputError
from steadyscore.base.limits import MAX_COMMENT_CHARS
from steadyscore.base.messages import tr
from steadyscore.base.records import Trial
from steadyscore.base.texts import clean
from steadyscore.runs.claims import claimed
from steadyscore.store import Store, conversations, upkeep
from steadyscore.store.log import Log

HOST = "host"
PROFILE = Log("profile")
MOST_GRADINGS = 50
LONGEST_TEXT = 4000
"""Characters of one side of a remembered turn."""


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
    change(store, person, about=clean(about), persona=clean(persona), web=web)


def drop_notes(store: Store, person: str, gone: Sequence[str]) -> None:
    change(store, person, notes=[note for note in profile(store, person).notes if note not in gone])


def change(store: Store, person: str, **changes: object) -> None:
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


def forget(store: Store, person: str) -> int:
    """Erase the profile and every turn, and say how many. Later turns quote earlier ones, so it is all or none.

    A corrected message goes from the router's runs too, unless the suite has the same words.
    """
    run_ids = conversations.run_ids(store, person)
    with claimed(store, run_ids[-1:]), store.lease.hold():
        shared = {entry.case.id for entry in benchmark.shipped()}
        copies = {entry.case.id for entry in benchmark.corrected(store) if entry.labels[0].rater == person} - shared
        PROFILE.delete(store, person)
        SUBJECT.delete(store, person)
        upkeep.erase(store, [*conversations.case_ids(store, person), *copies])
    return len(run_ids)
