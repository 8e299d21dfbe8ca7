"""Answers a person's questions about the workspace."""
