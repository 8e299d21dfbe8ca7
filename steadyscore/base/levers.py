"""The ways to steady a judge."""

from enum import StrEnum

from steadyscore.base.messages import in_english


class Lever(StrEnum):
    TEMPERATURE = "temperature"
    PINNING = "pinning"
    EXPECTED = "expected"
    ANCHORS = "anchors"
    REVISION = "revision"
    STRONGER = "stronger"
    VOTES = "votes"
    WORDINGS = "wordings"
    ORDERS = "orders"
    WORDING = "best-wording"

    @property
    def words(self) -> str:
        return _WORDS[self]


_WORDS = {
    Lever.TEMPERATURE: in_english("Temperature 0"),
    Lever.PINNING: in_english("Pinned preparation"),
    Lever.EXPECTED: in_english("The expected mark"),
    Lever.ANCHORS: in_english("Labelled examples"),
    Lever.REVISION: in_english("A revised prompt"),
    Lever.STRONGER: in_english("A stronger model"),
    Lever.VOTES: in_english("Votes"),
    Lever.WORDINGS: in_english("The mean over wordings"),
    Lever.ORDERS: in_english("The mean over orders"),
    Lever.WORDING: in_english("The wording that agrees best"),
}
