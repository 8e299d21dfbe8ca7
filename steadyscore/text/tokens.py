"""A sentence as its content words, each with its clause and whether it is denied."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from steadyscore.text.caching import cached_by_text
from steadyscore.text.stems import Morpheme, is_hangul, morphemes, stem

UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f"
WORD = re.compile(rf"[가-힣]+|[{UNSPACED}]+|\d+(?:[.,]\d+)*|(?:[^\W\d_가-힣{UNSPACED}]|[\u0900-\u0dff])+")
_PIECE = re.compile(rf"n['’]t\b|[,;:](?!\d)|{WORD.pattern}")
_NOT = frozenset(["not", "no", "never", "cannot", "neither", "nor", "without", "nobody", "none"])
_JOINS = frozenset([",", ";", ":", "but", "because", "while", "although", "so", "whereas", "though", "since"])
_AUXILIARY_ENDINGS = frozenset(["지", "아", "어", "게", "도록", "려고", "아야", "어야"])


@dataclass(frozen=True)
class Token:
    stem: str
    clause: int
    verb: bool
    """Whether it can be a predicate. English words are not tagged, so each can."""
    denied: bool = False


@cached_by_text
def tokens(text: str) -> tuple[Token, ...]:
    """A text's content words, in order. Numbers are left to `figures`."""
    text = unicodedata.normalize("NFKC", text)
    return tuple(_korean(morphemes(text)) if re.search("[가-힣]", text) else _english(text))


def _english(text: str) -> Iterator[Token]:
    clause, denied = 0, False
    text = re.sub(r"(?i)\bnot (?:only|just)\b|(?<=\d)(?:st|nd|rd|th)\b", " ", text.lower())
    for piece in _PIECE.findall(re.sub(r"n['’]t\b", " not", text)):
        if piece in _JOINS:
            clause, denied = clause + 1, False
        elif piece in _NOT:
            denied = True
        elif not piece[0].isdigit() and (found := stem(piece)):
            yield Token(found, clause, True, denied)
            denied = False


def _korean(parts: Sequence[Morpheme]) -> list[Token]:
    found: list[Token] = []
    clause, denied, joinable = 0, False, False
    blank = Morpheme(" ", "", True, "")
    for before, part, after in zip([blank, *parts], parts, [*parts[1:], blank], strict=False):
        noun = part.is_content and part.tag[0] in "NU"
        if part.tag == "MAG" and part.form in ("안", "못"):
            denied = True
        elif _denies(before, part, after):
            if found:
                found[-1] = replace(found[-1], denied=not found[-1].denied, verb=True)
        elif part.is_content and not (before.tag in ("SN", "NR") and not part.opens and len(part.form) < 3):
            own = part.stem
            # The analyser cuts a word that it does not know into syllables, which alone would match anything.
            if noun and joinable and not part.opens and min(len(own), len(found[-1].stem)) == 1:
                own = found.pop().stem + own
            verb = part.tag[0] in "VX" or after.tag in ("XSV", "XSA") or after.form in ("하", "되")
            found.append(Token(own, clause, verb, denied))
            denied = False
        elif not is_hangul(part.form[0]) and part.tag in ("SL", "SH", "UNKNOWN"):
            found += [Token(root, clause, False) for word in WORD.findall(part.form.lower()) if (root := stem(word))]
        elif part.form in ",;:" or (part.tag == "EC" and part.form not in _AUXILIARY_ENDINGS and after.tag != "VX"):
            clause += 1
        joinable = noun and bool(found) and found[-1].stem.endswith(part.stem)
    return found


def _denies(before: Morpheme, part: Morpheme, after: Morpheme) -> bool:
    """Whether it denies the word before it.

    -지 않다, -지 못하다, 없다 and 아니다 do, but 뿐만 아니라 and 수밖에 없다 do not.
    """
    if part.form == "없":
        return before.form not in ("밖에", "상관", "관계") and after.form != "이"
    return part.form in ("않", "못하") or (part.tag == "VCN" and before.form not in ("만", "뿐"))
