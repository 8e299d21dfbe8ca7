"""Versions, plans, running and resuming them, and grading one case."""
