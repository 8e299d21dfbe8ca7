"""Sends a message down one of a version's routes."""
