"""Searching documents by their words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from steadyscore.text.sentences import joined, runs, sentences_of
from steadyscore.text.terms import found_share, pieces, terms

MOST_ARTICLES = 200
LONGEST_PASSAGE = 500
"""Characters."""
RELATED = 0.5
"""The share of a query's terms that a passage must hold, unless it holds `ENOUGH_TERMS` of them."""
ENOUGH_TERMS = 3


@dataclass(frozen=True)
class Document:
    title: str
    text: str


@dataclass(frozen=True)
class Hit:
    document: Document
    passage: str
    score: float
    """From 0 to 1: its BM25, as a share of the best passage's."""


def search(query: str, documents: Sequence[Document], limit: int) -> list[Hit]:
    """The passages that best match, best first. One document may give several."""
    from rank_bm25 import BM25Plus

    wanted = list(dict.fromkeys(terms(query)))
    # Reading a document's words is slow, so those that cannot hold enough of the query are passed over.
    likely = (
        document
        for document in documents
        if _enough(wanted, sum(any(piece in document.text.lower() for piece in pieces([term])) for term in wanted))
    )
    passages = [(document, *passage) for document in likely for passage in _passages(document.text)]
    related = [n for n, (document, _, own) in enumerate(passages) if _related(wanted, frozenset(own), document.title)]
    if not related:
        return []
    index = BM25Plus([[*own, *_pieces(document.title)] for document, _, own in passages], delta=0)
    scores = index.get_batch_scores(sorted(pieces(wanted)), related)
    top = max(scores) or 1
    # A passage that opens with just what is asked for defines it.
    hits = [Hit(*passages[n][:2], score / top) for score, n in zip(scores, related, strict=True)]
    return sorted(hits, key=lambda hit: (wanted not in _heads(hit.passage), -hit.score))[:limit]


def _enough(wanted: Sequence[str], held: float) -> bool:
    return held > 0 and held >= min(RELATED * len(wanted), ENOUGH_TERMS)


@lru_cache(maxsize=1024)
def _pieces(text: str) -> list[str]:
    return [piece for term in terms(text) for piece in sorted(pieces([term]))]


def _related(wanted: Sequence[str], own: frozenset[str], title: str) -> bool:
    """Whether a passage holds enough of the query. If it holds two terms, its document's title counts too."""
    shares = {term: share for term in wanted if (share := found_share(term, own)) >= 0.5}
    subject = frozenset(_pieces(title) if len(shares) > 1 else ())
    return _enough(wanted, sum(max(shares.get(term, 0), found_share(term, subject)) for term in wanted))


@lru_cache(maxsize=2 * MOST_ARTICLES)
def _passages(text: str) -> list[tuple[str, list[str]]]:
    """Each paragraph, cut between sentences where it is long, with what it is matched by."""
    found = (joined(run) for paragraph in text.split("\n\n") for run in runs(sentences_of(paragraph), LONGEST_PASSAGE))
    return [(passage, _pieces(passage)) for passage in dict.fromkeys(found)]


def _heads(passage: str) -> list[list[str]]:
    """The terms of its heading, and of a table row's first cell."""
    return [list(terms(head)) for head in passage.partition(";")[0].split(":")[:2]]
