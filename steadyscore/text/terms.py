"""What a text is made of: its language, sentences, content words, numbers and names."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import pairwise

from steadyscore.text.figures import figures
from steadyscore.text.splitting import sentences
from steadyscore.text.stems import ENGLISH_FUNCTION_WORDS, morphemes, stem
from steadyscore.text.tokens import UNSPACED, WORD, tokens

UNNAMED_LANGUAGE = "the same language as the text"

_SYLLABIC = re.compile(f"[가-힣{UNSPACED}]")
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


@lru_cache(maxsize=64)
def language(text: str) -> str:
    """The language's English name, or a phrase that reads well in "Write in ..."."""
    sample, script = words(text[:4000]), _script(text)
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


def is_foreign(text: str, source: str) -> bool:
    """Whether the two are plainly in different languages, so that their words cannot be compared."""
    named = {language(text), language(source)}
    return _script(text) != _script(source) if UNNAMED_LANGUAGE in named else len(named) > 1


def _script(text: str) -> str:
    scripts = Counter(unicodedata.name(word[0], "?").split()[0] for word in words(text[:4000]) if word[0].isalpha())
    # Korean, Japanese and Chinese prose borrows Latin-script words freely, and the reverse is rare.
    return max(scripts, key=lambda name: scripts[name] / (2 if name == "LATIN" else 1), default="")


def words(text: str) -> list[str]:
    """Every word and number, in lower case, without punctuation."""
    return WORD.findall(unicodedata.normalize("NFKC", text).lower())


def terms(text: str) -> list[str]:
    """The stems of the content words in order, then the numbers."""
    found = figures(text)
    counted = {stem(word) for figure in found for word in words(figure.text) if word.isascii()}
    return [
        *(token.stem for token in tokens(text) if token.stem not in counted),
        *(figure.canonical for figure in found),
    ]


@lru_cache(maxsize=20_000)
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


def share(wanted: Collection[str], among: frozenset[str]) -> float:
    """How much of these terms, from 0 to 1, is among a text's pieces."""
    return sum(found_share(term, among) for term in wanted) / len(wanted) if wanted else 0.0


def numbers(text: str) -> list[str]:
    """The values in order, written plainly: "1,200", "1.2 thousand" and "1천 2백" all give "1200"."""
    return [figure.canonical for figure in figures(text)]


def names(text: str) -> list[str]:
    """Likely names of people, places and bodies, as written, each once."""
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
        named = morphemes(f"{sentence}.") if re.search("[가-힣]", sentence) else ()
        whole = (part for part, after in pairwise(named) if after.opens or after.tag[0] in "JS" or after.tag == "VCP")
        found += [
            part.form for part in whole if part.tag == "NNP" and part.kind in ("인명", "지명") and len(part.form) > 1
        ]
    return list(dict.fromkeys(found))
