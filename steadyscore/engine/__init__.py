"""Runs pipelines: the stage contract, the recording context, the runner and background jobs."""
