"""The ways to steady a judge."""

from enum import StrEnum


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
    Lever.TEMPERATURE: "Temperature 0",
    Lever.PINNING: "Pinned preparation",
    Lever.EXPECTED: "The expected mark",
    Lever.ANCHORS: "Labelled examples",
    Lever.REVISION: "A revised prompt",
    Lever.STRONGER: "A stronger model",
    Lever.VOTES: "Votes",
}
