"""Whether a draft keeps, alters or loses each kind of fact, and what it adds."""

import re
from collections.abc import Iterator, Sequence

from dashboard.core.facts import Fact, Sentence, exceptions, facts_of, read, share
from dashboard.core.figures import Figure
from dashboard.core.quotes import locate
from dashboard.core.retention import Fate
from dashboard.core.text import pieces, terms, words
from dashboard.pipelines.retention.alignment import RETOLD, Alignment

KEPT, LOST = Fate(state="kept"), Fate(state="lost")
FOUNDED = 0.35
"""A sentence with a smaller share of its terms in the source says something else."""
FEWEST_TERMS = 3
"""Fewer are too few to call a sentence new, or a clause missing."""

_MEASURES = frozenset(terms("seconds minutes hours days weeks months years")) | frozenset("%초분시일주년")
_CLAUSE = re.compile(
    r"[;:] |, (?:and|but|so|which|while) | (?:because|but) |(?:(?<=지만|으며|는데|았고|었고|했고),?|(?<=[고며]),) "
)
_LIMITING = re.compile(
    r"\b(?:but|only|not|save|aside|exempt|exclu|however|though)|n['’]t|다만|예외|제외|빼|않|아니|만 "
)


class Basis:
    """The source with its background: whatever a draft may draw on."""

    def __init__(self, text: str) -> None:
        sentences = read(text)
        self._text = text
        self.pieces = frozenset().union(*(it.pieces for it in sentences))
        self._spelled = _spelled(sentences)
        self._figures = {it.value: it for sentence in sentences for it in sentence.figures}
        self._links = {_address(link) for it in sentences for link in it.links}

    def has(self, fact: Fact) -> bool:
        if figure := fact.figure:
            return figure.value in self._figures or any(map(figure.agrees_with, self._figures.values()))
        if fact.kind == "name":
            return all(_mentions(self._spelled, word) or _known(word, self.pieces) for word in words(fact.text))
        if fact.kind == "link":
            return _address(fact.text) in self._links
        if fact.kind == "quotation":
            return locate(fact.text, self._text) is not None
        stems = frozenset(terms(fact.text))
        return len(stems) < FEWEST_TERMS or share(stems, self.pieces) >= FOUNDED


