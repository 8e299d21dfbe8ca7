"""Results that were made elsewhere: other tools' files, and the shipped examples."""

__all__ = ["examples", "imported", "importing", "results", "roles"]
