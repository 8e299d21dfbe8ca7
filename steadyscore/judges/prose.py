"""Finds the score in a reply of prose. It never guesses: a reply that could mean two scores has none."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from steadyscore.base.limits import MAX_TEXT_CHARS

MOST_CHARS = 200
"""Of a line, on either side of a value."""
VERDICTS = dict.fromkeys(("pass", "passed", "yes", "true", "합격", "통과", "예", "참"), 1.0)
VERDICTS |= dict.fromkeys(("fail", "failed", "no", "false", "불합격", "불통과", "아니요", "아니오", "거짓"), 0.0)
_NUMBER = r"\d{1,15}(?:\.\d+)?"
_UNIT = r"(?: ?(?:점|points?\b|pts\b|stars?\b))?"
_FIGURE = (
    rf"(?:(?P<first>{_NUMBER}) ?점? ?(?:만점(?:에| 중)|중) ?)?(?P<number>[-+]?(?:{_NUMBER}|\.\d+))(?![.,]?\d){_UNIT}"
    rf"(?:(?: ?/ ?| out of )(?P<top>{_NUMBER}){_UNIT}| ?\((?:out of |/ ?)?(?P<aside>{_NUMBER})(?:점? ?만점)?\)"
    r"|(?P<percent> ?%))?"
)
SCORE = r"score|rating|grade|verdict|judge?ment|점수|평점|등급|판정"
TOTAL = r"total|overall|final|총점|합계|총|최종|종합"
SCORE_LABEL = re.compile(rf"(?:(?P<total>{TOTAL}) ?(?:평가 ?)?(?:{SCORE})?|(?:평가 ?)?(?:{SCORE}))", re.IGNORECASE)
_LABEL = re.compile(r"\W*(?:\d{1,2}[.)] )?(?P<label>[^\W\d][\w /&'-]{0,50}?) ?(?:\([^()]*\))? ?(?P<sign>[:=|\]-])?")
_CLAUSE = re.compile(r"(?<=[^\d\s])[.!?] |[,;] |(?<=\d)\. (?=\S+ ?:)|(?<=[\d\]])\.? (?=\[RESULT\])|(?=\[RESULT\])")
_OPENERS, _CLOSERS = " \t[({\"'“‘", " \t])}\"'”’"
_MARKED = re.compile(r"(?:\[\[|\\boxed\{|\[RESULT\]:?)[ (\[]*$", re.IGNORECASE)
_QUOTING = re.compile(r'^>|\s["“]\w[^"”]*$')
_ENDS = re.compile(r"$|[.!,;|]|[(:–—-]\s*[^\d\s]")
_OPEN_ENDED = re.compile(r"\W*(?:(?:or|to|and|또는|혹은)\W*\d|(?:or|또는|혹은)\s)|\s*[-–~/]\s*\d|/", re.IGNORECASE)
_SAYING = re.compile(rf"\b(?:{SCORE}|rate|give|assign|award|deserves?)s?\b|(?:점수|평점|총점|등급|판정)[은는]", re.I)
_LEADS_TO = re.compile(
    r"(?:\b(?:is|be|it|an?|as|so|thus|therefore)|(?<!out)(?<!scale) of|[은는]|따라서|그러므로)$", re.I
)
_DOUBT = re.compile(
    r"\b(?:not|cannot|never|if|whether|least|most|than|between|above|below)\b|n't|deduct|않|없|아니|감점", re.I
)
_FAULT = re.compile(r"(?:\b(?:error|errno|exception|status|http)|오류|에러)(?: ?(?:code|number|코드|번호))?\W*$", re.I)
"""Labels the number in a server's or a program's complaint."""
_KOREAN_ENDING = re.compile(r"(?:입니다|이다|(?<=점)(?:을|으로) (?:주|줍|드리|드립|부여|평가|매기|매깁)\w*)(?!\w)")


class Weight(IntEnum):
    """How plainly a reply says that a value is its score."""

    MENTIONED = 0
    ALONE = 1
    SCORE = 2
    TOTAL = 3


@dataclass(frozen=True)
class Value:
    text: str
    """A number or a word, without its dress."""
    out_of: float | None = None

    @property
    def key(self) -> str:
        return key(self.text)

    def worth(self, words: Mapping[str, float]) -> float:
        """The number that it stands for. `words` gives each word's number, by its key."""
        return float(words.get(self.key, self.text))


