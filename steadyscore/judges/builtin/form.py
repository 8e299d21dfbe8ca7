"""Telling a summary from what only has an article's words: its title, a heap of keywords, words in no order.

These zero a score, so each takes plain evidence. Notes, bullets and a child's sentences pass.
"""

import re
from itertools import pairwise

from steadyscore.text.passages import Document, Passage
from steadyscore.text.splitting import finished
from steadyscore.text.stems import is_hangul, morphemes, stem
from steadyscore.text.terms import words

LONGEST_TITLE = 9
LONGEST_NOTE = 8
"""Words."""
VERBATIM = 0.97
FEWEST_PAIRS = 12
SCATTERED = 0.3
"""How often neighbouring terms must share a sentence in the article: 0 is chance, and 1 is always."""


def is_title(summary: Document, article: Document) -> bool:
    text = " ".join(sentence.text for sentence in summary.passages)
    heading = [words(first.text) for first in article.passages[:1] if not finished(first.text.rstrip("?"))]
    if words(text) in heading and len(article.passages) > 1:
        return True
    stated = finished(text) or any(part.tag in ("EF", "EP", "ETN") or part.form == "다" for part in morphemes(text))
    return len(summary.passages) < 2 and len(text.split()) <= LONGEST_TITLE and not stated


def is_prose(summary: Document, article: Document) -> bool:
    """Whether most of it is in sentences or in notes."""
    runs = [run.split() for sentence in summary.passages for run in re.split(r"[,;:/·→]", sentence.text)]
    loose = sum(len(run) for run in runs if (len(run) > LONGEST_NOTE or len(run) == 1) and not _has_grammar(run))
    total = sum(map(len, runs))
    return (total <= LONGEST_NOTE or loose < 0.8 * total) and not _shuffled(summary, article)


def _has_grammar(run: list[str]) -> bool:
    """Particles, endings or function words on a fifth of its words. Other languages get the benefit of the doubt."""
    text = " ".join(run)
    if any(map(is_hangul, text)):
        return 5 * sum(part.tag[0] in "JE" for part in morphemes(text)) >= len(run)
    return not text.isascii() or 10 * sum(not stem(word) for word in words(text)) >= len(run)


def _shuffled(summary: Document, article: Document) -> bool:
    """Every word is the article's, letter for letter, yet neighbours have no more to do with each other than chance."""
    known = {word for sentence in article.passages for word in words(sentence.text)}
    written = [word for sentence in summary.passages for word in words(sentence.text)]
    return sum(word in known for word in written) >= VERBATIM * len(written) and _scattered(summary.passages, article)


def _scattered(sentences: list[Passage], article: Document) -> bool:
    size = len(article.passages)
    pairs: list[tuple[set[int], set[int]]] = []
    for sentence in sentences:
        places = [article.places(term) for term in sentence.terms if not term[0].isdigit()]
        pairs += pairwise(found for found in places if 0 < len(found) <= size / 3)
    together = sum(bool(a & b) for a, b in pairs)
    by_chance = sum(1 - (1 - len(a) / size) ** len(b) for a, b in pairs)
    return len(pairs) >= FEWEST_PAIRS and together - by_chance < SCATTERED * (len(pairs) - by_chance)
