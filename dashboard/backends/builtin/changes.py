"""Numbers and names in a summary that its article does not have."""

from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from dashboard.backends.builtin.passages import Passage, article_document, plain, summary_document
from dashboard.core.figures import Figure, figures
from dashboard.core.stems import is_hangul, stem
from dashboard.core.text import found_share, names, terms, words

_MISSPELT = 0.8
_MOST_NAMES = 50
_SAME_PLACE = [{"한국", "대한민국"}, {"중국", "중화인민공화국"}, {"북한", "조선민주주의인민공화국"}]


@dataclass(frozen=True)
class Change:
    written: str
    original: str = ""
    """What the article has in its place, where that can be told."""


@lru_cache(maxsize=64)
def changed_numbers(summary: str, article: str) -> list[Change]:
    document = article_document(article)
    known = list({(figure.value, figure.unit): figure for figure in figures(article)}.values())
    exact = {(figure.value, figure.unit) for figure in known}
    changes = []
    for sentence in summary_document(summary).passages:
        unmatched = [figure for figure in figures(sentence.text) if (figure.value, figure.unit) not in exact]
        if not unmatched:
            continue
        closest = document.closest(document.weights(term for term in sentence.terms if not term[0].isdigit()), 2)
        nearby = [figure for passage in closest for figure in figures(passage.text)]
        changes += [change for figure in unmatched if (change := _change(figure, sentence, nearby, known))]
    return list(dict.fromkeys(changes))


def _change(figure: Figure, sentence: Passage, nearby: list[Figure], known: list[Figure]) -> Change | None:
    if any(figure.agrees_with(other) for other in nearby):
        return None
    agreeing = [other for other in known if figure.agrees_with(other)]
    if any(other.unit == figure.unit for other in agreeing):
        return None
    kept = {other.value for other in figures(sentence.text)}
    replaced = [other for other in nearby if figure.unit and other.unit == figure.unit and other.value not in kept]
    if replaced:
        return Change(figure.text, replaced[0].text)
    # A number in words is usually the writer's own count ("two reasons").
    return Change(figure.text) if figure.text[0].isdigit() and not agreeing else None


@lru_cache(maxsize=64)
def changed_names(summary: str, article: str) -> list[Change]:
    known = article_document(article).pieces
    spelled = words(article)
    vocabulary = set(spelled)
    letters, initials = "".join(spelled), "".join(word[0] for word in spelled if stem(word))

    def in_article(word: str) -> bool:
        if word in letters or any(word in same and any(name in letters for name in same) for same in _SAME_PLACE):
            return True
        if is_hangul(word[0]):
            return len(word) > 3 and all(found_share(term, known) > 0.6 for term in terms(word))
        misspelt = get_close_matches(word, vocabulary, 1, _MISSPELT)
        return bool(misspelt) or word in initials or all(found_share(term, known) for term in terms(word))

    return [Change(name) for name in names(plain(summary))[:_MOST_NAMES] if not all(map(in_article, words(name)))]
