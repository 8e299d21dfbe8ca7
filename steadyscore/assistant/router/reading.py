"""Reading a message: which words are the person's own and which are pasted, and the names in it.

Names are looked up among those that exist, and never guessed from grammar.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

KINDS = RUN, CRITERION, CASE = "run", "criterion", "case"
LONGEST_REQUEST = 300
PLACEHOLDER = "“…”"
_QUOTED = re.compile(r'"([^"]{12,})"|“([^“”]{12,})”|「([^「」]{12,})」|(?<!\w)[\'‘]([^\'‘’]{12,})[\'’](?![A-Za-z])')
_MOST_BREAKS = 100
_BREAK = re.compile(r"\n|[:：](?![\d/])")
_ARTICLE_AND_SUMMARY = re.compile(r"(?is)(|.{0,300}?[\n.?!:] *)(?:article|원문) ?:(.+)\s(?:summary|요약문?) ?:(.+)")
_SENTENCE_END = re.compile(r"(?<=[.?!])\s")
_POINTS_ON = re.compile(
    r"\b(?:th(?:is|ese)|following|below|summar|article|text|sentence|grade|score|re[wp]|shorten|translate|fix|proof)"
    r"|\b이[ 거것걸]|다음|아래|요약|문장|원문|채점|번역|줘|주세요",
    re.IGNORECASE,
)
_APART = r"[\s_-]*"


@dataclass(frozen=True)
class Utterance:
    request: str
    """The person's own words. Only these may choose a tool."""
    pasted: list[str]
    """What they quoted, or put after a colon or on further lines."""


def split_message(text: str) -> Utterance:
    if both := _ARTICLE_AND_SUMMARY.fullmatch(text):
        return Utterance(split_message(both[1]).request or "Grade my summary", [both[2].strip(), both[3].strip()])
    opening = next((found for found in islice(_BREAK.finditer(text), _MOST_BREAKS) if _introduces(text, found)), None)
    request, rest = (text[: opening.start()], text[opening.end() :].strip()) if opening else (text, "")
    quoted = ["".join(groups) for groups in _QUOTED.findall(request)]
    request = _QUOTED.sub(PLACEHOLDER, request)
    if not rest and (end := _SENTENCE_END.search(request)) and _runs_on(request, end):
        request, rest = request[: end.start()], request[end.end() :]
    return Utterance(request[:LONGEST_REQUEST].strip(), [*quoted, *filter(None, [rest])])


def _introduces(text: str, found: re.Match[str]) -> bool:
    """Whether this colon or line break introduces a pasted text.

    Not so in "Quick question: why...", inside a quotation, or before a short one, which sets itself apart.
    """
    before, after = text[: found.start()], text[found.end() :].strip()
    if before.count('"') % 2 or before.count("“") > before.count("”"):
        return False
    if len(after) > LONGEST_REQUEST:
        return True
    return not _QUOTED.match(after) and bool(_POINTS_ON.search(before[-LONGEST_REQUEST:]))


def _runs_on(request: str, end: re.Match[str]) -> bool:
    """Whether a pasted text simply follows the first sentence: "Is this summary good? Bees dance..."."""
    return len(request) > LONGEST_REQUEST or bool(
        re.search(r"\bthis summary\b|이 요약", request[: end.start()], re.IGNORECASE)
    )


def plain(name: str) -> str:
    """The form in which "Multi turn" and `multi-turn` are one name."""
    return re.sub(_APART, "", unicodedata.normalize("NFKC", name).casefold())


def slot(kind: str) -> str:
    """The word that stands for any name of that kind, in examples and in the messages that are matched to them."""
    return f"some{plain(kind)}"


@lru_cache(maxsize=4)
def pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    """Matches any of these plain names. A Korean particle may follow one, and other letters may not."""
    spelled = (_APART.join(map(re.escape, name)) for name in sorted(names, key=len, reverse=True))
    return re.compile(rf"(?<![\w-])(?:{'|'.join(spelled) or '(?!)'})(?![a-z0-9]|-\w)", re.IGNORECASE)
