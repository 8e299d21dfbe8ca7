"""Judge files, the marks that they give, and the built-in judges."""

__all__ = [
    "adapter",
    "builtin",
    "changes",
    "criteria",
    "files",
    "function",
    "grading",
    "judge",
    "marking",
    "marks",
    "own",
    "probes",
    "questions",
    "replies",
    "samples",
    "service",
    "stages",
]
