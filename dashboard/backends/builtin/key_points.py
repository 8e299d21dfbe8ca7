"""Picking an article's key sentences, and building reference summaries from them."""

import math
import re
from functools import lru_cache
from itertools import combinations

from dashboard.backends.builtin.matching import Matcher
from dashboard.backends.builtin.passages import Document, Passage, article_document, joined, plain
from dashboard.core.length import penalty
from dashboard.core.splitting import finished
from dashboard.engine.stages.judge import Article, Candidates, KeyPoints

FEWEST_TERMS = 4
LEAD_BONUS = 1.0
CROWDING = 0.5
ASIDE = 0.6

_NOT_PROSE = re.compile(
    r"©|ⓒ|https?://|www\.|\S@\S+\.\w|all rights reserved|getty images|click here|scroll down|\bsubscribe to\b"
    r"|^\W*(?:photo(?:graph)?|image|picture|caption|credit|source|video|figure \d+|read more|related|updated|published)"
    r"(?: by| credit)?\s*[:|.]|^\W*(?:photo(?:graph)?|reporting|editing|written) by\b|^(?-i:By(?: [A-Z][\w.'-]*){2,3}(?:[,|.]|$))"
    r"|\(\s*(?:ap )?photo|무단\s*(?:전재|복제)|저작권자|^\W*(?:사진|그래픽|자료|출처|영상)\s*(?:설명|제공)?\s*[=:：\]]|사진\s*[=:]"
    r"|제공\s*[)\]]|^[▲△▶]|^.{0,20}(?:기자|특파원)\W*$|\[\[",
    re.IGNORECASE,
)
_DATELINE = re.compile(
    r"^(?:[\[(【][^\])】]{1,30}[\])】]\s*)?(?:[가-힣]{2,4}\s)+(?:기자|특파원)\s*=\s*|^[\[【][^\]】]{1,30}[\]】]\s*"
    r"|^[A-Za-z ,.]{0,30}\(\s*(?i:cnn|ap|afp|reuters)\s*\)\s*[-–—]*\s*|^[•#]+\s*"
)
_BRACKETED = re.compile(r"\s?\([^()]{0,60}\)|\[\d{1,3}\]")
_CONNECTIVE = re.compile(
    r"^(?:(?:However|Meanwhile|Moreover|Also|Still|Therefore|In addition),|But|And|그러나|하지만|그런데|그리고|또한|또|한편|특히"
    r"|이에 따라|이와 함께|더불어|따라서|다만|반면),?\s+"
)
_SPEECH = re.compile(r"[\"“”]|``|''|\?|\b(?:[Ii]|[Ww]e|[Yy]ou|my|our)\b")
_LEANS_BACK = re.compile(
    r"(?i:he|she|it|they|this|these|that|those|such)\b|(?:이는|이러면|이것은|그는|그녀는|이러한|이런|이때|그 중)\s"
)


def write_candidates(question: Article, matcher: Matcher) -> Candidates:
    """A short, a fitting and a full extract. The fitting one holds as many key points as the limit allows."""
    ranked = ranked_sentences(question.article, question.point_count + 3)
    points, spare = ranked[: question.point_count], ranked[question.point_count :]
    fitting = _most_that_fit(points, question.limit)
    for sentence in spare:
        if len(joined([*fitting, sentence])) <= question.limit:
            fitting.append(sentence)
    options = [fitting[:-1], fitting, [*fitting, *[point for point in ranked if point not in fitting][:1]]]
    return Candidates(candidates=list(dict.fromkeys(joined(option) for option in options if option)))


def name_key_points(question: Article, matcher: Matcher) -> KeyPoints:
    points = ranked_sentences(question.article, question.point_count + 3)[: question.point_count]
    return KeyPoints(key_points=[point.text for point in sorted(points, key=lambda point: point.position)])


@lru_cache(maxsize=32)
def ranked_sentences(article: str, count: int) -> tuple[Passage, ...]:
    """The best sentences first. Each is the one that adds most of the article's recurring words to those before it."""
    document = article_document(article)
    remaining = _eligible(document) or [Passage.of(plain(article)[:300])]
    order = {sentence.position: index for index, sentence in enumerate(remaining)}
    gap = max(1.0, len(remaining) / count)
    chosen: list[Passage] = []

    def worth(sentence: Passage) -> float:
        said = frozenset().union(*(other.pieces for other in chosen))
        index = order[sentence.position]
        crowded = any(abs(index - order[other.position]) <= gap for other in chosen)
        return (
            centrality[sentence.position]
            * (1 - sentence.share_in(said)) ** 2
            * (1 + LEAD_BONUS / (1 + index))
            * (CROWDING if crowded else 1)
        )

    centrality = {sentence.position: _centrality(sentence, document) for sentence in remaining}
    while remaining and len(chosen) < count:
        chosen.append(max(remaining, key=worth))
        remaining = [sentence for sentence in remaining if sentence.pieces != chosen[-1].pieces]
    return tuple(chosen)


def _centrality(sentence: Passage, document: Document) -> float:
    recurring = sum(math.log(1 + max(1, document.spread(term))) for term in sentence.terms)
    aside = _SPEECH.search(sentence.text) or _LEANS_BACK.match(sentence.text)
    return recurring / math.sqrt(len(sentence.terms) + FEWEST_TERMS) * (ASIDE if aside else 1)


def _eligible(document: Document) -> list[Passage]:
    """Whole sentences of the article's own prose, or the nearest thing that it has."""
    trimmed = [(passage, _trimmed(passage)) for passage in document.passages]
    prose = [
        short for passage, short in trimmed if short.terms and not _NOT_PROSE.search(_DATELINE.sub("", passage.text))
    ]
    whole = [sentence for sentence in prose if finished(sentence.text) or sentence.text.endswith(("었다", "했다"))]
    if 3 * len(whole) < len(prose):
        whole = prose
    full = [sentence for sentence in whole if len(sentence.terms) >= FEWEST_TERMS]
    return (full if len(full) >= 3 else whole) or document.passages


def _trimmed(passage: Passage) -> Passage:
    text = _CONNECTIVE.sub("", _BRACKETED.sub("", _DATELINE.sub("", passage.text)).strip())
    return passage if text == passage.text else Passage.of(text[:1].upper() + text[1:], passage.position)


def _most_that_fit(points: tuple[Passage, ...], limit: int) -> list[Passage]:
    """The largest set that fits, preferring the better points. If none fits, the one that is nearest to it."""
    for size in range(min(len(points), 8), 0, -1):
        for subset in combinations(points[:8], size):
            if points[0] in subset and len(joined(subset)) <= limit:
                return list(subset)
    return [min(points, key=lambda point: penalty(len(point.text), limit))]
