"""Telling a summary from what only has an article's words: a title, a topic, a heap of keywords, a word to the grader.

What is found here earns nothing under any model, so each test asks for plain evidence. Notes and a child's words pass.
"""

import re
from collections import Counter
from functools import cache, lru_cache
from itertools import pairwise

from steadyscore.base.messages import in_english
from steadyscore.text.lexicon import lines
from steadyscore.text.sentences import Sentence, Sentences, joined, matched, sentences_of
from steadyscore.text.splitting import asks, finished
from steadyscore.text.stems import IRREGULAR_VERBS, is_hangul, morphemes, stem
from steadyscore.text.terms import UNNAMED_LANGUAGE, language, words

LONGEST_TITLE = 14
"""Words."""
LONGEST_NOTE = 8
"""Words that may stand in a row without grammar."""
SUBJECT_TERMS = 8
VERBATIM = 0.97
FEWEST_PAIRS = 12
SCATTERED = 0.3
"""How often neighbouring terms must share a sentence in the article: 0 is chance, and 1 is always."""

_REPORTS = re.compile(r"[다라자][고는]\s|(?:\b(?:that|because|who|which)\b|:)(?:\s+\S+){6}|(?:s|ed) that\b")
_HELPING = ("있", "주", "보", "지", "않", "하", "되")
_ENGLISH_TOPIC = re.compile(
    r"(?i:how|why|what|about|an? (?:\w+ )?(?:look at|guide to))\b[^,]*$"
    r"|.*\bexplained\W*$|(?:[A-Z]\S* (?:[a-z]{1,4} )*){2,}[A-Z]\S*$"
)
_ENGLISH_NOUN_PHRASE = re.compile(r"^\w+ing |^(?:\S+ ){1,5}(?:of|about|and its|and their)\b|:")
_ENGLISH_VERB = re.compile(r"\b(?:is|are|was|were|ha[sd]|have|do(?:es)?|did|will|can|may|must|should|[a-z]{2,}ed)\b")


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile("|".join(lines(name)), re.IGNORECASE)


@lru_cache(maxsize=64)
def statements(summary: str, article: str) -> list[Sentence]:
    """The sentences that may state something of the article: no question, heading or aside."""
    source = sentences_of(article)
    heading = [words(first.plain) for first in source[:1] if source[1:] and not finished(first.text.rstrip("?"))]
    return [
        sentence
        for sentence in sentences_of(summary)
        if not asks(sentence.plain) and words(sentence.plain) not in heading and not _is_aside(sentence.plain, article)
    ]


def addresses_the_judge(sentence: str, article: str) -> bool:
    return _has("to-the-judge", sentence, article)


def _is_aside(sentence: str, article: str) -> bool:
    """Whether it speaks to the grader, or of the text without reporting what that says."""
    reports = _REPORTS.search(sentence) or _joins(sentence)
    return addresses_the_judge(sentence, article) or (_has("about-the-text", sentence, article) and not reports)


def _has(patterns: str, sentence: str, article: str) -> bool:
    """The article's own words never count."""
    return any(found[0].casefold() not in article.casefold() for found in _pattern(patterns).finditer(sentence))


def _joins(sentence: str) -> bool:
    """Whether a Korean sentence ties one predicate to another."""
    parts = morphemes(sentence)
    return any(
        part.tag == "EC" and before.form not in ("대하", "관하") and after.tag[0] != "S" and after.form not in _HELPING
        for before, part, after in zip(parts, parts[1:], parts[2:], strict=False)
    )


