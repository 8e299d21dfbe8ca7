"""The six records, errors, limits and messages."""

__all__ = [
    "addresses",
    "batching",
    "entries",
    "errors",
    "finding",
    "hashing",
    "ids",
    "inputs",
    "length",
    "levers",
    "limits",
    "messages",
    "paths",
    "purposes",
    "records",
    "sources",
    "threads",
    "words",
]
