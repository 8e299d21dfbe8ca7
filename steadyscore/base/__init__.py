"""The six records, errors, limits and messages."""
