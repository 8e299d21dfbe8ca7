"""Searching the stored articles, and any other documents, by their words."""

import math
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from dashboard.core.text import found_share, pieces, sentences, terms
from dashboard.core.words import excerpt
from dashboard.store import Store

MOST_ARTICLES = 200
LONGEST_PASSAGE = 500
"""Characters."""
RELATED = 0.5
"""The share of a query's terms that a passage must hold, unless it holds `ENOUGH_TERMS` of them."""
ENOUGH_TERMS = 3
_CASES_AT_ONCE = 10_000


@dataclass(frozen=True)
class Document:
    title: str
    text: str


@dataclass(frozen=True)
class Hit:
    document: Document
    passage: str
    score: float
    """From 0 to 1: how much of the query the passage holds, with rare words counting for more."""


def stored_articles(store: Store, limit: int = MOST_ARTICLES) -> list[Document]:
    """Distinct articles, the latest stored first, each titled by its first line."""
    # Reading an article means parsing its case, so older cases are read only while more articles are wanted.
    sql = """SELECT inputs ->> 'article' AS article FROM cases WHERE seq BETWEEN ? AND ?
        GROUP BY article HAVING article NOT NULL ORDER BY max(seq) DESC LIMIT ?"""
    spans = """SELECT min(seq), max(seq) FROM (SELECT seq, row_number() OVER (ORDER BY seq DESC) - 1 AS n FROM cases)
        GROUP BY n // ? ORDER BY 1 DESC"""
    found: dict[str, None] = {}
    for first, last in store.query(spans, _CASES_AT_ONCE):
        found |= {article: None for (article,) in store.query(sql, first, last, limit)}
        if len(found) >= limit:
            break
    return [Document(excerpt(article.partition("\n")[0]), article) for article in list(found)[:limit]]


def search(query: str, documents: Sequence[Document], limit: int) -> list[Hit]:
    """The passages that best match, best first. One document may give several."""
    wanted = list(dict.fromkeys(terms(query)))
    sought = pieces(wanted)
    passages = [(document, *passage) for document in documents for passage in _passages(document.text)]
    held = [
        (document, passage, {term: share for term in wanted if (share := found_share(term, own)) >= 0.5})
        for document, passage, own in passages
        if not sought.isdisjoint(own)
    ]
    spread = {term: sum(term in shares for *_, shares in held) for term in wanted}
    weights = {term: math.log(1 + len(passages) / (count or 1)) for term, count in spread.items()}
    hits = [
        Hit(document, passage, sum(weights[term] * share for term, share in shares.items()) / sum(weights.values()))
        for document, passage, shares in held
        if _related(wanted, shares, document.title)
    ]
    return sorted(hits, key=lambda hit: -hit.score)[:limit]


def _related(wanted: Sequence[str], shares: Mapping[str, float], title: str) -> bool:
    """A passage seldom repeats its document's subject, so the title makes up for one that holds two terms."""
    subject = pieces(terms(title)) if len(shares) > 1 else frozenset()
    held = sum(max(shares.get(term, 0), found_share(term, subject)) for term in wanted)
    return held >= min(RELATED * len(wanted), ENOUGH_TERMS)


@lru_cache(maxsize=2 * MOST_ARTICLES)
def _passages(text: str) -> list[tuple[str, frozenset[str]]]:
    """Each paragraph, cut between sentences where it is long, with what it is matched by."""
    found: list[str] = []
    for paragraph in text.split("\n\n"):
        start = len(found)
        for part in (part for sentence in sentences(paragraph) for part in textwrap.wrap(sentence, LONGEST_PASSAGE)):
            if len(found) > start and len(found[-1]) + len(part) < LONGEST_PASSAGE:
                found[-1] += f" {part}"
            else:
                found.append(part)
    return [(passage, pieces(terms(passage))) for passage in dict.fromkeys(found)]
