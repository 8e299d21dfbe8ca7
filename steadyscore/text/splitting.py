"""Cutting text into sentences."""

import math
import re
from functools import lru_cache
from itertools import pairwise

import sentencex

QUOTE_MARKS = "\"'`´‘’‚“”„«»‹›「」『』＂＇"

_QUOTE = f"[{QUOTE_MARKS}]"
_STOP = "[.!?。！？…]"
_NOTES = r"(?:\[\d{1,3}\])*"
_FINISHED = re.compile(rf"{_STOP}[\s{QUOTE_MARKS})\]]*{_NOTES}$")
_QUESTION = re.compile(
    r"(?:[?？]|(?<=[가-힣])(?<!니)(?:까|까요|[는은인던]가|[는은인던]가요|[느으]냐|겠나)[.…]*)[\s\"'”’)]*$"
)
_STOP_IN_LINE = re.compile(rf"[^\W\d]{_STOP}{_QUOTE}? +\S")
_STOP_THEN_TRAILER = re.compile(rf"({_STOP})({_QUOTE}+{_NOTES}|(?:\[\d{{1,3}}\])+)")
_LOOSE_QUOTE = re.compile(rf"(?<![a-zA-Z]){_QUOTE}|{_QUOTE}(?![a-zA-Z])")
_LIST_ITEM = re.compile(r"(?:[-*•·▪▲■○①-⑳]|#+|\(?(?:\d{1,2}(?:\.\d)?|[가나다라마바a-f]|[IV]{1,3}|\w째)[.)])(?:\s+|$)")
_OPEN_END = re.compile(r"(?:[,을를은는에와]|에서|으로|[하이으]며|하고|\b(?:the|an?|of|to|in|and|by|for|with))$")
_QUOTATIVE = re.compile(r"[a-z(]|(?:이?라)?(?:고|며|면서|는)\s|이?라\s|하[고며]\s|등")
# Korean is often typed without a full stop, or without a space after it.
_KOREAN_END = re.compile(
    r"(?<=[가-힣][다요]\.)(?=[^\W_])|(?<=[했됐었았였혔렸졌왔났니]다)(?=\s+(?!(?:이?라)?[고며는]\s|[하해한할])[가-힣])|(?=•)"
)


@lru_cache(maxsize=128)
def spans(text: str) -> tuple[tuple[int, int], ...]:
    """Where each sentence starts and ends. A heading or list item on its own line is one too, and a marker is none."""
    ends = sorted({0, len(text), *_punctuated_ends(text), *_line_ends(text)})
    found = []
    for start, end in pairwise(ends):
        piece = text[start:end].strip()
        if any(map(str.isalnum, unmarked(piece))):
            start = text.index(piece, start)
            found.append((start, start + len(piece)))
    return tuple(found)


def sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in spans(text)]


def at_most(text: str, count: int) -> list[str]:
    """Its distinct sentences, or runs of them where there are more than `count`. Each is an exact substring."""
    found = spans(text)
    size = math.ceil(len(found) / count) or 1
    runs = (found[n : n + size] for n in range(0, len(found), size))
    return list(dict.fromkeys(text[run[0][0] : run[-1][1]] for run in runs)) or [text]


def unmarked(sentence: str) -> str:
    """Without the bullet or number that opens a list's item."""
    marker = _LIST_ITEM.match(sentence)
    return sentence[marker.end() :] if marker else sentence


def finished(sentence: str) -> bool:
    """Whether it ends with a full stop or the like."""
    return bool(_FINISHED.search(sentence[-40:]))


def asks(sentence: str) -> bool:
    """Whether it is a question."""
    return bool(_QUESTION.search(sentence[-40:]))


def _punctuated_ends(text: str) -> list[int]:
    # The splitter pairs quotation marks, so their style, or one stray mark, would move its cuts. It is shown a
    # text of the same length without them.
    masked = _STOP_THEN_TRAILER.sub(lambda found: " " * len(found[2]) + found[1], text)
    masked = re.sub(r"\s", " ", re.sub(_QUOTE, "'", _LOOSE_QUOTE.sub(" ", masked)))
    masked = masked.encode(errors="replace").decode()
    ends = [found.start() for found in _KOREAN_END.finditer(text)]
    start = 0
    for segment in sentencex.segment("en", masked):
        piece = segment.strip()
        if not piece or (at := masked.find(piece, start)) < 0:
            continue
        start = at + len(piece)
        reported = text[start - 1] in QUOTE_MARKS and _QUOTATIVE.match(text[start : start + 40].lstrip())
        if any(map(str.isalpha, piece)) and not reported and not _inside_number(text, start):
            ends.append(start)
    return ends


def _inside_number(text: str, end: int) -> bool:
    """As in the Korean date 2020. 3. 5."""
    return end > 1 and text[end - 2].isdigit() and bool(re.match(r"\s*\d{1,2}\.", text[end : end + 8]))


def _line_ends(text: str) -> list[int]:
    """The line breaks that end a heading or an item, as opposed to those that only wrap a sentence."""
    lines = list(re.finditer(r"\S(?:[^\n]*\S)?", text))
    unfinished = [line for line in lines[:-1] if not finished(line[0])]
    wrapped = 2 * len(unfinished) > len(lines) - 1 > 1 and any(_STOP_IN_LINE.search(line[0]) for line in unfinished)
    ends = []
    for line, following in pairwise(lines):
        runs_on = wrapped or following[0][0].islower() or _OPEN_END.search(line[0][-8:])
        if _LIST_ITEM.match(following[0]) or text.count("\n", line.end(), following.start()) > 1 or not runs_on:
            ends.append(line.end())
    return ends
