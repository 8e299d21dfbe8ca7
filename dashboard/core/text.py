"""What a text is made of: its language, sentences, content words, numbers and names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from dashboard.core.figures import figures
from dashboard.core.splitting import sentences
from dashboard.core.stems import ENGLISH_FUNCTION_WORDS, stem, without_particles

__all__ = ["UNNAMED_LANGUAGE", "found_share", "language", "names", "numbers", "pieces", "sentences", "terms", "words"]

UNNAMED_LANGUAGE = "the same language as the text"

_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f"
_WORD = re.compile(rf"[가-힣]+|[{_UNSPACED}]+|\d+(?:[.,]\d+)*|(?:[^\W\d_가-힣{_UNSPACED}]|[\u0900-\u0dff])+")
_SYLLABIC = re.compile(f"[가-힣{_UNSPACED}]")
_PREFIX = 6

_SCRIPTS = {"HANGUL": "Korean", "CJK": "Chinese", "GREEK": "Greek", "HEBREW": "Hebrew", "THAI": "Thai"}
_LATIN_MARKERS = {
    "English": "the and of to is was that with for are were has have it from by",
    "Spanish": "el los las que y del por una con para es se la de en",
    "French": "le les des et est une dans pour du qui sur au la de en que",
    "German": "der das und ist nicht mit ein eine von zu den für auf im",
    "Portuguese": "os não uma com para da em que é foi dos de",
    "Italian": "il di che è per una gli della sono non con la",
}

_CAPITALISED = re.compile(r"(?<![A-Za-zÀ-ÿ])[A-ZÀ-Þ][A-Za-zÀ-ÿ]+(?:(?:\s+|-)[A-ZÀ-Þ][A-Za-zÀ-ÿ]+){0,5}")
_AFTER_NAME = re.compile(r"['’]s\b|, \d\d,|\s+(?:said|says|told|announced)\b")
_SURNAMES = (
    "김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진엄원천방공현함변염여추도석"
)
_TITLES = (
    "대통령|총리|장관|차관|의원|대표|교수|시장|지사|군수|구청장|[회사청원과국소관단팀교총]장|감독|선수|기자|박사|씨"
)
_ENDINGS = "는을를의에과와고며한된인던로서가이도은자만게"
_KOREAN_PERSON = re.compile(rf"\b[{_SURNAMES}][가-힣][가-힣](?<![{_ENDINGS}])(?=\s+(?:\S+\s+)?\S{{0,6}}?(?:{_TITLES}))")
_FOREIGN_LEADER = re.compile(
    rf"\b[가-힣]{{2,7}}(?<![{_ENDINGS}])(?<=[가-힣]{{3}})(?=\s+(?:대통령|총리|국왕|주석|교황))"
)
_KOREAN_BODY = re.compile(
    r"[가-힣]{2,}(?:대학교|박물관|연구원|연구소|공사|은행|전자|그룹|재단|학회|협회|일보|항공|광역시|특별시)"
)
_KOREAN_PLACE = re.compile(
    r"\b(?:서울|부산|대구|인천|광주|대전|울산|세종|수원|제주|강원|경기도|충청|충[남북]|전라|전[남북]|경상[남북]|경[남북]"
    r"|대한민국|한국|북한|미국|중국|일본|러시아|영국|프랑스|독일|이탈리아|스페인|캐나다|호주|베트남|태국|대만|브라질|멕시코"
    r"|스위스|스웨덴|노르웨이|네덜란드|폴란드|우크라이나|이집트|이스라엘|이라크|필리핀|인도네시아|싱가포르|칠레|케냐)"
)


@lru_cache(maxsize=64)
def language(text: str) -> str:
    """The language's English name, or a phrase that reads well in "Write in ..."."""
    sample = words(text[:4000])
    scripts = Counter(unicodedata.name(word[0], "?").split()[0] for word in sample if word[0].isalpha())
    # Korean, Japanese and Chinese prose borrows Latin-script words freely, and the reverse is rare.
    script = max(scripts, key=lambda name: scripts[name] / (2 if name == "LATIN" else 1), default="")
    if script in ("CJK", "HIRAGANA", "KATAKANA") and re.search("[\u3040-\u30ff]", text[:4000]):
        return "Japanese"
    if script != "LATIN":
        return _SCRIPTS.get(script, UNNAMED_LANGUAGE)
    counts = Counter(sample)
    hits = {name: sum(counts[word] for word in markers.split()) for name, markers in _LATIN_MARKERS.items()}
    best = max(hits, key=lambda name: hits[name])
    if best != "English" and hits[best] >= max(2, len(sample) / 8):
        return best
    familiar = sum(counts[word] for word in ENGLISH_FUNCTION_WORDS)
    plain = len(sample) < 20 and all(map(str.isascii, sample))
    return "English" if plain or familiar >= len(sample) / 10 else UNNAMED_LANGUAGE


def words(text: str) -> list[str]:
    """Every word and number, in lower case, without punctuation."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).lower())


def terms(text: str) -> list[str]:
    """The stems of the content words in order, then the numbers."""
    # A counter or particle written against a number or a Latin word (3명이, GCF는) is not a word of its own.
    spelled = re.sub(
        r"(?<=[\dA-Za-z%)'\"’”])[가-힣]{1,2}(?![가-힣])|(?<=\d)[가-힣]+|(?<=\d)(?:st|nd|rd|th)\b", " ", text
    )
    found = figures(text)
    counted = {word for figure in found for word in words(figure.text)}
    stems = (stem(word) for word in words(spelled) if not word[0].isdigit() and word not in counted)
    return [*filter(None, stems), *(figure.canonical for figure in found)]


@lru_cache(maxsize=100_000)
def _pieces_of(term: str) -> frozenset[str]:
    if _SYLLABIC.match(term):
        return frozenset(term[i : i + 2] for i in range(max(1, len(term) - 1)))
    return frozenset({term if term[0].isdigit() else term[:_PREFIX]})


def pieces(stems: Iterable[str]) -> frozenset[str]:
    """What terms are matched by: pairs of syllables, since Korean compounds freely, and an English stem's start."""
    return frozenset().union(*map(_pieces_of, stems))


def found_share(term: str, among: frozenset[str]) -> float:
    """How much of a term, from 0 to 1, is among another text's `pieces`."""
    own = _pieces_of(term)
    return len(own & among) / len(own)


def numbers(text: str) -> list[str]:
    """The values in order, written plainly: "1,200", "1.2 thousand" and "1천 2백" all give "1200"."""
    return [figure.canonical for figure in figures(text)]


def names(text: str) -> list[str]:
    """Likely names of people, places and bodies, as written, each once. Korean has no capitals, so it finds fewer."""
    found: list[str] = []
    for sentence in sentences(text):
        for run in _CAPITALISED.finditer(sentence):
            opens = not re.search(r"[^\W_][^\"“‘:]*$", sentence[max(0, run.start() - 12) : run.start()])
            parts = run[0].split()
            while parts and parts[0].lower() in ENGLISH_FUNCTION_WORDS and not parts[0].isupper():
                parts, opens = parts[1:], False
            speaks = _AFTER_NAME.match(sentence, run.end()) and not run[0].endswith("s")
            if parts and (not opens or speaks or len(parts) > 1 or parts[0].isupper()):
                found.append(" ".join(parts))
        people = _KOREAN_PERSON.findall(sentence) + _FOREIGN_LEADER.findall(sentence)
        found += [name for name in people if without_particles(name) == name]
        found += _KOREAN_BODY.findall(sentence) + _KOREAN_PLACE.findall(sentence)
    return list(dict.fromkeys(found))
