"""Telling an article's own prose from its headings, bylines and captions, and trimming a sentence to stand alone."""

import re

from steadyscore.text.sentences import Sentence, Sentences
from steadyscore.text.splitting import asks, finished

_NOT_PROSE = re.compile(
    r"©|ⓒ|https?://|www\.|\S@\S+\.\w|all rights reserved|getty images|click here|scroll down|\bsubscribe to\b|\[\["
    r"|^\W*(?:photo(?:graph)?|image|picture|caption|credit|source|video|figure \d+|read more|related|updated"
    r"|published)(?: by| credit)?\s*[:|.]|^\W*(?:photo(?:graph)?|reporting|editing|written) by\b|\(\s*(?:ap )?photo"
    r"|^(?-i:By(?: [A-Z][\w.'-]*){2,3}(?:[,|.]| and |$))|\(\s*pictured|\bphoto(?:graph)?:|^\*+\w[^*]*$"
    r"|무단\s*(?:전재|복제)|저작권자|^\W*(?:사진|그래픽|자료|출처|영상)\s*(?:설명|제공)?\s*[=:：\]]|사진\s*[=:]"
    r"|제공\s*[)\]]|^[▲△▶]|^.{0,20}(?:기자|특파원)\W*$|\s모습\.$",
    re.IGNORECASE,
)
_DATELINE = re.compile(
    r"^(?:[\[(【][^\])】]{1,30}[\])】]\s*)?(?:[가-힣]{2,4}\s){1,3}(?:기자|특파원)\s*=\s*"
    r"|^\[(?!사진)[^\]]{1,30}\]\s*|^[A-Za-z ,.]{0,30}\(\s*(?i:cnn|ap|afp|reuters)\s*\)\s*[-–—]*\s*"
)
_BRACKETED = re.compile(r"\s?\([^()]{0,60}\)|\[\d{1,3}\]")
_CONNECTIVE = re.compile(
    r"^(?:(?:However|Meanwhile|Moreover|Also|Still|Therefore|In addition),|But|And"
    r"|그러나|하지만|그런데|그리고|그래도|그래서|또한|또|한편|특히|이에 따라|이와 함께|따라서|다만|반면),?\s+"
)


def prose(article: Sentences) -> list[Sentence]:
    """The article's whole statements, each once, or the nearest thing that it has."""
    unique = {sentence.pieces: sentence for sentence in reversed(article)}.values()
    own = [_trimmed(sentence) for sentence in unique if not _NOT_PROSE.search(_DATELINE.sub("", sentence.plain))]
    own = sorted((each for each in own if each.terms and not asks(each.text)), key=lambda each: each.position)
    whole = [sentence for sentence in own if finished(sentence.text) or sentence.text.endswith(("었다", "했다"))]
    return (whole if 3 * len(whole) >= len(own) else own) or [Sentence(first.plain) for first in article[:1]]


def _trimmed(sentence: Sentence) -> Sentence:
    text = _CONNECTIVE.sub("", _BRACKETED.sub("", _DATELINE.sub("", sentence.plain)).strip())
    return Sentence(text if text == sentence.plain else text[:1].upper() + text[1:], sentence.position)
