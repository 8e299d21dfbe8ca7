"""Answers a person's questions about the workspace."""

__all__ = ["chat", "memory", "pipelines", "references", "router", "turns"]
