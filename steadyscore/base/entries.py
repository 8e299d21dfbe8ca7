"""Cases on their way into a run, with what people said about them."""

from dataclasses import dataclass

from steadyscore.base.records import Case, Label


@dataclass(frozen=True)
class Entry:
    """A case under its name, which is unique within a run."""

    name: str
    case: Case
    labels: tuple[Label, ...] = ()
