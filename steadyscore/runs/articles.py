"""The articles that are stored."""

from steadyscore.base.words import excerpt
from steadyscore.store import Store
from steadyscore.text.search import MOST_ARTICLES, Document

_CASES_AT_ONCE = 10_000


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
