"""What is fixed before a campaign starts."""

from typing import Literal

from pydantic import BaseModel, Field

from steadyscore.base.purposes import Purpose

TOPIC = PURPOSE = Purpose.CAMPAIGN.value
MAX_REVISIONS = 10
MAX_REPEATS = 10

Kind = Literal["generator", "judge"]


class Terms(BaseModel, frozen=True, extra="forbid", allow_inf_nan=False):
    """What a person chooses."""

    model: str
    goal: int = Field(100, ge=1, le=100)
    """The percentage of development cases that must pass."""
    revisions: int = Field(3, ge=1, le=MAX_REVISIONS)
    repeats: int = Field(2, ge=1, le=MAX_REPEATS)
    """How often each output is judged."""
    max_cost: float | None = Field(None, gt=0)
    held_out: int = Field(40, ge=1, le=99)
    """The percentage of articles that is held out."""


class CampaignPlan(Terms, frozen=True):
    kind: Kind
    source: str
    """The id of the version to improve. A judge whose summariser is improved is measured through a generator."""
    stage: str
    """The one prompt that may change."""
    reviser: str | None
    """A version's id; None when a person writes the revisions."""
    development: list[str]
    sealed: list[str]
    """The names of the held-out cases."""
    sealed_run: str
    """A run that is never made. It holds the held-out cases where deleting an article finds them."""
    seal: str
    """A digest of the held-out cases, by which a later campaign knows that they were opened."""
    opened_before: int
    verdicts: dict[str, bool] = {}
    """For a judge: the frozen labels, by case name."""
    raters: list[str] = []
