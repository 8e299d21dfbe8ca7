"""The panels of the Versions page."""
