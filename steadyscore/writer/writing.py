"""What the writer made of one case: the output of its trial."""

from pydantic import BaseModel

from steadyscore.base.messages import Text
from steadyscore.writer.retention.result import Retention


class Written(BaseModel, frozen=True):
    step: str
    text: str


class SetAside(BaseModel, frozen=True):
    text: str
    reason: Text


class Citation(BaseModel, frozen=True):
    name: str
    """A document's title, or a web address."""
    passage: str = ""

    def __str__(self) -> str:
        return f"{self.name}: {self.passage}" if self.passage else self.name


class Checked(BaseModel, frozen=True):
    claim: str
    verdict: str
    analysis: Text
    sources: list[Citation]

    def __str__(self) -> str:
        sources = "".join(f" Source: {source}" for source in self.sources)
        return f"{self.claim} Verdict: {self.verdict}. {self.analysis}{sources}"


class Writing(BaseModel):
    """A writer trial's output. It is filled in step by step, so a failure keeps the earlier steps."""

    texts: list[Written] = []
    """After each step that writes."""
    draft: str = ""
    """The latest of them that is a draft, in Markdown."""
    dropped: list[SetAside] = []
    """Facts of the brief that failed validation."""
    withheld: list[SetAside] = []
    """Flagged claims that no search received."""
    research: list[Checked] = []
    passages: list[Citation] = []
    """What the search of the documents found."""
    changes: list[Text] = []
    """Numbers, names and sources that the Marketer changed."""
    problems: list[str] = []
    """What the reviews found."""
    warnings: list[str] = []
    """What the Editor could not fix."""
    retention: Retention | None = None
    measures: dict[str, float] = {}

    @property
    def sources(self) -> list[Citation]:
        return [*self.passages, *(source for checked in self.research for source in checked.sources)]
