"""Checking the quote that a judge gives as evidence for a covered key point."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from steadyscore.base.messages import in_english
from steadyscore.text.caching import cached_by_text
from steadyscore.text.sentences import Sentence, pieces_in, sentences_of
from steadyscore.text.statements import emptiness, statements
from steadyscore.text.terms import language

ON_TOPIC = 0.25
"""The share of a text's terms that must come from the article or the point."""
PLAINLY_RELATED = 0.25
"""The share of a point's terms that a quote may hold and need no other test."""
LOOSE_COPY = 0.5
"""The share of a misquoted sentence's terms that the original must hold."""
TERMS_A_POINT = 6
FEWEST_FOREIGN_TERMS = 4
FEWEST_REWORDED_TERMS = 3

_ELLIPSIS = re.compile(r"\.{3,}|…|\. \. \.")
_read = cached_by_text(Sentence)
"""The same points and quotes are compared with each other many times."""


def locate(quote: str, text: str) -> tuple[int, int] | None:
    """The span of `text` that is quoted. Case, spacing and punctuation may differ, and an ellipsis may skip words."""
    letters, places = _letters(text)
    parts = [part for part in (_letters(part)[0] for part in _ELLIPSIS.split(quote)) if part]
    spans: list[tuple[int, int]] = []
    for part in parts:
        at = _find(part, letters, places, text, spans[-1][1] if spans else 0)
        if at is None:
            return None
        spans.append((at, at + len(part)))
    return (places[spans[0][0]], places[spans[-1][1] - 1] + 1) if spans else None


def likeness(text: str, other: str) -> float:
    """The share of a text's terms that the other holds."""
    return _read(text).share_in(_read(other).pieces)


def nearest_sentence(text: str, within: str) -> str:
    """The sentence that holds most of the text's terms."""
    return _nearest(_read(text), within).text


def quoted_sentence(quote: str, source: str) -> str:
    """The source's own words for a quote that may be copied loosely, or "" if it has no such sentence."""
    quoted = _read(quote)
    nearest = _nearest(quoted, source)
    if (span := locate(quote, source)) and not locate(quote, nearest.text):
        return source[span[0] : span[1]]
    return nearest.text if quoted.share_in(nearest.pieces) >= LOOSE_COPY else ""


def quote_problem(point: str, quote: str, summary: str, article: str) -> str | None:
    """Why a claim that `quote` covers `point` does not count, or None if it does."""
    if not any(map(str.isalnum, quote)):
        return in_english("The judge gave no quote from the summary.")
    if locate(quote, summary) is None:
        return in_english("The quote is not in the summary.")
    if empty := emptiness(summary, article):
        return empty
    if not _states_something(quote, summary, article):
        return in_english("The quote states nothing: it is a heading, a question or a remark to the judge.")
    if not _related(_read(point), _read(quote), _read(summary), article):
        return in_english("The quote has nothing to do with the point.")
    return None


def overloaded(claims: Sequence[tuple[str, str]], summary: str) -> set[int]:
    """Of points with their quotes, those that a sentence cannot carry as well as the ones that fit it better.

    It has room for a point in every few terms, and for any other whose own words it holds.
    """
    carried: dict[tuple[Sentence, ...], list[Sentence]] = defaultdict(list)
    refused = set()
    for n, (words, quote) in sorted(enumerate(claims), key=lambda claim: -likeness(*claim[1])):
        if not (quoted := _quoted(quote, summary)):
            continue
        point, others = _read(words), carried[quoted]
        room = sum(len(sentence.terms) for sentence in quoted) // TERMS_A_POINT
        own = point.share_in(pieces_in(quoted) - pieces_in(others)) * len(point.terms)
        if others and len(others) >= room and own < 2 and point.share_in(pieces_in(quoted)) < LOOSE_COPY:
            refused.add(n)
        else:
            others.append(point)
    return refused


def _quoted(quote: str, summary: str) -> tuple[Sentence, ...]:
    """The sentences that a quote is from."""
    within = (sentence for sentence in sentences_of(summary) if locate(quote, sentence.plain))
    if whole := next(within, None):
        return (whole,)
    start, end = locate(quote, summary) or (0, 0)
    return tuple(sentences_of(summary[start:end]))


def _states_something(quote: str, summary: str, article: str) -> bool:
    return any(
        locate(quote, sentence.plain) or locate(sentence.plain, quote) for sentence in statements(summary, article)
    ) or (len(_quoted(quote, summary)) > 1 and not emptiness(quote, article))


def _nearest(wanted: Sentence, within: str) -> Sentence:
    return max(sentences_of(within), key=lambda other: wanted.share_in(other.pieces), default=_read(within))


def _related(point: Sentence, quote: Sentence, summary: Sentence, article: str) -> bool:
    if not point.terms or point.share_in(quote.pieces) >= PLAINLY_RELATED:
        return True
    known = point.pieces | sentences_of(article).pieces
    written_in = language(summary.text)
    if written_in not in (language(point.text), language(article)):
        # Words cannot be compared across languages, so only a summary too slight to say anything is refused.
        return bool(quote.terms) and (len(summary.terms) >= FEWEST_FOREIGN_TERMS or quote.share_in(known) > 0)
    if max(quote.share_in(known) if len(quote.terms) > 2 else 0, summary.share_in(known)) < ON_TOPIC:
        return False
    if written_in != language(point.text):
        return quote.share_in(known) > 0
    return _may_reword(point, quote, article)


def _may_reword(point: Sentence, quote: Sentence, article: str) -> bool:
    """Whether a quote may say the point in other words.

    In a summary that is on topic, a quote with none of the point's words fails only by being about another place.
    """
    source, nearest = _nearest(point, article), _nearest(quote, article)
    if quote.share_in(point.pieces | source.pieces) > 0:
        return True
    if quote.share_in(nearest.pieces) < ON_TOPIC:
        return len(quote.terms) >= FEWEST_REWORDED_TERMS
    # A paragraph has one subject, unless it is most of the article.
    everything = sentences_of(article)
    size = sum(sentence.paragraph == source.paragraph for sentence in everything)
    return nearest.paragraph == source.paragraph and 2 * size <= len(everything)


@lru_cache(maxsize=16)
def _letters(text: str) -> tuple[str, tuple[int, ...]]:
    """The letters, digits and decimal points alone, and where each stands in the text."""
    kept = [
        (letter, found.start())
        for found in re.finditer(r"[^\W_]|(?<=\d)\.(?=\d)", text)
        for letter in unicodedata.normalize("NFKD", found[0]).casefold()
        if not unicodedata.combining(letter)
    ]
    return "".join(letter for letter, _ in kept), tuple(place for _, place in kept)


def _find(part: str, letters: str, places: tuple[int, ...], text: str, start: int) -> int | None:
    """The first match that cuts no number or syllable in two: "5 people" is not in "25 people"."""

    def cuts(at: int) -> bool:
        if not 0 < at < len(places):
            return False
        before, after = places[at - 1], places[at]
        return before == after or (after == before + 1 and text[before : after + 1].replace(".", "").isdigit())

    at = letters.find(part, start)
    while at >= 0 and (cuts(at) or cuts(at + len(part))):
        at = letters.find(part, at + 1)
    return at if at >= 0 else None