class Draft:
    def __init__(self, alignment: Alignment, basis: Basis) -> None:
        self._aligned, self._basis = alignment, basis
        self._text = "\n".join(it.text for it in alignment.sentences)
        self._spelled = _spelled(alignment.sentences)
        self._links = {_address(link) for it in alignment.sentences for link in it.links}
        self._places = {it: n for n, it in enumerate(alignment.sentences)}
        self._told: dict[Sentence, list[Sentence]] = {}
        for statement, retellings in alignment.retellings.items():
            for sentence in retellings:
                self._told.setdefault(sentence, []).append(statement)

    def fate(self, fact: Fact) -> Fate:
        near = self._aligned.retellings.get(fact.sentence, [])
        if fact.kind == "link":
            return KEPT if _address(fact.text) in self._links else self._replaced(fact, near)
        if fact.kind == "quotation":
            return self._quotation(fact, near)
        if near and near[0].key == fact.sentence.key:
            return KEPT
        if fact.whole:
            return self._statement(fact.sentence, near)
        if fact.figure:
            return self._number(fact.figure, near)
        return self._name(fact, near) if fact.kind == "name" else self._exception(fact, near)

    def unfounded(self) -> Iterator[Fact]:
        for sentence in self._aligned.sentences:
            for fact in facts_of(sentence):
                # A number in words is usually the writer's own count ("two reasons").
                own_count = fact.figure and not fact.text[0].isdigit()
                if not (own_count or (fact.whole and sentence in self._told) or self._basis.has(fact)):
                    yield fact
                    if fact.whole:
                        break

    def _statement(self, statement: Sentence, near: list[Sentence]) -> Fate:
        if not near:
            return LOST
        changed = (
            statement in self._aligned.reversals
            or any(self._number(figure, near).state == "altered" for figure in statement.figures)
            or any(self._other_name(name, near) for name in statement.names)
            or self._cut_short(statement, near)
        )
        return Fate(state="altered", now=" ".join(it.text for it in near)) if changed else KEPT

    def _cut_short(self, statement: Sentence, near: list[Sentence]) -> bool:
        """A whole clause is gone, and no new words stand where it could have been reworded."""
        known = statement.pieces.union(*(told.pieces for it in near for told in self._told[it]))
        if sum(len(it.terms) * (1 - share(it.terms, known)) for it in near) >= 2:
            return False
        held = self._around(near)
        clauses = (frozenset(terms(it)) for it in _CLAUSE.split(statement.prose) if not exceptions(it))
        return any(len(clause) >= FEWEST_TERMS and share(clause, held) * len(clause) < 1 for clause in clauses)

    def _number(self, figure: Figure, near: list[Sentence]) -> Fate:
        nearby = [fact for it in near for fact in facts_of(it) if fact.figure]
        if any(fact.figure and _same(fact.figure, figure) for fact in nearby):
            return KEPT
        expected = [other for it in near for told in self._told[it] for other in told.figures]
        for fact in nearby:
            other = fact.figure
            alike = other and (other.unit == figure.unit or other.value == figure.value or len(nearby) == len(expected))
            if other and alike and not any(_same(other, it) for it in expected):
                return Fate(state="altered", now=fact.text)
        moved = (
            other.unit == figure.unit and _same(other, figure) and not self._has_own(sentence, other)
            for sentence in self._aligned.sentences
            for other in sentence.figures
        )
        return KEPT if any(moved) else LOST

    def _has_own(self, sentence: Sentence, figure: Figure) -> bool:
        """Whether the number came with a statement that this sentence retells."""
        return any(_same(figure, it) for told in self._told.get(sentence, ()) for it in told.figures)

    def _name(self, fact: Fact, near: list[Sentence]) -> Fate:
        if other := self._other_name(fact.text, near):
            return Fate(state="altered", now=other)
        parts = words(fact.text)
        shortened = any(_mentions(_spelled(near), part) for part in parts)
        initials = len(parts) > 2 and "".join(part[0] for part in parts) in self._spelled.split()
        return KEPT if _mentions(self._spelled, " ".join(parts)) or shortened or initials else LOST

    def _other_name(self, name: str, near: list[Sentence]) -> str:
        """The name that stands in this one's place, if any."""
        if _mentions(_spelled(near), " ".join(words(name))):
            return ""
        expected = _spelled([told for it in near for told in self._told[it]])
        initials = "".join(word[0] for word in words(name))
        others = (other for it in near for other in it.names if other.lower() != initials)
        return next((it for it in others if not all(_mentions(expected, word) for word in words(it))), "")

    def _quotation(self, fact: Fact, near: list[Sentence]) -> Fate:
        """Reported speech may be reworded. Words between quotation marks may not."""
        if locate(fact.text, self._text):
            return KEPT
        if (replaced := self._replaced(fact, near)) != LOST:
            return replaced
        return KEPT if share(frozenset(terms(fact.text)), self._around(near)) >= RETOLD else LOST

    def _exception(self, fact: Fact, near: list[Sentence]) -> Fate:
        rest = pieces(terms(fact.sentence.prose.replace(fact.text, " ")))
        own = frozenset(term for term in terms(fact.text) if not _known(term, rest) and not _LIMITING.match(term))
        limiting = [it for it in self._neighbours(near) if exceptions(it.prose) or _LIMITING.search(it.prose.lower())]
        if any(exceptions(it.prose) for it in near) and len(exceptions(fact.sentence.prose)) == 1:
            return KEPT
        return KEPT if any(share(own, it.pieces) >= FOUNDED for it in limiting) else LOST

    def _replaced(self, fact: Fact, near: list[Sentence]) -> Fate:
        others = (other for it in near for other in facts_of(it) if other.kind == fact.kind)
        return next((Fate(state="altered", now=it.text) for it in others if not self._basis.has(it)), LOST)

    def _neighbours(self, near: list[Sentence]) -> list[Sentence]:
        """A retelling may be split in two, so the sentences beside it count too, unless they are copies."""
        beside = (it for own in near for it in self._aligned.sentences[max(0, self._places[own] - 1) :][:3])
        return [it for it in beside if it in near or not any(it.key == told.key for told in self._told.get(it, ()))]

    def _around(self, near: list[Sentence]) -> frozenset[str]:
        return frozenset().union(*(it.pieces for it in self._neighbours(near)))


def _same(written: Figure, source: Figure) -> bool:
    other_measure = written.unit != source.unit and {written.unit, source.unit} <= _MEASURES
    return not other_measure and (written.value == source.value or written.agrees_with(source))


def _spelled(sentences: Sequence[Sentence]) -> str:
    return f" {' '.join(it.key for it in sentences)} "


def _mentions(spelled: str, word: str) -> bool:
    """Korean writes particles, and other nouns, against a name."""
    return (f" {word} " if word.isascii() else word) in spelled


def _known(word: str, among: frozenset[str]) -> bool:
    return share(frozenset(terms(word)), among) == 1


def _address(link: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", link).rstrip("/")
