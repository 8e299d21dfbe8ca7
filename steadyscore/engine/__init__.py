"""Runs pipelines: the stage contract, the recording context, the runner and background jobs."""

__all__ = [
    "attempts",
    "budget",
    "context",
    "control",
    "jobs",
    "pace",
    "pipeline",
    "prompts",
    "runner",
    "stage",
    "verbatim",
]
