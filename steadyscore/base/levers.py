"""The ways to steady a judge."""

import re
from enum import StrEnum

from steadyscore.base.messages import SOURCE, current_language, tr, tr_later, tr_name
from steadyscore.base.words import counted


class Lever(StrEnum):
    TEMPERATURE = "temperature"
    PINNING = "pinning"
    EXPECTED = "expected"
    ANCHORS = "anchors"
    REVISION = "revision"
    STRONGER = "stronger"
    VOTES = "votes"

    @property
    def words(self) -> str:
        return _WORDS[self]


_WORDS = {
    Lever.TEMPERATURE: tr_later("Temperature 0"),
    Lever.PINNING: tr_later("Pinned preparation"),
    Lever.EXPECTED: tr_later("The expected mark"),
    Lever.ANCHORS: tr_later("Labelled examples"),
    Lever.REVISION: tr_later("A revised prompt"),
    Lever.STRONGER: tr_later("A stronger model"),
    Lever.VOTES: tr_later("Votes"),
}

_CHANGE = re.compile(rf"(?:(?P<votes>\d+) votes|(?P<lever>{'|'.join(_WORDS.values())}))(?: for (?P<stages>.+))?")


def retell_levers(words: str) -> str:
    """A candidate's stored words, or its version's description, in the current language. Any other text stays."""
    parts = words.removesuffix(".").split("; ")
    changes = [found for part in parts if (found := _CHANGE.fullmatch(part))]
    if current_language() == SOURCE or len(changes) < len(parts):
        return words
    return " + ".join(map(_retold, changes))


def _retold(change: re.Match[str]) -> str:
    lever = tr(change["lever"]) if change["lever"] else counted(int(change["votes"]), "vote")
    if not change["stages"]:
        return lever
    return tr("{lever} for {stages}", lever=lever, stages=", ".join(map(tr_name, change["stages"].split(", "))))