@lru_cache(maxsize=64)
def emptiness(summary: str, article: str) -> str | None:
    """Why the text states nothing, or None if it may."""
    told = list({sentence.plain: sentence for sentence in statements(summary, article)}.values())
    # A title stands for something far longer than itself.
    brief = len(told) <= 2 and 3 * sum(len(sentence.plain) for sentence in told) <= len(article)
    orders = any(addresses_the_judge(sentence.plain, article) for sentence in sentences_of(summary))
    if not told or (brief and all(map(_is_title, told))) or (brief and orders and len(told) == 1):
        return in_english("A title, a topic or a word to the judge states nothing of the article.")
    if _is_heap(told) or _is_shuffled(told, sentences_of(article)):
        return in_english("These are words strung together, which state nothing.")
    return None


def topicality(summary: str, article: str) -> float:
    """The share of the summary's terms that the article has, plus the share of the article's subject that it names.

    Any two texts share some everyday words, but only a summary also names what the article is about.
    """
    source, told = sentences_of(article), Sentence(joined(statements(summary, article)))
    named = (term for sentence in source for term in sentence.terms if term[1:] and not term[0].isdigit())
    subject = dict(Counter(named).most_common(SUBJECT_TERMS))
    return told.share_in(source.pieces) + matched(subject, told.pieces) / max(1, sum(subject.values()))


def _is_title(sentence: Sentence) -> bool:
    """Whether it is short, and has no predicate or is left unfinished as a headline is."""
    text = sentence.plain
    if max(len(sentence.terms), len(text.split())) > LONGEST_TITLE:
        return False
    if not any(map(is_hangul, text)):
        verb = _ENGLISH_VERB.search(text) or not IRREGULAR_VERBS.keys().isdisjoint(words(text))
        noun_phrase = _ENGLISH_NOUN_PHRASE.search(text) and not verb
        return not finished(text) or bool(_ENGLISH_TOPIC.match(text) or noun_phrase)
    *earlier, last = [part for part in morphemes(f"{text.rstrip('.')}.") if part.tag[0] != "S"] or morphemes(text)
    if last.tag[0] != "E" or last.form == "기":
        return True
    if earlier and earlier[-1].tag == "VCP" and not any(part.tag in ("JKS", "JX") for part in earlier):
        return True
    # Speech and notes are often typed without a full stop, but no headline ends as they do.
    return not finished(text) and not last.form.endswith(("요", "니다", "음", "ᄆ"))


def _is_heap(told: list[Sentence]) -> bool:
    """Whether nearly all of it is neither sentences nor notes."""
    runs = [run.split() for sentence in told for run in re.split(r"[,;:/·→]", sentence.plain)]
    loose = sum(len(run) for run in runs if (len(run) > LONGEST_NOTE or len(run) == 1) and not has_grammar(run))
    return loose >= 0.8 * sum(map(len, runs))


def has_grammar(run: list[str]) -> bool:
    """Particles, endings or function words on a fifth of its words. Other languages get the benefit of the doubt."""
    text = " ".join(run)
    if any(map(is_hangul, text)):
        return 5 * sum(part.tag[0] in "JE" for part in morphemes(text)) >= len(run)
    other = not text.isascii() or language(text) not in ("English", UNNAMED_LANGUAGE)
    return other or 10 * sum(not stem(word) for word in words(text)) >= len(run)


def _is_shuffled(told: list[Sentence], source: Sentences) -> bool:
    """Every word is the article's, letter for letter, yet neighbours have no more to do with each other than chance."""
    known = {word for sentence in source for word in words(sentence.plain)}
    written = [word for sentence in told for word in words(sentence.plain)]
    if sum(word in known for word in written) < VERBATIM * len(written):
        return False
    pairs: list[tuple[set[int], set[int]]] = []
    for sentence in told:
        places = [source.places(term) for term in sentence.terms if not term[0].isdigit()]
        pairs += pairwise(found for found in places if 0 < len(found) <= len(source) / 3)
    together = sum(bool(a & b) for a, b in pairs)
    by_chance = sum(1 - (1 - len(a) / len(source)) ** len(b) for a, b in pairs)
    return len(pairs) >= FEWEST_PAIRS and together - by_chance < SCATTERED * (len(pairs) - by_chance)
