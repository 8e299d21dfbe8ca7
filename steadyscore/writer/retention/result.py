"""What became of each fact of a source, step by step."""

from typing import Literal

from pydantic import BaseModel

from steadyscore.base.messages import tr, tr_name
from steadyscore.base.records import Json
from steadyscore.base.words import counted, percent
from steadyscore.writer.facts import Kind


class Fate(BaseModel, frozen=True):
    state: Literal["kept", "altered", "lost", "unsure"]
    now: str = ""
    """What an altered fact became."""


class FactRow(BaseModel, frozen=True):
    kind: Kind
    text: str
    sentence: int
    """Which sentence of the source it stands in, from 0."""
    detail: bool
    """Whether it is only a part of that sentence."""
    fates: list[Fate]
    """One per step. A step that reads the source may bring a lost fact back."""

    @property
    def first_lost(self) -> int | None:
        """The step at which it was first lost or altered."""
        return next((step for step, fate in enumerate(self.fates) if fate.state in ("lost", "altered")), None)


class Addition(BaseModel, frozen=True):
    """Something with no basis in the source, and the step at which it first appeared."""

    kind: Kind
    text: str
    step: int


class Retention(BaseModel, frozen=True):
    steps: list[str]
    rows: list[FactRow]
    additions: list[Addition]

    def kept(self, step: int = -1) -> float:
        return sum(row.fates[step].state == "kept" for row in self.rows) / len(self.rows)

    def unsure_at(self, step: int = -1) -> list[FactRow]:
        """The facts that this step's text may or may not keep."""
        return [row for row in self.rows if row.fates[step].state == "unsure"]

    def lost_at(self, step: int) -> list[FactRow]:
        return [row for row in self.rows if row.first_lost == step]

    def blamed_on(self, step: int) -> list[FactRow]:
        """`lost_at`, without the details that went with their sentence."""
        rows = self.lost_at(step)
        whole = {row.sentence for row in rows if not row.detail}
        return [row for row in rows if not (row.detail and row.sentence in whole)]

    def added_at(self, step: int) -> list[Addition]:
        return [addition for addition in self.additions if addition.step == step]

    @property
    def headline(self) -> str:
        facts, kept = counted(len(self.rows), "fact"), round(self.kept() * len(self.rows))
        losses = [len(self.lost_at(step)) for step in range(len(self.steps))]
        said = [tr("{kept:,} of {facts} ({share}) reach the end.", kept=kept, facts=facts, share=percent(self.kept()))]
        if all(fate.state == "kept" for row in self.rows for fate in row.fates):
            said = [tr("No loss was found in {facts}.", facts=facts)]
        if number := len(self.unsure_at()):
            said += [tr("Check the {number:,} marked unsure, which may have been kept in other words.", number=number)]
        if any(losses) and len(self.steps) > 1:
            worst = tr_name(self.steps[losses.index(max(losses))])
            said += [tr("{step} loses the most ({number:,}).", step=worst, number=max(losses))]
        if number := len(self.additions):
            said += [tr("{things} appeared with no basis in the source.", things=counted(number, "thing"))]
        return " ".join(said)

    def document(self) -> Json:
        """The JSON that `steadyscore retention --json` prints."""
        facts = [{"kind": row.kind, "text": row.text, "steps": [fate.state for fate in row.fates]} for row in self.rows]
        return {"steps": [self._document_of(step) for step in range(len(self.steps))], "facts": facts}

    def _document_of(self, step: int) -> Json:
        altered = (row for row in self.lost_at(step) if row.fates[step].state == "altered")
        return {
            "name": self.steps[step],
            "kept": self.kept(step),
            "lost": [row.text for row in self.blamed_on(step)],
            "altered": [{"kind": row.kind, "text": row.text, "now": row.fates[step].now} for row in altered],
            "unsure": [row.text for row in self.unsure_at(step)],
            "added": [{"kind": addition.kind, "text": addition.text} for addition in self.added_at(step)],
        }
