"""One model of a sentence, and quotes and search on top of it."""

__all__ = [
    "clauses",
    "copies",
    "figures",
    "lexicon",
    "quotes",
    "search",
    "sentences",
    "splitting",
    "statements",
    "stems",
    "terms",
    "tokens",
]
