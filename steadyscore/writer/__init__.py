"""Turns interview answers into a draft, and measures what each step loses."""
