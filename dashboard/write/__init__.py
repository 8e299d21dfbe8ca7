"""The panels of the Write page."""
