"""Reading numbers as values, so that 47만 3천, 473,000 and 0.473 million agree."""

import re
from dataclasses import dataclass
from decimal import Decimal

from steadyscore.text.stems import is_hangul, stem

_SMALL = "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_SPELLED = {
    "one": 1,
    **{word: value for value, word in enumerate(f"{_SMALL} eighteen nineteen".split(), 2)},
    **{word: 10 * value for value, word in enumerate(_TENS.split(), 2)},
}
_NATIVE = {"두": 2, "세": 3, "석": 3, "네": 4, "넉": 4, "다섯": 5, "여섯": 6, "일곱": 7, "여덟": 8, "아홉": 9, "열": 10}
_DAYS = {"이틀": 2, "사흘": 3, "나흘": 4, "닷새": 5, "일주일": 7, "열흘": 10, "보름": 15}
SPANS = {"반년": (6, "개월")} | {word: (days, "일") for word, days in _DAYS.items()}
"""Words that are a number and its unit in one."""
_MEASURES = {
    "seconds": {
        "초|sec(?:ond)?s?": 1,
        "분|min(?:ute)?s?": 60,
        "시간|hours?": 3600,
        "일|days?": 86_400,
        "주|weeks?": 604_800,
    },
    "months": {"개월|달|months?": 1, "년|years?": 12},
    "millimetres": {
        "밀리미터|mm": 1,
        "센티|cm|centimet\\w+": 10,
        "미터|m|met(?:re|er)s?": 1000,
        "킬로미터|km|kilomet\\w+": 10**6,
    },
    "grams": {"그램|g|grams?": 1, "킬로그램|kg|kilograms?": 1000, "톤|tonnes?": 10**6},
}
_SCALES = {
    **{"십": 10, "백": 100, "천": 10**3, "만": 10**4, "억": 10**8, "조": 10**12},
    **{"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12},
    "bn": 10**9,
}
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,6}(?!\d)|\d{1,24})(?:\.\d{1,12})?"
_ENGLISH_SCALE = r"(?:\s*(?:dozen|hundred|thousand|million|billion|trillion|bn)\b){0,2}"
_KOREAN_GROUP = rf"{_DIGITS}[십백천만억조]{{1,3}}"
_NUMBER = re.compile(
    rf"(?<!제){_KOREAN_GROUP}(?:\s*{_KOREAN_GROUP}){{0,4}}(?:\d{{1,4}}|\s+\d{{1,4}}(?=여?\s*[명원건개채가달]))?"
    rf"|(?<!\[){_DIGITS}{_ENGLISH_SCALE}"
    rf"|\b(?:(?:{_TENS.replace(' ', '|')})-)?(?:{'|'.join(_SPELLED)})\b{_ENGLISH_SCALE}"
    rf"|\b(?:{'|'.join(_NATIVE)})(?=\s+(?:[명개곳번배달장권살잔벌채건팀]|차례|가지|마리|시간))|\b한(?=\s+(?:시간|달))"
    rf"|\b(?:{'|'.join(SPANS)})",
    re.IGNORECASE,
)
_PART = re.compile(rf"{_DIGITS}|[a-z]+|{'|'.join(_NATIVE)}|[한십백천만억조]")
_CITATION = r"(?i:\b(?:para(?:graph)?s?|pages?|pg|lines?)\b\.?\s*#?\d{1,3}(?:\s*(?:[-,&]|and)\s*\d{1,3})*)"
_FOOTNOTE = re.compile(rf"\[\d{{1,3}}\]|^\s*\d{{1,2}}[.)](?=\s)|(?<=[.!?:]\s)\d[.)](?=\s)|{_CITATION}")
_UNIT = re.compile(r"(?:\s?[~–-]\s?\d[\d,.]*)?여?[\s-]*(%|퍼센트|per\s?cent|[^\W\d_]+)")
_HEDGE_BEFORE = re.compile(
    r"(?:\b(?:about|around|roughly|nearly|almost|approximately|some|over|under|than|least|up to)"
    r"|약|대략|거의|최소)\W*$",
    re.IGNORECASE,
)
_HEDGE_AFTER = re.compile(r"여|\s*\S{0,4}\s*(?:가량|정도|이상|넘|남짓|안팎|가까|쯤|내외|대[의로를에])")


@dataclass(frozen=True)
class Figure:
    text: str
    """As written."""
    start: int
    value: Decimal
    unit: str
    """The stem of what is counted, or ""."""
    approximate: bool
    amount: tuple[str, Decimal] | None = None
    """For a duration, a length or a weight: the same in a base unit, so that 12개월 is 1년."""

    @property
    def canonical(self) -> str:
        return f"{self.value.normalize():f}"

    def agrees_with(self, source: "Figure") -> bool:
        """Whether this is the source's value, or an honest rounding of it."""
        if self.amount and self.amount == source.amount:
            return True
        if self.approximate and source.value:
            last_place = Decimal(10) ** int(self.value.normalize().as_tuple().exponent)
            return abs(self.value - source.value) < min(last_place, source.value / 5)
        if self.value >= 10**4 and self.value % 1000 == 0 and abs(self.value - source.value) <= source.value / 100:
            return True
        return self.value in (source.value, round(source.value))


def figures(text: str) -> list[Figure]:
    """Every number in the text, but not footnotes, paragraph references, list numbering or a pronoun-like "one"."""
    text = _FOOTNOTE.sub(lambda mark: " " * len(mark[0]), text)
    found = (_figure(number, text) for number in _NUMBER.finditer(text))
    return [figure for figure in found if figure.text.lower() != "one" or figure.amount]


def _figure(found: re.Match[str], text: str) -> Figure:
    count, following = SPANS.get(found[0], (0, text[found.end() : found.end() + 30].lower()))
    value = Decimal(count) or _value(found[0].lower())
    hedged = _HEDGE_BEFORE.search(text[max(0, found.start() - 18) : found.start()]) or _HEDGE_AFTER.match(
        text, found.end()
    )
    amounts = (
        (base, value * factor)
        for base, units in _MEASURES.items()
        for unit, factor in units.items()
        if re.match(rf"[\s-]?(?:{unit})(?![a-z])", following)
    )
    return Figure(found[0], found.start(), value, _unit(following), bool(hedged), next(amounts, None))


def _value(written: str) -> Decimal:
    total = group = current = Decimal(0)
    for part in _PART.findall(written):
        if part not in _SCALES:
            current += Decimal(_SPELLED.get(part) or _NATIVE.get(part) or part.replace(",", "").replace("한", "1"))
        elif _SCALES[part] < 10**4:
            group, current = group + current * _SCALES[part] if current else group * _SCALES[part], Decimal(0)
        else:
            total, group, current = total + (group + current) * _SCALES[part], Decimal(0), Decimal(0)
    return total + group + current


def _unit(following: str) -> str:
    found = _UNIT.match(following)
    if not found:
        return ""
    if found[1].replace(" ", "") in ("%", "퍼센트", "percent"):
        return "%"
    return found[1][0] if is_hangul(found[1][0]) else stem(re.split("[가-힣]", found[1])[0])