@dataclass(frozen=True)
class Mention:
    value: Value
    weight: tuple[bool, Weight]
    """Whether it is marked, as in [[7]], and then how it is labelled."""
    opens: bool
    ends: bool


def key(word: str) -> str:
    """What the spellings of one word or number have in common."""
    word = " ".join(unicodedata.normalize("NFKC", word).replace("_", " ").casefold().split())
    return f"{float(word):.15g}" if re.fullmatch(rf"[-+]?{_NUMBER}", word) else word


def plain(text: str) -> str:
    """A text without Markdown or emoji, and with one kind of space, colon and minus."""
    text = unicodedata.normalize("NFKC", re.sub(r"[*`#\u2600-\u2bff\ufe0f\U0001f300-\U0001faff]|__", "", text)).replace(
        "−", "-"
    )
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


@lru_cache(maxsize=256)
def _values(words: frozenset[str]) -> re.Pattern[str]:
    spelled = (re.sub(r"\\?[ _]", "[ _]", re.escape(word)) for word in sorted(words, key=len, reverse=True))
    either = "|".join(word for word in spelled if not re.fullmatch(r"[-+\d.\\]+", word)) or "(?!)"
    return re.compile(rf"(?<![\w.,/~+$₩€-])(?:{_FIGURE}|(?P<word>{either})(?![\w+]|-\w))", re.IGNORECASE)


def _value(found: re.Match[str]) -> Value:
    top = found["first"] or found["top"] or found["aside"] or (100 if found["percent"] else None)
    return Value(found["word"] or found["number"], None if top is None else float(top))


def leading(text: str, words: Collection[str], *, alone: bool = False) -> Value | None:
    """The value that a text starts with. With `alone`, only a remark may follow it."""
    text = _KOREAN_ENDING.sub("", plain(text[: 5 * MOST_CHARS])).lstrip(f"{_OPENERS}\n:=>|")
    found = _values(frozenset(words)).match(text)
    rest = text[found.end() :].partition("\n")[0] if found else ""
    if not found or _OPEN_ENDED.match(rest.lstrip("])")) or re.match(r"\w|[.,]\d", rest):
        return None
    return _value(found) if not alone or _ENDS.match(rest.lstrip(_CLOSERS)) else None


def after(text: str, marker: str) -> str | None:
    """What follows the last marker, in whatever case, spacing or Markdown the reply writes that."""
    letters = r"\s*".join(map(re.escape, "".join((plain(marker) or marker).split())))
    text = plain(text) if plain(marker) else text
    found = list(re.finditer(letters, text, re.IGNORECASE))
    return text[found[-1].end() :] if found else None


def fields(text: str) -> dict[str, str]:
    """A text's lines of the form `label: text`. A label that appears twice with different texts is left out."""
    found: dict[str, set[str]] = {}
    for line in _untagged(text).splitlines():
        label, *said = re.split(r" ?[:|] ?", line.strip("| "), maxsplit=1)
        if said and (named := _LABEL.fullmatch(label[:MOST_CHARS])) and '"' not in label:
            found.setdefault(named["label"], set()).add(said[0])
    return {label: min(said) for label, said in found.items() if len(said) == 1 and min(said)}


def _untagged(text: str) -> str:
    """`<score>4</score>` becomes a line, `score: 4`."""
    text = re.sub(r"<(\w{1,30})>\s*([^<\s][^<]*)</\1>", r"\n\1: \2\n", text)
    text = plain(re.sub(r"</?\w{1,30}>", "\n", text))
    return re.sub(rf"({SCORE}|총점)(?=[-+]?\d)", r"\1 ", text, flags=re.IGNORECASE)


