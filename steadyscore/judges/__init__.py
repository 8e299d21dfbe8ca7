"""Judge files, the marks that they give, and the built-in judges."""

__all__ = [
    "builtin",
    "candidates",
    "changes",
    "criteria",
    "files",
    "function",
    "grading",
    "guessing",
    "judge",
    "kinds",
    "marks",
    "own",
    "preparation",
    "probes",
    "replies",
    "samples",
    "scoring",
    "service",
    "stages",
]
