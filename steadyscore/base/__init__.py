"""The six records, errors, limits and messages."""

__all__ = [
    "addresses",
    "errors",
    "finding",
    "hashing",
    "ids",
    "levers",
    "limits",
    "messages",
    "paths",
    "records",
    "sources",
    "texts",
    "threads",
    "words",
]
