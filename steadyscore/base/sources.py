"""The sources of swing, and the names of a run's variants."""

from enum import StrEnum


class Source(StrEnum):
    """What a run can vary. A scores file may bring others."""

    FORMAT = "format"
    ORDER = "order"
    WORDING = "wording"
    PARAPHRASE = "paraphrase"

    def variant(self, number: int) -> str:
        """The name of a variant. The case as it is counts as the first, and has no name."""
        return f"{self}={number}"


REPEAT = "repeat"
"""The source of the swing between identical requests."""
OUTPUT = "output"
"""The source in a scores file whose graded text was generated anew for each repeat."""
REWRITTEN = (Source.WORDING, Source.PARAPHRASE)
"""Those whose variants a model writes."""
NUMBERS = range(2, 5)
"""Of the variants that a source adds."""
CONTROL = "control"
"""The variant with the criteria's meaning reversed. Its trials are repeat 0, and `current_trials` leaves them out."""


def variant_name(case: str, variant: str) -> str:
    return f"{case} ({variant})" if variant else case


def levels(variant: str) -> dict[str, str]:
    """Split a variant's name, such as `wording=2; order=3`, into each source's level."""
    return dict(part.partition("=")[::2] for part in variant.split("; ") if part)
