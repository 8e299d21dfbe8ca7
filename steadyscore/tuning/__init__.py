"""Making a judge better: the search for a steadier version, and campaigns."""

__all__ = ["deciding", "improve", "steady"]
