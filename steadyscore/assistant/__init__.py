"""Answers a person's questions about the workspace."""

__all__ = ["chat", "memory", "proposals", "references", "router", "subject", "tools", "turns"]
