"""Results that were made elsewhere: other tools' files, and the shipped examples."""

__all__ = ["examples", "foreign", "imported", "importing", "results", "roles"]
