"""Steadyscore: grade summaries with an LLM judge, and find out why the score swings."""
