"""One model of a sentence, and quotes and search on top of it."""

__all__ = ["copies", "figures", "lexicon", "passages", "quotes", "search", "splitting", "stems", "terms", "tokens"]
