"""What a run was made for, and what follows from that."""

from enum import StrEnum


class Purpose(StrEnum):
    RUN = "run"
    GRADE = "grade"
    PROBE = "probe"
    IMPORT = "import"
    EXAMPLE = "example"
    CAMPAIGN = "campaign"
    STEADY = "steady"
    WRITE = "write"
    CHAT = "chat"


BATCHES = (Purpose.RUN, Purpose.IMPORT, Purpose.EXAMPLE)
"""Made in order to measure a version, so gates apply."""
ELSEWHERE = (Purpose.IMPORT, Purpose.EXAMPLE)
"""Made on another machine, so they cannot be resumed."""
STEPS = (Purpose.CHAT, Purpose.CAMPAIGN, Purpose.STEADY)
"""Parts of some larger work, which has a page of its own."""
SINGLE = (Purpose.GRADE, Purpose.WRITE)
"""Of one case, and retried where they are shown."""
RESUMABLE = (Purpose.RUN, Purpose.PROBE, *SINGLE)
"""A campaign or a search resumes its own runs, and a conversation moves on."""
