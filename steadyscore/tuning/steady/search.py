"""A search as its events tell it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from steadyscore.base.entries import Entry
from steadyscore.base.errors import InputError
from steadyscore.base.levers import Lever
from steadyscore.base.messages import Text, joined, tr
from steadyscore.base.records import Event, Json, Run, Version
from steadyscore.store import Store
from steadyscore.store.log import Log

LOG = Log("steady")
ORIGINAL, CONFIRMING = "original", ("confirming the original", "confirming the candidate")
"""Roles of runs. A candidate's own runs have its name."""

FEW_CASES = 4
"""Fewer than this, on one side, are too few to go by."""

Fate = Literal["waiting", "promising", "dropped", "chosen"]
Places = list[tuple[str, str]]
"""Cases, each by its name and id."""


class Setup(BaseModel, frozen=True):
    version: str
    model: str
    searched: Places
    held_out: Places
    repeats: int
    confirming_repeats: int
    probed: int
    """How many cases."""
    formats: bool = False
    """Whether each repeat has a format of its own, so that every swing is a total. Not in a search of format 1."""
    levers: list[Lever]
    stronger: str | None = None
    max_swing: float | None = None
    run: str | None = None
    """The run that it was started from."""
    warnings: list[Text] = []


class Candidate(BaseModel, frozen=True):
    name: str
    words: Text
    levers: list[Lever]
    changes: Json
    """To the original's content."""
    cost_multiple: float = 1
    call_multiple: float = 1
    swing: float | None = None
    """On the searched cases, where it was picked for being low. Only the confirmation's figures are claims."""
    helped: bool = False
    """Whether it was dropped only for not being enough."""
    hides: bool = False
    """Whether it repeats itself, and yet moves when the format changes."""
    fate: Fate = "waiting"
    why: Text = ""

    @property
    def sentence(self) -> str:
        return joined([self.words, "."], "")

    def version(self, original: Version) -> Version:
        own = {"name": f"{original.name[:50]}+{self.name}", "parent": original.id, "description": self.sentence}
        return Version.of(merged(original.content(), self.changes | own))


@dataclass
class Search:
    id: str
    setup: Setup
    original: Version
    created_at: datetime
    runs: dict[str, str] = field(default_factory=dict)
    """Ids by role."""
    swing: float | None = None
    """The original's, on the searched cases."""
    stages: list[str] = field(default_factory=list)
    """Those that swing, worst first."""
    candidates: dict[str, Candidate] = field(default_factory=dict)
    ended: str | None = None
    """Why, as a sentence."""
    winner: str | None = None
    """A saved version's id."""

    def apply(self, event: Event) -> None:
        match event.kind:
            case "run":
                self.runs[event.data["role"]] = event.data["id"]
            case "diagnosed":
                self.swing, self.stages = event.data["swing"], event.data["stages"]
            case "candidate":
                self.candidates[event.data["name"]] = Candidate.model_validate(event.data)
            case "ended":
                self.ended, self.winner = event.data["why"], event.data.get("winner")

    def record(self, store: Store, kind: str, data: Json) -> None:
        self.apply(LOG.write(store, self.id, kind, **data))

    @property
    def chosen(self) -> Candidate | None:
        return next((candidate for candidate in self.candidates.values() if candidate.fate == "chosen"), None)


def merged(base: Json, changes: Json) -> Json:
    both = {key: merged(base[key], value) for key, value in changes.items() if isinstance(base.get(key), dict)}
    return base | changes | both


def load(store: Store, search_id: str) -> Search:
    if not (events := LOG.history(store, search_id)):
        raise InputError(tr("There is no search '{id}'.", id=search_id))
    setup = Setup.model_validate(events[0].data)
    original = store.version(setup.version)
    assert original
    search = Search(search_id, setup, original, events[0].created_at)
    for event in events[1:]:
        search.apply(event)
    return search


def started_from(store: Store, run: Run) -> list[str]:
    """The searches that were started from this run or made it, newest first."""
    return [history[0].subject for history in LOG.holding(store, run.id, "run", "id")]


def entries(store: Store, places: Places) -> list[Entry]:
    cases = store.cases([case_id for _, case_id in places])
    if any(case_id not in cases for _, case_id in places):
        raise InputError(tr("Some of this search's cases were deleted. Start another."))
    return [Entry(name, cases[case_id]) for name, case_id in places]


def spending(store: Store, search: Search) -> tuple[int, float | None]:
    """How many calls a search has made, and what those with a known price cost."""
    return store.spending(list(search.runs.values()))[:2]
