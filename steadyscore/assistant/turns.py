"""One turn of a conversation with the assistant: a trial's output."""

from datetime import datetime
from typing import Self
from urllib.parse import urlencode

from pydantic import BaseModel

from steadyscore.assistant.router.routing import RECALL, TASK, Decision
from steadyscore.base.messages import tr_later
from steadyscore.base.records import Json

WITHHELD = tr_later("The model's reply is withheld, because it has a number or a citation that is not in its sources.")


class Link(BaseModel, frozen=True):
    """To a page of the dashboard. The label is the product's own text."""

    label: str
    page: str
    query: dict[str, str] = {}

    @classmethod
    def to(cls, page: str, label: str, **query: str) -> Self:
        return cls(label=label, page=page, query=query)

    @property
    def path(self) -> str:
        return f"/{'' if self.page == 'evaluate' else self.page}?{urlencode(self.query)}".removesuffix("?")


class Proposal(BaseModel):
    """Work that waits for a person's yes."""

    versions: list[str] = []
    model: str = ""
    repeats: int = 1
    inputs: Json | None = None
    """The one case to grade."""
    like: str | None = None
    """The id of the run whose cases are graded. With neither, the samples are."""
    steady: str | None = None
    """The id of a run whose version is to be steadied on its cases, in place of a run."""
    forget: list[str] = []
    """The notes to take out of the person's profile, in place of a run."""


class ToolResult(BaseModel):
    """What a tool found, in the words that the pages use."""

    tool: str = ""
    text: str
    details: list[str] = []
    links: list[Link] = []
    proposal: Proposal | None = None
    subject: list[str] = []
    """The ids of the runs that it is about, of which the last becomes the subject."""
    names: list[str] = []
    """Those that the tool was given."""
    accepts: str | None = None
    """The id of the turn whose proposal this says yes to."""

    def __str__(self) -> str:
        return "\n".join([self.text, *(f"- {detail}" for detail in self.details)])


class Reference(BaseModel, frozen=True):
    title: str
    passage: str

    def __str__(self) -> str:
        return f"{self.title}\n{self.passage}"


class Remembered(BaseModel, frozen=True):
    trial_id: str
    at: datetime
    message: str
    said: str
    route: str | None

    def __str__(self) -> str:
        return f"{self.at:%Y-%m-%d %H:%M} UTC\nPerson: {self.message}\nAssistant: {self.said}"


class Turn(BaseModel):
    message: str
    decision: Decision = Decision()
    reply: str = ""
    withheld: str = ""
    """A model's reply that was not shown, because it held a number or a citation that it was never given."""
    results: list[ToolResult] = []
    said: str = ""
    """The reply with its results, as memory keeps it."""
    persona: str = ""
    profile: str = ""
    references: list[Reference] = []
    web: bool = False
    recent: list[Remembered] = []
    recalled: list[Remembered] = []
    offered: list[str] = []
    """Questions to ask next, in the language of the message."""

    @property
    def proposals(self) -> list[Proposal]:
        return [result.proposal for result in self.results if result.proposal]

    @property
    def cited(self) -> list[Reference]:
        """The references to show under the reply. A piece of writing shows them only if it cites one."""
        return self.references if self.decision.route != TASK or "[" in self.reply else []

    @property
    def quoted(self) -> list[Remembered]:
        """The earlier turns to show under the reply."""
        return self.recalled if self.decision.route == RECALL else []
