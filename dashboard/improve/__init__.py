"""The Improve tab of the Versions page."""