def statements(text: str, words: Collection[str]) -> list[Mention]:
    """Each place where the reply may be giving its score. A reply past the limit for a text has none."""
    lines = _KOREAN_ENDING.sub("", _untagged(text)).splitlines() if len(text) <= MAX_TEXT_CHARS else []
    values = _values(frozenset(words))
    found = (_statement(lines, n, value) for n, line in enumerate(lines) for value in values.finditer(line))
    return list(filter(None, found))


def _statement(lines: list[str], n: int, found: re.Match[str]) -> Mention | None:
    start, end = found.span()
    before, rest = lines[n][max(start - MOST_CHARS, 0) : start], lines[n][end : end + MOST_CHARS]
    clause, closed = _CLAUSE.split(before)[-1], rest.lstrip(_CLOSERS)
    first, last = not re.search(r"\w", before), not closed.strip(f"{_CLOSERS}.!|")
    numbering = first and found["number"] and not last and rest.startswith((". ", ") "))
    if numbering or not _ENDS.match(closed) or _OPEN_ENDED.match(rest.lstrip("])")) or _QUOTING.search(before):
        return None
    marked = _MARKED.search(clause)
    lead = (clause[: marked.start()] if marked else clause).rstrip(_OPENERS)
    if found["number"] and _FAULT.search(lead) and not _SAYING.search(lead):
        return None
    weight = _label(lead)
    if first and last:
        # A value on a line of its own may have its label on the line above.
        heading = _label(lines[n - 1][-MOST_CHARS:]) if n else None
        weight = max(Weight.ALONE, heading or Weight.ALONE)
    ends = last and n == len(lines) - 1
    if marked:
        given = "]]" not in lead
    elif re.search(r"\w", lead):
        given = _says(lead, found) if ends else _is_dressed(found)
    else:
        given = not re.search(r"\d, $", before)
    if weight is None and not given:
        return None
    return Mention(_value(found), (bool(marked), weight or Weight.MENTIONED), opens=first and not n, ends=ends)


def _is_dressed(found: re.Match[str]) -> bool:
    """Whether the number comes with a scale or a unit, as in 4/5 or 4점."""
    return bool(found["number"]) and found[0] != found["number"] and not found["percent"]


def _label(lead: str) -> Weight | None:
    """How plainly these words label a score. Any before a colon do; without one, only the usual words do."""
    if not (found := _LABEL.fullmatch(lead)):
        return None
    if known := SCORE_LABEL.fullmatch(found["label"]):
        return Weight.TOTAL if known["total"] else Weight.SCORE
    return Weight.MENTIONED if found["sign"] in (":", "|") else None


def _says(lead: str, found: re.Match[str]) -> bool:
    """Whether the sentence that a reply ends on gives this value as the score, and names no other."""
    if found.re.search(re.sub(r"\b(?:yes|no|true|false)\b", "", lead)) or _DOUBT.search(lead):
        return False
    if _is_dressed(found):
        return True
    emphatic = found["word"] and (not found["word"].islower() or "answer" in lead)
    return bool((emphatic or _SAYING.search(lead)) and (_LEADS_TO.search(lead) or lead.endswith(":")))


def score(found: list[Mention]) -> Value | None:
    """The value that the reply ends on, opens with or calls its score, unless one as plainly given differs from it."""
    ending = next((statement for statement in found if statement.ends), None)
    plainest = max(found, key=lambda statement: statement.weight, default=None)
    if plainest and plainest.weight < (False, Weight.SCORE):
        plainest = next((statement for statement in found if statement.opens), None)
    if not (chosen := ending or plainest):
        return None
    rivals = (statement for statement in found if statement.weight >= chosen.weight)
    return chosen.value if all(rival.value.key == chosen.value.key for rival in rivals) else None
