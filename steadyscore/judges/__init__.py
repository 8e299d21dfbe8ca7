"""Judge files, the marks that they give, and the built-in judges."""

__all__ = [
    "builtin",
    "calibration",
    "changes",
    "criteria",
    "files",
    "function",
    "grading",
    "guessing",
    "judge",
    "marks",
    "own",
    "preparation",
    "probes",
    "replies",
    "rewriting",
    "samples",
    "scoring",
    "service",
    "stages",
    "variants",
]
