"""A finding: one thing that a run shows, in plain sentences."""

from dataclasses import dataclass
from typing import Literal

from steadyscore.base.levers import Lever


@dataclass(frozen=True)
class Finding:
    topic: str
    """Names the chart or table that backs it."""
    text: str
    """Plain text, which may hold people's words."""
    tone: Literal["good", "note", "warning"] = "note"
    trial_id: str | None = None
    """A trial that shows it."""
    lever: Lever | None = None
    """What it advises."""
