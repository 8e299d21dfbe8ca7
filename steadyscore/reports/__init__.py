"""What stored runs and labels show, as plain data. Pages, commands, exports and the assistant all read these."""

__all__ = [
    "agreement",
    "baseline",
    "causes",
    "comparison",
    "diagnosis",
    "disagreements",
    "documents",
    "doubts",
    "drift",
    "gates",
    "grades",
    "history",
    "listing",
    "pairing",
    "people",
    "probes",
    "ranking",
    "rows",
    "run",
    "what_if",
]
