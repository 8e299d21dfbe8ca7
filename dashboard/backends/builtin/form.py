"""Telling a summary from what only has an article's words: its title, a list of keywords, words in no order."""

import re
from itertools import pairwise

from dashboard.backends.builtin.passages import Document, Passage
from dashboard.core.splitting import QUOTE_MARKS
from dashboard.core.stems import is_hangul, stem
from dashboard.core.text import words

LONGEST_TITLE = 16
"""Words."""
FEWEST_TO_TELL = 8
GRAMMATICAL = 0.1
"""The least share of function words, or of Korean words with a particle or an ending."""
SCATTERED = 0.2
"""How often neighbouring terms must share a sentence in the article: 0 is chance, and 1 is always."""
SLIPS = 0.05
"""Impossible pairs of English function words ("the of"), per word."""

# A Korean headline may end in a verb (일어나다, 지정된다), but seldom in a past or polite one.
_STATEMENT = re.compile(rf"(?:(?<!\.)\.|[。!]|[했됐었았였렸졌왔났니]다|[어아해네구에예]요)[\s{QUOTE_MARKS})\]]*$")
_SLIP = re.compile(
    r"\b(?:the|an?|of|and|their|its|from|with)(?:\s+(?:of|and|is|was|are|were|to)\b|\s*[.,](?!\w))"
    r"|\b(?:the|an?|their|its|his) (?:the|an?|in|on|at|for|with|by|he|she|it|they|his|that|has|have|had|be|said)\b"
)


def is_title(summary: Document, article: Document) -> bool:
    written = [word for sentence in summary.passages for word in words(sentence.text)]
    if len(written) > LONGEST_TITLE:
        return False
    heading = [words(first.text) for first in article.passages[:1] if not _STATEMENT.search(first.text)]
    return written in heading or not any(_STATEMENT.search(last.text) for last in summary.passages[-1:])


def is_prose(summary: Document, article: Document) -> bool:
    """Only Korean and English can be told; anything else gets the benefit of the doubt."""
    text = " ".join(sentence.text for sentence in summary.passages).lower()
    known = [word for word in words(text) if word.isalpha() and (is_hangul(word[0]) or word.isascii())]
    if len(known) < FEWEST_TO_TELL:
        return True
    grammatical = sum(stem(word) != word if is_hangul(word[0]) else not stem(word) for word in known)
    if grammatical < GRAMMATICAL * len(known):
        return False
    slips = len(_SLIP.findall(text))
    if slips >= max(3, SLIPS * len(known)):
        return False
    # Pupils' real summaries in English are often scattered too, so English needs broken grammar as well.
    suspect = slips > 1 or 2 * sum(is_hangul(word[0]) for word in known) > len(known)
    return not (suspect and _scattered(summary.passages, article))


def _scattered(sentences: list[Passage], article: Document) -> bool:
    size = len(article.passages)
    pairs: list[tuple[set[int], set[int]]] = []
    for sentence in sentences:
        places = [article.places(term) for term in sentence.terms if not term[0].isdigit()]
        pairs += pairwise(found for found in places if 0 < len(found) <= size / 3)
    together = sum(bool(a & b) for a, b in pairs)
    by_chance = sum(1 - (1 - len(a) / size) ** len(b) for a, b in pairs)
    return len(pairs) >= FEWEST_TO_TELL and together - by_chance < SCATTERED * (len(pairs) - by_chance)
