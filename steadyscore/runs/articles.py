"""The articles that are stored."""

from steadyscore.base.words import excerpt
from steadyscore.store import Store, lookups
from steadyscore.text.search import MOST_ARTICLES, Document


def stored_articles(store: Store, limit: int = MOST_ARTICLES) -> list[Document]:
    """Distinct articles, the latest stored first, each titled by its first line."""
    return [Document(excerpt(article.partition("\n")[0]), article) for article in lookups.latest_articles(store, limit)]
