"""The panels of the pages, and the server."""
