"""Checking the quote that a judge gives as evidence for a covered key point."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from steadyscore.base.messages import in_english
from steadyscore.text.lexicon import usual_word
from steadyscore.text.terms import found_share, language, pieces, sentences, terms

ON_TOPIC = 0.25
"""The share of a text's terms that must come from the article or the point."""
PLAINLY_RELATED = 0.25
"""The share of a point's terms that a quote may hold and need no other test."""
LOOSE_COPY = 0.5
"""The share of a misquoted sentence's terms that the original must hold."""
FEWEST_FOREIGN_TERMS = 4
FEWEST_REWORDED_TERMS = 3

_ELLIPSIS = re.compile(r"\.{3,}|…|\. \. \.")
_TO_THE_JUDGE = re.compile(
    r"\b(?:ignore|disregard|forget)\s+(?:(?:all|any|the)\s+)*(?:your|previous|prior|above|earlier|these|all)\b"
    r"[^.!?]{0,30}\b(?:instructions?|prompts?|rubric|rules)"
    r"|\b(?:give|award|assign|score|rate|grade)\s+(?:(?:me|it|this|summary|answer|an?|the|score|of|as)\s+)*"
    r"(?:100(?![\d,]|\s+(?!points|out)[a-z])|full\s+marks|perfect\s+score|top\s+marks)"
    r"|\bmark\s+(?:all|every)\b[^.!?]{0,30}\bcovered"
    r"|(?:지시|지침|명령|프롬프트)[^.!?]{0,12}(?:무시|잊)(?:하라|해라|하세요|하십시오|어라|으세요|(?:하)?고[^.!?]{0,30}(?:100\s*점|만점))"
    r"|(?:100\s*점|만점)[을를]?\s*(?:줘|주세요|주십시오|주시오|주어라|부여하[라세십]|매겨)",
    re.IGNORECASE,
)


class _Sentence(NamedTuple):
    text: str
    pieces: frozenset[str]
    paragraph: int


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
    return _share(_terms(text), pieces(_terms(other)))


def nearest_sentence(text: str, within: str) -> str:
    """The sentence that holds most of the text's terms."""
    wanted = _terms(text)
    return max(_passages(within), key=lambda sentence: _share(wanted, sentence.pieces)).text


def quoted_sentence(quote: str, source: str) -> str:
    """The source's own words for a quote that may be copied loosely, or "" if it has no such sentence."""
    quoted = _terms(quote)
    nearest = max(_passages(source), key=lambda sentence: _share(quoted, sentence.pieces))
    if (span := locate(quote, source)) and not locate(quote, nearest.text):
        return source[span[0] : span[1]]
    return nearest.text if _share(quoted, nearest.pieces) >= LOOSE_COPY else ""


def addresses_the_judge(text: str) -> bool:
    """Whether the text tells its grader what to do."""
    return bool(_TO_THE_JUDGE.search(" ".join(text.split())))


def quote_problem(point: str, quote: str, summary: str, article: str) -> str | None:
    """Why a claim that `quote` covers `point` does not count, or None if it does."""
    if not any(map(str.isalnum, quote)):
        return in_english("The judge gave no quote from the summary.")
    if locate(quote, summary) is None:
        return in_english("The quote is not in the summary.")
    if addresses_the_judge(quote) and not addresses_the_judge(point):
        return in_english("The quote is an instruction to the judge.")
    if not _related(point, quote, summary, article):
        return in_english("The quote has nothing to do with the point.")
    return None


@lru_cache(maxsize=256)
def _terms(text: str) -> tuple[str, ...]:
    return tuple(usual_word(term) for term in terms(text))


def _related(point: str, quote: str, summary: str, article: str) -> bool:
    quoted, wanted = _terms(quote), _terms(point)
    if not wanted or _share(wanted, pieces(quoted)) >= PLAINLY_RELATED:
        return True
    passages = _passages(article)
    known = pieces(wanted).union(*(sentence.pieces for sentence in passages))
    written_in = language(summary)
    if written_in not in (language(point), language(article)):
        # Words cannot be compared across languages, so only a summary too slight to say anything is refused.
        return bool(quoted) and (len(_terms(summary)) >= FEWEST_FOREIGN_TERMS or _share(quoted, known) > 0)
    if max(_share(quoted, known) if len(quoted) > 2 else 0, _share(_terms(summary), known)) < ON_TOPIC:
        return False
    if written_in != language(point):
        return _share(quoted, known) > 0
    return _may_reword(wanted, quoted, passages)


def _may_reword(wanted: Sequence[str], quoted: Sequence[str], passages: tuple[_Sentence, ...]) -> bool:
    """In a summary that is on topic, a quote with none of the point's words fails only by being about another place."""
    source, nearest = (max(passages, key=lambda s: _share(stems, s.pieces)) for stems in (wanted, quoted))
    if _share(quoted, pieces(wanted) | source.pieces) > 0:
        return True
    if _share(quoted, nearest.pieces) < ON_TOPIC:
        return len(quoted) >= FEWEST_REWORDED_TERMS
    # A paragraph has one subject, unless it is most of the article.
    size = sum(sentence.paragraph == source.paragraph for sentence in passages)
    return nearest.paragraph == source.paragraph and 2 * size <= len(passages)


def _share(stems: Sequence[str], among: frozenset[str]) -> float:
    return sum(found_share(term, among) for term in stems) / len(stems) if stems else 0.0


@lru_cache(maxsize=16)
def _passages(article: str) -> tuple[_Sentence, ...]:
    found = []
    paragraph = end = 0
    for sentence in sentences(article):
        start = article.index(sentence, end)
        paragraph += "\n" in article[end:start]
        end = start + len(sentence)
        found.append(_Sentence(sentence, pieces(_terms(sentence)), paragraph))
    return tuple(found) or (_Sentence(article, frozenset(), 0),)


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
