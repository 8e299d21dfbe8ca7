"""Turns interview answers into a draft, and measures what each step loses."""

__all__ = ["drafts", "retention", "writing"]
