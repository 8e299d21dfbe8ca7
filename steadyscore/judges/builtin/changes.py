"""Numbers and names in a summary that its article does not have."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache

from steadyscore.text.figures import Figure, figures
from steadyscore.text.lexicon import usual_word
from steadyscore.text.passages import Passage, article_document, summary_document
from steadyscore.text.stems import is_hangul, stem
from steadyscore.text.terms import found_share, names, terms, words

OWN_COUNT = 3
_MISSPELT = 0.8
_MOST_NAMES = 50


@dataclass(frozen=True)
class Change:
    written: str
    original: str = ""
    """What the article has in its place, where that can be told."""


@lru_cache(maxsize=16)
def _figures(article: str) -> list[Figure]:
    return list({(figure.value, figure.unit): figure for figure in figures(article)}.values())


@lru_cache(maxsize=16)
def _spelling(article: str) -> tuple[set[str], str, str]:
    """Its words, all of their letters, and their initials."""
    spelled = words(article)
    return set(spelled), "".join(spelled), "".join(word[0] for word in spelled if word.isascii() and stem(word))


@lru_cache(maxsize=64)
def changed_numbers(summary: str, article: str) -> list[Change]:
    document, known = article_document(article), _figures(article)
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
    # A small number, or one in words, is usually the writer's own count ("two reasons").
    return (
        Change(figure.text)
        if figure.text[0].isdigit() and figure.unit and figure.value > OWN_COUNT and not agreeing
        else None
    )


def _abbreviates(name: str, vocabulary: set[str]) -> bool:
    """As 경북 does 경상북도."""
    return any(word[0] == name[0] and re.search(".*".join(name[1:]), word[1:]) for word in vocabulary)


@lru_cache(maxsize=64)
def changed_names(summary: str, article: str) -> list[Change]:
    known = article_document(article).pieces
    vocabulary, letters, initials = _spelling(article)

    def in_article(word: str) -> bool:
        if word in letters:
            return True
        if is_hangul(word[0]):
            return found_share(usual_word(word), known) > 0.6 or _abbreviates(word, vocabulary)
        misspelt = get_close_matches(word, vocabulary, 1, _MISSPELT)
        return bool(misspelt) or word in initials or all(found_share(usual_word(it), known) for it in terms(word))

    return [Change(name) for name in names(summary)[:_MOST_NAMES] if not all(map(in_article, words(name)))]
