"""Whether a draft keeps, alters or loses each kind of fact, and what it adds."""

import re
from collections.abc import Iterator, Sequence

from steadyscore.text.figures import Figure
from steadyscore.text.quotes import locate
from steadyscore.text.terms import found_share, pieces, terms, words
from steadyscore.writer.facts import Fact, Sentence, exceptions, facts_of, read, share, stems_of, with_unit
from steadyscore.writer.retention import phrases
from steadyscore.writer.retention.alignment import RETOLD, Alignment
from steadyscore.writer.retention.result import Fate
from steadyscore.writer.retention.swaps import in_same_place, restated, swapped

KEPT, LOST = Fate(state="kept"), Fate(state="lost")
FOUNDED = 0.35
"""A sentence with a smaller share of its terms in the source says something else."""
FEWEST_TERMS = 3
"""Fewer are too few to call a sentence new."""

_MEASURES = frozenset(terms("seconds minutes hours days weeks months years")) | frozenset("%초분시일주년")
_LIMITING = re.compile(
    r"\b(?:but|only|not|save|aside|exempt|exclu|however|though)|n['’]t|다만|예외|제외|빼|않|아[니닌]|만 |면 |경우"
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
        stems = stems_of(fact.text)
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
        self._stray = {it: self._strays(it) for it in alignment.sentences}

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

    def dropped(self, statement: Sentence) -> set[int] | None:
        """The positions of the words that are gone from it. None if the draft does not make the statement at all."""
        if not (near := self._aligned.retellings.get(statement)):
            return None
        if near[0].key == statement.key or self._statement(statement, near) != KEPT:
            return set()
        return phrases.dropped(statement, near, self._retold_by(near), self._around(near))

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
            (statement in self._aligned.reversals and not restated(statement, near[0]))
            or any(self._number(figure, near).state == "altered" for figure in statement.figures)
            or any(self._other_name(name, statement, near) for name in statement.names)
            or (len(near) == 1 and swapped(statement, near[0]))
        )
        return (
            Fate(state="altered", now=" ".join(it.text for it in near if it.asserts) or near[0].text)
            if changed
            else KEPT
        )

    def _number(self, figure: Figure, near: list[Sentence]) -> Fate:
        if any(_same(other, figure) for it in near for other in it.figures):
            return KEPT
        one_for_one = sum(len(it.figures) for it in near) == sum(len(it.figures) for it in self._retold_by(near))
        for sentence in near:
            for other in self._stray[sentence]:
                if one_for_one or other.unit == figure.unit or other.value == figure.value:
                    return Fate(state="altered", now=with_unit(other, sentence.prose))
        moved = (it.unit == figure.unit and _same(it, figure) for stray in self._stray.values() for it in stray)
        return KEPT if any(moved) else LOST

    def _strays(self, sentence: Sentence) -> list[Figure]:
        """The numbers that came with none of the statements that the sentence retells."""
        expected = [figure for told in self._retold_by([sentence]) for figure in told.figures]
        return [figure for figure in sentence.figures if not any(_same(figure, it) for it in expected)]

    def _retold_by(self, sentences: list[Sentence]) -> list[Sentence]:
        return list(dict.fromkeys(told for it in sentences for told in self._told.get(it, ())))

    def _name(self, fact: Fact, near: list[Sentence]) -> Fate:
        if other := self._other_name(fact.text, fact.sentence, near):
            return Fate(state="altered", now=other)
        parts = words(fact.text)
        shortened = any(_mentions(_spelled(near), part) for part in parts)
        initials = len(parts) > 2 and "".join(part[0] for part in parts) in self._spelled.split()
        return KEPT if _mentions(self._spelled, " ".join(parts)) or shortened or initials else LOST

    def _other_name(self, name: str, statement: Sentence, near: list[Sentence]) -> str:
        """The name that stands in this one's place, if any."""
        if _mentions(_spelled(near), " ".join(words(name))):
            return ""
        expected = _spelled(self._retold_by(near))
        initials = "".join(word[0] for word in words(name))
        others = (
            other
            for it in near
            for other in it.names
            if other.lower() != initials
            and (in_same_place(name, statement, other, it) or not self._basis.has(Fact("name", other, it)))
        )
        return next((it for it in others if not all(_mentions(expected, word) for word in words(it))), "")

    def _quotation(self, fact: Fact, near: list[Sentence]) -> Fate:
        """Reported speech may be reworded. Words between quotation marks may not."""
        if locate(fact.text, self._text):
            return KEPT
        if (replaced := self._replaced(fact, near)) != LOST:
            return replaced
        return KEPT if share(stems_of(fact.text), self._around(near)) >= RETOLD else LOST

    def _exception(self, fact: Fact, near: list[Sentence]) -> Fate:
        rest = fact.sentence.prose.replace(fact.text, " ")
        general = pieces(stems_of(f"{rest} except unless excluding 제외"))
        own = frozenset(term for term in stems_of(fact.text) if not found_share(term, general))
        limiting = [it for it in self._neighbours(near) if exceptions(it.prose) or _LIMITING.search(it.prose.lower())]
        if any(share(own, it.pieces) >= FOUNDED or fact.text in it.prose for it in limiting):
            return KEPT
        others = [clause for it in near for clause in exceptions(it.prose) if clause not in fact.sentence.prose]
        if not others:
            return LOST
        # Only the exception is new: the rest of the sentence was copied, so it is no rewording.
        copied = any(words(it.prose.replace(others[0], " ")) == words(rest) for it in near)
        return Fate(state="altered", now=others[0]) if copied else KEPT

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
    if written.amount and source.amount and written.unit != source.unit:
        return written.amount == source.amount
    other_measure = written.unit != source.unit and {written.unit, source.unit} <= _MEASURES
    return not other_measure and (written.value == source.value or written.agrees_with(source))


def _spelled(sentences: Sequence[Sentence]) -> str:
    return f" {' '.join(it.key for it in sentences)} "


def _mentions(spelled: str, word: str) -> bool:
    """Korean writes particles, and other nouns, against a name."""
    return (f" {word} " if word.isascii() else word) in spelled


def _known(word: str, among: frozenset[str]) -> bool:
    return share(stems_of(word), among) == 1


def _address(link: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", link).rstrip("/")
