"""The facts of a text: its statements, and the numbers, names, quotations, exceptions and links in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from steadyscore.text.figures import SPANS, Figure, figures
from steadyscore.text.sentences import Sentence
from steadyscore.text.splitting import finished, sentences, unmarked
from steadyscore.text.stems import without_endings
from steadyscore.text.terms import names, terms, words

Kind = Literal["statement", "number", "name", "quotation", "exception", "link", "phrase"]

_LINK = re.compile(
    r"(?:https?://|\bwww\.)[!#-&*-;=?-Z^_a-z~]*[\w/=#](?<![^\x00-\x7f])"
    r"|(?<![\w.+-])[a-zA-Z\d.+_-]+@[a-zA-Z\d-]+(?:\.[a-zA-Z\d-]+)+"
)
_QUOTATION = re.compile(r'"([^"\n]{1,600})"|“([^“”]{1,600})”|[「『]([^」』]{1,600})[」』]|‘([^‘’]{1,600})’(?![a-z])')
_FEWEST_QUOTED_WORDS = 3
"""Fewer are a term in quotation marks, and nobody's speech."""
_ASKED = re.compile(r"^[ \t#*]*(?:Q\d{0,2}[.:)]|(?:Question|Interviewer|질문|문) ?\d{0,2}[.:)])\**", re.MULTILINE)
_ANSWERED = re.compile(r"(?:^[ \t*]*|(?<=\?) +)(?:A\d{0,2}|(?:Answer|답변?) ?\d{0,2})[.:)]\**", re.MULTILINE)
_STRETCH = re.compile(r"\S.{0,799}(?!\S)|\S{800}", re.DOTALL)
"""Text without punctuation is cut into these, so that a loss can still be placed."""
_UNIT = re.compile(r" ?%|[ -]?[^\W\d]+")
_CAVEAT = re.compile(r"(?:However|Except|The (?:only |one )?exception|다만|단,|예외)", re.IGNORECASE)
_EXCEPTION = re.compile(
    r"\b(?:except|unless|excluding|apart from|other than|but (?:not|only|never)|only (?:if|when)|provided that"
    r"|as long as|with the exception of)\b(?:[^,;.()]|[.,](?=\d))+"
    r"|(?<!\S)(?:\d\S{0,30} )?(?:[^\s,]{1,30} ){1,3}"
    r"(?:제외(?:하[고면]|한)|빼고|말고는|경우에만|때에?만|한해서?|않는 한|외에는)"
    r"|(?<=[ ,])(?:다만|단,) [^.]+"
    r"|(?:(?<=지만 )|(?<=지만, )|(?<=으나 )|(?<=되, ))[^.]{0,80}(?:제외|예외)[^.]*",
    re.IGNORECASE,
)


@dataclass(frozen=True, eq=False)
class Statement(Sentence):
    """A sentence with the details that can be followed apart from it."""

    quotations: tuple[str, ...] = ()
    """Those that open here; one may run on through later sentences."""
    heading: bool = False

    @cached_property
    def plain(self) -> str:
        """The text without its links, whose digits and words mean nothing."""
        return _LINK.sub(" ", self.text).replace("**", "")

    @cached_property
    def key(self) -> str:
        """A form that is equal for sentences that differ only in case, spacing and punctuation."""
        return " ".join(words(self.plain))

    @cached_property
    def figures(self) -> list[Figure]:
        return figures(self.plain)

    @cached_property
    def names(self) -> list[str]:
        """The names in it. A heading has none, since Title Case would make a name of every word."""
        return [] if self.heading else names(self.plain)

    @property
    def links(self) -> list[str]:
        return links(self.text)

    @property
    def asserts(self) -> bool:
        return not self.heading and not self.text.endswith(("?", "？"))


@dataclass(frozen=True)
class Fact:
    kind: Kind
    text: str
    sentence: Statement
    figure: Figure | None = None

    @property
    def whole(self) -> bool:
        return self.text == self.sentence.text


def stems_of(text: str) -> frozenset[str]:
    """A text's terms as the judges read them: each under its usual synonym."""
    return frozenset(Sentence(text).terms)


def links(text: str) -> list[str]:
    """Web and email addresses, each once."""
    return list(dict.fromkeys(_LINK.findall(text)))


def without_questions(text: str) -> str:
    """An interview's answers alone. Any other text is returned as it is."""
    if not _ASKED.search(text):
        return text
    opening, *turns = _ASKED.split(text)
    answers = (
        turn[found.end() :] if (found := _ANSWERED.search(turn)) else turn.strip().partition("\n")[2] for turn in turns
    )
    return "\n\n".join([opening, *answers])


@lru_cache(maxsize=64)
def read(text: str) -> tuple[Statement, ...]:
    # The stops inside a link must not end a sentence.
    masked = _LINK.sub(lambda link: "X" * len(link[0]), text)
    quotations = [(found.start(), found[found.lastindex or 0]) for found in _QUOTATION.finditer(text)]
    parts, found, end = [part for each in sentences(masked) for part in _STRETCH.findall(each)], list[Statement](), 0
    mostly_prose = 2 * sum(map(finished, parts)) > len(parts)
    for part in parts:
        start = masked.index(part, end)
        end = start + len(part)
        titles = mostly_prose and not start and not finished(part) and text.startswith("\n\n", end)
        opening = (said for at, said in quotations if start <= at < end and len(said.split()) >= _FEWEST_QUOTED_WORDS)
        written = unmarked(" ".join(text[start:end].split()))
        found.append(Statement(written, len(found), quotations=tuple(opening), heading=titles or part.startswith("#")))
    return tuple(found)


def facts(source: str) -> list[Fact]:
    """A source's statements in order, each followed by its details. A repeated statement, name or link counts once."""
    found: dict[object, Fact] = {}
    distinct = {sentence.key: sentence for sentence in read(without_questions(source)) if sentence.asserts}
    for sentence in distinct.values():
        for fact in facts_of(sentence):
            once = fact.kind in ("name", "link", "quotation")
            found.setdefault((fact.kind, fact.text, None if once else sentence.key), fact)
    return list(found.values())


def facts_of(sentence: Statement) -> Iterator[Fact]:
    caveat = _CAVEAT.match(sentence.text)
    if sentence.terms and sentence.asserts:
        yield Fact("exception" if caveat else "statement", sentence.text, sentence)
    for figure in sentence.figures:
        yield Fact("number", with_unit(figure, sentence.plain), sentence, figure)
    yield from (Fact("name", name, sentence) for name in sentence.names)
    yield from (Fact("quotation", said, sentence) for said in sentence.quotations)
    if not caveat:
        yield from (Fact("exception", clause, sentence) for clause in exceptions(sentence.plain) if terms(clause))
    yield from (Fact("link", link, sentence) for link in sentence.links)


def exceptions(text: str) -> list[str]:
    """The clauses that limit what the rest of a sentence says."""
    return [clause.strip() for clause in _EXCEPTION.findall(text)]


def with_unit(figure: Figure, text: str) -> str:
    sign = text[figure.start - 1 : figure.start]
    unit = _UNIT.match(text, figure.start + len(figure.text)) if figure.unit and figure.text not in SPANS else None
    return without_endings(f"{sign if sign in '$€£₩' else ''}{figure.text}{unit[0] if unit else ''}")
